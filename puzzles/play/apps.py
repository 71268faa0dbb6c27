from django.apps import AppConfig
from django.core import checks
from django.utils.translation import gettext_lazy as _

SESSIONLESS_PATHS = ["/offline/", "/manifest.webmanifest", "/service-worker.js"]


class PlayConfig(AppConfig):
    name = "puzzles.play"
    verbose_name = _("Play")

    def ready(self) -> None:
        from accounts import export

        from . import signals  # noqa: F401
        from .export import export_play
        from .fast_move.checks import check_assumptions

        export.register(export_play)
        checks.register(check_assumptions)

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete
from django.utils.translation import gettext_lazy as _

SESSIONLESS_PATHS: list[str] = ["/api/races/"]


class RushConfig(AppConfig):
    name = "puzzles.rush"
    verbose_name = _("Rush")

    def ready(self) -> None:
        from accounts import export
        from puzzles.play import events, guests
        from puzzles.play.fast_move import shortcut
        from puzzles.play.scores import rebuilding

        from . import api, bests, schemas, store, upkeep
        from .races import hosting

        pre_delete.connect(hosting.end_hosted_by, settings.AUTH_USER_MODEL)
        shortcut.games["rushes"] = shortcut.Game(schemas.MovesIn, store.load, api.moves_reply)
        export.register(upkeep.export_runs)
        events.players_merging.connect(upkeep.hand_over)
        events.relisted.connect(bests.refresh)
        guests.other_progress.append("rushes__active_at")
        rebuilding.rebuilders["rushes"] = bests.rebuild

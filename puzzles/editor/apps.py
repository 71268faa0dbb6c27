from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete


class EditorConfig(AppConfig):
    name = "puzzles.editor"

    def ready(self) -> None:
        from accounts import export

        from .services import discard_all_of, export_levels

        pre_delete.connect(discard_all_of, settings.AUTH_USER_MODEL)
        export.register(export_levels)

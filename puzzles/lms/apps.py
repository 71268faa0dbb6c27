from django.apps import AppConfig


class LmsConfig(AppConfig):
    name = "puzzles.lms"
    verbose_name = "LMS"

    def ready(self) -> None:
        from accounts import export

        from . import signals, upkeep  # noqa: F401

        export.register(upkeep.export_identities)

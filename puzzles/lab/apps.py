from django.apps import AppConfig

RUN_PATH = "/api/programs/run"


class LabConfig(AppConfig):
    name = "puzzles.lab"

    def ready(self) -> None:
        from accounts import export
        from puzzles.play import events, guests

        from .saving import export_programs, hand_over

        export.register(export_programs)
        events.players_merging.connect(hand_over)
        guests.other_progress.extend(["drafts__saved_at", "versions__created_at"])

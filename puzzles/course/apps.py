from django.apps import AppConfig


class CourseConfig(AppConfig):
    name = "puzzles.course"

    def ready(self) -> None:
        from accounts import export
        from puzzles.play import events, guests

        from .progress import export_answers, hand_over

        export.register(export_answers)
        events.players_merging.connect(hand_over)
        guests.other_progress.append("answers__created_at")

from django.apps import AppConfig

# Our pages that take a larger request than usual, by a pattern for the path.
BODY_MEGABYTES = {"/check/|/api/check": 50}
SESSIONLESS_PATHS = ["/api/solver/", "/api/check"]


class LearnConfig(AppConfig):
    name = "puzzles.learn"

    def ready(self) -> None:
        from puzzles.guards import refusals

        from .playback.page import wants_frames

        refusals.json_rules.append(wants_frames)

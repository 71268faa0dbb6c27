from django.apps import AppConfig

SESSIONLESS_PATHS = ["/lti/keys/"]


class LmsConfig(AppConfig):
    name = "puzzles.lms"
    verbose_name = "LMS"

    def ready(self) -> None:
        from accounts import export
        from puzzles.classrooms.membership import doubles
        from puzzles.classrooms.membership.merging import refusal_rules

        from . import courses, merging, signals, upkeep  # noqa: F401

        export.register(upkeep.export_identities)
        doubles.different_people_rules.append(courses.members_among)
        refusal_rules.append(merging.why_not_merge)

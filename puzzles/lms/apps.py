from django.apps import AppConfig

SESSIONLESS_PATHS = ["/lti/keys/"]


class LmsConfig(AppConfig):
    name = "puzzles.lms"
    verbose_name = "LMS"

    def ready(self) -> None:
        from accounts import export
        from puzzles.classrooms.membership import doubles, merging

        from . import courses, signals, upkeep  # noqa: F401

        export.register(upkeep.export_identities)
        doubles.different_people_rules.append(courses.members_among)
        merging.refusal_rules.append(courses.why_not_merge)

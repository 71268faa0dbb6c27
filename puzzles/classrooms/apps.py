from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

# Our pages that take a larger request than usual. The preview sends the file again, in base64.
BODY_MEGABYTES = {"/classes/.*/roster/": 5, "/classes/.*/roster/preview/": 7}
SESSIONLESS_PATHS = ["/class-races/"]
# Only this page takes a login card's token out of a shared tablet's history, so it always opens.
CARD_PAGE = "/card/"


class ClassroomsConfig(AppConfig):
    name = "puzzles.classrooms"
    verbose_name = _("Classes")

    def ready(self) -> None:
        from accounts import export
        from puzzles.editor import services as editor
        from puzzles.play import access, modes, offline
        from puzzles.play.scores import rebuilding
        from puzzles.rush.races import audience

        from . import races, signals  # noqa: F401
        from .access import mode_rule
        from .coursework.assignments import is_assigned
        from .coursework.homework import help_rule, set_aside_rule
        from .export import export_classes
        from .grades import marks
        from .items import kinds, levels, practice, program

        kinds.register(levels.Levels())
        kinds.register(program.Program())
        kinds.register(practice.Lessons())
        kinds.register(practice.Exercises())
        export.register(export_classes)
        access.help_rules.append(help_rule)
        access.set_aside_rules.append(set_aside_rule)
        rebuilding.rebuilders["marks"] = marks.rebuild
        editor.in_use_rules.append(is_assigned)
        audience.audience_rules.append(races.audience_rule)
        modes.mode_rules.append(mode_rule)
        offline.pages_that_send_last_steps.append("card_sign_in")

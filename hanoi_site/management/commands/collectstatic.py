from typing import Any

from django.contrib.staticfiles.management.commands import collectstatic

from hanoi_site.serving.static_files import UNUSED, note_collected


class Command(collectstatic.Command):
    def set_options(self, **options: Any) -> None:
        options["ignore_patterns"] = [*options["ignore_patterns"], *UNUSED]
        super().set_options(**options)

    def handle(self, **options: Any) -> str | None:
        summary = super().handle(**options)
        if not options["dry_run"]:
            note_collected(is_whole=options["post_process"] and not options["ignore_patterns"])
        return summary

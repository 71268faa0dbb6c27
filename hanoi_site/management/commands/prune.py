from typing import Any

from django.core.management import BaseCommand, CommandParser

from hanoi_site.serving import housekeeping
from puzzles.classrooms.membership import retention


class Command(BaseCommand):
    help = (
        "Delete expired sessions, idle guests, old runs and, if the site has a rule for them, "
        "archived classes. A running site does this every hour."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="count, and delete nothing")

    def handle(self, *args: Any, dry_run: bool, **options: Any) -> None:
        counts = housekeeping.sweep(dry_run)
        self.stdout.write("Would delete:" if dry_run else "Deleted:")
        for kind, count in counts.items():
            self.stdout.write(f"  {kind}: {count}")
        if warned := retention.warn_teachers(dry_run):
            verb = "Would warn" if dry_run else "Warned"
            self.stdout.write(f"{verb} the teachers of archived classes: {warned}")

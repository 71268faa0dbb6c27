from collections import deque
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from accounts.models import User
from hanoi_site.backups import archive, tables
from hanoi_site.backups.upgrade import upgraded
from hanoi_site.serving import database
from puzzles.classrooms.membership import retention
from puzzles.play.models import Player


class Command(BaseCommand):
    help = "Fill the site from a backup, made from either database by this or an earlier release."
    # The checks would load every view, which takes longer than a small site's data.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="even if the site has users")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            is_current = _check(file)
            with database.reporting_failure():
                if not replace and _has_users():
                    raise CommandError("This site has users. Add --replace to replace all of it.")
                with nullcontext(file) if is_current else upgraded(file) as current:
                    database.migrate()
                    tables.load(*archive.read(current))
                    retention.forget_warnings()
        except archive.BackupError as error:
            raise CommandError(f"{str(error).rstrip('.')}. Nothing was restored.") from error
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}") from error
        self.stdout.write(
            f"Restored {User.objects.count():,} users into the {database.describe()}."
        )


def _check(file: Path) -> bool:
    """Read all of the file before touching anything, and say whether it is from this release."""
    if file.is_fifo():
        raise archive.BackupError("A backup is read twice, so it must be a file and not a pipe.")
    migrations, lines = archive.read(file)
    deque(lines, maxlen=0)
    known = tables.known_migrations()
    if migrations - known:
        raise archive.BackupError(f"{file} was made by a newer release. Upgrade this site first.")
    return migrations == known


def _has_users() -> bool:
    """Guests who have played count: a classroom's tablets may have no accounts at all."""
    present = connection.introspection.table_names()
    return any(m._meta.db_table in present and m.objects.exists() for m in (User, Player))

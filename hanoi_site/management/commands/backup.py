from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from hanoi_site.backups import archive, tables
from hanoi_site.serving import database


class Command(BaseCommand):
    help = "Copy the whole site to a file. People can go on playing meanwhile."
    # The checks would load every view, which takes longer than a small site's data.
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with database.reporting_failure(), tables.snapshot():
                migrations = tables.applied_migrations()
                if not migrations:
                    raise CommandError(f"There is no site in the {database.describe()} yet.")
                if migrations - tables.known_migrations():
                    raise CommandError("A newer release has used this database. Back up with that.")
                rows = archive.write(file, migrations, tables.dump(migrations))
        except archive.BackupError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}") from error
        source = database.describe()
        self.stdout.write(f"Wrote {rows:,} rows from the {source} to {file.absolute()}.")

"""The `hanoi-site` command, which is also `manage.py`."""

import atexit
import gc
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line
from django.db import DatabaseError, connection

from . import __version__
from .serving import database

# At Python's default of 700, a third of a command's time goes on searching its modules for garbage.
OBJECTS_BETWEEN_COLLECTIONS = 20_000


def main() -> None:
    # Django would answer with its own.
    if sys.argv[1:] == ["version"] or "--version" in sys.argv[1:]:
        print(f"hanoi-site {__version__}")
        return
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    # This spares one last search when the command ends.
    atexit.register(gc.freeze)
    module = os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hanoi_site.settings")
    try:
        # Left to Django, a bad setting would surface as "Unknown command".
        import_module(module)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    try:
        execute_from_command_line(sys.argv)
    except DatabaseError as error:
        if reason := _why_unusable(error):
            sys.exit(reason)
        raise


def _why_unusable(failure: DatabaseError) -> str:
    """Find the usual causes of a database error in a command, Django's own included."""
    try:
        with database.reporting_failure():
            # Missing tables are what migrate is there to mend, so they are never why it failed.
            if sys.argv[1] == "migrate":
                raise failure
            if not connection.introspection.table_names():
                place = database.describe()
                return f"There is no site in the {place} yet. Run serve, or check DATABASE_URL."
            if database.pending_migrations():
                return f"The {database.describe()} is of an earlier version. Run serve or migrate."
    except CommandError as error:
        return str(error)
    return ""

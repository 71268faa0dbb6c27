"""Gets the database ready for a command."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

# Not 0.1.0's number, which a pooler's connection may still hold when that release is upgraded.
MIGRATION_LOCK = 0x48414E4F4932
LOCK_RETRY_SECONDS = 0.2
# The oldest that Django 5.2 supports.
OLDEST_POSTGRESQL = 14
MAKE_IN_UTF8 = "createdb --encoding UTF8 --template template0"


def describe() -> str:
    """Name the database, without its password."""
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"SQLite at {config['NAME']}"
    host = config["HOST"] or config["OPTIONS"].get("host") or "this machine"
    port = f":{config['PORT']}" if config["PORT"] else ""
    return f"PostgreSQL database {config['NAME']} on {host}{port}"


def encoding() -> str:
    if connection.vendor == "sqlite":
        return "UTF8"
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        return str(cursor.fetchone()[0])


def migrate() -> int:
    """Bring the database up to date, and return how many migrations that took."""
    with reporting_failure(), _sole_migrator():
        pending = pending_migrations()
        if connection.vendor == "sqlite" and not connection.introspection.table_names():
            _make_files_private()
        if pending:
            call_command("migrate", interactive=False, verbosity=0)
    return pending


def _make_files_private() -> None:
    """SQLite lets everyone read them, and so may a data folder that was already there."""
    for ending in ("", "-wal", "-shm"):
        # Some disks have no permissions.
        with suppress(OSError):
            Path(f"{connection.settings_dict['NAME']}{ending}").chmod(0o600)


def pending_migrations() -> int:
    executor = MigrationExecutor(connection)
    return len(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def disconnect() -> None:
    """Workers are forked from this process, and must not share its connections."""
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()


@contextmanager
def reporting_failure() -> Iterator[None]:
    try:
        if connection.vendor == "postgresql":
            # Outside the pool, which would hide why a connection fails behind a wait.
            with psycopg.connect(**connection.get_connection_params()) as direct:
                _check_version(direct.info.server_version // 10_000)
        yield
    except (psycopg.Error, DatabaseError) as error:
        cause = str(error).strip().splitlines()[0]
        raise CommandError(f"Cannot use the {describe()}: {cause}") from error


def _check_version(major: int) -> None:
    if major < OLDEST_POSTGRESQL:
        raise CommandError(
            f"Cannot use the {describe()}: it is version {major}, "
            f"and the site needs {OLDEST_POSTGRESQL} or newer."
        )


@contextmanager
def _sole_migrator() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with data_folder_lock():
            yield
        return
    # The lock belongs to a transaction: behind a pooler, a session outlives this connection.
    with psycopg.connect(**connection.get_connection_params()) as direct:
        # Waiting inside a transaction could use up the pooler's connections, and stop the migrator.
        while not _take_migration_lock(direct):
            direct.rollback()
            time.sleep(LOCK_RETRY_SECONDS)
        yield


def _take_migration_lock(direct: psycopg.Connection) -> bool:
    direct.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    taken = direct.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK])
    return taken.fetchone() == (True,)


@contextmanager
def data_folder_lock() -> Iterator[None]:
    """Make servers that share a data folder take turns at preparing it."""
    with (settings.HANOI_DATA_DIR / "start.lock").open("wb") as file:
        locks.lock(file, locks.LOCK_EX)
        yield

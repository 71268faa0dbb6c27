"""Gets the database ready for a command."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
from django.conf import settings
from django.core.files import locks
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

MIGRATION_LOCK = 0x48414E4F49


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
        executor = MigrationExecutor(connection)
        pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
        if pending:
            call_command("migrate", interactive=False, verbosity=0)
    return len(pending)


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
            psycopg.connect(**connection.get_connection_params()).close()
        yield
    except (psycopg.Error, DatabaseError) as error:
        cause = str(error).strip().splitlines()[0]
        raise CommandError(f"Cannot use the {describe()}: {cause}") from error


@contextmanager
def _sole_migrator() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with data_folder_lock():
            yield
        return
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as direct:
        direct.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield


@contextmanager
def data_folder_lock() -> Iterator[None]:
    """Make servers that share a data folder take turns at preparing it."""
    with (settings.HANOI_DATA_DIR / "start.lock").open("wb") as file:
        locks.lock(file, locks.LOCK_EX)
        yield

"""Copies every table out of the database, or replaces every table in it.

The models are those of the migrations applied, not of the code, so that a site can be backed up
before it is upgraded, and an old backup loaded into the tables that it was made from.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from psycopg.errors import UntranslatableCharacter

from hanoi_site.serving import database

from .archive import BackupError, Line, Migrations, Table

# Counters that are stale within a minute.
LEFT_OUT = {"accounts.ratewindow"}
ROWS_AT_ONCE = 500
# A submission can be a megabyte, so fewer of those are held at a time.
LARGE_ROWS = {"classrooms.submission": 10}


def applied_migrations() -> Migrations:
    return frozenset(MigrationLoader(connection).applied_migrations)


def known_migrations() -> Migrations:
    return frozenset(MigrationLoader(None).graph.nodes)


@contextmanager
def snapshot() -> Iterator[None]:
    """See the database as of one moment, without holding up anyone who is playing."""
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with transaction.atomic():
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                yield
            return
        # Django's own transactions take SQLite's write lock.
        cursor.execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def dump(migrations: Migrations) -> Iterator[Line]:
    for name, model in _models(migrations).items():
        table = Table(name, _columns(model))
        yield table
        rows = model._base_manager.order_by().values_list(*table.columns)
        yield from rows.iterator(chunk_size=LARGE_ROWS.get(name, ROWS_AT_ONCE))


def load(migrations: Migrations, lines: Iterable[Line]) -> None:
    """Replace everything, in one transaction."""
    models = _models(migrations)
    tables = [model._meta.db_table for model in models.values()]
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            for sql in connection.ops.sql_flush(no_style(), tables):
                cursor.execute(sql)
            _insert_all(models, lines)
            connection.check_constraints()
            for sql in connection.ops.sequence_reset_sql(no_style(), list(models.values())):
                cursor.execute(sql)
    except (IntegrityError, DataError, ValidationError, ValueError, TypeError) as error:
        if isinstance(error.__cause__, UntranslatableCharacter):
            raise BackupError(
                f"A database in {database.encoding()} cannot hold this backup's names. "
                f"Use one made by: {database.MAKE_IN_UTF8}"
            ) from error
        raise BackupError(f"The backup is damaged: {str(error).splitlines()[0]}") from error


def _insert_all(models: dict[str, type[Model]], lines: Iterable[Line]) -> None:
    waiting, table = dict(models), Table("", [])
    batch: list[Sequence[Any]] = []
    for line in lines:
        if batch and (
            isinstance(line, Table) or len(batch) >= LARGE_ROWS.get(table.name, ROWS_AT_ONCE)
        ):
            _insert(models[table.name], table, batch)
            batch = []
        if isinstance(line, Table):
            table, model = line, waiting.pop(line.name, None)
            if model is None or set(table.columns) != set(_columns(model)):
                raise ValueError(f"its table {table.name} is not what its migrations make")
        else:
            batch.append(line)
    if batch:
        _insert(models[table.name], table, batch)
    if waiting:
        raise ValueError(f"it lacks the table {next(iter(waiting))}")


def _insert(model: type[Model], table: Table, rows: list[Sequence[Any]]) -> None:
    fields = {field.attname: field for field in model._meta.concrete_fields}
    model._base_manager.bulk_create(
        model(
            **{c: fields[c].to_python(value) for c, value in zip(table.columns, row, strict=True)}
        )
        for row in rows
    )


def _models(migrations: Migrations) -> dict[str, type[Model]]:
    apps = MigrationLoader(None).project_state(sorted(migrations)).apps
    models = {
        model._meta.label_lower: model for model in apps.get_models(include_auto_created=True)
    }
    return {name: models[name] for name in sorted(models.keys() - LEFT_OUT)}


def _columns(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]

"""The SQL of a move, by hand: through the ORM it costs several times what the commit does."""

from collections.abc import Sequence
from datetime import UTC, date, datetime
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import UUID

import psycopg
from django.db import DEFAULT_DB_ALIAS, OperationalError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone

from puzzles.levels.models import Level
from puzzles.play.models import DERIVED_FIELDS, Attempt, Step

_FIELDS = [field.attname for field in Attempt._meta.concrete_fields]
# For a table `a` that has a player. The columns come last, and take the session's key and the time.
OWNER_COLUMNS = """p.key, p.user_id, u.password, u.session_round, u.language,
    (SELECT session_data FROM django_session WHERE session_key = %s AND expire_date > %s)"""
OWNER_JOINS = """JOIN play_player p ON p.id = a.player_id
    LEFT JOIN accounts_user u ON u.id = p.user_id AND u.is_active"""
_SELECT = f"""
    SELECT {", ".join(f'a."{name}"' for name in _FIELDS)}, l.rules, l.goal, l.day, {OWNER_COLUMNS}
    FROM play_attempt a
    JOIN levels_level l ON l.id = a.level_id
    {OWNER_JOINS}
    WHERE a.id = %s
"""
_UPDATE = f"""UPDATE play_attempt SET {", ".join(f'"{name}" = %s' for name in DERIVED_FIELDS)}
    WHERE id = %s"""
_state_of = attrgetter(*DERIVED_FIELDS, "id")
_INSERT = "INSERT INTO play_step (attempt_id, seq, action, move, ms, at) VALUES "
_ROW = "(%s, %s, %s, %s, %s, %s)"
_ONE_STEP = f"WITH logged AS ({_INSERT}{_ROW}) {_UPDATE}"

# SQLite has no writing WITH, so a view's trigger makes the two writes one statement. Between
# statements a thread may wait for Python's lock, and it would hold the database's meanwhile.
_COLUMNS = [f"c{number}" for number in range(_ONE_STEP.count("%s"))]
_MAKE_VIEW = [
    "CREATE TEMP VIEW IF NOT EXISTS one_step AS SELECT "
    + ", ".join(f"NULL AS {name}" for name in _COLUMNS),
    "CREATE TEMP TRIGGER IF NOT EXISTS store_one_step INSTEAD OF INSERT ON one_step "
    + f"BEGIN {_INSERT}{_ROW}; {_UPDATE}; END" % tuple(f"NEW.{name}" for name in _COLUMNS),
]
_INTO_VIEW = f"INSERT INTO one_step VALUES ({', '.join(['%s'] * len(_COLUMNS))})"
# Only `scripts/bench tricks` turns this off.
USES_VIEW = True


class Owner(NamedTuple):
    """Whose attempt it is. `password` is None for a guest, and for a user who is switched off."""

    key: str
    user_id: int | None
    password: str | None
    session_round: int
    language: str | None


class _Done(NamedTuple):
    row: tuple[Any, ...] | None
    changed: int


def load(attempt_id: UUID, session_key: str) -> tuple[Attempt, Owner, str] | None:
    """Read an attempt, its owner and a live session together. Its level holds only the puzzle."""
    if (found := load_with_owner(_SELECT, attempt_id, session_key)) is None:
        return None
    (_id, *values, rules, goal, day), owner, session_data = found
    attempt = Attempt.from_db(DEFAULT_DB_ALIAS, _FIELDS, [attempt_id, *values])
    attempt.level = _puzzle_of(attempt.level_id, rules, goal, day)
    return attempt, owner, session_data


def load_with_owner(
    sql: str, row_id: UUID, session_key: str
) -> tuple[list[Any], Owner, str] | None:
    """Run a SELECT that ends in `OWNER_COLUMNS`, and return its other values apart from those."""
    connection = connections[DEFAULT_DB_ALIAS]
    row = _execute(connection, sql, [session_key, timezone.now(), row_id]).row
    if row is None or row[-1] is None:
        return None
    in_python = map(_from_sqlite, row) if connection.vendor == "sqlite" else row
    *values, key, user_id, password, session_round, language, session_data = in_python
    key = str(key if isinstance(key, UUID) else UUID(key))
    return values, Owner(key, user_id, password, session_round, language), session_data


def change(sql: str, values: Sequence[Any]) -> int:
    """Run a statement that recurs with every move, and return how many rows it changed."""
    return _execute(connections[DEFAULT_DB_ALIAS], sql, values).changed


def append(attempt: Attempt, steps: Sequence[Step]) -> None:
    """Store steps and the state that they lead to, or raise `IntegrityError` and store neither.

    The key of the step log is the only lock: of two requests for one number, the second fails.
    """
    connection, state = connections[DEFAULT_DB_ALIAS], _state_of(attempt)
    insert = _INSERT + ", ".join([_ROW] * len(steps))
    rows = [value for s in steps for value in (attempt.id, s.seq, s.action, s.move, s.ms, s.at)]
    if connection.vendor == "postgresql":
        # One statement is one transaction and one round trip.
        sql = f"WITH logged AS ({insert}) {_UPDATE}" if len(steps) > 1 else _ONE_STEP
        _execute(connection, sql, [*rows, *state], recurs=sql is _ONE_STEP)
    elif USES_VIEW and len(steps) == 1 and not connection.in_atomic_block:
        _insert_into_view(connection, [*rows, *state])
    else:
        with transaction.atomic():
            _execute(connection, _UPDATE, state)
            _execute(connection, insert, rows)


def _insert_into_view(connection: BaseDatabaseWrapper, values: Sequence[Any]) -> None:
    """A temporary view is made once for each connection, and never reaches the file."""
    try:
        _execute(connection, _INTO_VIEW, values)
    except OperationalError as error:
        if "one_step" not in str(error):
            raise
        for sql in _MAKE_VIEW:
            _execute(connection, sql, [])
        _execute(connection, _INTO_VIEW, values)


def _execute(
    connection: BaseDatabaseWrapper, sql: str, values: Sequence[Any], recurs: bool = True
) -> _Done:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute(sql, [_for_sqlite(connection, value) for value in values])
            return _Done(cursor.fetchone(), cursor.rowcount)
    if connection.connection is None:
        connection.ensure_connection()
    # Django makes a new cursor for each statement, which would be much of a move's cost.
    with connection.wrap_database_errors:
        kept = (
            _cursor(connection.connection, sql) if recurs else psycopg.Cursor(connection.connection)
        )
        kept.execute(sql, values, prepare=recurs, binary=True)
        return _Done(kept.fetchone() if kept.rownumber is not None else None, kept.rowcount)


# A cursor that runs its last statement again keeps what it worked out about the types.
@lru_cache(maxsize=64)
def _cursor(pooled: psycopg.Connection, sql: str) -> psycopg.Cursor:
    return psycopg.Cursor(pooled)


@lru_cache(maxsize=1024)
def _puzzle_of(level_id: str, rules: str, goal: str, day: date | None) -> Level:
    return Level(id=level_id, rules=rules, goal=goal, day=day)


def _for_sqlite(connection: BaseDatabaseWrapper, value: Any) -> Any:
    """Write a value as the ORM does there, where neither of these has a type of its own."""
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value


def _from_sqlite(value: Any) -> Any:
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value

"""Django's PostgreSQL backend, with a cheaper health check, and safe behind a pooler.

Django's own check costs every request a round trip, and a move makes only two others, so this one
trusts a connection in constant use. A pooler such as PgBouncer may give each transaction another
server connection, so there nothing may be kept on the server from one transaction to the next.
"""

import time
from collections.abc import Callable
from datetime import UTC
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg.postgres import types
from psycopg.pq import Format
from psycopg_pool import ConnectionPool

from hanoi_site.environment import PREPARE_THRESHOLD

TRUSTED_SECONDS = 0.5
# The protocol allows 65,535, but a statement this long is seldom sent twice.
MOST_PARAMETERS = 1000
TAKES_PARAMETERS = ("SELECT", "INSERT", "UPDATE", "DELETE")
PSYCOPGS_TIME_LOADER = psycopg.adapters.get_loader(types["timestamptz"].oid, Format.TEXT)

_last_taken: WeakKeyDictionary[psycopg.Connection, float] = WeakKeyDictionary()


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_integerfield_value(self, value: Any, internal_type: str) -> Any:
        """Sent as its column's type, an id that is too large would be an error, not a miss."""
        return value


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    pool: ConnectionPool | None

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # So that the server can keep a statement's plan. It is safe only with the wrapper.
        self.settings_dict["OPTIONS"]["server_side_binding"] = True
        self.execute_wrappers.append(_bind_only_plain_statements)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        idle = time.monotonic() - _last_taken.get(connection, 0)
        if self.pool and idle > TRUSTED_SECONDS:
            try:
                self.pool.check_connection(connection)
            except psycopg.Error:
                self.pool.putconn(connection)
                # The others are probably as dead, so replace them all at once.
                self.pool.check()
                connection = super().get_new_connection(conn_params)
        _last_taken[connection] = time.monotonic()
        return connection

    def create_cursor(self, name: str | None = None) -> Any:
        """Django reads times in Python, only to label them UTC. psycopg's C code does the same."""
        cursor = super().create_cursor(name)
        if self.timezone is UTC:
            cursor.adapters.register_loader("timestamptz", PSYCOPGS_TIME_LOADER)
        return cursor

    def chunked_cursor(self) -> Any:
        """Outside a transaction, `QuerySet.iterator` would leave its cursor on the server."""
        if self.get_autocommit():
            return self.cursor()
        return super().chunked_cursor()

    def _configure_connection(self, connection: psycopg.Connection) -> bool:
        """Django calls this once for each new connection, and commits if it returns True."""
        super()._configure_connection(connection)  # type: ignore[misc]
        if _is_direct(connection):
            connection.prepare_threshold = PREPARE_THRESHOLD
        return True


def _bind_only_plain_statements(
    execute: Callable[..., Any], sql: str, values: Any, many: bool, context: dict[str, Any]
) -> Any:
    """Any other statement has its values written into it, as Django does by default."""
    if values and not many and not _is_plain(sql, len(values)):
        connection = context["connection"]
        with connection.wrap_database_errors:
            sql = connection.ops.compose_sql(sql, values)
        values = None
    return execute(sql, values, many, context)


def _is_plain(sql: str, parameters: int) -> bool:
    # These match one expression with another, and to PostgreSQL no two parameters are the same.
    if "DISTINCT" in sql or "GROUP BY" in sql:
        return False
    return sql.startswith(TAKES_PARAMETERS) and parameters <= MOST_PARAMETERS


def _is_direct(connection: psycopg.Connection) -> bool:
    """A pooler greets its client with a made-up process id, since no one process will serve it."""
    serving = connection.execute("SELECT pg_backend_pid()").fetchone()
    return serving == (connection.info.backend_pid,)

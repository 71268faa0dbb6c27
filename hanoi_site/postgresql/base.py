"""Django's PostgreSQL backend, with a health check that trusts a connection in constant use.

Django's own check costs every request a round trip, and a move makes only two others.
"""

import time
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

TRUSTED_SECONDS = 0.5

_last_taken: WeakKeyDictionary[psycopg.Connection, float] = WeakKeyDictionary()


class DatabaseWrapper(base.DatabaseWrapper):
    pool: ConnectionPool | None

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

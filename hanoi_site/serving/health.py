"""Finds out whether a move could be saved now, without hanging if the database does."""

import shutil
import threading
import time
from concurrent.futures import Future
from pathlib import Path

from django.db import Error, connection, transaction
from django.utils import timezone
from psycopg.errors import ConfigurationLimitExceeded, DiskFull

from puzzles.guards.models import RateWindow

PATIENCE_SECONDS = 2
LEAST_FREE_BYTES = 1_000_000
DISK_FULL = "database unavailable: its disk is full"
# While an outage lasts, some request fails at least this often: that is the pool's patience.
OUTAGE_SECONDS = 6

_lock = threading.Lock()
_latest: Future[str] | None = None
_failed_at = float("-inf")


def problem() -> str:
    """Return what is wrong, or "" if nothing is."""
    # Another thread's write would wait for this one's transaction.
    if connection.in_atomic_block:
        return _try_database()
    try:
        return _shared_trial().result(PATIENCE_SECONDS)
    except TimeoutError:
        return "database unavailable: it does not answer"


def note_outage() -> None:
    global _failed_at
    _failed_at = time.monotonic()
    drop_broken_connections()


def is_in_outage() -> bool:
    return time.monotonic() - _failed_at < OUTAGE_SECONDS


def drop_broken_connections() -> None:
    """Left to itself, the pool finds them one at a time, with a growing pause after each."""
    if pool := getattr(connection, "pool", None):
        pool.check()


def _shared_trial() -> Future[str]:
    """Only one runs at a time, so a frozen database holds one thread however often it is asked."""
    global _latest
    with _lock:
        if _latest is None or _latest.done():
            _latest = Future()
            threading.Thread(target=_run_trial, args=[_latest], daemon=True).start()
        return _latest


def _run_trial(outcome: Future[str]) -> None:
    try:
        try:
            found = _try_database()
        finally:
            connection.close()
        outcome.set_result(found)
    except Exception as error:
        outcome.set_exception(error)


def _try_database() -> str:
    try:
        connection.ensure_connection()
    except Error:
        return "database unavailable"
    try:
        if not _has_room():
            return DISK_FULL
        row = RateWindow(key="health", ends_at=timezone.now())
        RateWindow.objects.bulk_create(
            [row], update_conflicts=True, unique_fields=["key"], update_fields=["ends_at"]
        )
    except Error as error:
        if isinstance(error.__cause__, DiskFull | ConfigurationLimitExceeded):
            return DISK_FULL
        drop_broken_connections()
        return "database unavailable: it cannot be written to"
    return ""


def _has_room() -> bool:
    """One small write can fit in space that the database already holds, when moves no longer do."""
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        return shutil.disk_usage(folder).free >= LEAST_FREE_BYTES
    # With so little memory these rows go to a temporary file, which fails on a full disk.
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL work_mem = '64kB'")
        cursor.execute("SELECT count(*) FROM generate_series(1, 10000)")
    return True

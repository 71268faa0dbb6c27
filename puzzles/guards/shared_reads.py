"""Lets a process's requests share what is the same for everyone, for at most a second."""

import time
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeVar

from django.db import connection

Result = TypeVar("Result")


def is_sharing() -> bool:
    """A transaction must see its own writes, and nobody else may see them before the commit."""
    return not connection.in_atomic_block


def once_a_second(read: Callable[[], Result]) -> Callable[[], Result]:
    """Callers share the result, so they must not change it."""

    @lru_cache(maxsize=1)
    def read_in(_second: int) -> Result:
        return read()

    @wraps(read)
    def sharing() -> Result:
        return read_in(_this_second()) if is_sharing() else read()

    return sharing


def _this_second() -> int:
    return int(time.monotonic())

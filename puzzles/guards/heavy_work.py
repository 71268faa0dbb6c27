"""Gives slow work, and large downloads and uploads, a bounded share of a web process."""

import threading
import weakref
from collections.abc import Callable, Iterator
from itertools import chain

from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.translation import gettext as _

from . import lanes
from .refusals import RefusedError

AT_ONCE = 2
HEAVY_FROM_BYTES = 500_000

_turns = threading.BoundedSemaphore(AT_ONCE)


def busy(status: int = 429) -> RefusedError:
    return RefusedError(status, "busy", _("A lot of people are here just now."))


def stated_size(request: HttpRequest) -> int:
    stated = str(request.META.get("CONTENT_LENGTH"))
    return int(stated) if stated.isdecimal() else 0


def queue_as_slow(lane: lanes.Lane = lanes.SLOW_WORK) -> None:
    """Move the rest of this request to a slow lane, ahead of work of over about 50 ms."""
    # Waiting inside a transaction would keep its locks.
    if lanes.current() in (None, lane, lanes.MANY_CARDS) or connection.in_atomic_block:
        return
    step_aside()
    join_slow_queue(lane)


def step_aside() -> None:
    """Give up this request's lane and database connection, ahead of a long wait."""
    lanes.leave()
    release_connection()


def release_connection() -> None:
    if not connection.in_atomic_block and getattr(connection, "pool", None):
        connection.close()


def join_slow_queue(lane: lanes.Lane = lanes.SLOW_WORK) -> None:
    if not lanes.enter(lane):
        raise busy()


def take_turn() -> Callable[[], None]:
    """Begin a large transfer, and return the function that ends it. Its pace is the visitor's."""
    if not _turns.acquire(blocking=False):
        message = _(
            "The site is busy with other large files (%(limit)s at a time). Try again soon."
        )
        raise RefusedError(429, "busy", message % {"limit": AT_ONCE})
    once = threading.Lock()

    def give_back() -> None:
        if once.acquire(blocking=False):
            _turns.release()

    return give_back


class HeavyStream:
    """Holds a turn until the response is closed or dropped, even if it is never read."""

    def __init__(self, pieces: Iterator[bytes]) -> None:
        self.pieces = pieces
        self.close = take_turn()
        weakref.finalize(self, self.close)

    def __iter__(self) -> Iterator[bytes]:
        yield from self.pieces
        self.close()


def download(pieces: Iterator[bytes], headers: dict[str, str]) -> HttpResponseBase:
    """Send a file of unknown length: at once if it turns out small, and otherwise in its turn."""
    head = bytearray()
    for piece in pieces:
        head += piece
        if len(head) > HEAVY_FROM_BYTES:
            return StreamingHttpResponse(HeavyStream(chain([bytes(head)], pieces)), headers=headers)
    return HttpResponse(bytes(head), headers=headers)

"""Each request runs in a lane, so that pages and slow work cannot keep a move waiting.

Python runs one thread of a process at a time, and shares its time among all that want it. So only
a few requests run at once. The rest wait in their lane's queue, which costs nothing but a thread.
"""

import threading
from collections import deque

from django.conf import settings


class Lane:
    """Runs `width` requests at once, in the order of their arrival."""

    def __init__(
        self, width: int, room: int, patience: float, gives_way_to: "Lane | None" = None
    ) -> None:
        self.width = width
        # How many may wait, and for how many seconds.
        self.room = room
        self.patience = patience
        self.gives_way_to = gives_way_to
        self._lock = threading.Lock()
        self._running = 0
        self._queue: deque[threading.Event] = deque()

    @property
    def waiting(self) -> int:
        return len(self._queue)

    def enter(self, allowance: int = 1) -> bool:
        """Wait for a place, and say whether there was one. `allowance` multiplies both limits."""
        with self._lock:
            if not self._queue and self._has_space():
                self._running += 1
                return True
            if self.waiting >= self.room * allowance:
                return False
            called = threading.Event()
            self._queue.append(called)
        called.wait(self.patience * allowance)
        with self._lock:
            if not called.is_set():
                self._queue.remove(called)
            return called.is_set()

    def leave(self) -> None:
        with self._lock:
            self._running -= 1
            while self._queue and self._has_space():
                self._running += 1
                self._queue.popleft().set()

    def _has_space(self) -> bool:
        if self.gives_way_to and self.gives_way_to.waiting:
            return self._running == 0
        return self._running < self.width


# Every room holds a class that asks at the same moment.
MOVES = Lane(max(1, settings.HANOI_SERVER_THREADS // 2), room=96, patience=5)
# A second page uses the time that the first spends on the database. A third only slows the moves.
PAGES = Lane(max(1, settings.HANOI_SERVER_THREADS // 3), room=40, patience=3, gives_way_to=MOVES)
SLOW_WORK = Lane(1, room=48, patience=25)
# Cards for more than a class take up to a minute, which other slow work must not wait for.
MANY_CARDS = Lane(1, room=24, patience=25)
# Students' programs run in other processes. One that turns out slow moves to the second.
PROGRAMS = Lane(2, room=48, patience=10, gives_way_to=MOVES)
SLOW_PROGRAMS = Lane(1, room=24, patience=20)
# These only wait for an answer, from a school's sign-in service or LMS.
OTHER_SITES = Lane(8, room=40, patience=10)
# A page is simply asked for again, but a form holds what someone typed, so it is turned away last.
FORM_ALLOWANCE = 2
# For static files, the health check, downloads and uploads, which are in no lane.
SPARE_THREADS = 64
_OTHER_LANES = (MOVES, SLOW_WORK, MANY_CARDS, PROGRAMS, SLOW_PROGRAMS, OTHER_SITES)
_OTHER_ROOM = sum(lane.room for lane in _OTHER_LANES)
MOST_THREADS = SPARE_THREADS + PAGES.room * FORM_ALLOWANCE + _OTHER_ROOM

_this_thread = threading.local()


def current() -> Lane | None:
    return getattr(_this_thread, "lane", None)


def enter(lane: Lane, allowance: int = 1) -> bool:
    """Move this thread's request to a lane. If that is full, it is then in none."""
    leave()
    if not lane.enter(allowance):
        return False
    _this_thread.lane = lane
    return True


def leave() -> None:
    if lane := current():
        _this_thread.lane = None
        lane.leave()

"""Runs Python in pydantic-monty's worker processes, which have no files, network or environment.

A program reaches the host only by printing, and by calling the functions that it is given.
"""

import threading
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic_monty import (
    FunctionSnapshot,
    Monty,
    MontyComplete,
    MontyCrashedError,
    MontyError,
    MontyRuntimeError,
    MontySession,
    ResourceLimits,
)

from puzzles.guards import lanes

from .. import limits

# What tracebacks call the first piece of code in a session, which is the student's.
STUDENTS_FILE = "<python-input-0>"
# A worker that is stuck inside one huge sum cannot stop itself, and is killed after this.
GRACE_SECONDS = 0.25

_starting = threading.Lock()


class StopError(Exception):
    """Raised by a host function to end the program, which cannot catch it."""


class TooMuchOutputError(StopError):
    pass


class OutOfTimeError(StopError):
    pass


@dataclass
class Execution:
    """One program in a session of its own, so that nothing is left over from another."""

    source: str
    deadline: float
    functions: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    on_print: Callable[[str], None] = lambda _text: None
    # A first try, which is stopped early.
    is_quick: bool = False
    # False while the source's own top level runs, ahead of the call that is judged.
    is_loaded: bool = False
    value: Any = None
    error: MontyError | StopError | None = None
    _printed: list[str] = field(default_factory=list)
    _printed_length: int = 0
    _called_at: int | None = None

    @property
    def output(self) -> str:
        return "".join(self._printed)

    @property
    def calling_line(self) -> int | None:
        """The line of the student's source that last called the host."""
        if self._called_at is None:
            return None
        return self.source.encode().count(b"\n", 0, self._called_at) + 1

    @property
    def said(self) -> str:
        """The exception that ended it, as Python would write it."""
        return self.error.display("type-msg") if isinstance(self.error, MontyRuntimeError) else ""

    @property
    def timed_out(self) -> bool:
        if isinstance(self.error, MontyCrashedError):
            return self.error.timed_out
        return isinstance(self.error, OutOfTimeError) or self.said.startswith("TimeoutError")

    @property
    def called_too_often(self) -> bool:
        return self.said.startswith("RuntimeError") and "suspension limit" in self.said

    @property
    def was_long(self) -> bool:
        return self.timed_out or self.called_too_often or isinstance(self.error, TooMuchOutputError)

    def run(self, call: str = "") -> None:
        """Run the source as a script or, given `call`, as a module and then make that call."""
        name = "exercise" if call else "__main__"
        try:
            with self._session() as session:
                # The last expression's value would otherwise be sent to the host.
                self._feed(session, f"{self.source}\nNone", {"__name__": name})
                self.is_loaded = True
                if call:
                    self.value = self._feed(session, call, {})
        except (MontyError, StopError) as error:
            self.error = error
        if self._printed_length > limits.OUTPUT_CHARACTERS:
            self.error = TooMuchOutputError()

    def write(self, text: str) -> None:
        room = limits.OUTPUT_CHARACTERS - self._printed_length
        self._printed.append(text[: max(0, room)])
        self._printed_length += len(text)
        if len(text) > room:
            raise TooMuchOutputError
        self.on_print(text)

    def _session(self) -> MontySession:
        seconds = limits.QUICK_SECONDS if self.is_quick else limits.SECONDS_FOR_A_CASE
        allowed: ResourceLimits = {
            "max_feed_duration_secs": seconds,
            "max_memory": limits.MEGABYTES * 1_000_000,
            "max_recursion_depth": limits.DEPTH,
            "max_suspensions": limits.QUICK_HOST_CALLS if self.is_quick else limits.HOST_CALLS,
        }
        with _starting:
            pool = _pool()
        # With a fixed seed, the run that is stepped through is the run that was judged.
        return pool.checkout(
            limits=allowed, os_policy={"sleep": "zero", "random_start": {"seed": 0}}
        )

    def _feed(self, session: MontySession, code: str, inputs: dict[str, Any]) -> Any:
        self._check_time()
        paused = session.feed_start(
            code,
            inputs=inputs,
            external_lookup=dict(self.functions),
            print_callback=lambda _stream, text: self.write(text),
        )
        while not isinstance(paused, MontyComplete):
            self._check_time()
            if isinstance(paused, FunctionSnapshot) and paused.function_name in self.functions:
                paused = paused.resume(self._answer(paused))
            else:
                paused = paused.resume_auto()
        return paused.output

    def _answer(self, call: FunctionSnapshot) -> Any:
        is_students = call.position.filename == STUDENTS_FILE
        self._called_at = call.position.start if is_students else None
        function = self.functions[call.function_name]
        try:
            return {"return_value": function(*call.args, **call.kwargs)}
        except (TypeError, ValueError, LookupError) as error:
            # Python names the function with the host's classes around it.
            said = str(error).replace(function.__qualname__, function.__name__)
            return {"exception": TypeError(said)}

    def _check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise OutOfTimeError


def new_deadline() -> float:
    return time.monotonic() + limits.SECONDS_FOR_A_RUN


@cache
def _pool() -> Monty:
    """Started by a web process's first run. Its workers end with that process."""
    pool = Monty(
        max_processes=lanes.PROGRAMS.width + lanes.SLOW_PROGRAMS.width + lanes.SLOW_WORK.width,
        request_timeout=limits.SECONDS_FOR_A_RUN,
        feed_duration_limit_grace=GRACE_SECONDS,
    )
    return pool.__enter__()

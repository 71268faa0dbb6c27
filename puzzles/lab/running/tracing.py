"""Runs a program once more, and records what it does for stepping and for naming its bug."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .. import limits
from ..exercises import Case, written_call
from .cases import answer_as_usual
from .instrument import IGNORED_MOVE, REPORTED_MOVE, TRACED_CALL, instrumented
from .sandbox import Execution, StopError, new_deadline

LONGEST_TEXT = 80
MOST_ARGUMENTS = 12
EVENTS_IN_A_BATCH = 200


@dataclass
class Event:
    # One of line, call, return, raise, move and print.
    kind: str
    line: int = 0
    # A call's function, a return's value, a move's pegs, or what was printed.
    text: str = ""
    # The names of a call's parameters, and their values as Python writes them.
    arguments: list[tuple[str, str]] = field(default_factory=list)

    @property
    def values(self) -> list[str]:
        return [value for _name, value in self.arguments]

    @property
    def call(self) -> str:
        return written_call(self.text, self.values)


class Trace:
    def __init__(self, source: str, on_from_start: bool, batch: int = 1, before: str = "") -> None:
        self.events: list[Event] = []
        # The calls that were under way when it ended, the outermost first.
        self.stack: list[Event] = []
        self.is_cut_short = False
        self._lines = [0]
        self.execution = Execution(
            before + instrumented(source, on_from_start, batch), new_deadline()
        )
        self.execution.on_print = lambda text: self.add("print", text)

    def run(self, functions: Mapping[str, Callable[..., Any]], call: str = "") -> None:
        self.execution.functions = {**functions, "_lab_send": self._receive}
        self.execution.run(call and TRACED_CALL.format(call))
        if self.execution.error:
            self._drop_unwinding()

    @property
    def last_line(self) -> int | None:
        return next((event.line for event in reversed(self.events) if event.line), None)

    def add(self, kind: str, text: str) -> None:
        self.events.append(Event(kind, self._lines[-1], text))

    def _receive(self, events: Any) -> None:
        for event in events[:EVENTS_IN_A_BATCH]:
            self._reported(*event)

    def _reported(self, kind: Any, line: Any, text: Any, arguments: Any) -> None:
        """The program can call this too, so nothing that it passes is trusted."""
        if len(self.events) >= limits.TRACED_EVENTS or len(self.stack) >= limits.TRACED_DEPTH:
            self.is_cut_short = True
            raise StopError
        if type(line) is not int or not 0 <= line <= limits.SOURCE_CHARACTERS:
            return
        text = _short(text)
        if kind == "line":
            self._lines[-1] = line
            self.add("line", "")
        elif kind == "move":
            self.add(kind, text[:2].ljust(2, "?"))
        elif kind == "call":
            named = [(_short(name), _short(value)) for name, value in arguments[:MOST_ARGUMENTS]]
            self.stack.append(Event("call", line, text, named))
            self.events.append(self.stack[-1])
            self._lines.append(line)
        elif kind in ("return", "raise") and self.stack:
            self.add(kind, text)
            self.stack.pop()
            self._lines.pop()

    def _drop_unwinding(self) -> None:
        """The last step is then the line that failed, with its calls still on the stack."""
        while self.events and self.events[-1].kind == "raise":
            self.events.pop()


def trace_case(case: Case, source: str, loads: bool = True, in_batches: bool = False) -> Trace:
    """Its moves are recorded, legal or not. Unless the source `loads`, its top level is traced.

    Batches are quicker, but put prints out of place, and lose the last events before an error.
    """
    makes_moves = loads and case.answer is None
    before = REPORTED_MOVE if makes_moves else IGNORED_MOVE
    trace = Trace(source, not loads, EVENTS_IN_A_BATCH if in_batches else 1, before)
    trace.run({"input": answer_as_usual}, case.call)
    return trace


def _short(text: Any) -> str:
    return text[:LONGEST_TEXT] if isinstance(text, str) else ""

"""What a run comes to, and the part of it that can be stepped through."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from django.utils.translation import gettext

from puzzles.engine.errors import IllegalStepError
from puzzles.engine.puzzle import Puzzle

from . import diagnosis
from .diagnosis import Cause
from .faults import Fault, Kind
from .tracing import Event, Trace

# Without a traceback, these are placed by where the traced run had got to.
PLACED_BY_TRACE = (Kind.TIME, Kind.OUTPUT, Kind.MEMORY)
# Enough to see that they will never end.
ENDLESS_CALLS_SHOWN = 8


@dataclass(frozen=True)
class CaseResult:
    passed: bool
    message: str


@dataclass(frozen=True)
class Film:
    title: str
    events: list[Event]
    is_cut_short: bool
    # None where there is no board to show.
    puzzle: Puzzle | None = None
    # Whether a call's first number is the height of its tower.
    by_height: bool = True
    # The position that the function returned, to show at the end.
    returned: str = ""


@dataclass
class Result:
    cases: list[CaseResult] = field(default_factory=list)
    output: str = ""
    fault: Fault | None = None
    # What went wrong, and why, where that is certain.
    symptom: str = ""
    cause: Cause | None = None
    film: Film | None = None

    @property
    def passed(self) -> bool:
        return bool(self.cases) and not self.fault and all(case.passed for case in self.cases)

    @property
    def bug(self) -> str:
        if self.cause:
            return self.cause.bug
        return self.fault.kind if self.fault else self.symptom

    @property
    def line(self) -> int | None:
        if self.cause and self.cause.line:
            return self.cause.line
        return self.fault.line if self.fault else None

    def add_fault(self, fault: Fault, trace: Trace) -> None:
        if fault.kind is Kind.RECURSION:
            self.cause = diagnosis.cause_of_endless_calls(trace, fault.line)
            never = gettext("Your function never reaches its base case.")
            said = [never if self.cause else fault.message, diagnosis.endless_calls(trace)]
            fault = replace(fault, message=" ".join(said).strip())
            if self.film and len(trace.stack) > ENDLESS_CALLS_SHOWN:
                deepest = trace.stack[ENDLESS_CALLS_SHOWN]
                shown = takewhile(lambda event: event is not deepest, self.film.events)
                self.film = replace(self.film, events=list(shown))
        elif fault.kind in PLACED_BY_TRACE and fault.line is None:
            fault = replace(fault, line=_endless_line(trace))
        self.fault = fault


def up_to_illegal_move(events: list[Event], puzzle: Puzzle) -> list[Event]:
    position = puzzle.start
    for index, event in enumerate(events):
        if event.kind != "move":
            continue
        try:
            position = puzzle.rules.play(position, event.text)
        except IllegalStepError:
            return [*events[:index], replace(event, kind="illegal")]
    return events


def _endless_line(trace: Trace) -> int | None:
    """Return the head of the loop that a trace ends in, if it does end in one."""
    if not trace.is_cut_short:
        return trace.last_line
    # The lines that each call still under way has run.
    stack: list[list[int]] = [[]]
    for event in trace.events:
        if event.kind == "call":
            stack.append([])
        elif event.kind in ("return", "raise"):
            stack.pop()
        elif event.kind == "line":
            stack[-1].append(event.line)
    lines = max(stack, key=len)
    latest = lines[len(lines) // 2 :]
    return min(latest) if len(set(latest)) < len(latest) else None

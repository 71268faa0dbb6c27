"""Names the cause of a failure, but only where what the program did leaves no doubt."""

import ast
from typing import NamedTuple

from django.utils.translation import gettext as _

from puzzles.engine.rulesets import CLASSIC

from ..exercises import Case, tower_case
from . import reading
from .bugs import Bug
from .cases import Tried
from .instrument import LONGEST_SHOWN
from .tracing import Event, Trace, trace_case

CALLS_QUOTED = 4
# Not from A to C, so that a letter in place of a parameter shows.
PROBE = tower_case(3, "BAC")
SIZED_FUNCTIONS = ("hanoi", "count_moves", "position_after")
SPARE_NAMES = {"spare", "aux", "auxiliary", "via", "temp", "tmp", "helper", "work"}
# What one call does itself, as c for a call and m for a move, and which of those to blame.
WRONG_SHAPES = {
    "cc": (Bug.MOVE_MISSING, 1),
    "mcc": (Bug.MOVE_TOO_EARLY, 0),
    "ccm": (Bug.MOVE_TOO_LATE, 2),
    "mc": (Bug.FIRST_CALL_MISSING, 0),
    "cm": (Bug.SECOND_CALL_MISSING, 1),
    "c": (Bug.ENDS_AFTER_CALL, 0),
}


class Cause(NamedTuple):
    bug: Bug
    line: int | None = None


class Action(NamedTuple):
    shape: str
    line: int
    values: list[str]


def cause_of(tried: list[Tried], tree: ast.Module) -> Cause | None:
    """For a run that failed without going too deep."""
    failed = next(one for one in tried if not one.passed)
    case, execution = failed.case, failed.execution
    if line := reading.line_after_return(tree):
        return Cause(Bug.AFTER_RETURN, line)
    if failed.bug is Bug.RETURNS_NOTHING:
        return Cause(failed.bug)
    if isinstance(case.answer, int) and (line := reading.line_with_caret(tree)):
        return Cause(Bug.CARET, line)
    if isinstance(case.answer, str) and all(map(_is_backwards, tried)):
        return Cause(Bug.SMALLEST_FIRST)
    if failed.bug is Bug.NO_MOVES and (cause := _why_nothing_moves(tree, execution.output)):
        return cause
    if case.function != "hanoi" or not execution.is_loaded:
        return None
    if _fails_only_with_other_pegs(case, tried):
        return Cause(Bug.FIXED_PEGS)
    if case.puzzle.rules is not CLASSIC:
        return None
    if line := reading.loop_around_both_calls(tree):
        return Cause(Bug.LOOP, line)
    return _compare_with_textbook(failed, tree)


def cause_of_endless_calls(trace: Trace, line: int | None) -> Cause | None:
    if _repeating(trace.stack):
        return Cause(Bug.NEVER_SMALLER, line)
    function = trace.stack[-1].text if trace.stack else ""
    sizes = [int(n) for call in trace.stack if call.text == function and (n := _first_number(call))]
    if len(sizes) <= CALLS_QUOTED:
        return None
    # A helper's first number may be a counter, which rises to its base case.
    if function in SIZED_FUNCTIONS and sizes[-1] > sizes[0]:
        return Cause(Bug.NEVER_SMALLER, line)
    return Cause(Bug.PAST_BASE_CASE, line) if sizes[-1] < 0 <= sizes[0] else None


def cause_of_none(trace: Trace) -> Cause | None:
    """For a sum that met None, just after a call had returned it."""
    last = trace.events[-1] if trace.events else None
    if last and (last.kind, last.text) == ("return", "None"):
        return Cause(Bug.RETURNS_NOTHING, last.line)
    return None


def endless_calls(trace: Trace) -> str:
    """Quote the calls that go round and round, or the first few of those that go on."""
    if circle := _repeating(trace.stack):
        return _("These calls repeat: %(calls)s") % {"calls": _chain([*circle, circle[0]])}
    if not trace.stack:
        return ""
    return _("The calls go on like this: %(calls)s") % {"calls": _chain(trace.stack)}


def _chain(calls: list[Event]) -> str:
    return " → ".join([*(call.call for call in calls[:CALLS_QUOTED]), "…"])


def _repeating(stack: list[Event]) -> list[Event]:
    calls = [event.call for event in stack]
    for index, call in enumerate(calls):
        if call in calls[:index] and _is_shown_whole(stack[index]):
            return stack[calls.index(call) : index]
    return []


def _is_shown_whole(call: Event) -> bool:
    """Without arguments, or with some left out, two calls that look the same may not be."""
    return bool(call.values) and all(v != "…" and len(v) < LONGEST_SHOWN for v in call.values)


def _first_number(call: Event) -> str:
    first = call.values[0] if call.values else ""
    return first if first.removeprefix("-").isdecimal() else ""


def _is_backwards(tried: Tried) -> bool:
    return bool(tried.execution.value == str(tried.case.answer)[::-1])


def _why_nothing_moves(tree: ast.Module, output: str) -> Cause | None:
    if own := reading.function_named(tree, "move"):
        return Cause(Bug.OWN_MOVE, own.lineno)
    if output and not reading.mentions(tree, "move"):
        return Cause(Bug.PRINTS_MOVES)
    return None


def _fails_only_with_other_pegs(failed: Case, tried: list[Tried]) -> bool:
    return any(one.passed and one.case.arguments[0] == failed.arguments[0] for one in tried)


def _compare_with_textbook(failed: Tried, tree: ast.Module) -> Cause | None:
    """A call that hands on smaller towers has only one right way to do it."""
    trace = trace_case(PROBE, failed.execution.source, in_batches=True)
    calls = [event for event in trace.events if event.kind == "call" and event.text == "hanoi"]
    if trace.is_cut_short and _repeating(trace.stack):
        return Cause(Bug.NEVER_SMALLER, _line_that_keeps_size(trace.events))
    if trace.execution.error or not calls or len(calls[0].arguments) != 4:
        return None
    third_parameter = calls[0].arguments[2][0]
    if third_parameter in SPARE_NAMES and failed.bug is Bug.WRONG_PEG:
        return Cause(Bug.PARAMETER_ORDER, calls[0].line)
    actions = _own_actions(trace.events)
    shape = "".join(action.shape for action in actions)
    if shape == "cm" and reading.is_return(tree, actions[-1].line):
        return Cause(Bug.RETURNS_EARLY, actions[-1].line)
    if shape in WRONG_SHAPES:
        bug, blamed = WRONG_SHAPES[shape]
        return Cause(bug, actions[blamed].line)
    if shape != "cmc":
        return None
    first, move, second = actions
    for call in (first, second):
        if call.values[:1] != ["2"]:
            return Cause(Bug.WRONG_SIZE, call.line)
    if first.values[1:] != list(map(repr, "BCA")):
        return Cause(Bug.FIRST_CALL_PEGS, first.line)
    if move.values != ["BA"]:
        return Cause(Bug.MOVE_PEGS, move.line)
    if second.values[1:] != list(map(repr, "CAB")):
        return Cause(Bug.SECOND_CALL_PEGS, second.line)
    if len(failed.case.puzzle.start) == 1:
        return Cause(Bug.BASE_CASE, reading.first_test_in(tree, "hanoi"))
    return None


def _line_that_keeps_size(events: list[Event]) -> int | None:
    """Return the line of the first call that is given its caller's own size."""
    sizes, line = [], None
    for event in events:
        if event.kind == "line":
            line = event.line
        elif event.kind == "call":
            sizes.append(_first_number(event))
            if sizes[-1] and sizes[-2:-1] == sizes[-1:]:
                return line
        elif event.kind in ("return", "raise"):
            sizes.pop()
    return None


def _own_actions(events: list[Event]) -> list[Action]:
    """Return what the outermost call of `hanoi` does, itself or through other functions."""
    actions = []
    stack: list[str] = []
    line = 0
    for event in events:
        is_outermost = stack.count("hanoi") == 1
        if event.kind == "line" and len(stack) == 1:
            line = event.line
        elif event.kind == "move" and is_outermost:
            actions.append(Action("m", line, [event.text]))
        elif event.kind == "call":
            if event.text == "hanoi" and is_outermost:
                actions.append(Action("c", line, event.values))
            stack.append(event.text)
        elif event.kind in ("return", "raise"):
            stack.pop()
    return actions

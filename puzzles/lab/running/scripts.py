"""Runs an ordinary script, and has the checker judge what it printed."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.movelist import Report, Verdict
from puzzles.engine.puzzle import Puzzle
from puzzles.learn.checker import checking

from .. import access
from .bugs import Bug
from .cases import shown
from .faults import Fault, Kind, fault_of
from .results import CaseResult, Film, Result
from .sandbox import Execution, StopError, new_deadline
from .tracing import Event, Trace

LONGEST_PROMPT = 200
# Python's own int() reads the digits of a Japanese keyboard, and the sandbox's does not.
PLAIN_DIGITS = str.maketrans("０１２３４５６７８９", "0123456789")


class ExitError(StopError):
    """The script called exit()."""


class UnansweredError(StopError):
    """The script called input() once more than there are answers."""


def run_script(source: str, typed: str) -> Result:
    result = _run(source, typed, writes_moves=True)
    if result.bug == Kind.ILLEGAL_MOVE and "print" in source and "move(" in source:
        # A script that prints each move as well as calling move() would have it counted twice.
        by_prints = _run(source, typed, writes_moves=False)
        if by_prints.film and by_prints.film.puzzle:
            return by_prints
    return result


def _run(source: str, typed: str, writes_moves: bool) -> Result:
    for is_quick in (True, False):
        execution = Execution(source, new_deadline(), is_quick=is_quick)
        execution.functions = _functions(execution, typed, writes_moves)
        execution.run()
        if not execution.was_long:
            break
        access.give_way()
    trace = Trace(source, on_from_start=True)
    trace.run(_functions(trace.execution, typed, writes_moves))
    result = Result(output=execution.output, film=Film("", trace.events, trace.is_cut_short))
    has_exited = isinstance(execution.error, ExitError) or execution.said.startswith("SystemExit")
    is_unanswered = isinstance(execution.error, UnansweredError)
    if execution.error and not (has_exited or is_unanswered):
        result.add_fault(fault_of(execution), trace)
    else:
        _judge_output(result, trace)
    # After a whole solution, it is only waiting for Enter.
    if is_unanswered and not (result.passed or result.fault):
        message = _("This input() has no answer. Add a line to the Input field.")
        result.fault = Fault(Kind.EXCEPTION, execution.calling_line, message)
    if result.fault:
        result.cases = [CaseResult(False, result.fault.message)]
    return result


def _functions(
    execution: Execution, typed: str, writes_moves: bool
) -> dict[str, Callable[..., Any]]:
    answers = iter(typed.translate(PLAIN_DIGITS).splitlines())

    def input(prompt: Any = "") -> str:
        answer = next(answers, None)
        if answer is None:
            raise UnansweredError
        # As a terminal would show it.
        execution.write(f"{_as_text(prompt)}{answer}\n")
        return answer

    def move(source: Any, target: Any) -> None:
        if writes_moves:
            execution.write(f"{_as_text(source)} -> {_as_text(target)}\n")

    def exit(code: Any = None) -> None:
        raise ExitError

    return {"input": input, "move": move, "exit": exit, "quit": exit}


def _as_text(value: Any) -> str:
    return value[:LONGEST_PROMPT] if isinstance(value, str) else shown(value)


def _judge_output(result: Result, trace: Trace) -> None:
    checked = checking.check(result.output)
    report = checked.report
    message = " ".join(filter(None, [checked.finding, checked.likely_bug, checked.question]))
    if not result.output.strip():
        message = _("Your script printed nothing and made no move. Does it call your function?")
    elif report.line:
        message = _("In the printed output: %(finding)s") % {"finding": message}
    result.cases = [CaseResult(checked.passed, message)]
    if not checked.passed:
        result.symptom = Bug.UNFINISHED if report.moves else Bug.NO_MOVES
    events = _with_moves(trace.events, report)
    if report.verdict is Verdict.ILLEGAL:
        line = events[-1].line if events and events[-1].kind == "illegal" else None
        result.fault = Fault(Kind.ILLEGAL_MOVE, line, message)
    puzzle = None
    if report.start and report.goal:
        puzzle = Puzzle(checked.rules, report.start, report.goal)
    result.film = Film("", events, trace.is_cut_short and not result.fault, puzzle)


def _with_moves(events: list[Event], report: Report) -> list[Event]:
    """Follow each print with the moves that the checker read in it, as far as an illegal one."""
    merged = []
    printed = played = 0
    for event in events:
        merged.append(event)
        if event.kind != "print":
            continue
        printed += len(event.text)
        while played < len(report.offsets) and report.offsets[played] < printed:
            if played == report.moves:
                return [*merged, Event("illegal", event.line)]
            merged.append(Event("move", event.line, report.played[2 * played : 2 * played + 2]))
            played += 1
    return merged

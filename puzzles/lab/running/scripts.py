"""Runs an ordinary script, and has the checker judge what it printed."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.movelist import Report, Verdict
from puzzles.engine.puzzle import Puzzle
from puzzles.learn.checker import checking

from .. import access, limits
from .bugs import Bug
from .cases import FaultError
from .faults import Fault, Kind, fault_of
from .results import CaseResult, Film, Result
from .sandbox import Execution, StopError, new_deadline
from .tracing import Event, Trace


class ExitError(StopError):
    """The script called exit()."""


def run_script(source: str, typed: str) -> Result:
    execution = _execute(source, typed, limits.QUICK_SECONDS)
    if execution.timed_out:
        access.give_way()
        execution = _execute(source, typed, limits.SECONDS_FOR_A_CASE)
    trace = Trace(source, on_from_start=True)
    trace.run(_functions(trace.execution, typed))
    result = Result(output=execution.output, film=Film("", trace.events, trace.is_cut_short))
    if isinstance(execution.error, FaultError):
        result.fault = Fault(execution.error.kind, execution.calling_line, execution.error.message)
    elif execution.error and not isinstance(execution.error, ExitError):
        result.add_fault(fault_of(execution), trace)
    if result.fault:
        result.cases = [CaseResult(False, result.fault.message)]
    else:
        _judge_output(result, trace)
    return result


def _execute(source: str, typed: str, seconds: float) -> Execution:
    execution = Execution(source, new_deadline(), seconds=seconds)
    execution.functions = _functions(execution, typed)
    execution.run()
    return execution


def _functions(execution: Execution, typed: str) -> dict[str, Callable[..., Any]]:
    answers = iter(typed.splitlines())

    def input(prompt: Any = "") -> str:
        answer = next(answers, None)
        if answer is None:
            message = _("This input() has no answer. Add a line to the Input field.")
            raise FaultError(Kind.EXCEPTION, message)
        # As a terminal would show it.
        execution.write(f"{prompt}{answer}\n")
        return answer

    def move(source: Any, target: Any) -> None:
        execution.write(f"{source} -> {target}\n")

    def exit(code: Any = None) -> None:
        raise ExitError

    return {"input": input, "move": move, "exit": exit, "quit": exit}


def _judge_output(result: Result, trace: Trace) -> None:
    checked = checking.check(result.output)
    report = checked.report
    said = [checked.finding, checked.likely_bug, checked.question]
    message = _("About what it printed: %(finding)s") % {"finding": " ".join(filter(None, said))}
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

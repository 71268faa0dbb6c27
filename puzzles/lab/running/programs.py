"""From a source to a result."""

import ast
import re
from random import Random

from django.utils.translation import gettext as _

from puzzles.guards.refusals import RefusedError

from .. import access, limits
from ..exercises import Case, Exercise
from . import diagnosis, faults
from .cases import USUAL_INPUT, Tried, try_case, try_quickly
from .faults import Fault, Kind
from .results import CaseResult, Film, Result, up_to_illegal_move
from .sandbox import new_deadline
from .scripts import run_script
from .tracing import Trace, trace_case

# Neither a database nor the sandbox can hold these.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# Scripts often use these, which the sandbox's `sys` lacks.
STAND_INS = {
    "exit": "exit",
    "setrecursionlimit": "int",
    "stdin.readline": "input",
    "stdout.write": '(lambda text: print(text, end=""))',
}
FROM_SYS = re.compile(rf"\bsys\.({'|'.join(map(re.escape, STAND_INS))})(?=\()")


def tidy(source: str) -> str:
    """Return the text as it is run and stored, or refuse one that is too long."""
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if len(source) > limits.SOURCE_CHARACTERS:
        message = _("That program is too long. The limit is %(limit)s characters.")
        raise RefusedError(413, "too_large", message % {"limit": f"{limits.SOURCE_CHARACTERS:,}"})
    return UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", source)


def run(exercise: Exercise, source: str, typed: str = USUAL_INPUT, watch: int = 0) -> Result:
    """The film is of a case that failed or, if none did, of a tower of `watch` disks."""
    tree = faults.parse(source)
    if isinstance(tree, Fault):
        return Result(fault=tree)
    source = FROM_SYS.sub(lambda found: STAND_INS[found[1]], source)
    if exercise.cases is None:
        return run_script(source, typed)
    tried = _try_all(exercise, exercise.cases(Random(source)), source)
    result = Result(cases=[_worded(one) for one in tried])
    if not result.passed:
        _explain(result, tried, tree)
        if source == exercise.starter:
            # Finding what is wrong with it is the exercise.
            result.cause = None
    elif watch and exercise.example:
        case = exercise.example(min(watch, exercise.most_disks_to_watch))
        trace = trace_case(case, source, in_batches="print" not in source)
        result.film, result.output = _film(case, trace), trace.execution.output
    else:
        result.output = tried[0].execution.output
    return result


def _try_all(exercise: Exercise, cases: list[Case], source: str) -> list[Tried]:
    tried, deadline = [], new_deadline()
    has_given_way = False
    for case in cases:
        one = try_quickly(case, source, deadline)
        if one.execution.was_long and not has_given_way:
            access.give_way()
            has_given_way, deadline = True, new_deadline()
        if not one.passed:
            one = try_case(exercise, case, source, deadline)
        tried.append(one)
        if one.fault:
            break
    return tried


def _worded(tried: Tried) -> CaseResult:
    return CaseResult(tried.passed, f"{tried.case.call}: {tried.finding}")


def _explain(result: Result, tried: list[Tried], tree: ast.Module) -> None:
    shown = tried[-1] if tried[-1].fault else next(one for one in tried if not one.passed)
    execution, fault = shown.execution, shown.fault
    trace = trace_case(shown.case, execution.source, loads=execution.is_loaded)
    result.film, result.output = _film(shown.case, trace), execution.output
    result.symptom = shown.bug or ""
    if fault:
        result.add_fault(fault, trace)
    if fault is None or fault.kind is Kind.ILLEGAL_MOVE:
        result.cause = diagnosis.cause_of(tried, tree)
    elif shown.case.answer is not None and "NoneType" in execution.said:
        result.cause = diagnosis.cause_of_none(trace)


def _film(case: Case, trace: Trace) -> Film:
    events = up_to_illegal_move(trace.events, case.puzzle)
    value = trace.execution.value
    is_position = isinstance(value, str) and re.fullmatch(
        f"[ABC]{{{len(case.puzzle.start)}}}", value
    )
    return Film(
        title=case.call if trace.execution.is_loaded else "",
        events=events,
        is_cut_short=trace.is_cut_short and events is trace.events,
        puzzle=case.puzzle,
        by_height=isinstance(case.arguments[0], int),
        returned=value if is_position and case.answer else "",
    )

"""Plays a listing, and gives the verdict."""

from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from ...errors import IllegalStepError
from ...position import MAX_DISKS, Position, is_tower, top_disk
from ..listing import Listing, Stop
from ..question import Question
from ..reading import Doubt, LineKind
from ..report import UNREADABLE, LikelyBug, Problem, Report, Verdict
from .diagnosis import Explanation, explain, likely_bug, other_height_solved
from .moves import UNKNOWN, Moves
from .numbering import name_disks
from .pegs import seatings
from .replay import Replay
from .runs import second_run

# A shorter list can be legal by chance, however it is read.
TELLING_MOVES = 7
TELLING_DISKS = 3
LONGEST_NAME = 40


class Fit(IntEnum):
    """How well a reading accounts for a list. A known bug accounts for it as well as none."""

    POOR = 0
    EXPLAINED = 1  # It is a known wrong program's output, has one slip, or is legal at length.
    OPTIMAL = 2


class Judged(NamedTuple):
    moves: Moves
    report: Report
    stop: Stop | None
    fit: Fit


def judge(listing: Listing, question: Question, announced: int | None) -> Judged:
    """`announced` is the number of disks that a heading, or the positions, show."""
    names = name_disks(listing, question.overrides.numbering, question.disks or announced)
    tried: list[Judged] = []
    for seating in seatings(listing, question):
        judged = _judge(Moves(listing, question, seating, names), announced)
        # Without sources, a wrong program's list can be a right one from another peg.
        if judged.fit is Fit.OPTIMAL and (judged.moves.has_sources or not tried):
            return judged
        tried.append(judged)
    for judged in tried:
        if judged.fit > Fit.POOR:
            return judged
    furthest = max(tried, key=lambda judged: judged.report.moves)
    if furthest.report.problem is None or furthest.report.moves >= TELLING_DISKS:
        return furthest
    return tried[0]


def _judge(moves: Moves, announced: int | None) -> Judged:
    known = moves.question.disks or moves.listing.disks or moves.names.implied_count
    judged, explanation = _judge_as_one_run(moves, known, announced)
    report, disks = judged.report, judged.report.disks or 0
    if report.verdict is Verdict.ILLEGAL:
        if index := second_run(moves, explained=bool(explanation)):
            stop = Stop(moves.listing.offsets[index], Problem.SEVERAL_RUNS, {})
            report = Report(Verdict.UNREADABLE, problem=stop.problem, reading=report.reading)
            return Judged(moves, report, stop, Fit.EXPLAINED)
    elif announced and announced != disks and (report.passed or not (known or judged.stop)):
        details: dict[str, int | str] = {"announced": announced, "disks": disks}
        problem = Problem.HEADING_DISAGREES
        report = replace(report, verdict=Verdict.UNREADABLE, problem=problem, details=details)
        return Judged(moves, report, None, judged.fit)
    # No bug in the recursion, and no number of disks, makes a peg of an unknown name.
    knows_pegs = report.problem is not Problem.UNKNOWN_PEG
    if knows_pegs and not (report.passed or moves.listing.stop):
        report = replace(report, solves_instead=other_height_solved(moves, announced))
        report = replace(report, likely_bug=likely_bug(moves, report, explanation))
    if announced == disks and not known:
        report = replace(report, reading=replace(report.reading, announced=announced))
    elif knows_pegs and judged.stop and judged.fit is Fit.POOR and not (known or announced):
        report = report.with_doubt(Doubt.DISKS)
    return judged._replace(report=report)


def _judge_as_one_run(
    moves: Moves, known: int | None, announced: int | None
) -> tuple[Judged, Explanation | None]:
    """The tower is as tall as is known, or as the bug implies, or else as the moves show."""
    reached = max(1, moves.trial.largest_moved)
    disks = known or max(announced or 0, reached)
    report, stop = _report(moves, _play(moves, disks), None)
    if report.verdict is Verdict.OPTIMAL:
        return Judged(moves, report, stop, Fit.OPTIMAL), None
    explanation = _explanation(moves, report, known or announced)
    if explanation:
        report, stop = _report(moves, _play(moves, len(explanation.goal)), explanation)
    elif report.verdict is Verdict.ILLEGAL and not (known or announced):
        report, stop = _report(moves, _play(moves, _likely_disks(moves, reached)), None)
    return Judged(moves, report, stop, _fit(report, explanation)), explanation


def _play(moves: Moves, disks: int) -> Replay:
    """Play the list, or reuse the trial where the tower's height makes no difference."""
    trial = moves.trial
    if disks == len(trial.position):
        return trial
    if trial.largest_moved <= disks < len(trial.position) and not trial.refused:
        return trial._replace(position=trial.position[-disks:])
    return moves.play(disks)


def _explanation(moves: Moves, report: Report, disks: int | None) -> Explanation | None:
    if moves.listing.stop or report.optimal is None:
        return None
    explanation = explain(moves, disks)
    if explanation and report.passed:
        # A tower moved twice is a taller one that lacks its middle move, unless disks are named.
        moved_twice = explanation.bug is LikelyBug.LARGEST_NEVER_MOVED and len(moves.named) > 1
        if moved_twice or len(explanation.goal) == report.disks:
            return None
    return explanation


def _likely_disks(moves: Moves, reached: int) -> int:
    """Return the height of the tower for an illegal list that nothing explains."""
    # A number far above the others is a slip, not the height of the tower.
    named = [disk for disk in moves.named if disk <= len(moves.named) + 2]
    if len(named) > 1 or (named and moves.count == 1):
        return max(reached, *named)
    if moves.question.is_textbook:
        # The nearest 2^n - 1.
        return min(MAX_DISKS, max(reached, (moves.count * 4 // 3 + 1).bit_length() - 1))
    return reached


def _report(
    moves: Moves, result: Replay, explanation: Explanation | None
) -> tuple[Report, Stop | None]:
    question, position = moves.question, result.position
    start = moves.start(len(position))
    stop = _refusal(moves, result) or moves.listing.stop
    goal = _goal(moves, position, explanation, broken=bool(stop))
    optimal = question.distance(start, goal)
    verdict = Verdict.UNFINISHED
    if stop:
        verdict = Verdict.UNREADABLE if stop.problem in UNREADABLE else Verdict.ILLEGAL
    elif position == goal:
        verdict = Verdict.OPTIMAL if result.moves == optimal else Verdict.SOLVED
    report = Report(
        verdict=verdict,
        disks=len(start),
        moves=result.moves,
        optimal=optimal,
        start=start,
        goal=goal,
        position=position,
        remaining=question.distance(position, goal),
        problem=stop.problem if stop else None,
        details=stop.details if stop else {},
        reading=moves.listing.reading,
        played=result.played,
    )
    return report, stop


def _goal(
    moves: Moves, position: Position, explanation: Explanation | None, *, broken: bool
) -> Position:
    """Any other peg will do, so name the one that the list reached or was heading for."""
    goals = moves.goals(len(position))
    if position in goals:
        return position
    if explanation and explanation.goal in goals:
        return explanation.goal
    if broken:
        return goals[0]
    return min(goals, key=lambda goal: moves.question.distance(position, goal) or 0)


def _fit(report: Report, explanation: Explanation | None) -> Fit:
    telling = report.moves >= TELLING_MOVES and (report.disks or 0) >= TELLING_DISKS
    finished = is_tower(report.position or "") and report.position != report.start
    if explanation or (report.problem is None and (telling or (finished and report.disks != 1))):
        return Fit.EXPLAINED
    return Fit.POOR


def _refusal(moves: Moves, result: Replay) -> Stop | None:
    """Say why the refused move, if any, cannot be played."""
    step, position = result.refused, result.position
    if step is None:
        return None
    offset, written = moves.listing.offsets[result.moves], moves.listing.written(result.moves)
    named = written.disk[:LONGEST_NAME]
    if UNKNOWN in step.move:
        label = written.source if step.source == UNKNOWN else written.target
        return Stop(offset, Problem.UNKNOWN_PEG, {"label": label[:LONGEST_NAME]})
    top = top_disk(position, step.source) or 0
    if not written.source and not 0 < step.disk <= len(position):
        return Stop(offset, Problem.UNKNOWN_DISK, {"named": named})
    if step.disk != top and moves.kind is not LineKind.PEGS:
        covered: dict[str, int | str] = {"disk": step.disk, "above": top, "source": step.source}
        return Stop(offset, Problem.DISK_COVERED, covered)
    pegs: dict[str, int | str] = {"source": step.source, "target": step.target}
    try:
        moves.question.rules.play(position, step.move)
    except IllegalStepError as error:
        problem = Problem(error.refusal.value)
        if problem is Problem.LARGER_ON_SMALLER:
            pegs |= {"disk": top, "below": top_disk(position, step.target) or 0}
        return Stop(offset, problem, pegs)
    return Stop(offset, Problem.WRONG_DISK, {"disk": top, "named": named, **pegs})

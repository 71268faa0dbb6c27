"""Names a bug only where the list is exactly what that bug prints."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...errors import MalformedError
from ...position import Position, is_tower, spare_peg
from ...rules import DiskMove
from ..listing import is_whole
from ..report import LikelyBug, Problem, Report, Verdict
from .moves import COMPARED_MOVES, Moves
from .programs import programs_that_print

# What is said of these is true of the output, whichever program printed it.
PLAIN_TO_SEE = (LikelyBug.PEGS_NEVER_SWAPPED, LikelyBug.DIRECTION_REVERSED)


class Explanation(NamedTuple):
    """A puzzle, and a way to get it wrong that gives just these moves."""

    goal: Position
    bug: LikelyBug | None


def explain(moves: Moves, disks: int | None) -> Explanation | None:
    found = _wrong_program(moves, disks) or _one_slip(moves, disks) or _misnamed(moves, disks)
    # Nothing is gained by finding a fault in a legal list by leaving a disk out.
    if found and not moves.trial.refused and len(found.goal) < moves.trial.largest_moved:
        return found if disks else None
    return found


def _wrong_program(moves: Moves, disks: int | None) -> Explanation | None:
    matches = list(_matching_programs(moves, disks))
    if not matches:
        return None
    # Few people try their program on two disks.
    first = min(matches, key=lambda match: len(match.goal) == 2)
    if first.bug in PLAIN_TO_SEE and moves.has_sources:
        return first
    # Most programs aim for the last peg, so a bug in one that does is not outweighed.
    if moves.has_sources and first.goal == moves.goals(len(first.goal))[0]:
        matches = [match for match in matches if match.goal[0] == first.goal[0]]
    # A short list can fit two different bugs, and three moves fit almost any.
    if len({match.bug for match in matches}) > 1 or len(first.goal) == 2:
        return first._replace(bug=None)
    return first


def _matching_programs(moves: Moves, disks: int | None) -> Iterator[Explanation]:
    if not moves.question.is_textbook or moves.count < 2:
        return
    for program, size in programs_that_print(moves.count):
        if disks not in (None, size):
            continue
        source = moves.start(size)[0]
        for goal in moves.goals(size):
            if goal[0] == source:
                continue
            output = program.run(size, source, goal[0], spare_peg(source, goal[0]))
            if all(map(moves.shows, moves.printed, output)):
                yield Explanation(goal, program.bug)


def _one_slip(moves: Moves, disks: int | None) -> Explanation | None:
    """Find an optimal list that this is, but for one move changed, added, dropped or misplaced."""
    printed = moves.printed
    if disks is None and moves.question.is_textbook:
        disks = (moves.count + 2).bit_length() - 1
    elif disks is None:
        # It may be the largest disk's one move that is missing.
        disks = moves.trial.largest_moved + (moves.trial.refused is None)
    if not disks or not 2 <= moves.count < COMPARED_MOVES:
        return None
    for goal in moves.goals(disks):
        right = _solution(moves, disks, goal)
        if abs(len(right) - len(printed)) > 1 or len(right) < 3:
            continue
        ahead = _agreement(moves, printed, right)
        behind = _agreement(moves, printed[ahead:][::-1], right[ahead:][::-1])
        wrong, missed = printed[ahead : len(printed) - behind], right[ahead : len(right) - behind]
        changed_places = len(wrong) == len(missed) == _agreement(moves, wrong, missed[::-1]) == 2
        if max(len(wrong), len(missed)) != 1 and not changed_places:
            continue
        if not wrong and missed[0].disk == disks:
            return Explanation(goal, LikelyBug.LARGEST_NEVER_MOVED)
        if not wrong:
            return Explanation(goal, LikelyBug.MOVE_MISSING if behind else None)
        repeated = not missed and ahead and printed[ahead - 1] == wrong[0]
        return Explanation(goal, LikelyBug.MOVE_REPEATED if repeated else None)
    return None


def _misnamed(moves: Moves, disks: int | None) -> Explanation | None:
    """Find a list whose pegs are a solution, and whose numbers are meant as disks, but wrong."""
    disks = disks or moves.count.bit_length()
    smallest_is_right = all(move.disk == 1 for move in moves.printed[::2])
    meant = moves.named and (moves.listing.disk_stated or smallest_is_right)
    if not meant or moves.count == 1:
        return None
    if moves.question.is_textbook and solves_a_tower(moves, disks, named=False):
        return Explanation(moves.play(disks, named=False).position, None)
    return None


def _solution(moves: Moves, disks: int, goal: Position) -> list[DiskMove]:
    try:
        solution = moves.question.rules.solve(moves.start(disks), goal)
    except MalformedError:
        return []
    return list(islice(solution.moves(), moves.count + 2))


def _agreement(moves: Moves, printed: list[DiskMove], right: list[DiskMove]) -> int:
    for index, pair in enumerate(zip(printed, right, strict=False)):
        if not moves.shows(*pair):
            return index
    return min(len(printed), len(right))


def likely_bug(moves: Moves, report: Report, explanation: Explanation | None) -> LikelyBug | None:
    """Return what can be seen in the list as a whole, or else the bug that explains it."""
    start, position = report.start or "", report.position or ""
    disks = len(start)
    unfinished = report.verdict is Verdict.UNFINISHED
    if unfinished and is_tower(position) and position != start and is_tower(report.goal or ""):
        return LikelyBug.WRONG_GOAL
    if unfinished and disks > 1 and solves_a_tower(moves, disks - 1):
        return LikelyBug.ONE_DISK_SHORT
    if explanation and explanation.bug:
        return explanation.bug
    if unfinished and report.moves + (report.remaining or 0) == report.optimal:
        return LikelyBug.STOPPED_EARLY
    if report.problem is Problem.WRONG_DISK and solves_a_tower(moves, disks, named=False):
        return LikelyBug.WRONG_DISK_NUMBERS
    if not unfinished and solves_a_tower(moves, disks + 1):
        return LikelyBug.ONE_DISK_TOO_MANY
    went_on = report.optimal and report.optimal <= report.moves and report.optimal < moves.count
    if went_on and disks > 1 and moves.play(disks, report.optimal).position == report.goal:
        # A taller tower's solution begins with this one's.
        return None if report.solves_instead else LikelyBug.KEPT_GOING
    return None


def other_height_solved(moves: Moves, announced: int | None) -> int | None:
    """A right program may have been run with another number of disks than was asked for."""
    height, asked = moves.count.bit_length(), moves.question.disks
    if asked in (None, height, announced) or height < 2 or not is_whole(moves.count):
        return None
    return height if solves_a_tower(moves, height) else None


def solves_a_tower(moves: Moves, disks: int, *, named: bool = True) -> bool:
    """Say whether the list is an optimal solution for a tower of this height."""
    if moves.question.start and len(moves.question.start) != disks:
        return False
    if not (named or moves.has_sources):
        return False
    start, result = moves.start(disks), moves.play(disks, named=named)
    if result.refused or not is_tower(result.position) or result.position == start:
        return False
    return result.moves == moves.question.distance(start, result.position)

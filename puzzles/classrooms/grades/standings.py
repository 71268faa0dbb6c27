"""The class leaderboard. It ranks the class's work alone, since that is all a teacher may see."""

from dataclasses import dataclass

from puzzles.classrooms.models import Classroom, Student
from puzzles.leaderboards.ranking import shared_ranks
from puzzles.play.scores.scoring import Unranked, unranked_costs

from .gradebook import Row, gradebook
from .progress import Cell, Solve, current_students


@dataclass(frozen=True)
class Standing:
    rank: int
    student: Student
    done: int
    extra_moves: int
    ms: int


def standings(classroom: Classroom) -> list[Standing]:
    """Rank by levels done, then fewest extra moves, then time."""
    rows = [row for row in gradebook(classroom).rows if row.student.user.is_listed]
    keyed = sorted(((_key(row), row.student) for row in rows), key=lambda pair: pair[0])
    keyed = [pair for pair in keyed if pair[0][0]]
    ranks = shared_ranks([key for key, _student in keyed])
    return [
        Standing(rank, student, -fewest, extra_moves, ms)
        for rank, ((fewest, extra_moves, ms), student) in zip(ranks, keyed, strict=True)
    ]


def count_unlisted(classroom: Classroom) -> int:
    students = current_students(classroom)
    return sum(not student.user.is_listed for student in students)


def _key(row: Row) -> tuple[int, int, int]:
    works = [work for work in row.works if work and work.assignment.item_kind.counts_moves]
    cells = [cell for work in works for cell in work.cells if cell.done]
    costs = list(filter(None, map(_least_costs, cells)))
    return -len(costs), sum(extra for extra, _ms in costs), sum(ms for _extra, ms in costs)


def _least_costs(cell: Cell) -> tuple[int, int] | None:
    counted = [solve for solve in cell.met if solve.unranked is not Unranked.VOIDED]
    if counted:
        return min(map(_costs, counted))
    if cell.is_overridden:
        # A point that the teacher gave has no run to rank.
        return unranked_costs(cell.level.optimal if cell.level else 0, 0)
    return None


def _costs(solve: Solve) -> tuple[int, int]:
    return (
        unranked_costs(solve.moves, solve.ms) if solve.unranked else (solve.extra_moves, solve.ms)
    )

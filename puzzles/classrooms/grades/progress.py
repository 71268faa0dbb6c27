"""How students stand with assignments. The number of queries depends on neither."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.http import Http404
from django.utils import timezone

from puzzles.classrooms.models import Assignment, Classroom, Student
from puzzles.guards import heavy_work
from puzzles.levels.models import Level

from .cells import STUCK_MINUTES as STUCK_MINUTES
from .cells import STUCK_MOVES as STUCK_MOVES
from .cells import Cell as Cell
from .cells import Solve as Solve
from .cells import State as State
from .cells import StoredCell
from .records import Records
from .terms import LevelsByAssignment, is_past

SLOW_FROM_WORKS = 500


@dataclass(frozen=True)
class Work:
    """One student's work on one assignment."""

    assignment: Assignment
    student: Student
    due_at: datetime | None
    cells: list[Cell]
    # How many of the cells were added after the student left the class.
    never_owed: int = 0

    @property
    def score(self) -> int:
        return sum(cell.done for cell in self.cells)

    @property
    def possible(self) -> int:
        return len(self.cells) - self.never_owed

    @property
    def late(self) -> int:
        return sum(cell.late for cell in self.cells)

    @property
    def is_done(self) -> bool:
        return all(cell.done for cell in self.cells)

    @property
    def has_marks(self) -> bool:
        return any(cell.mark or cell.is_overridden for cell in self.cells)

    @property
    def has_comments(self) -> bool:
        return any(cell.override and cell.override.comment for cell in self.cells)

    @property
    def next_cell(self) -> Cell | None:
        return next((cell for cell in self.cells if not cell.is_settled), None)

    @property
    def finished_at(self) -> datetime | None:
        firsts = [cell.met_at for cell in self.cells if cell.met_at]
        return max(firsts) if firsts and self.is_done else None

    @property
    def is_stuck(self) -> bool:
        """Say so only of the level played last: one left behind is not where help is needed."""
        if all(cell.state is not State.STUCK for cell in self.cells):
            return False
        played = [(cell.active_at, cell.state) for cell in self.cells if cell.active_at]
        return max(played)[1] is State.STUCK

    @property
    def cell_in_hand(self) -> Cell | None:
        """The item to show where there is room for one. It is done only if they all are."""
        worked_on = {cell.active_at: cell for cell in self.cells if cell.active_at}
        latest = worked_on[max(worked_on)] if worked_on else None
        if latest and not latest.is_settled:
            return latest
        not_done = (cell for cell in self.cells if not cell.done)
        return self.next_cell or next(not_done, latest) or next(iter(self.cells), None)

    @property
    def overdue(self) -> bool:
        """Work that fell due while the student was not in the class was never owed."""
        if self.due_at is None or self.next_cell is None:
            return False
        if self.student.missed(self.assignment, self.due_at):
            return False
        owed_until = self.student.work_ends_at(self.assignment.classroom) or timezone.now()
        return is_past(self.due_at, owed_until)

    @property
    def is_excused(self) -> bool:
        """It fell due while they were not in the class, and they have not taken it up since."""
        return bool(self.cells) and self.cells[0].is_excused and self.grade is None

    @property
    def grade(self) -> int | None:
        """The score, or None while it is untouched and not overdue, when 0 would be untrue."""
        if self.score or self.overdue or any(cell.is_begun for cell in self.cells):
            return self.score
        return None


def current_students(
    classroom: Classroom, and_former: bool = False, with_users: bool = True
) -> list[Student]:
    students = classroom.students.select_related("user") if with_users else classroom.students.all()
    students = students if and_former else students.filter(removed_at=None)
    return sorted(students, key=lambda student: student.place_in_list)


def work_of(
    assignments: Sequence[Assignment],
    students: Sequence[Student],
    only: LevelsByAssignment | None = None,
) -> list[Work]:
    """Return the work of each student on each of these assignments that is meant for them."""
    if not assignments or not students:
        return []
    if len(assignments) * len(students) > SLOW_FROM_WORKS:
        heavy_work.queue_as_slow()
    records = Records(assignments, students, only)
    works = [_work(records, assignment, student) for assignment, student in records.pairs()]
    return [work for work in works if not _was_set_after_leaving(work)]


def levels_with_shared_starts(assignment: Assignment, works: Sequence[Work]) -> dict[Level, int]:
    """Return how many different starts were dealt, for each level that had too few."""
    columns = zip(*(work.cells for work in works), strict=True) if assignment.own_starts else ()
    dealt = {cells[0].assigned: len({cell.level for cell in cells}) for cells in columns}
    return {level: count for level, count in dealt.items() if level and count < len(works)}


def work_or_404(assignment: Assignment, student: Student) -> Work:
    for work in work_of([assignment], [student]):
        return work
    raise Http404


def _work(records: Records, assignment: Assignment, student: Student) -> Work:
    due_at = records.due_at(assignment, student)
    items = records.terms[assignment.pk].items
    cells: list[Cell] = [StoredCell(records, assignment, student, item, due_at) for item in items]
    if student.removed_at is None:
        return Work(assignment, student, due_at, cells)
    owed = records.terms_at(assignment, student.removed_at).items
    added = [cell for cell in cells if cell.item not in owed]
    never_owed = sum(not (cell.mark or cell.is_overridden) for cell in added)
    return Work(assignment, student, due_at, cells, never_owed)


def _was_set_after_leaving(work: Work) -> bool:
    removed_at = work.student.removed_at
    if removed_at is None:
        return False
    if not work.possible:
        return True
    set_at = max(work.assignment.opens_at, work.assignment.created_at)
    return removed_at < set_at and not work.has_marks

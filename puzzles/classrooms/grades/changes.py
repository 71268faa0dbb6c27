"""Marks that a teacher's action would lower. It goes ahead only once they have seen them."""

import hashlib
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from django.db import transaction
from django.utils import timezone

from puzzles.classrooms.models import Assignment, Student

from . import marks
from .cells import if_shown
from .progress import Cell, Work, current_students, work_of


@dataclass(frozen=True)
class Loss:
    before: Work
    # None where the assignment is no longer the student's.
    after: Work | None

    @property
    def student(self) -> Student:
        return self.before.student

    @property
    def lost(self) -> list[Cell]:
        still_done = {cell.item for cell in self._cells_after if cell.done}
        return [cell for cell in self.before.cells if cell.done and cell.item not in still_done]

    @property
    def made_late(self) -> list[Cell]:
        now_late = {cell.item for cell in self._cells_after if cell.late}
        on_time = (cell for cell in self.before.cells if cell.done and not cell.late)
        return [cell for cell in on_time if cell.item in now_late]

    @property
    def _cells_after(self) -> list[Cell]:
        return self.after.cells if self.after else []


class UnconfirmedError(Exception):
    """Raised inside the transaction, so nothing was changed."""

    def __init__(self, losses: list[Loss]) -> None:
        super().__init__()
        self.losses = losses


def everyones_work(assignment_id: int) -> list[Work]:
    """Read afresh, with former students: an instance may hold an edit that is not yet saved."""
    assignment = Assignment.objects.select_related("classroom").get(pk=assignment_id)
    students = current_students(assignment.classroom, and_former=True, with_users=False)
    return work_of([assignment], students)


def overdue_students(assignment: Assignment) -> set[int]:
    """Go by what is stored. With a due time ahead, an edit can leave nobody overdue."""
    if not (assignment.pk and assignment.due_at and assignment.due_at < timezone.now()):
        return set()
    works = everyones_work(assignment.pk)
    return {work.student.pk for work in works if work.overdue and not work.student.removed_at}


def losses_between(before: Sequence[Work], after: Sequence[Work]) -> list[Loss]:
    after_by_student = {work.student.pk: work for work in after}
    compared = (Loss(work, after_by_student.get(work.student.pk)) for work in before)
    return [loss for loss in compared if loss.lost or loss.made_late]


def fingerprint(losses: Sequence[Loss]) -> str:
    """Confirming sends this back, so that a mark earned in the meantime is not lost unseen."""
    seen = [
        (loss.student.pk, [cell.item for cell in loss.lost], [cell.item for cell in loss.made_late])
        for loss in losses
    ]
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def check_confirmed(losses: list[Loss], confirmed: str) -> None:
    if losses and confirmed != fingerprint(losses):
        raise UnconfirmedError(losses)


def losses_if_remarked(assignment: Assignment) -> list[Loss]:
    """Return the marks that rest on earlier terms."""
    if not assignment.earlier_terms.filter(standing=True).exists():
        return []
    before = everyones_work(assignment.pk)
    after = [replace(work, cells=list(map(_by_current_terms, work.cells))) for work in before]
    return losses_between(before, after)


@transaction.atomic
def remark(assignment: Assignment, confirmed: str) -> None:
    """Mark everyone's work by the current terms alone."""
    assignment.classroom.lock()
    students = marks.lock(assignment.classroom.students.all())
    check_confirmed(losses_if_remarked(assignment), confirmed)
    assignment.earlier_terms.update(standing=False)
    marks.refresh(Assignment.objects.filter(pk=assignment.pk), students)


def _by_current_terms(cell: Cell) -> Cell:
    judge = replace(cell.judge, with_earlier_terms=False)
    remarked = copy(cell)
    remarked.mark = if_shown(judge.mark(cell.finished))
    return remarked

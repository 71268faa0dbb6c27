"""Moves a class's times when its zone is corrected, so that 09:00 stays 09:00.

It takes nothing from a student at once: open work stays open, and nothing turns overdue or late.
"""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from puzzles.classrooms.models import Assignment, Classroom, Extension, Student

from . import assignments


class Outcome(NamedTuple):
    moved: list[Assignment]
    # These have a due time ahead that stays, since it has passed on the new clock.
    held_back: list[Assignment]


@dataclass(frozen=True)
class Correction:
    old: ZoneInfo
    new: ZoneInfo
    now: datetime
    students: list[Student]

    def of(self, moment: datetime) -> datetime:
        return moment.astimezone(self.old).replace(tzinfo=self.new).astimezone(UTC)

    def of_due(self, assignment: Assignment, due_at: datetime) -> datetime:
        """One that would be in the past moves only later, and only if nobody loses an excuse."""
        moved = self.of(due_at)
        if moved > self.now:
            return moved
        excused = (one for one in self.students if one.missed(assignment, due_at))
        is_harmless = moved > due_at and all(one.missed(assignment, moved) for one in excused)
        return moved if is_harmless else due_at

    def holds_back(self, due_at: datetime) -> bool:
        return self.of(due_at) <= self.now < due_at


@transaction.atomic
def keep(classroom: Classroom, typed_in: ZoneInfo) -> Outcome:
    """Call this once the class has its new zone."""
    classroom.lock()
    students = list(classroom.students.all())
    correction = Correction(typed_in, classroom.zone, timezone.now(), students)
    outcome = Outcome([], [])
    for assignment in classroom.assignments.prefetch_related("extensions"):
        extensions = list(assignment.extensions.all())
        due_times = [assignment.due_at, *(extension.due_at for extension in extensions)]
        if any(map(correction.holds_back, filter(None, due_times))):
            outcome.held_back.append(assignment)
        moved = [_move_extension(extension, correction) for extension in extensions]
        if _move_times(assignment, correction) or any(moved):
            outcome.moved.append(assignment)
    return outcome


def _move_extension(extension: Extension, correction: Correction) -> bool:
    due_at = correction.of_due(extension.assignment, extension.due_at)
    if due_at == extension.due_at:
        return False
    extension.due_at = due_at
    extension.save(update_fields=["due_at"])
    return True


def _move_times(assignment: Assignment, correction: Correction) -> bool:
    opens_at, due_at = assignment.opens_at, assignment.due_at
    if opens_at > correction.now:
        opens_at = correction.of(opens_at)
    if assignment.due_at:
        due_at = correction.of_due(assignment, assignment.due_at)
        if due_at <= opens_at:
            # It opens in an hour that the new zone's clocks skip.
            due_at = opens_at + (assignment.due_at - assignment.opens_at)
    if (opens_at, due_at) == (assignment.opens_at, assignment.due_at):
        return False
    assignments.reschedule(assignment, opens_at, due_at)
    return True

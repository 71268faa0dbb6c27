"""A teacher's own mark or comment on an item."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from puzzles.classrooms import audit
from puzzles.classrooms.events import marks_changed
from puzzles.classrooms.models import Override, Student

from . import marks
from .progress import Cell

ACTIONS = {
    True: audit.Action.MARK_DONE,
    False: audit.Action.MARK_NOT_DONE,
    None: audit.Action.MARK_AS_EARNED,
}


@transaction.atomic
def set_override(
    cell: Cell,
    teacher: User,
    done: bool | None,
    comment: str,
    late: bool | None = None,
    earned_at: datetime | None = None,
) -> None:
    """With neither a mark nor a comment, the earned mark is all that is left."""
    assignment, student = cell.assignment, cell.judge.student
    assert student is not None
    marks.lock(Student.objects.filter(pk=student.pk))
    item: dict[str, Any] = {"assignment": assignment, "student": student, "item": cell.item}
    done_before = Override.objects.filter(**item).values_list("done", flat=True).first()
    if done is None and not comment:
        Override.objects.filter(**item).delete()
    else:
        values = {"done": done, "comment": comment, "teacher": teacher, "set_at": timezone.now()}
        if late is not None:
            values["late"] = late
            values["earned_at"] = earned_at
        Override.objects.update_or_create(**item, defaults=values)
    action = audit.Action.COMMENT if done == done_before else ACTIONS[done]
    detail = " · ".join(dict.fromkeys([assignment.title, cell.title]))
    audit.record(assignment.classroom, teacher, action, [student.user], detail)
    if done is not None or done_before is not None:
        marks_changed.send(Override, assignments=[assignment], students=[student])

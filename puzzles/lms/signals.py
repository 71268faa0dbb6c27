from collections.abc import Sequence
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext as _

from puzzles.classrooms import events
from puzzles.classrooms.models import Assignment, Classroom, Override, Student
from puzzles.guards.refusals import RefusedError

from . import scores
from .models import Course, Member


@receiver(events.marks_changed)
def queue_scores(
    sender: type, assignments: Sequence[Assignment], students: Sequence[Student], **kwargs: Any
) -> None:
    scores.note(assignments, students, by_teacher=sender is Override)


@receiver(events.students_merging)
def keep_the_lms_student(other: Student, **kwargs: Any) -> None:
    """Their next launch would bring them back, with none of their work."""
    if Member.objects.filter(student=other).exists():
        message = _("%(name)s comes from the LMS, so they must be the one who is kept.")
        raise RefusedError(409, "cannot_merge", message % {"name": other.name})


@receiver(post_delete, sender=Course)
def make_an_ordinary_class(instance: Course, **kwargs: Any) -> None:
    Classroom.objects.filter(pk=instance.classroom_id).update(in_lms=False)

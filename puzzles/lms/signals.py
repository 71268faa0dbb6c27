from collections.abc import Sequence
from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from puzzles.classrooms import events
from puzzles.classrooms.models import Assignment, Classroom, Student

from . import scores
from .models import Course


@receiver(events.marks_changed)
def queue_scores(
    assignments: Sequence[Assignment], students: Sequence[Student], **kwargs: Any
) -> None:
    scores.note(assignments, students)


@receiver(post_delete, sender=Course)
def make_an_ordinary_class(instance: Course, **kwargs: Any) -> None:
    Classroom.objects.filter(pk=instance.classroom_id).update(in_lms=False)

"""The times for which a student was out of a class that they came back to."""

from collections.abc import Iterable
from datetime import datetime
from itertools import product

from django.utils import timezone

from puzzles.classrooms.grades.judging import LONG_AGO
from puzzles.classrooms.models import Classroom, Student


def note_return(students: Iterable[Student]) -> None:
    for student in students:
        if student.removed_at:
            _note(student, student.removed_at)


def note_reopening(classroom: Classroom) -> None:
    """Nobody could see the work of an archived class."""
    if classroom.archived_at:
        for student in classroom.students.all():
            _note(student, classroom.archived_at)


def _note(student: Student, since: datetime) -> None:
    student.absences.append([since.isoformat(), timezone.now().isoformat()])
    student.save(update_fields=["absences"])


def of_both(one: Student, other: Student) -> list[list[str]]:
    """A child with two places was away only while neither was in the class."""
    shared = []
    for (left, back), (other_left, other_back) in product(_times_out(one), _times_out(other)):
        start, end = max(left, other_left), min(back, other_back)
        if LONG_AGO < start < end:
            shared.append([start.isoformat(), end.isoformat()])
    return shared


def _times_out(student: Student) -> list[tuple[datetime, datetime]]:
    times = [(LONG_AGO, student.came_at), *student.times_away]
    if student.removed_at:
        times.append((student.removed_at, timezone.now()))
    return times

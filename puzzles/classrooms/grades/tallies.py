"""How many students have finished each assignment, counted without reading every mark."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, Exists, OuterRef

from puzzles.classrooms.models import Assignment, Mark, Override, Student

from .records import Records


class Tally(NamedTuple):
    done: int
    set_for: int


def tallies(
    assignments: Sequence[Assignment], students: Sequence[Student]
) -> dict[Assignment, Tally]:
    records = Records(assignments, students)
    met = Mark.objects.filter(records.ours, met_at__isnull=False, shown_from__lte=records.read_at)
    overrides = Override.objects.filter(done__isnull=False)
    overridden = overrides.filter(
        assignment=OuterRef("assignment"), student=OuterRef("student"), item=OuterRef("item")
    )
    by_work = met.exclude(Exists(overridden)).values_list("assignment_id", "student_id")
    scores: Counter[tuple[int, int]] = Counter()
    for assignment_id, student_id, score in by_work.annotate(Count("pk")):
        scores[assignment_id, student_id] = score
    for (assignment_id, student_id, item), override in records.overrides.items():
        if override.done and item in records.terms[assignment_id].items:
            scores[assignment_id, student_id] += 1
    found = {}
    for assignment in assignments:
        terms = records.terms[assignment.pk]
        set_for = [student.pk for student in students if terms.is_for(student.pk)]
        done = sum(scores[assignment.pk, student_id] == len(terms.items) for student_id in set_for)
        found[assignment] = Tally(done, len(set_for))
    return found

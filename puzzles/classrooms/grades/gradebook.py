"""A class's grades as a table: one point for each level, or program, that meets its goal."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils import timezone
from django.utils.functional import cached_property

from puzzles.classrooms.models import Assignment, Classroom, Student

from .progress import Work, current_students, work_of


@dataclass(frozen=True)
class Row:
    student: Student
    # None where the assignment is not for this student.
    works: list[Work | None]

    @property
    def score(self) -> int:
        return sum(work.score for work in self.works if work)

    @property
    def possible(self) -> int:
        return sum(work.possible for work in self.works if work and not work.is_excused)


@dataclass(frozen=True)
class Gradebook:
    assignments: list[Assignment]
    rows: list[Row]

    @property
    def students(self) -> list[Student]:
        return [row.student for row in self.rows]

    @cached_property
    def addresses(self) -> list[str]:
        return [assignment.get_absolute_url() for assignment in self.assignments]

    def only(self, assignment_ids: Collection[int]) -> "Gradebook":
        kept = [n for n, one in enumerate(self.assignments) if one.pk in assignment_ids]
        rows = [Row(row.student, [row.works[n] for n in kept]) for row in self.rows]
        return Gradebook([self.assignments[n] for n in kept], rows)


def possible(assignment: Assignment) -> int:
    return len(assignment.item_kind.items(assignment))


def gradebook(classroom: Classroom, and_former: bool = False) -> Gradebook:
    """An assignment that the class has not seen open is left out, unless it has marks."""
    everything = list(classroom.assignments.prefetch_related("levels"))
    students = current_students(classroom, and_former)
    all_work = work_of(everything, students)
    marked = {work.assignment.pk for work in all_work if work.has_marks}
    until = classroom.archived_at or timezone.now()
    assignments = [one for one in everything if one.opens_at <= until or one.pk in marked]
    works = {(work.student.pk, work.assignment.pk): work for work in all_work}
    rows = [Row(s, [works.get((s.pk, a.pk)) for a in assignments]) for s in students]
    return Gradebook(assignments, rows)

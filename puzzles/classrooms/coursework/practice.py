"""What a class sees of its students in the course and the lab."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation

from puzzles.classrooms import access
from puzzles.classrooms.grades.progress import Cell, Work, work_of
from puzzles.classrooms.items.practice import Exercises, Lessons
from puzzles.classrooms.models import Assignment, Classroom, Student
from puzzles.course.lessons import STEPS
from puzzles.course.models import Answer
from puzzles.lab.exercises import EXERCISES
from puzzles.lab.models import Draft, Version

from . import assignments

MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Mistake:
    words: str
    students: int
    # A try that has it, and whose that is.
    example: Answer | Version
    student: Student
    # Several answers to a step can be wrong for one reason.
    answers_differ: bool


@dataclass(frozen=True)
class ItemMistakes:
    item: str
    title: str
    address: str
    # Empty for an exercise.
    question: str
    students: int
    # The commonest first.
    mistakes: list[Mistake]


@transaction.atomic
def assign_lesson(classroom: Classroom, name: str) -> Assignment:
    """Asked twice, as by a double click, it gives the same assignment."""
    classroom.lock()
    for assignment in classroom.assignments.filter(kind=Lessons.name, for_everyone=True):
        if assignment.parts == [name] and assignment.is_open:
            return assignment
    assignment = Assignment(classroom=classroom, kind=Lessons.name, parts=[name])
    assignment.automatic_title = True
    with translation.override(classroom.language):
        assignment.title = assignment.item_kind.automatic_title(vars(assignment))
    assignments.save(assignment, [])
    return assignment


def cells_holding(user_id: int | None, item: str) -> list[Cell]:
    """Return this step or exercise as it stands in each of the student's open assignments."""
    places = access.current_places(user_id)
    set_work = Assignment.objects.filter(
        classroom__in=[place.classroom_id for place in places],
        kind__in=[Lessons.name, Exercises.name],
        opens_at__lte=timezone.now(),
    )
    holding = [
        one for one in set_work.select_related("classroom") if item in one.item_kind.items(one)
    ]
    return [cell for work in work_of(holding, places) for cell in work.cells if cell.item == item]


def versions_of(student: Student, item: str) -> QuerySet[Version]:
    ours = Version.objects.filter(player__user=student.user_id, item=item)
    return ours.filter(created_at__lte=_seen_until(student))


def draft_of(student: Student, item: str) -> Draft | None:
    ours = Draft.objects.filter(player__user=student.user_id, exercise=item)
    return ours.filter(saved_at__lte=_seen_until(student)).first()


def wrong_answers_of(student: Student, item: str) -> QuerySet[Answer]:
    wrong = Answer.objects.filter(player__user=student.user_id, item=item, passed=False)
    return wrong.filter(created_at__lte=_seen_until(student))


def common_mistakes(works: Sequence[Work]) -> list[ItemMistakes]:
    """A student counts once for each mistake, however often they made it."""
    if not works:
        return []
    students = {work.student.user_id: work.student for work in works}
    found = [_mistakes_in(cell, students) for cell in works[0].cells]
    with_mistakes = [one for one in found if one.mistakes]
    return sorted(with_mistakes, key=lambda one: -one.mistakes[0].students)


def _mistakes_in(cell: Cell, students: dict[int, Student]) -> ItemMistakes:
    model = Version if cell.item in EXERCISES else Answer
    tries = model.objects.filter(player__user__in=students, item=cell.item, passed__isnull=False)
    tried: set[Student] = set()
    # By the mistake's words: each student who made it, with their first try that did.
    made: dict[str, dict[Student, Answer | Version]] = defaultdict(dict)
    for one in tries.select_related("player"):
        student = students[one.player.user_id or 0]
        if one.created_at > _seen_until(student):
            continue
        tried.add(student)
        if words := _mistake_in_words(one):
            made[words].setdefault(student, one)
    found = []
    for words, by_student in made.items():
        student, first = next(iter(by_student.items()))
        answers = {one.in_words for one in by_student.values() if isinstance(one, Answer)}
        found.append(Mistake(words, len(by_student), first, student, len(answers) > 1))
    found.sort(key=lambda mistake: -mistake.students)
    question = "" if cell.item in EXERCISES else str(STEPS[cell.item].prompt)
    commonest = found[:MISTAKES_SHOWN]
    return ItemMistakes(cell.item, cell.title, cell.address, question, len(tried), commonest)


def _mistake_in_words(one: Answer | Version) -> str:
    if isinstance(one, Answer):
        return one.why_wrong
    # Running the text that the exercise began with is no mistake of the student's.
    return "" if one.source == EXERCISES[one.item].starter else one.bug_in_words


def _seen_until(student: Student) -> datetime:
    """Work after a student has left, or the class has ended, is their own."""
    return student.work_ends_at(student.classroom) or timezone.now()

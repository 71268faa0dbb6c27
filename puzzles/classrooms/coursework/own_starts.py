"""Deals each student a different start, as hard as the assigned level."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, islice
from random import Random, shuffle

from django.db.models import QuerySet

from puzzles.classrooms.models import Assignment, OwnStart, Student
from puzzles.engine import generator
from puzzles.engine.puzzle import Puzzle
from puzzles.levels.models import OWN_START_PREFIX, Level

POOL_STEP = 40


def deal(assignment: Assignment, assigned: Level, students: Sequence[Student]) -> None:
    dealt = OwnStart.objects.filter(assignment=assignment, assigned=assigned)
    held = {start.student_id: start.level for start in dealt.select_related("level")}
    # Its author may have changed the puzzle while the level was out of the assignment.
    if outdated := [student for student, level in held.items() if not _is_like(level, assigned)]:
        dealt.filter(student__in=outdated).delete()
        held = {student: level for student, level in held.items() if student not in outdated}
    waiting = [student for student in students if student.pk not in held]
    if not waiting:
        return
    uses = Counter((level.start, level.goal) for level in held.values())
    levels = [_as_level(puzzle, assigned) for puzzle in pool(assignment, assigned)]
    # Where there are too few to go round, the least used are shared first.
    levels.sort(key=lambda level: uses[level.start, level.goal])
    shuffle(waiting)
    hands = list(zip(waiting, cycle(levels or [assigned]), strict=False))
    Level.objects.bulk_create({level for _student, level in hands}, ignore_conflicts=True)
    OwnStart.objects.bulk_create(
        OwnStart(assignment=assignment, student=student, assigned=assigned, level=level)
        for student, level in hands
    )
    rename(assigned)


def rename(assigned: Level) -> None:
    """Give its stand-ins the level's name. Some were made for an assignment that is gone."""
    name = {"title": assigned.title, "number": assigned.number}
    _stand_ins(assigned).exclude(**name).update(**name)


def pool(assignment: Assignment, assigned: Level) -> tuple[Puzzle, ...]:
    # Rounded up, so that a latecomer finds the same pool in the cache.
    size = (assignment.classroom.students.count() // POOL_STEP + 1) * POOL_STEP
    return _cousins(assigned.puzzle, size)


@lru_cache(maxsize=128)
def _cousins(puzzle: Puzzle, count: int) -> tuple[Puzzle, ...]:
    # Seeded, so that every process draws the same ones.
    return tuple(islice(generator.cousins(puzzle, Random(puzzle.start)), count))


def _stand_ins(assigned: Level) -> QuerySet[Level]:
    return Level.objects.filter(pk__in=OwnStart.objects.filter(assigned=assigned).values("level"))


def _is_like(level: Level, other: Level) -> bool:
    """Not by its disks: where starts run out, a stand-in has one more."""
    return (level.rules, level.optimal) == (other.rules, other.optimal)


def _as_level(puzzle: Puzzle, assigned: Level) -> Level:
    facts = f"{assigned.pk} {assigned.rules} {puzzle.start} {puzzle.goal}"
    return Level(
        id=OWN_START_PREFIX + hashlib.sha256(facts.encode()).hexdigest()[:16],
        number=assigned.number,
        title=assigned.title,
        rules=assigned.rules,
        start=puzzle.start,
        goal=puzzle.goal,
        optimal=assigned.optimal,
    )

"""Stores marks. Whatever changes the work or the terms calls this in the same transaction."""

from collections import defaultdict
from collections.abc import Sequence
from operator import attrgetter

from django.db import transaction
from django.db.models import QuerySet

from puzzles.classrooms.events import marks_changed
from puzzles.classrooms.items.kinds import KINDS
from puzzles.classrooms.models import Assignment, Mark, Student
from puzzles.levels.models import Level
from puzzles.play.models import Attempt, Player

from . import placements
from .records import Key, Records, StoredMark

ROWS_AT_ONCE = 200
_figures = attrgetter(*StoredMark._fields)


def lock(students: QuerySet[Student]) -> list[Student]:
    """Hold off other changes to these students' marks until the commit.

    A solve locks one student and an edit locks them all, so neither can miss the other.
    """
    return list(students.select_for_update(no_key=True).order_by("pk"))


def record_solve(player: Player, level: Level, solves: list[Attempt]) -> None:
    if player.user_id is None:
        return
    places = lock(Student.objects.filter(user_id=player.user_id))
    found = placements.of_levels([level], places)
    if not found.assignments:
        return
    records = Records(found.assignments, places, only=found.levels)
    records.use_solves(player.user_id, level, solves)
    _store(records)


def record_tries(player: Player, items: set[str]) -> None:
    if player.user_id is None:
        return
    places = lock(Student.objects.filter(user_id=player.user_id))
    kinds = [kind.name for kind in KINDS.values() if not kind.counts_moves]
    set_work = _assignments_of(places).filter(kind__in=kinds).select_related("classroom")
    if holding := [one for one in set_work if items & set(one.item_kind.items(one))]:
        _store(Records(holding, places))


@transaction.atomic
def rebuild(player: Player) -> int:
    """Work out all of one player's marks again from the logs, and count those that were wrong."""
    if player.user_id is None:
        return 0
    places = lock(Student.objects.filter(user=player.user_id))
    return refresh(_assignments_of(places), places)


def refresh(assignments: QuerySet[Assignment], students: Sequence[Student]) -> int:
    """Bring these locked students' marks up to date, and return how many changed."""
    if not students:
        return 0
    return _store(Records(list(assignments.select_related("classroom")), students))


def _store(records: Records) -> int:
    earned, stored = _earned(records), records.marks
    changed = [mark for key, mark in earned.items() if _figures(mark) != stored.get(key)]
    Mark.objects.bulk_create(
        changed,
        batch_size=ROWS_AT_ONCE,
        update_conflicts=True,
        unique_fields=["assignment", "student", "item"],
        update_fields=StoredMark._fields,
    )
    lost = defaultdict(list)
    for assignment_id, student_id, item in stored.keys() - earned.keys():
        lost[assignment_id, item].append(student_id)
    for (assignment_id, item), students in lost.items():
        Mark.objects.filter(assignment=assignment_id, item=item, student__in=students).delete()
    marks_changed.send(Mark, assignments=records.assignments, students=records.students)
    return len(changed) + sum(map(len, lost.values()))


def _assignments_of(places: Sequence[Student]) -> QuerySet[Assignment]:
    return Assignment.objects.filter(classroom__in={place.classroom_id for place in places})


def _earned(records: Records) -> dict[Key, Mark]:
    earned = {}
    for assignment, student in records.pairs():
        for item in records.terms[assignment.pk].items:
            pieces = records.finished(assignment, student, item)
            if pieces and (mark := records.judge(assignment, student, item).mark(pieces)):
                earned[mark.key] = mark
    return earned

"""A student's own view of their assignments."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.classrooms import access
from puzzles.classrooms.grades import placements, shortfalls
from puzzles.classrooms.grades.progress import Cell, Work, work_of
from puzzles.classrooms.grades.terms import LevelsByAssignment
from puzzles.classrooms.models import (
    LEVELS_KIND,
    AssignedLevel,
    Assignment,
    Mark,
    Override,
    Student,
)
from puzzles.guards.page_memory import once_per_page
from puzzles.levels.models import Level
from puzzles.play.models import Attempt, Player

# Until the next weekly lesson, with a day to spare.
NEWS_LASTS = timedelta(days=8)


@dataclass(frozen=True)
class Task:
    """The part that one level plays in a student's assignment."""

    work: Work
    cell: Cell


def open_work(places: list[Student]) -> list[Work]:
    """Return what has been set for these places in classes, the soonest due first."""
    return _open_work(list(_set_for(places)), places)


def work_due(places: list[Student]) -> list[Work]:
    """Return the open work that is unfinished or has news. Finished work is not even read."""
    if not places:
        return []
    now = timezone.now()
    ours = {"assignment": OuterRef("assignment"), "student__in": places}
    met = Mark.objects.filter(
        **ours, item=OuterRef("level"), met_at__isnull=False, shown_from__lte=now
    )
    with_levels_to_do = AssignedLevel.objects.filter(~Exists(met), assignment=OuterRef("pk"))
    news = Override.objects.filter(student__in=places, set_at__gt=now - NEWS_LASTS)
    likely = _set_for(places).filter(
        ~Q(kind=LEVELS_KIND) | Exists(with_levels_to_do) | Q(pk__in=news.values("assignment"))
    )
    return [work for work in _open_work(list(likely), places) if work.next_cell or has_news(work)]


def has_news(work: Work) -> bool:
    """Say whether the teacher has lately marked or commented on this work."""
    since = timezone.now() - NEWS_LASTS
    return any(cell.override and cell.override.set_at > since for cell in work.cells)


def marked_work_not_open(student: Student) -> list[Work]:
    """Return work that has marks although its opening has since been put off."""
    put_off = student.classroom.assignments.filter(opens_at__gt=timezone.now())
    return [work for work in work_of(list(put_off), [student]) if work.has_marks]


def next_opening(student: Student) -> datetime | None:
    to_come = student.classroom.assignments.filter(opens_at__gt=timezone.now())
    theirs = to_come.filter(Q(for_everyone=True) | Q(chosen=student))
    return theirs.order_by("opens_at").values_list("opens_at", flat=True).first()


def task_at(user_id: int | None, level: Level) -> Task | None:
    """Return the assignment that this level is played for: an unfinished one, if there is one."""
    tasks = []
    places = access.current_places(user_id)
    for work in _open_work(_placements(user_id, level).assignments, places):
        tasks += [Task(work, cell) for cell in work.cells if cell.level == level]
    return min(
        tasks,
        key=lambda task: (task.cell.is_settled, task.cell.done, not task.work.next_cell),
        default=None,
    )


def unsettled_at(user_id: int | None, level: Level) -> list[Cell]:
    return [cell for cell in _unsettled(user_id, level) if cell.level == level]


def own_start_for(user_id: int | None, level: Level) -> Level | None:
    cell = own_start_item(user_id, level)
    return cell.level if cell else None


def own_start_item(user_id: int | None, level: Level) -> Cell | None:
    """Return the item for which the student has still to play something in place of this level."""
    if not any(one.own_starts for one in _placements(user_id, level).assignments):
        return None
    if unsettled_at(user_id, level):
        return None  # The level itself counts for another assignment.
    return next((cell for cell in _unsettled(user_id, level) if cell.level), None)


def help_rule(player: Player | None, level: Level) -> str:
    """Withhold help on a level until the student meets the goal of any assignment that bars it."""
    user_id = player.user_id if player else None
    if all(one.help_allowed for one in _placements(user_id, level).assignments):
        return ""
    if all(cell.assignment.help_allowed for cell in unsettled_at(user_id, level)):
        return ""
    return _("Your teacher wants you to do this one without hints or the walkthrough.")


def set_aside_rule(player: Player, attempts: Sequence[Attempt]) -> list[Attempt]:
    """Start afresh where what was done before an assignment would spoil it."""
    at_level = {attempt.level: attempt for attempt in attempts}
    spoilt = []
    for cell in _unsettled(player.user_id, *at_level):
        attempt = at_level.get(cell.level) if cell.level else None
        if attempt and _is_spoilt(cell, attempt):
            spoilt.append(attempt)
    return spoilt


def _is_spoilt(cell: Cell, attempt: Attempt) -> bool:
    if attempt.assisted and not cell.assignment.help_allowed:
        return True
    if attempt.first_move_at is None:
        return attempt.assisted and attempt.created_at < cell.judge.starts_at
    if attempt.first_move_at >= cell.judge.starts_at:
        # The student's own slips in class are no reason for a reload to clear their board.
        return False
    return bool(shortfalls.of_attempt(cell, attempt))


@once_per_page
def _placements(user_id: int | None, *levels: Level) -> placements.Placements:
    return placements.of_levels(levels, access.current_places(user_id))


@once_per_page
def _unsettled(user_id: int | None, *levels: Level) -> list[Cell]:
    """Return the cells still to do in which one of these is assigned, or is the own start."""
    found = _placements(user_id, *levels)
    works = _open_work(found.assignments, access.current_places(user_id), found.levels)
    return [cell for work in works for cell in work.cells if not cell.is_settled]


def _set_for(places: list[Student]) -> QuerySet[Assignment]:
    in_classes = Assignment.objects.filter(classroom__in=[place.classroom_id for place in places])
    return in_classes.select_related("classroom")


def _open_work(
    assignments: list[Assignment], places: list[Student], only: LevelsByAssignment | None = None
) -> list[Work]:
    work = work_of([one for one in assignments if one.is_open], places, only)
    return sorted(work, key=lambda one: (not one.due_at, one.due_at or one.assignment.opens_at))


def address_of(assignment: Assignment, member: User) -> str:
    """Where a link to it leads. A student has no page for work that is closed, or for others."""
    classroom = assignment.classroom
    if classroom.teachers.filter(pk=member.pk).exists():
        return assignment.get_absolute_url()
    is_theirs = assignment.for_everyone or assignment.chosen.filter(user=member).exists()
    return (assignment if is_theirs and assignment.is_open else classroom).get_absolute_url()

"""Moves a class's times when its zone is corrected, so that 09:00 stays 09:00."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from puzzles.classrooms.models import Assignment, Classroom, Extension

from . import assignments

# No two zones are further apart.
MOST_APART = timedelta(hours=26)


def still_to_come(classroom: Classroom) -> list[Assignment]:
    """The assignments with a time that may yet be ahead in some zone."""
    since = timezone.now() - MOST_APART
    is_recent = Q(opens_at__gt=since) | Q(due_at__gt=since) | Q(extensions__due_at__gt=since)
    recent = classroom.assignments.filter(is_recent).distinct()
    return [one for one in recent if one.due_at or _was_typed(one.opens_at)]


@transaction.atomic
def keep(classroom: Classroom, typed_in: ZoneInfo) -> list[Assignment]:
    """Call this once the class has its new zone. Return the assignments that moved."""
    classroom.lock()
    moved = []
    for assignment in still_to_come(classroom):
        for extension in assignment.extensions.all():
            _move_extension(extension, typed_in, classroom.zone)
        if _move_times(assignment, typed_in, classroom.zone):
            chosen = list(assignment.chosen.values_list("pk", flat=True))
            assignments.save(assignment, list(assignment.levels.all()), chosen)
            moved.append(assignment)
    return moved


def _move_times(assignment: Assignment, old: ZoneInfo, new: ZoneInfo) -> bool:
    opens_at, due_at = assignment.opens_at, assignment.due_at
    if _was_typed(opens_at):
        opens_at = _moved(opens_at, old, new)
    if due_at:
        due_at = _moved(due_at, old, new)
    if due_at and due_at <= opens_at:
        due_at = assignment.due_at
    has_moved = (opens_at, due_at) != (assignment.opens_at, assignment.due_at)
    assignment.opens_at, assignment.due_at = opens_at, due_at
    return has_moved


def _was_typed(opens_at: datetime) -> bool:
    """Work that was opened "now" has the very moment of saving, and a typed time a whole minute."""
    return not (opens_at.second or opens_at.microsecond)


def _move_extension(extension: Extension, old: ZoneInfo, new: ZoneInfo) -> None:
    """One that ended in the past could make finished work late."""
    due_at = _moved(extension.due_at, old, new)
    if due_at > timezone.now():
        extension.due_at = due_at
        extension.save(update_fields=["due_at"])


def _moved(moment: datetime, old: ZoneInfo, new: ZoneInfo) -> datetime:
    """A time that has passed in both zones is history, and stays."""
    same_on_the_clock = moment.astimezone(old).replace(tzinfo=new).astimezone(UTC)
    return same_on_the_clock if max(moment, same_on_the_clock) > timezone.now() else moment

"""Moves a class's times when its zone is corrected, so that 09:00 stays 09:00.

It takes nothing from a student at once: open work stays open, and no due time moves into the past.
"""

from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone

from puzzles.classrooms.models import Assignment, Classroom

from . import assignments


class Outcome(NamedTuple):
    moved: list[Assignment]
    # These have a due time ahead that stays, since it has passed on the new clock.
    held_back: list[Assignment]


@transaction.atomic
def keep(classroom: Classroom, typed_in: ZoneInfo) -> Outcome:
    """Call this once the class has its new zone."""
    classroom.lock()
    now, outcome = timezone.now(), Outcome([], [])

    def on_new_clock(moment: datetime) -> datetime:
        return moment.astimezone(typed_in).replace(tzinfo=classroom.zone).astimezone(UTC)

    for assignment in classroom.assignments.prefetch_related("extensions"):
        extensions = list(assignment.extensions.all())
        due_times = [one.due_at for one in (assignment, *extensions) if one.due_at]
        if any(on_new_clock(due_at) <= now < due_at for due_at in due_times):
            outcome.held_back.append(assignment)
        for extension in extensions:
            if on_new_clock(extension.due_at) > now:
                extension.due_at = on_new_clock(extension.due_at)
                extension.save(update_fields=["due_at"])
        opens_at, due_at = assignment.opens_at, assignment.due_at
        if opens_at > now:
            opens_at = on_new_clock(opens_at)
        if due_at and on_new_clock(due_at) > now:
            due_at = on_new_clock(due_at)
        if assignment.due_at and due_at and due_at <= opens_at:
            # It opens in an hour that the new zone's clocks skip.
            due_at = opens_at + (assignment.due_at - assignment.opens_at)
        if (opens_at, due_at) != (assignment.opens_at, assignment.due_at):
            assignments.reschedule(assignment, opens_at, due_at)
            outcome.moved.append(assignment)
    return outcome

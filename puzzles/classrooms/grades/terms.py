"""What an assignment asks for now, and what it asked for before each edit."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from datetime import datetime, timedelta

from django.utils import timezone

from puzzles.classrooms.models import AssignedLevel, Assignment, EarlierTerms
from puzzles.levels.models import Level

LevelsByAssignment = dict[int, list[Level]]


@dataclass(frozen=True)
class Terms:
    """The settings that decide marks. The fields are those of `EarlierTerms`."""

    items: list[str]
    students: list[int] | None
    most_extra_moves: int | None
    help_allowed: bool
    earlier_count: bool
    opens_at: datetime
    due_at: datetime | None
    # None for the current terms.
    until: datetime | None = None
    standing: bool = True
    by_last_move: bool = False

    def is_for(self, student_id: int) -> bool:
        return self.students is None or student_id in self.students

    def is_met_by(self, extra_moves: int, assisted: bool) -> bool:
        if assisted and not self.help_allowed:
            return False
        return self.most_extra_moves is None or extra_moves <= self.most_extra_moves


def is_past(due_at: datetime, moment: datetime) -> bool:
    """23:59 is how teachers say "by the end of the day", so all of that minute is in time.

    Zones differ by quarters of an hour, and the answer must not change with the class's.
    """
    if due_at.minute % 15 == 14 and not (due_at.second or due_at.microsecond):
        return moment >= due_at + timedelta(minutes=1)
    return moment > due_at


def assigned_levels(assignments: Sequence[Assignment]) -> LevelsByAssignment:
    """Return each assignment's levels in playing order, by its id."""
    found: LevelsByAssignment = {assignment.pk: [] for assignment in assignments}
    rows = AssignedLevel.objects.filter(assignment_id__in=found).select_related("level")
    for row in sorted(rows, key=lambda row: row.level.place_in_order):
        found[row.assignment_id].append(row.level)
    return found


def current(
    assignments: Sequence[Assignment], levels: LevelsByAssignment | None = None
) -> dict[int, Terms]:
    """Return each assignment's terms, by its id."""
    levels = levels or assigned_levels(assignments)
    chosen = defaultdict(list)
    if for_some := [assignment for assignment in assignments if not assignment.for_everyone]:
        pairs = Assignment.chosen.through.objects.filter(assignment__in=for_some)
        for assignment_id, student_id in pairs.values_list("assignment", "student"):
            chosen[assignment_id].append(student_id)
    return {one.pk: _terms_of(one, levels[one.pk], chosen[one.pk]) for one in assignments}


def earlier(assignments: Sequence[Assignment]) -> dict[int, list[Terms]]:
    """Return each assignment's earlier terms, oldest first, by its id."""
    found = defaultdict(list)
    names = [field.name for field in fields(Terms)]
    rows = EarlierTerms.objects.filter(assignment_id__in=[one.pk for one in assignments])
    for assignment_id, *values in rows.values_list("assignment_id", *names):
        found[assignment_id].append(Terms(*values))
    return found


def retire(assignment: Assignment, terms: Terms) -> None:
    """Record that these were the assignment's terms until now."""
    values = asdict(terms) | {"until": timezone.now()}
    EarlierTerms.objects.create(assignment=assignment, **values)


def _terms_of(assignment: Assignment, levels: list[Level], chosen: list[int]) -> Terms:
    kind = assignment.item_kind
    return Terms(
        items=[level.pk for level in levels] if kind.is_played else kind.items(assignment),
        students=None if assignment.for_everyone else sorted(chosen),
        most_extra_moves=assignment.most_extra_moves,
        help_allowed=assignment.help_allowed,
        earlier_count=assignment.earlier_count,
        opens_at=assignment.opens_at,
        due_at=assignment.due_at,
    )

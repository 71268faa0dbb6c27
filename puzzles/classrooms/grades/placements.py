"""Which of a student's assignments hold some levels, read without their other items."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from django.db.models import F

from puzzles.classrooms.models import AssignedLevel, Assignment, OwnStart, Student
from puzzles.levels.models import OWN_START_PREFIX, Level


@dataclass
class Placements:
    assignments: list[Assignment] = field(default_factory=list)
    # By assignment: the assigned levels that are the ones asked about, or that those stand in for.
    levels: dict[int, list[Level]] = field(default_factory=dict)

    def add(self, assignment: Assignment, assigned: Level) -> None:
        if assignment.pk not in self.levels:
            self.assignments.append(assignment)
        levels = self.levels.setdefault(assignment.pk, [])
        if assigned not in levels:
            levels.append(assigned)


def of_levels(levels: Collection[Level], places: Sequence[Student]) -> Placements:
    found = Placements()
    if not levels or not places:
        return found
    by_id = {level.pk: level for level in levels}
    classrooms = {place.classroom_id: place.classroom for place in places}
    assigned = AssignedLevel.objects.filter(
        level_id__in=by_id, assignment__classroom_id__in=classrooms
    )
    for row in assigned.select_related("assignment"):
        found.add(row.assignment, by_id[row.level_id])
    if own_ids := [level_id for level_id in by_id if level_id.startswith(OWN_START_PREFIX)]:
        dealt = OwnStart.objects.filter(
            level_id__in=own_ids, student__in=places, assignment__levels=F("assigned")
        )
        for start in dealt.select_related("assignment", "assigned"):
            found.add(start.assignment, start.assigned)
    for assignment in found.assignments:
        assignment.classroom = classrooms[assignment.classroom_id]
    found.assignments.sort(key=lambda assignment: (assignment.opens_at, assignment.pk))
    return found

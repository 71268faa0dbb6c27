"""Finds students who may be in a class twice, and IDs that two students share."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import combinations

from puzzles.classrooms.models import Student

from . import identifiers
from .likeness import Traits, ids_disagree, numbers_differ

# One child is in a class once for each system at most. A larger group is of different children.
LARGEST_GROUP = 4
# Each returns the ids of those among some students who are known to be different people.
different_people_rules: list[Callable[[Sequence[Student]], set[int]]] = []


class Evidence(IntEnum):
    """The strongest comes first."""

    NAME_AND_ID = auto()
    NAME = auto()
    ID = auto()
    NAME_BUT_NOT_ID = auto()


@dataclass(frozen=True)
class Pair:
    one: Student
    other: Student
    evidence: Evidence

    @property
    def is_sure(self) -> bool:
        return self.evidence is Evidence.NAME_AND_ID

    @property
    def is_likely(self) -> bool:
        return self.evidence <= Evidence.NAME


def find(students: Sequence[Student]) -> list[Pair]:
    """Nobody is in two pairs. A third copy turns up once the first two are merged."""
    traits = {student: Traits.of(student) for student in students}
    pairs = []
    for group in _groups(traits):
        found = []
        for one, other in combinations(group, 2):
            if evidence := _evidence(traits[one], traits[other]):
                found.append(Pair(one, other, evidence))
        # Where a group holds different children, a name alone cannot say who goes with whom.
        fits_together = len(found) == len(group) * (len(group) - 1) // 2
        is_clear = len(group) == 2 or (fits_together and all(pair.is_likely for pair in found))
        pairs += [pair for pair in found if is_clear or pair.is_sure]

    for rule in different_people_rules if pairs else ():
        different = rule(students)
        pairs = [pair for pair in pairs if not {pair.one.pk, pair.other.pk} <= different]

    chosen = []
    paired: set[Student] = set()
    for pair in sorted(pairs, key=lambda pair: (pair.evidence, pair.one.place_in_list)):
        if paired.isdisjoint((pair.one, pair.other)):
            chosen.append(pair)
            paired.update((pair.one, pair.other))
    return chosen


def with_shared_ids(students: Sequence[Student]) -> set[Student]:
    """Return the current students who have an ID that another has too."""
    holders = defaultdict(list)
    for student in students:
        if not student.removed_at:
            for key in Traits.of(student).keys:
                holders[key].append(student)
    return {student for group in holders.values() if len(group) > 1 for student in group}


def sharing_an_id(student: Student) -> list[Student]:
    keys = set(Traits.of(student).keys)
    others = student.classroom.students.filter(removed_at=None).exclude(pk=student.pk)
    in_order = others.select_related("user").order_by("pk")
    return [other for other in in_order if keys.intersection(Traits.of(other).keys)]


def _groups(traits: dict[Student, Traits]) -> Iterator[list[Student]]:
    groups: dict[tuple[str, ...], list[Student]] = defaultdict(list)
    for student, own in traits.items():
        groups["name", own.loose_name].append(student)
        for value in own.values:
            groups["name and ID", own.loose_name, value].append(student)
        for family, value in own.keys:
            if not identifiers.is_serial(value):
                groups["ID", family, value].append(student)
    return (group for group in groups.values() if 1 < len(group) <= LARGEST_GROUP)


def _evidence(one: Traits, other: Traits) -> Evidence | None:
    if one.loose_name != other.loose_name:
        return None if ids_disagree(one, other) else Evidence.ID
    if ids_disagree(one, other):
        return None if numbers_differ(one, other) else Evidence.NAME_BUT_NOT_ID
    if one.values & other.values:
        return Evidence.NAME_AND_ID
    return None if numbers_differ(one, other) else Evidence.NAME

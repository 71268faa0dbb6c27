"""Says what merging two students would do, either way round, and does just that."""

import hashlib
from copy import copy
from dataclasses import dataclass

from django.db import transaction

from accounts.models import User
from puzzles.classrooms.models import Student

from . import identifiers, merging
from .archived import refuse_if_archived
from .likeness import Traits, ids_disagree


@dataclass(frozen=True)
class Outcome:
    kept: Student
    other: Student
    deletes_account: bool
    # The other's number and identifiers for which the kept student has no free place.
    dropped: list[tuple[str, str]]

    @property
    def may_be_two_people(self) -> bool:
        kept, other = Traits.of(self.kept), Traits.of(self.other)
        return kept.loose_name != other.loose_name or ids_disagree(kept, other)

    @property
    def why_only_way(self) -> str:
        return merging.why_not_merge(self.other, self.kept)

    @property
    def key(self) -> str:
        """Confirming sends this back, so that nothing happens that the teacher did not see."""
        seen: list[object] = [self.deletes_account]
        for student in (self.kept, self.other):
            known = sorted(identifiers.by_kind(student).items())
            seen += [student.pk, student.name, student.number, known]
        return hashlib.sha256(repr(seen).encode()).hexdigest()[:16]


def outcomes(one: Student, other: Student, teacher: User) -> list[Outcome]:
    """Return the ways round that are possible, with the better first."""
    both = [_outcome(one, other, teacher), _outcome(other, one, teacher)]
    possible = [way for way in both if not merging.why_not_merge(way.kept, way.other)]
    return sorted(possible, key=_preference)


@transaction.atomic
def carry_out(shown: Outcome, teacher: User) -> bool:
    """Merge the pair, or return False and write nothing if either has since changed."""
    classroom = shown.kept.classroom
    classroom.lock()
    refuse_if_archived(classroom)
    now = classroom.students.in_bulk([shown.kept.pk, shown.other.pk])
    if len(now) < 2:
        return False
    outcome = _outcome(now[shown.kept.pk], now[shown.other.pk], teacher)
    if outcome.key != shown.key:
        return False
    merging.merge(outcome.kept, outcome.other, teacher)
    return True


def _outcome(kept: Student, other: Student, teacher: User) -> Outcome:
    merged = copy(kept)
    identifiers.absorb(merged, other)
    surviving = identifiers.by_kind(merged).values()
    dropped = [pair for pair in identifiers.labelled(other) if pair[1] not in surviving]
    if other.number and other.number != merged.number:
        label = Student._meta.get_field("number").verbose_name
        dropped.insert(0, (str(label), other.number))
    return Outcome(kept, other, merging.absorbs_account(other, teacher), dropped)


def _preference(outcome: Outcome) -> tuple[bool, bool, float, int]:
    """Prefer moving all of the play, and then the card that the child is using now."""
    kept = outcome.kept
    signed_in = kept.user.last_login.timestamp() if kept.user.last_login else 0
    return not outcome.deletes_account, bool(kept.removed_at), -signed_in, kept.pk

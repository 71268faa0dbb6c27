"""Plans what a list will do to a class, and carries out what the preview showed."""

import hashlib
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from django.db import transaction

from puzzles.classrooms import roster
from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.models import Classroom, Student

from . import identifiers, managed
from .archived import refuse_if_archived
from .matching import Doubt, Match, Matcher

# A decision is one of these, or the key of the student whom the row is. Any other is no decision.
ADD = "add"
LEAVE_OUT = "leave_out"
# Two more ways to settle every open row at once.
BY_NAME = "by_name"
BY_ID = "by_id"


@dataclass(frozen=True)
class Entry:
    """One person in the list, and the student that they already are, if any."""

    index: int
    listed: roster.ListedStudent
    existing: Student | None
    # They match a student by name alone, or would if the teacher had not said otherwise.
    may_be_namesake: bool
    match: Match = field(default_factory=Match)
    skipped: roster.Skipped | None = None
    # Names this row as it is shown. A decision about it lapses when the row or its match changes.
    key: str = ""
    is_left_out: bool = False
    is_undecided: bool = False
    # The student whom this row is gets its name too.
    gives_name: bool = False

    @property
    def is_added(self) -> bool:
        return not (self.existing or self.is_left_out or self.is_undecided)

    @property
    def decision(self) -> str:
        if self.existing:
            return str(self.existing.pk)
        if self.is_undecided:
            return ""
        return LEAVE_OUT if self.is_left_out else ADD


@dataclass(frozen=True)
class Plan:
    entries: list[Entry]
    students: list[Student] = field(default_factory=list)

    @property
    def added(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_added]

    @property
    def kept(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.existing]

    @property
    def left_out(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_left_out]

    @property
    def undecided(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.is_undecided]

    @cached_property
    def contested(self) -> set[Student]:
        """The students whom more than one row is said to be."""
        claims = Counter(entry.existing for entry in self.entries)
        return {student for student, count in claims.items() if student and count > 1}

    @property
    def is_settled(self) -> bool:
        return not self.undecided and not self.contested

    @property
    def decisions(self) -> dict[str, str]:
        return {entry.key: entry.decision for entry in self.entries}

    @property
    def new_names(self) -> dict[Student, str]:
        giving = (entry for entry in self.entries if entry.gives_name)
        return {entry.existing: entry.listed.name for entry in giving if entry.existing}

    @property
    def fingerprint(self) -> str:
        """Confirming sends this back, so that nothing is written that the teacher did not see."""
        return _digest([(entry.key, entry.listed) for entry in self.entries])


def plan(
    classroom: Classroom,
    listed: Sequence[roster.ListedStudent],
    namesakes: Collection[int] = (),
    *,
    skipped: Sequence[roster.Skipped] = (),
    decisions: Mapping[str, str] | None = None,
    renamed: Collection[str] = (),
) -> Plan:
    """`namesakes` are the indexes of people who are new, although the class has their name.

    The `skipped` rows follow the listed ones, and are left out unless `decisions`, which go by
    `Entry.key`, say otherwise. `renamed` holds the keys of rows whose name is to be taken.
    """
    students = list(classroom.students.select_related("user").order_by("pk"))
    matcher = Matcher(students)
    entries = []
    for index, match in enumerate(matcher.match(listed)):
        entries.append(_suggest(index, listed[index], match, index in namesakes))
    for row in skipped:
        if row.student:
            match = matcher.candidates(row.student)
            entry = Entry(len(entries), row.student, None, False, match, row, is_left_out=True)
            entries.append(entry)

    by_pk = {str(student.pk): student for student in students}
    entries = list(map(_with_key, entries))
    keys = [entry.key for entry in entries]
    chosen = _following_their_rows(decisions or {}, keys)
    ticked = _following_their_rows(dict.fromkeys(renamed, ""), keys)
    decided = []
    for entry in entries:
        decision = chosen.get(entry.key, entry.decision)
        if entry.key in ticked and entry.listed.name:
            entry = replace(entry, gives_name=True)
        decided.append(_decide(entry, decision, by_pk))
    return Plan(decided, students)


def settle(shown: Plan, way: str) -> Plan:
    """Decide every open row in one way. A row to which the way does not apply stays open."""
    free = {str(student.pk): student for student in shown.students}
    for entry in shown.kept:
        free.pop(entry.decision, None)
    # "Noah" may be either of two Noahs in the list, and the first is no likelier.
    near = [entry.match for entry in shown.undecided if entry.match.doubt is Doubt.SIMILAR]
    claims = Counter(str(student.pk) for match in near for student in match.by_name)
    free = {key: student for key, student in free.items() if claims[key] < 2}
    entries = []
    for entry in shown.entries:
        if entry.is_undecided:
            entry = _decide(entry, _decision_by(way, entry.match), free)
            free.pop(entry.decision, None)
        entries.append(entry)
    return Plan(entries, shown.students)


def carry_out(
    classroom: Classroom,
    shown: Plan,
    namesakes: Collection[int] = (),
    keep: Callable[[list[managed.Card]], object] | None = None,
) -> list[managed.Card] | None:
    """Write all of the plan. Return None and write nothing if it is not settled, or is stale.

    `keep` gets the cards in the same transaction, so that nobody finds the students without them.
    """
    refuse_if_archived(classroom)
    if not shown.is_settled:
        return None
    managed.check_room(classroom, len(shown.added))
    secrets = managed.new_secrets(classroom.language, len(shown.added), classroom)
    listed = [entry.listed for entry in shown.entries if not entry.skipped]
    skipped = [entry.skipped for entry in shown.entries if entry.skipped]
    with transaction.atomic():
        classroom.lock()
        refuse_if_archived(classroom)
        now = plan(classroom, listed, namesakes, skipped=skipped, decisions=shown.decisions)
        if now.decisions != shown.decisions:
            return None
        kept = [_updated(entry.existing, entry.listed) for entry in now.entries if entry.existing]
        Student.objects.bulk_update(kept, ["number", "external_id", "identifiers"], batch_size=200)
        renamed = [Student(pk=student.pk, name=name) for student, name in shown.new_names.items()]
        Student.objects.bulk_update(renamed, ["name"], batch_size=200)
        new = (
            _updated(Student(classroom=classroom, name=e.listed.name), e.listed) for e in now.added
        )
        cards = list(map(managed.Card, new, secrets))
        managed.create_accounts(classroom, cards)
        assignments.sync_class(classroom)
        if keep:
            keep(cards)
    return cards


def _suggest(index: int, person: roster.ListedStudent, match: Match, is_namesake: bool) -> Entry:
    has_match = bool(match.student or match.doubt)
    may_be_namesake = has_match and bool(match.by_name) and not match.has_same_id
    if is_namesake and may_be_namesake:
        return Entry(index, person, None, True, match)
    is_undecided = match.doubt is not None
    return Entry(index, person, match.student, may_be_namesake, match, is_undecided=is_undecided)


def _with_key(entry: Entry) -> Entry:
    match = entry.match
    # Unless they raise a doubt, the row's IDs may change with a column and leave the choice alone.
    is_by_name = match.doubt in (None, Doubt.SIMILAR)
    person = entry.listed
    listed = (person.row, person.name) if is_by_name else replace(person, number="")
    seen: list[object] = [listed, entry.decision, match.doubt, match.namesake_count]
    for student in filter(None, [match.student, *match.by_name, *match.by_id]):
        details = sorted(student.identifiers.items())
        seen += [student.pk, student.name, student.number, student.external_id, details]
    return replace(entry, key=f"{entry.index}-{_digest(seen)[:10]}")


def _following_their_rows(decisions: Mapping[str, str], keys: list[str]) -> dict[str, str]:
    """A row's index changes when one above it is skipped, and the rest of its key does not."""
    before, now = _by_digest(decisions), _by_digest(keys)
    moved = {now[digest]: decisions[before[digest]] for digest in before.keys() & now.keys()}
    return moved | dict(decisions)


def _by_digest(keys: Collection[str]) -> dict[str, str]:
    """Leave out the keys that only their index tells apart."""
    digests = {key: key.partition("-")[2] for key in keys}
    counts = Counter(digests.values())
    return {digest: key for key, digest in digests.items() if counts[digest] == 1}


def _decide(entry: Entry, decision: str, students: Mapping[str, Student]) -> Entry:
    existing = students.get(decision)
    is_added = decision == ADD and bool(entry.listed.name)
    is_left_out = decision == LEAVE_OUT
    is_undecided = not (existing or is_added or is_left_out)
    return replace(entry, existing=existing, is_left_out=is_left_out, is_undecided=is_undecided)


def _decision_by(way: str, match: Match) -> str:
    if way in (ADD, LEAVE_OUT):
        return way
    candidates = {BY_NAME: match.by_name, BY_ID: match.by_id}.get(way, [])
    return str(candidates[0].pk) if len(candidates) == 1 else ""


def _digest(shown: object) -> str:
    return hashlib.sha256(repr(shown).encode()).hexdigest()


def _updated(student: Student, listed: roster.ListedStudent) -> Student:
    identifiers.update(student, listed)
    return student

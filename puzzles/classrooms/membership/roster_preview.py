"""Lays a plan out for the preview: each row with its choices, and the ways to settle many."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext as _

from puzzles.classrooms import roster
from puzzles.classrooms.models import Student

from . import identifiers, importing
from .importing import Entry, Plan
from .roster_wording import DOUBTS, REASONS, WAYS_TO_SETTLE

# Asks for the whole class in a row whose menu has only the likely students.
SOMEONE_ELSE = "someone_else"
# Every menu lists the whole class while that takes no more options than this, about 600 KB.
MAX_OPTIONS = 10_000

Option = tuple[str, str]


@dataclass(frozen=True)
class Row:
    entry: Entry
    ids: list[tuple[str, str]]
    notes: list[str]
    # What follows from choosing each likely student, by the value of their option.
    effects: dict[str, list[str]]
    # The options of the likely students who have this row's name already.
    named_so: list[str]
    # The students that the notes are about, each with their identifiers.
    related: list[tuple[str, list[tuple[str, str]]]]
    options: list[Option]
    is_open: bool

    @property
    def likely(self) -> list[str]:
        return list(self.effects)

    @property
    def offers_name(self) -> bool:
        return self.entry.existing is not None and self.entry.decision not in self.named_so


@dataclass(frozen=True)
class Preview:
    to_decide: list[Row]
    listed: list[Row]
    skipped: list[Row]
    # Each way that applies, with its words and the number of rows that it would settle.
    ways_to_settle: list[tuple[str, str, int]]
    # They may have left, or be in the list under a new name.
    not_listed: list[str]


def lay_out(plan: Plan, sent: Mapping[str, str]) -> Preview:
    """`sent` holds the decisions that came with the request, by each entry's key."""
    menus = _Menus(plan, sent)
    preview = Preview([], [], [], _ways_to_settle(plan), _not_listed(plan))
    for entry in plan.entries:
        is_contested = entry.existing in plan.contested
        is_open = entry.is_undecided or is_contested
        likely = _likely(entry)
        row = Row(
            entry,
            identifiers.labelled(entry.listed),
            _notes(entry, is_contested, sent.get(entry.key) == SOMEONE_ELSE),
            {str(student.pk): _effects(student, entry.listed) for student in likely},
            [str(student.pk) for student in likely if _has_name(student, entry.listed)],
            _related(entry),
            menus.options(entry, likely),
            is_open,
        )
        if is_open or entry.match.doubt or _adds_a_namesake(entry):
            preview.to_decide.append(row)
        elif entry.skipped:
            preview.skipped.append(row)
        else:
            preview.listed.append(row)
    preview.to_decide.sort(key=lambda row: not row.is_open)
    return preview


def describe(student: Student) -> str:
    """Name a student in a way that tells namesakes apart."""
    details = [student.number, identifiers.school_id(student), student.user.username]
    if student.removed_at:
        details.append(_("removed"))
    return f"{student.name} ({', '.join(filter(None, details))})"


class _Menus:
    def __init__(self, plan: Plan, sent: Mapping[str, str]) -> None:
        self._sent = sent
        self._students = sorted(plan.students, key=lambda student: student.place_in_list)
        self._all_are_full = len(plan.entries) * len(plan.students) <= MAX_OPTIONS
        self._options_left = MAX_OPTIONS
        self._same_as = cache(_same_as)
        self._choose = ("", _("Choose…"))
        self._add = (importing.ADD, _("Add as a new student"))
        self._leave_out = (importing.LEAVE_OUT, _("Leave out"))
        self._someone_else = (SOMEONE_ELSE, _("Same as someone else (choose next)…"))

    def options(self, entry: Entry, likely: list[Student]) -> list[Option]:
        options = []
        if entry.is_undecided:
            options.append(self._choose)
        if entry.listed.name:
            options.append(self._add)
        options.append(self._leave_out)
        others = self._students if self._take_full_menu(entry) else []
        students = dict.fromkeys(likely + others)
        options += map(self._same_as, students)
        if len(students) < len(self._students):
            options.append(self._someone_else)
        return options

    def _take_full_menu(self, entry: Entry) -> bool:
        if self._all_are_full:
            return True
        if self._sent.get(entry.key) != SOMEONE_ELSE:
            return False
        self._options_left -= len(self._students)
        return self._options_left >= 0


def _likely(entry: Entry) -> list[Student]:
    students = [entry.existing, entry.match.student, *entry.match.by_name, *entry.match.by_id]
    return list(dict.fromkeys(filter(None, students)))


def _has_name(student: Student, listed: roster.ListedStudent) -> bool:
    return not listed.name or roster.name_key(student.name) == roster.name_key(listed.name)


def _adds_a_namesake(entry: Entry) -> bool:
    return entry.is_added and bool(entry.match.by_name)


def _same_as(student: Student) -> Option:
    return str(student.pk), _("Same as %(student)s") % {"student": describe(student)}


def _notes(entry: Entry, is_contested: bool, wants_someone_else: bool) -> list[str]:
    notes = []
    if entry.skipped:
        notes.append(str(REASONS[entry.skipped.reason]))
    if entry.match.doubt:
        notes.append(str(DOUBTS[entry.match.doubt]))
    elif entry.match.by_name and not entry.existing:
        notes.append(_("The class already has a student of this name."))
    if is_contested:
        notes.append(_("Another row is the same student. Only one can be."))
    if wants_someone_else and entry.is_undecided:
        notes.append(_("Choose which student this is."))
    return notes


def _effects(student: Student, listed: roster.ListedStudent) -> list[str]:
    replaced = identifiers.replaced_by(student, listed)
    if listed.number and student.number not in ("", listed.number):
        replaced.insert(0, (_("Attendance number"), student.number))
    effects = []
    for kind, value in replaced:
        effects.append(_("%(kind)s %(value)s will be replaced.") % {"kind": kind, "value": value})
    if identifiers.ignores_school_id(student, listed):
        text = _("School ID %(kept)s stays, since %(listed)s may only be a place in the list.")
        effects.append(text % {"kept": student.external_id, "listed": listed.external_id})
    if student.removed_at:
        effects.append(_("Stays removed. Bring them back from Students."))
    return effects


def _related(entry: Entry) -> list[tuple[str, list[tuple[str, str]]]]:
    if not entry.match.doubt and not _adds_a_namesake(entry):
        return []
    students = dict.fromkeys([*entry.match.by_name, *entry.match.by_id])
    return [(f"{one.number} {one.name}".strip(), identifiers.labelled(one)) for one in students]


def _not_listed(plan: Plan) -> list[str]:
    """A list of a few newcomers leaves nobody out, so this needs half of the class to be in it."""
    listed = {entry.existing for entry in plan.entries}
    for entry in plan.undecided:
        listed.update(entry.match.by_name, entry.match.by_id)
    present = [student for student in plan.students if not student.removed_at]
    missing = [student for student in present if student not in listed]
    if 2 * len(missing) > len(present):
        return []
    missing.sort(key=lambda student: student.place_in_list)
    return list(map(describe, missing))


def _ways_to_settle(plan: Plan) -> list[tuple[str, str, int]]:
    open_rows = len(plan.undecided)
    if open_rows < 2:
        return []
    ways = []
    for way, words in WAYS_TO_SETTLE.items():
        if count := open_rows - len(importing.settle(plan, way).undecided):
            ways.append((way, str(words), count))
    return ways

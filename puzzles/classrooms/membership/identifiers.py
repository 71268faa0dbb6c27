"""What other systems know a student by, each identifier under its own kind.

`external_id` is the School ID, and `identifiers` holds the other kinds. A list's row, like a
student stored by an older version, may have a Canvas ID or an e-mail address in `external_id`,
so read it through `by_kind` or `school_id`.
"""

import re
from copy import copy

from django.utils.translation import gettext_lazy as _

from puzzles.classrooms import roster
from puzzles.classrooms.models import Student

Person = Student | roster.ListedStudent

SCHOOL_ID = "external_id"
LABELS = {
    SCHOOL_ID: _("School ID"),
    "canvas_id": _("Canvas ID"),
    "sis_user_id": _("Canvas SIS User ID"),
    "sis_login_id": _("Canvas SIS Login ID"),
    "canvas_section": _("Canvas section"),
    "id_number": _("Moodle ID number"),
    "username": _("Username (Moodle or other)"),
    "email": _("E-mail address"),
}
# Where Canvas and Moodle keep the school's own number for a student.
SCHOOL_ID_ELSEWHERE = ("sis_user_id", "id_number")

_EMAIL = re.compile(r"[^\s@]+@[\w.-]+\.\w+")
_SERIAL = re.compile(r"[1-9]\d{0,2}")


def school_id(person: Person) -> str:
    """Return `external_id`, unless it only repeats the Canvas ID."""
    if _is_only_canvas_id(person.external_id, person.identifiers):
        return ""
    return person.external_id


def by_kind(person: Person) -> dict[str, str]:
    """Return each identifier once: a School ID that repeats another kind is left out."""
    known = {kind: value for kind, value in person.identifiers.items() if value}
    own = school_id(person)
    if _EMAIL.fullmatch(own):
        known.setdefault("email", own)
    repeated = [known.get(kind) for kind in (*SCHOOL_ID_ELSEWHERE, "email")]
    if own and own not in repeated:
        known[SCHOOL_ID] = own
    return known


def labelled(person: Person) -> list[tuple[str, str]]:
    """Return each identifier with the name of its kind, for showing."""
    known = by_kind(person)
    return [(str(label), known[kind]) for kind, label in LABELS.items() if kind in known]


def is_serial(value: str) -> bool:
    """Could this be no more than a row's place in a list whose IDs run 1, 2, 3?"""
    return bool(_SERIAL.fullmatch(value))


def for_canvas(student: Student) -> dict[str, str]:
    known = by_kind(student)
    return {
        "id": known.get("canvas_id", ""),
        "sis_user_id": known.get("sis_user_id", ""),
        "sis_login_id": known.get("sis_login_id", ""),
        "section": known.get("canvas_section", ""),
    }


def for_moodle(student: Student, kind: str) -> str:
    """`kind` is "id_number", "email" or "username". The School ID stands in for an ID number."""
    known = by_kind(student)
    if kind in known:
        return known[kind]
    if kind == "id_number" and student.external_id != student.identifiers.get("email"):
        return school_id(student)
    return ""


def absorb(kept: Student, other: Student) -> None:
    """Fill the gaps in `kept` from `other`, without saving."""
    kept.number = kept.number or other.number
    _combine(kept, first=kept, second=other)


def update(student: Student, listed: roster.ListedStudent) -> None:
    """Take the number and identifiers that a list gives, keep the rest, and do not save."""
    student.number = listed.number or student.number
    before = by_kind(student)
    given = by_kind(listed)
    for kind in (*SCHOOL_ID_ELSEWHERE, "email"):
        # A School ID that repeats another kind changes with it.
        if kind in given and before.get(kind) == student.external_id:
            student.external_id = given[kind]
            student.identifiers = {**student.identifiers, kind: given[kind]}
            break
    _combine(student, first=listed, second=student)


def replaced_by(student: Student, listed: roster.ListedStudent) -> list[tuple[str, str]]:
    """Return the identifiers that `update` would overwrite, each with the name of its kind."""
    kept = {value.casefold() for value in _after_update(student, listed)}
    return [(label, value) for label, value in labelled(student) if value.casefold() not in kept]


def ignores_school_id(student: Student, listed: roster.ListedStudent) -> bool:
    """Say whether `update` would keep the student's School ID, in spite of the list's."""
    given = by_kind(listed).get(SCHOOL_ID, "")
    return is_serial(given) and given not in _after_update(student, listed)


def _after_update(student: Student, listed: roster.ListedStudent) -> set[str]:
    updated = copy(student)
    update(updated, listed)
    return set(by_kind(updated).values())


def correct(student: Student, changes: dict[str, str]) -> None:
    """Apply a teacher's edits, by kind, without saving. A blank removes an identifier."""
    known = dict(student.identifiers)
    own = school_id(student)
    if SCHOOL_ID in changes:
        # Moodle's ID number was this School ID, so it had the same mistake.
        if known.get("id_number") == own:
            known["id_number"] = changes[SCHOOL_ID]
        own = changes[SCHOOL_ID]
    known |= changes
    student.external_id = own
    student.identifiers = _storable(known)


def _combine(student: Student, first: Person, second: Person) -> None:
    """Give `student` the identifiers of both. Where both have one kind, `first` wins."""
    preferred, spare = by_kind(first), by_kind(second)
    known = _storable(spare | preferred)
    candidates = [preferred.get(SCHOOL_ID, ""), spare.get(SCHOOL_ID, ""), school_id(student)]
    usable = [value for value in candidates if value and not _is_only_canvas_id(value, known)]
    # A row's place in some list never displaces a real ID.
    if not all(value.isdecimal() for value in usable):
        usable.sort(key=is_serial)
    usable += [known.get(kind, "") for kind in SCHOOL_ID_ELSEWHERE]
    usable += [school_id(first), school_id(second)]
    student.external_id = next(filter(None, usable), "")
    student.identifiers = known


def _storable(known: dict[str, str]) -> dict[str, str]:
    """The School ID has a column of its own, and this site's username belongs to the account."""
    elsewhere = (SCHOOL_ID, "site_username")
    return {kind: value for kind, value in known.items() if value and kind not in elsewhere}


def _is_only_canvas_id(value: str, known: dict[str, str]) -> bool:
    is_the_schools_too = any(known.get(kind) == value for kind in SCHOOL_ID_ELSEWHERE)
    return value == known.get("canvas_id") and not is_the_schools_too

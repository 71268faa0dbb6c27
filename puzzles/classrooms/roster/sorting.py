"""Sorts a table's rows into students and rows that are skipped."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import inf

from .entries import fit_to_store, read_student, reason_to_skip
from .guessing import is_email
from .header import Sections
from .headings import count_headings, field_of, has_name_heading
from .layout import Layout, name_cells
from .limits import MAX_NAME_LENGTH
from .margins import margins
from .names import looks_like_name, name_key
from .remarks import without_leaving, without_remarks
from .responses import classes_by_row, is_google_form, is_microsoft_form
from .results import ListedStudent, Reason, Skipped
from .table import Row, word_key
from .uses import as_columns
from .vocabulary import Field


def sort_rows(
    sections: Sections, blocks: list[Layout], separator: str | None
) -> tuple[list[ListedStudent], list[Skipped]]:
    students = []
    skipped = [_skip_above(row, Reason.TITLE, blocks[0]) for row in sections.titles]
    if sections.header and not count_headings(sections.header):
        # Only its shape made this a header, so show it, in case it was a student.
        skipped.append(_skip_above(sections.header, Reason.HEADER, blocks[0]))
    seen: dict[object, str] = {}
    for block in blocks:
        for row, misfit in _with_misfits(sections, block, separator):
            if len(blocks) > 1 and not any(map(row.at, as_columns(block).in_use)):
                continue  # The last of several blocks usually ends early.
            student = read_student(row, block)
            reason = misfit or reason_to_skip(student, row, block) or _repeat(student, row, seen)
            if reason:
                text = student.name or student.number or student.external_id
                if reason is Reason.INACTIVE:
                    student = replace(student, name=without_leaving(student.name))
                skipped.append(_skip(student, reason, text))
            else:
                students.append(student)
    header = sections.header
    if header and (is_google_form(header) or is_microsoft_form(header)):
        again = _answered_again(students, classes_by_row(header, sections.body))
    else:
        again = _came_again(students, skipped)
    skipped += [_skip(students[at], Reason.DUPLICATE, students[at].name) for at in again]
    students = [student for at, student in enumerate(students) if at not in again]
    names = without_remarks([student.name for student in students])
    students = [replace(one, name=name) for one, name in zip(students, names, strict=True)]
    return students, sorted(skipped, key=lambda entry: entry.row)


def skip_outside(row: Row) -> Skipped:
    return _skip_above(row, Reason.OTHER_TABLE, {})


def _repeat(student: ListedStudent, row: Row, seen: dict[object, str]) -> Reason | None:
    """Note the student in `seen`. A name alone proves nothing: two students may share one."""
    name = name_key(student.name)
    key = student.external_id or (name, student.number, *row.filled)
    if key in seen:
        return Reason.DUPLICATE if seen[key] == name else Reason.ID_CONFLICT
    if student.external_id or student.number or student.identifiers:
        seen[key] = name
    return None


def _came_again(students: list[ListedStudent], skipped: list[Skipped]) -> set[int]:
    """Return the places of those whom a further table lists again, as a meeting's report does."""
    headers = [entry.row for entry in skipped if entry.reason is Reason.HEADER]
    again: set[int] = set()
    for places in _places_by_own_address(students):
        first = students[places[0]].row
        further = min((row for row in headers if row > first), default=inf)
        again.update(place for place in places if students[place].row > further)
    return again


def _answered_again(students: list[ListedStudent], classes: dict[int, tuple[str, ...]]) -> set[int]:
    """Return the places of those who sent a form again, known by their address or number."""
    by_number = defaultdict(list)
    for place, one in enumerate(students):
        if one.number:
            details = (classes.get(one.row), one.external_id, *sorted(one.identifiers.items()))
            by_number[name_key(one.name), one.number, details].append(place)
    senders = [*_places_by_own_address(students), *by_number.values()]
    return {place for places in senders for place in places[1:]}


def _places_by_own_address(students: list[ListedStudent]) -> Iterator[list[int]]:
    """An address that several names share is a parent's or the teacher's, and proves nothing."""
    by_address = defaultdict(list)
    for place, student in enumerate(students):
        if is_email(address := student.identifiers.get("email", "")):
            by_address[address.lower()].append(place)
    for places in by_address.values():
        rows = [students[place] for place in places]
        if len({(name_key(one.name), one.number, one.external_id) for one in rows}) == 1:
            yield places


def _skip_above(row: Row, reason: Reason, layout: Layout) -> Skipped:
    student = read_student(row, layout)
    if not student.name:
        # A lone name above a table is not in the table's columns.
        student = ListedStudent(row.number, row.filled[0])
    return _skip(student, reason, row.filled[0])


def _skip(student: ListedStudent, reason: Reason, text: str) -> Skipped:
    return Skipped(student.row, reason, text[:MAX_NAME_LENGTH], fit_to_store(student))


def _with_misfits(
    sections: Sections, layout: Layout, separator: str | None
) -> Iterator[tuple[Row, Reason | None]]:
    """Pair each row with the reason, if any, why the header's columns do not apply to it."""
    header = sections.header
    in_other_table = False
    around = margins(sections, layout)
    for row in sections.body:
        if row in around:
            yield row, around[row]
        elif _is_header(row, header, layout):
            if header and count_headings(row) > 1:
                in_other_table = not _has_same_columns(row, header, layout)
            yield row, Reason.HEADER
        elif in_other_table:
            yield row, Reason.OTHER_TABLE
        elif header and separator == "," and any(row.cells[len(header.cells) :]):
            mended = _rejoin_name(row, header, layout.get(Field.NAME))
            yield (mended, None) if mended else (row, Reason.EXTRA_CELLS)
        else:
            yield row, None


def _rejoin_name(row: Row, header: Row, index: int | None) -> Row | None:
    """Mend an unquoted "Okafor, Renée", where nothing else could explain the extra cell."""
    if index is None or len(row.cells) != len(header.cells) + 1:
        return None
    family, given, after = (row.at(index + step) for step in range(3))
    is_split = len(family.split()) == 1 and looks_like_name(given) and not given.islower()
    if not is_split or looks_like_name(after):
        return None
    return Row(row.number, (*row.cells[:index], f"{family}, {given}", *row.cells[index + 2 :]))


def _is_header(row: Row, header: Row | None, layout: Layout) -> bool:
    names = name_cells(row, layout)
    if names and all(field_of(cell) not in (None, Field.UNUSED) for cell in names):
        return True
    if header and _has_same_columns(row, header, layout) and names:
        return True
    if len(row.filled) < 2 or not all(map(field_of, row.filled)):
        return False
    return has_name_heading(row) or Field.OTHER_PERSON in map(field_of, row.cells)


def _has_same_columns(row: Row, header: Row, layout: Layout) -> bool:
    return all(
        (field_of(row.at(index)) or word_key(row.at(index)))
        == (field_of(header.at(index)) or word_key(header.at(index)))
        for index in as_columns(layout).in_use
    )

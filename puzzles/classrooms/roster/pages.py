"""Reads Canvas's People page and Moodle's Participants page, as a browser copies them.

Each person takes several lines, and only some of the cells keep their tabs.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from .guessing import is_email
from .headings import NAME_FIELDS, field_of, has_name_heading
from .names import is_east_asian, looks_like_name
from .notes import TIME
from .standing import is_inactive
from .table import Row, Table, lines_of
from .vocabulary import Field

Person = dict[Field, str]

# The hidden label of Moodle's tick box, and what a heading has for a screen reader.
_SELECT = re.compile(r"Select '(.+)'|「\s?(.+?)\s?」を選択する")
_SORTABLE = re.compile(r"^(.{2,}?)(?:Sort by .*|\1.*)")
_STUDENT = re.compile("Student|受講[生者]|学生|生徒")
_STAFF = re.compile(
    "(?:Non-editing t|T)eacher|TA|Manager|Designer|Observ(?:er|ing: .*)"
    "|(?:編集権限のない)?教師|教員|講師|マネージャ|デザイナー|オブザーバー"
)
# What Canvas puts after a name.
_BADGES = "pending|inactive|保留中|非アクティブ"
_BADGE = re.compile(rf"(.+?)(?: ({_BADGES}))?")
_BREAK_BEFORE_A_BADGE = re.compile(rf"\r?\n(?=(?:{_BADGES}|\([\w/]+\)) ?\t)")
_SIGN_OF_A_PAGE = re.compile(
    rf"(?m)(?:'|」を選択する) ?\t|[\r\n] ?(?:{_STUDENT.pattern}) ?(?:\r|$)"
)
_AROUND_A_NAME = re.compile(r"^Manage | ?を管理(?:する)?$| \(.*|^[A-Z]{2}(?=[A-Z][a-z])")
_OF_THE_PAGE = re.compile("Select all|Last access")
# The headings that the preview shows, in English and in Japanese.
_HEADINGS = {
    Field.NAME: ("Name", "名前"),
    Field.EMAIL: ("Email", "メール"),
    Field.USERNAME: ("Username", "ユーザ名"),
    Field.ID_NUMBER: ("ID number", "IDナンバ"),
    Field.SIS_LOGIN_ID: ("SIS Login ID", "SISログインID"),
    Field.SIS_USER_ID: ("SIS User ID", "SISユーザーID"),
    Field.ROLE: ("Role", "ロール"),
    Field.STATUS: ("Status", "ステータス"),
}


def read_page(text: str) -> Table | None:
    """Return one row for each person, if the text comes from one of those pages."""
    if "\t" not in text or not _SIGN_OF_A_PAGE.search(text):
        return None
    rows = lines_of(_BREAK_BEFORE_A_BADGE.sub(" ", text))
    starts = _starts_of_moodle_rows(rows)
    is_moodle = bool(starts)
    starts = starts or [index for index, row in enumerate(rows) if _starts_a_canvas_row(row)]
    records = [rows[start:end] for start, end in pairwise([*starts, len(rows)])]
    if not is_moodle and not _have_roles_below(records):
        return None
    above = rows[: starts[0]]
    headings = _headings_after_the_name(above)
    read = _from_moodle if is_moodle else _from_canvas
    people = {record[0].number: read(record, headings) for record in records}
    rest = [row for record in records for row in _after_the_role(record)]
    return Table(_as_rows(people), "\t", around=_other_people(above + rest, people.values()))


def _starts_of_moodle_rows(rows: list[Row]) -> list[int]:
    """A selection often starts at the first name, after its tick box."""
    starts = {index for index, row in enumerate(rows) if _SELECT.fullmatch(row.filled[0])}
    addressed = {index for index, row in enumerate(rows) if any(map(is_email, row.filled[1:]))}
    carried_on = {index + 1 for index in starts - addressed}
    return sorted(starts | (addressed - carried_on)) if starts else []


def _starts_a_canvas_row(row: Row) -> bool:
    first = row.filled[0]
    is_cut_short = len(row.cells) > 1 and not row.cells[-1]
    return is_cut_short and not (re.search(TIME, first) or field_of(first) or _role([first]))


def _have_roles_below(records: list[list[Row]]) -> bool:
    with_role = sum(bool(_role([row.filled[0] for row in record[1:]])) for record in records)
    return with_role > max(1, len(records) / 2)


def _headings_after_the_name(above: list[Row]) -> list[Field | None]:
    fields = [_field_of_heading(cell) for row in above for cell in row.filled]
    names = [index for index, field in enumerate(fields) if field in NAME_FIELDS]
    return fields[names[-1] + 1 :] if names else []


def _field_of_heading(cell: str) -> Field | None:
    return field_of(_SORTABLE.sub(r"\1", cell))


def _from_first_filled(row: Row) -> tuple[str, ...]:
    return row.cells[row.cells.index(row.filled[0]) :]


def _from_moodle(record: list[Row], headings: list[Field | None]) -> Person:
    first, *below = record
    name, *cells = _from_first_filled(first)
    if _SELECT.fullmatch(name):
        name, cells = _SELECT.sub(r"\1\2", name), cells[1:]
    elif name[:2] == name[2:3] + name.split()[-1][0]:
        name = name[2:]  # Initials stand in for a picture.
    statuses = [row.filled[0] for row in below[:1]] + cells[-1:]
    everything = cells + [cell for row in below for cell in row.filled]
    person = {
        Field.NAME: name,
        Field.EMAIL: next(filter(is_email, everything), ""),
        Field.ROLE: _role(everything),
        Field.STATUS: next(filter(is_inactive, statuses), ""),
    }
    for field, cell in zip(headings, cells, strict=False):
        if field in (Field.USERNAME, Field.ID_NUMBER, Field.ROLE):
            person[field] = person.get(field) or cell
    return person


def _from_canvas(record: list[Row], headings: list[Field | None]) -> Person:
    first, *below = record
    label, *codes = _from_first_filled(first)[:-1]
    person = {
        Field.NAME: _BADGE.sub(r"\1", label),
        Field.STATUS: _BADGE.sub(r"\2", label),
        Field.ROLE: _role([row.filled[0] for row in below]),
    }
    # A teacher may be allowed to see only one of the two, and only its heading says which.
    if len(codes) == 2:
        person[Field.SIS_LOGIN_ID], person[Field.SIS_USER_ID] = codes
    elif codes and headings[:1] == [Field.USERNAME]:
        person[Field.SIS_LOGIN_ID] = codes[0]
    elif codes and headings[:1] == [Field.SCHOOL_ID]:
        person[Field.SIS_USER_ID] = codes[0]
    return person


def _role(cells: list[str]) -> str:
    """Someone with two roles is a student if one of them says so."""
    roles = [role for cell in cells for role in cell.split(", ")]
    known = [*filter(_STUDENT.fullmatch, roles), *filter(_STAFF.fullmatch, roles)]
    return known[0] if known else ""


def _as_rows(people: dict[int, Person]) -> list[Row]:
    fields = [field for field in _HEADINGS if any(one.get(field) for one in people.values())]
    headings = [_HEADINGS[field] for field in fields]
    english, japanese = zip(*headings, strict=True)
    is_japanese = any(is_east_asian(person[Field.ROLE]) for person in people.values())
    rows = [Row(0, japanese if is_japanese else english)]
    for number, person in people.items():
        rows.append(Row(number, tuple(person.get(field, "") for field in fields)))
    return rows


def _after_the_role(record: list[Row]) -> list[Row]:
    role = next((index for index, row in enumerate(record) if _role(row.filled)), 0)
    return record[role + 1 :]


def _other_people(rows: list[Row], people: Iterable[Person]) -> list[Row]:
    """Return what may be a name that someone typed. The rest is part of the page."""
    # Canvas gives each name again, without its pronouns, and in "Manage Ada Voss".
    names = {person[Field.NAME].partition(" (")[0] for person in people}
    counts = Counter(row.filled[0] for row in rows)
    return [
        row
        for row in filter(_may_be_a_person, rows)
        if counts[row.filled[0]] == 1 and _AROUND_A_NAME.sub("", row.filled[0]) not in names
    ]


def _may_be_a_person(row: Row) -> bool:
    text = row.filled[0]
    is_heading = has_name_heading(row) or _field_of_heading(text)
    is_whole = len(text.split()) > 1 or is_east_asian(text)
    return is_whole and looks_like_name(text) and not is_heading and not _OF_THE_PAGE.match(text)

"""Reads Canvas's People page and Moodle's Participants page, as a browser copies them.

Each person takes several lines, and only some of the cells keep their tabs.
"""

import re
from itertools import pairwise

from .guessing import is_email, is_role
from .headings import field_of, has_name_heading
from .names import is_east_asian, looks_like_name
from .standing import is_other_role
from .table import Row, Table, lines_of, word_key
from .vocabulary import INACTIVE_STATUSES, Field

# The hidden label of Moodle's tick box.
_SELECT = re.compile(r"Select '(.+)'|「\s?(.+?)\s?」を選択する")
_STUDENT = re.compile("Student|受講[生者]|学生|生徒")
_SIGN_OF_A_PAGE = re.compile(
    rf"(?:'|」を選択する) ?\t|^ ?(?:{_STUDENT.pattern}) ?\r?$", re.MULTILINE
)
# What Canvas puts after a name.
_BADGE = re.compile(r"(.+?)(?: (pending|inactive|保留中|非アクティブ))?")
_HEADINGS = ("Name", "Email", "SIS Login ID", "SIS User ID", "Role", "Status")
_JAPANESE_HEADINGS = ("名前", "メール", "SISログインID", "SISユーザーID", "ロール", "ステータス")


def read_page(text: str) -> Table | None:
    """Return one row for each person, if the text comes from one of those pages."""
    if "\t" not in text or not _SIGN_OF_A_PAGE.search(text):
        return None
    rows = lines_of(text)
    is_moodle = any(_SELECT.fullmatch(row.filled[0]) for row in rows)
    starts = [
        index
        for index, row in enumerate(rows)
        if (_SELECT.fullmatch(row.filled[0]) if is_moodle else _starts_a_canvas_row(row))
    ]
    records = [rows[start:end] for start, end in pairwise([*starts, len(rows)])]
    if is_moodle:
        people = list(map(_from_moodle, records))
    elif _have_roles_below(records):
        people = [_from_canvas(record, rows[: starts[0]]) for record in records]
    else:
        return None
    is_japanese = any(is_east_asian(person.at(_HEADINGS.index("Role"))) for person in people)
    header = Row(0, _JAPANESE_HEADINGS if is_japanese else _HEADINGS)
    table = _without_empty_columns(header, people)
    return Table(table, "\t", around=_after_the_last(records[-1], people[-1]))


def _starts_a_canvas_row(row: Row) -> bool:
    first = row.filled[0]
    is_cut_short = len(row.cells) > 1 and not row.cells[-1]
    is_time = bool(re.search(r"\d:\d\d", first))
    return is_cut_short and not is_time and not field_of(first) and not is_role(first)


def _have_roles_below(records: list[list[Row]]) -> bool:
    with_role = sum(bool(_role([row.filled[0] for row in record[1:]])) for record in records)
    return with_role * 2 > len(records) and all(len(record) > 1 for record in records[:-1])


def _from_moodle(record: list[Row]) -> Row:
    label, *cells = (cell for row in record for cell in row.filled)
    name = _SELECT.sub(r"\1\2", label)
    email = next(filter(is_email, cells), "")
    status = next((cell for cell in cells if word_key(cell) in INACTIVE_STATUSES), "")
    return Row(record[0].number, (name, email, "", "", _role(cells[1:]), status))


def _from_canvas(record: list[Row], above: list[Row]) -> Row:
    first, *below = record
    label, *codes = first.cells[first.cells.index(first.filled[0]) : -1]
    if len(codes) == 1:
        # A teacher may be allowed to see only one of the two, and only its heading says which.
        fields = [field_of(cell) for row in filter(has_name_heading, above) for cell in row.cells]
        codes = [codes[0] if kind in fields else "" for kind in (Field.USERNAME, Field.SCHOOL_ID)]
    login, sis_id = codes if len(codes) == 2 else ("", "")
    name, badge = _BADGE.sub(r"\1", label), _BADGE.sub(r"\2", label)
    role = _role([row.filled[0] for row in below if not _mentions(row, name)])
    return Row(first.number, (name, "", login, sis_id, role, badge))


def _role(cells: list[str]) -> str:
    """Someone with two roles is a student if one of them says so."""
    students = [cell for cell in cells if any(map(_STUDENT.fullmatch, cell.split(", ")))]
    others = [cell for cell in cells if not is_email(cell) and is_other_role(word_key(cell))]
    return next(iter(students + others), "")


def _without_empty_columns(header: Row, people: list[Row]) -> list[Row]:
    used = [index for index in range(len(header.cells)) if any(row.at(index) for row in people)]
    return [Row(row.number, tuple(map(row.at, used))) for row in (header, *people)]


def _after_the_last(record: list[Row], person: Row) -> list[Row]:
    """This is the foot of the page, or a name that someone typed there."""
    ends = [
        index
        for index, row in enumerate(record)
        if any(_mentions(row, cell) for cell in person.filled)
    ]
    rest = record[ends[-1] + 1 :]
    return [row for row in rest if looks_like_name(row.filled[0]) and not field_of(row.filled[0])]


def _mentions(row: Row, cell: str) -> bool:
    """Canvas's "Manage Ada Voss" has the name without its pronouns."""
    return cell.partition(" (")[0] in " ".join(row.cells)

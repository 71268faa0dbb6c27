"""The gradebook as files: for a spreadsheet, for Canvas and for Moodle."""

import csv
import io
from collections import defaultdict
from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from puzzles.classrooms.membership import identifiers
from puzzles.classrooms.models import Student

from . import columns
from .columns import FORMULA_STARTS as FORMULA_STARTS
from .columns import MOODLE_COLUMNS as MOODLE_COLUMNS
from .gradebook import Gradebook, possible
from .progress import Work

Value = str | float | None
Table = list[list[Value]]


def full_table(book: Gradebook) -> Table:
    heading: list[Value] = [
        _("Attendance number"),
        _("Name"),
        _("School ID"),
        _("Username"),
    ]
    for assignment, title in zip(book.assignments, _titles(book), strict=True):
        heading += [f"{title} (/{possible(assignment)})", _("%(title)s: late") % {"title": title}]
    table = [[*heading, _("Total"), _("Out of")]]
    for row in book.rows:
        student = row.student
        marks = [m for w in row.works for m in ((w.score, w.late) if w else (None, None))]
        who = [student.number, student.name, student.external_id, student.user.username]
        table.append([*who, *marks, row.score, row.possible])
    return table


def canvas_table(book: Gradebook) -> Table:
    """Canvas matches by its own ID, so a student without one is left out."""
    table: Table = [
        ["Student", "ID", "Section", *_titles(book, columns.for_canvas)],
        ["Points Possible", "", "", *map(possible, book.assignments)],
    ]
    ids = canvas_ids(book.students)
    for row in book.rows:
        if row.student in ids:
            # Canvas takes any row with these words in the name for the row of points.
            name = row.student.name.replace("Points Possible", "Points-Possible")
            section = identifiers.for_canvas(row.student)["section"]
            table.append([name, ids[row.student], section, *map(_points, row.works)])
    return table


def moodle_table(book: Gradebook, kind: str = "", in_points: bool = False) -> Table:
    """Moodle refuses the whole file over one row that is not a user of its own.

    It makes a new grade item out of 100, so grades are percentages unless `in_points`.
    """
    kind = kind or moodle_identifier(book.students)
    grade = _points if in_points else _percentage
    table: Table = [[MOODLE_COLUMNS[kind], *_titles(book, columns.for_moodle)]]
    ids = moodle_ids(book.students, kind)
    for row in book.rows:
        if row.student in ids:
            table.append([ids[row.student], *map(grade, row.works)])
    return table


def canvas_ids(students: Sequence[Student]) -> dict[Student, str]:
    return _unshared({student: identifiers.for_canvas(student)["id"] for student in students})


def moodle_ids(students: Sequence[Student], kind: str) -> dict[Student, str]:
    return _unshared({student: moodle_id(student, kind) for student in students})


def moodle_identifier(students: Sequence[Student]) -> str:
    """Suggest the identifier that most students have."""
    return max(MOODLE_COLUMNS, key=lambda kind: len(moodle_ids(students, kind)))


def moodle_id(student: Student, kind: str) -> str:
    return identifiers.for_moodle(student, kind)


def as_csv(table: Table) -> bytes:
    """With a BOM, which is how Excel knows that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_inert(value) for value in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(table: Table) -> bytes:
    workbook = Workbook()
    sheet = workbook.worksheets[0]
    sheet.title, sheet.freeze_panes = _("Gradebook"), "C2"
    for row, values in enumerate(table, start=1):
        for column, value in enumerate(values, start=1):
            text = ILLEGAL_CHARACTERS_RE.sub("", value) if isinstance(value, str) else None
            cell = sheet.cell(row, column, value if text is None else text)
            if text is not None:
                # Left alone, openpyxl takes text that starts with = for a formula.
                cell.data_type, cell.number_format = "s", "@"
            if row == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[get_column_letter(column)].width = 26 if column == 2 else 18
    file = io.BytesIO()
    workbook.save(file)
    return file.getvalue()


def _unshared(ids: dict[Student, str]) -> dict[Student, str]:
    """Of two rows with one ID, the second would overwrite the first, so neither is sent."""
    holders = defaultdict(list)
    for student, value in ids.items():
        if value:
            holders[value.casefold()].append(student)
    unshared = {}
    for group in holders.values():
        claimants = [student for student in group if not student.removed_at] or group
        if len(claimants) == 1:
            unshared[claimants[0]] = ids[claimants[0]]
    return unshared


def _titles(book: Gradebook, adapt: Callable[[str], str] = str) -> list[str]:
    if not book.assignments:
        return []
    headings = columns.headings(book.assignments[0].classroom, adapt)
    # Another teacher may have deleted one since the gradebook was read.
    return [headings.get(one.pk) or adapt(one.heading or one.title) for one in book.assignments]


def _points(work: Work | None) -> int | None:
    return work.grade if work else None


def _percentage(work: Work | None) -> float | None:
    if work is None or (points := work.grade) is None:
        return None
    percentage = round(100 * points / work.possible, 2)
    return int(percentage) if percentage.is_integer() else percentage


def _inert(value: Value) -> Value:
    return columns.inert(value) if isinstance(value, str) else value

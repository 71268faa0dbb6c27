"""Reads the sheets of an xlsx file, within limits that the file cannot talk its way past."""

import io
import re
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from .errors import FileKind, Problem, RosterError, unsupported
from .groups import ungroup
from .limits import COLUMNS_TO_READ, LAST_ROW, NAMES_ON_A_LINE, ROWS_TO_READ
from .lines import lines_of_names, one_name_a_row
from .table import Row, Table, make_row, tidy

_MAX_UNPACKED_BYTES = 30 * 1024 * 1024
_MAX_PARTS = 1000
_MAX_SHEETS = 100
# Parsing time follows the number of XML tags, not of bytes. A cell takes four.
_MAX_SHEET_TAGS = 700_000
_MAX_OTHER_TAGS = 250_000
_MAX_STORED_ROWS = 100_000  # Empty rows are stored too, when they have borders or colours.
_MAX_WIDE_ROWS = 50  # Reading a row to its end is slow, and so few hold any class.


class _MeteredFile(io.BytesIO):
    """Counts all that is read, since a workbook can name one large part as a thousand sheets."""

    # A sheet may be read twice: for its size, and for its rows.
    tags_left = 2 * _MAX_SHEET_TAGS + _MAX_OTHER_TAGS
    bytes_left = 2 * _MAX_UNPACKED_BYTES

    def read(self, size: int | None = -1) -> bytes:
        content = super().read(size)
        self.tags_left -= content.count(b"<")
        self.bytes_left -= len(content)
        if self.tags_left < 0 or self.bytes_left < 0:
            raise RosterError(Problem.WORKBOOK_TOO_LARGE)
        return content


def refuse_old_office_file(data: bytes) -> None:
    """Neither chardet nor openpyxl knows the container of .xls, or of an xlsx with a password."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        has_password = "EncryptedPackage".encode("utf-16-le") in data
        raise unsupported(FileKind.ENCRYPTED if has_password else FileKind.OLD_EXCEL)


def read_workbook(data: bytes) -> list[Table]:
    """Return the visible sheets that hold anything, the one last looked at first."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _check_archive(archive)
            file = _uncompressed(archive)
        return _read_sheets(load_workbook(file, read_only=True, data_only=True, keep_links=False))
    except RosterError:
        raise
    except Exception as error:
        # zipfile, zlib, the XML parser and openpyxl raise dozens of types for a broken file.
        raise RosterError(Problem.DAMAGED_WORKBOOK) from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts, names = archive.infolist(), archive.namelist()
    if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > _MAX_UNPACKED_BYTES:
        raise RosterError(Problem.WORKBOOK_TOO_LARGE)
    if any(part.flag_bits & 1 for part in parts):
        raise unsupported(FileKind.ENCRYPTED)
    if {"xl/workbook.bin", "content.xml", "Index/Document.iwa"} & set(names):
        raise unsupported(FileKind.OTHER_SPREADSHEET)
    if any(name.startswith(("word/", "ppt/")) for name in names):
        raise unsupported(FileKind.DOCUMENT)
    if not any(name.startswith("xl/") for name in names):
        raise unsupported(FileKind.ARCHIVE)
    # No spreadsheet uses another method, and zipfile unpacks the others without a bound.
    if any(part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for part in parts):
        raise RosterError(Problem.DAMAGED_WORKBOOK)


def _uncompressed(archive: zipfile.ZipFile) -> _MeteredFile:
    """openpyxl gets a copy that holds only what was measured: declared sizes may be false."""
    file = _MeteredFile()
    with zipfile.ZipFile(file, "w") as copy:
        for name in dict.fromkeys(archive.namelist()):
            with archive.open(name) as part:
                content = part.read(archive.getinfo(name).file_size)
            limit = _MAX_SHEET_TAGS if b"sheetData" in content else _MAX_OTHER_TAGS
            if content.count(b"<") > limit or content.count(b"<row") > _MAX_STORED_ROWS:
                raise RosterError(Problem.WORKBOOK_TOO_LARGE)
            copy.writestr(name, content)
    return file


def _read_sheets(workbook: Any) -> list[Table]:
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if len(sheets) > _MAX_SHEETS:
        raise RosterError(Problem.WORKBOOK_TOO_LARGE)
    active = workbook.active
    sheets.sort(key=lambda sheet: sheet is not active)
    row_allowance = iter(range(3 * LAST_ROW))
    tables = [_table(sheet, row_allowance) for sheet in sheets]
    return [table for table in tables if table.rows]


def _table(sheet: Any, allowance: Iterator[int]) -> Table:
    rows = list(islice(_rows(sheet, allowance), ROWS_TO_READ))
    if lines := lines_of_names(rows, allow_short=False):
        if any(len(row.cells) >= COLUMNS_TO_READ - 1 for row in rows):
            rows = _whole_rows(sheet, last=rows[-1].number)
        rows = one_name_a_row(rows, lines)
    return Table(ungroup(rows), sheet=tidy(sheet.title))


def _whole_rows(sheet: Any, last: int) -> list[Row]:
    """Read a sheet again, past the last column, where a line of names runs on."""
    if last > _MAX_WIDE_ROWS:
        raise RosterError(Problem.WORKBOOK_TOO_LARGE)
    stored = sheet.iter_rows(max_row=last, max_col=NAMES_ON_A_LINE)
    rows = [_row(number, cells) for number, cells in enumerate(stored, start=1)]
    return [row for row in rows if row.filled]


def _rows(sheet: Any, allowance: Iterator[int]) -> Iterator[Row]:
    # The declared size is often wrong: too small would lose students, and too large takes ages.
    sheet.reset_dimensions()
    previous = None
    for number, cells in enumerate(sheet.iter_rows(max_col=COLUMNS_TO_READ), start=1):
        if next(allowance, None) is None:
            raise RosterError(Problem.WORKBOOK_TOO_LARGE)
        # openpyxl fills a gap, which can be a million rows, with one and the same empty row.
        if cells is not previous and (row := _row(number, cells)).filled:
            yield row
        previous = cells


def _row(number: int, cells: tuple[Any, ...]) -> Row:
    texts = {index: _as_shown(cell) for index, cell in enumerate(cells) if cell.value is not None}
    width = max(texts, default=-1) + 1
    return make_row(number, (texts.get(index, "") for index in range(width)), width)


def _as_shown(cell: Any) -> str:
    value = cell.value
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)
    if type(value) is int and re.fullmatch("0{2,20}", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))
    # Excel writes a carriage return within a cell this way.
    return str(value).replace("_x000D_", " ")

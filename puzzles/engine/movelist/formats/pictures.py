"""Finds the positions in a text that draws them: upright piles of numbers or of bars."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial

from ..listing import LONGEST_RECORD, LONGEST_SILENCE
from .heights import end_of_the_answer
from .piles import Frame, FrameFinder
from .vocabulary import PEG_SERIES

CACHED_ROWS = 20_000

Row = tuple[str, ...]
"""The disk drawn at each peg, as a number or a width, or "" for none."""

_ROW = re.compile(r"[^\n]+")
_CELL = re.compile(r"[\[(<][ \d]{1,40}[\])>]|\S+")
_WORD = re.compile(r"[^\W\d_xXoO]")
_DIGITS = re.compile(r"\d{1,4}")
# The numbers of the pegs, just under the base. A 0 reads as no disk.
_FOOTERS = ("123", "12", "1234")
_POLES = frozenset("|｜│┃║!.:-_·")


def picture_finders(sample: str, pegs: int) -> Iterator[FrameFinder]:
    rows = [row.expandtabs()[:LONGEST_RECORD] for row in _ROW.findall(sample)]
    cells = [cell for row in rows if not _WORD.search(row) for cell in _CELL.finditer(row)]
    labels = next((row for row in rows if _is_a_row_of_labels(row, pegs)), "")
    # Disks are centred on their peg, or else they start at it.
    for centred in (True, False):
        places = Counter(_place(cell, centred) for cell in cells)
        columns: list[int] = []
        for place, _ in places.most_common():
            if len(columns) < pegs and all(abs(place - column) > 2 for column in columns):
                columns.append(place)
        # Only its label shows where a peg stands that is not drawn and never holds a disk.
        labelled = [_place(cell, centred) for cell in _CELL.finditer(labels)]
        if columns and set(columns) < set(labelled):
            columns = labelled
        if len(columns) == pegs:
            yield partial(_frames, columns=tuple(sorted(columns)), centred=centred)


def _is_a_row_of_labels(row: str, pegs: int) -> bool:
    letters = row.split()
    return len(letters) == pegs and "".join(letters).lower() in (s[:pegs] for s in PEG_SERIES)


def _place(cell: re.Match[str], centred: bool) -> int:
    """Count in half characters, so that a disk of even width has a centre."""
    return cell.start() + (cell.end() if centred else cell.start())


def _frames(text: str, columns: tuple[int, ...], centred: bool) -> Iterator[Frame]:
    read = lru_cache(CACHED_ROWS)(partial(_row, columns=columns, centred=centred))
    rows: list[Row] = []
    start = end = 0
    footer_at = silence = -1
    for match in _ROW.finditer(text, end_of_the_answer(text)):
        row = read(match[0][:LONGEST_RECORD])
        if rows and (row is None or match.start() > end + 1 or _begins_anew(rows, row)):
            yield _frame(start, end, rows)
            rows, silence, footer_at = [], 0, match.end() + 1 if row is None else -1
        if row and any(row) and not (match.start() == footer_at and "".join(row) in _FOOTERS):
            start, end = start if rows else match.start(), match.end()
            rows.append(row)
        silence += 1
        if silence > LONGEST_SILENCE:
            yield Frame(match.start(), match.start(), {})
            return
    if rows:
        yield _frame(start, end, rows)


def _begins_anew(rows: list[Row], row: Row) -> bool:
    """Disks do not float, so a gap under one means that the next picture has begun."""
    return any(above and not below for above, below in zip(rows[-1], row, strict=True))


def _frame(start: int, end: int, rows: list[Row]) -> Frame:
    piles = enumerate(zip(*rows, strict=True), 1)
    return Frame(start, end, {str(peg): " ".join(disks).strip() for peg, disks in piles})


def _row(line: str, columns: tuple[int, ...], centred: bool) -> Row | None:
    """Return None for a line that is no part of a pile: a title, the labels or the base."""
    cells = list(_CELL.finditer(line.expandtabs()))
    if _WORD.search(line) or not 0 < len(cells) <= len(columns):
        return None
    disks = [_disk(cell[0]) for cell in cells]
    if len(cells) == len(columns):
        return None if any(disks) and len(set(disks)) == 1 else tuple(disks)
    row = [""] * len(columns)
    for cell, disk in zip(cells, disks, strict=True):
        if sum(2 * cell.start() <= column <= 2 * cell.end() for column in columns) > 1:
            return None
        gaps = [abs(_place(cell, centred) - column) for column in columns]
        row[gaps.index(min(gaps))] = disk
    return None if len(set(line.strip())) == 1 and line.strip()[0] in "-_" else tuple(row)


def _disk(cell: str) -> str:
    if digits := _DIGITS.search(cell):
        return digits[0].lstrip("0")
    return "" if len(cell) <= 2 and cell[0] in _POLES else str(len(cell))

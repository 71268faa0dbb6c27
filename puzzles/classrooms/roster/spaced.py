"""Reads a table whose columns are parted by single spaces, as one copied from a PDF is."""

import re

from .guessing import holds_names
from .headings import NAME_FIELDS, field_of
from .limits import ROWS_TO_READ
from .notes import is_note, is_title
from .vocabulary import Field

LONGEST_HEADING_WORDS = 3
_SEPARATOR = re.compile(r"[\t;|]|,\S")


def has_a_word_to_a_column(lines: list[str]) -> bool:
    """Is each word of the first line a heading, with one word under it in every other line?"""
    words = lines[0].split()
    if len(words) < 2 or field_of(lines[0]) or not all(map(field_of, words)):
        return False
    return all(len(line.split()) == len(words) and not _SEPARATOR.search(line) for line in lines)


def with_tabs(text: str, first_lines: list[str]) -> str | None:
    """Part the other columns from the name, which may have any number of words."""
    header = next((line for line in first_lines if _is_header(line) or not _is_above(line)), "")
    if not _is_header(header) or any(map(_SEPARATOR.search, first_lines)):
        return None
    headings = _headings_in(header)
    before = [field_of(heading) in NAME_FIELDS for heading in headings].index(True)
    after = len(headings) - before - 1
    rows = []
    filled = 0
    for line in text.splitlines():
        filled += bool(line.strip())
        if filled > ROWS_TO_READ:
            break
        is_header = line.strip() == header
        rows.append("\t".join(headings) if is_header else _parted(line, before, after))
    return "\n".join(rows)


def _is_above(line: str) -> bool:
    return is_title(line) or is_note(line)


def _is_header(line: str) -> bool:
    fields = list(map(field_of, _headings_in(line)))
    names = [field for field in fields if field in NAME_FIELDS]
    has_one_name = names in ([Field.NAME], [Field.BARE_NAME])
    return has_one_name and len(fields) > 1 and all(fields)


def _headings_in(line: str) -> list[str]:
    """Take the longest run of words that is a heading, so that "Student ID" is one."""
    words = line.split()
    headings: list[str] = []
    while words and all(map(field_of, headings[-1:])):
        runs = (" ".join(words[:size]) for size in range(LONGEST_HEADING_WORDS, 0, -1))
        headings.append(next(filter(field_of, runs), words[0]))
        words = words[len(headings[-1].split()) :]
    return headings


def _parted(line: str, before: int, after: int) -> str:
    """A word that could be part of a name stays in it, since a cell may be blank."""
    if is_note(line):
        return line
    left: list[str] = []
    right: list[str] = []
    name = line.strip()
    while len(left) < before and len(words := name.split(maxsplit=1)) > 1:
        if holds_names(words[:1]):
            break
        left.append(words[0])
        name = words[1]
    while len(right) < after and len(words := name.rsplit(maxsplit=1)) > 1:
        if holds_names(words[1:]):
            break
        right.insert(0, words[1])
        name = words[0]
    # Where a cell is blank, nothing says which, and a wrong ID is worse than none.
    if len(left) < before:
        left = [""] * before
    if len(right) < after:
        right = []
    return "\t".join([*left, name, *right])

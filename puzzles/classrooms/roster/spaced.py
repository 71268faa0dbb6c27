"""Reads a table whose columns are parted by single spaces, as one copied from a PDF is."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import dropwhile
from typing import NamedTuple

from .guessing import mostly
from .headings import LOOSE_RANK, field_of, meaning_of
from .limits import ROWS_TO_READ
from .names import COMMA, family_first, looks_like_name, split_list_marker
from .notes import is_note, is_title
from .readings import has_kanji
from .table import word_key
from .vocabulary import NAMES_WITH_READINGS, Field
from .words import Parts, part_line

LONGEST_HEADING_WORDS = 3
LONGEST_LINE = 400
# Without their details, this share of the names must still differ.
SHARE_OF_NAMES = 0.75

_SEPARATOR = re.compile(r"[\t;|]|,\S")
_HALVES = [Field.FAMILY_NAME, Field.GIVEN_NAME]
_WAYS_TO_HEAD_A_NAME = ([Field.NAME], [Field.BARE_NAME], _HALVES, _HALVES[::-1])
_NAME_PARTS = (Field.NAME, Field.BARE_NAME, *_HALVES)


class Shape(NamedTuple):
    """How many columns stand on each side of the name."""

    before: int
    after: int


def has_a_word_to_a_column(lines: list[str]) -> bool:
    """Is each word of the first line a heading, with one word under it in every other line?"""
    words = lines[0].split()
    if len(words) < 2 or field_of(lines[0]) or not all(map(field_of, words)):
        return False
    return all(len(line.split()) == len(words) and not _SEPARATOR.search(line) for line in lines)


def with_tabs(text: str, first_lines: list[str]) -> str | None:
    """Part the other columns from the name, which may have any number of words."""
    if any(_SEPARATOR.search(line) or len(line) > LONGEST_LINE for line in first_lines):
        return None
    top = next((line for line in first_lines if _name_fields(line) or not _is_above(line)), "")
    if _is_one_heading(top):
        return None  # A lone heading has one column under it.
    names = _name_fields(top)
    if len(names) != 1 and has_a_word_to_a_column(first_lines):
        return None
    return _under_headings(text, top, names) if names else _by_content(text, first_lines)


def _under_headings(text: str, header: str, names: list[Field]) -> str:
    headings = _headings_in(header)
    start = list(map(field_of, headings)).index(names[0])
    # A reading stays beside its name, until the remarks are taken from the names.
    after = list(dropwhile(_heads_readings, headings[start + len(names) :]))
    name_heading = headings[start] if len(names) == 1 else "Name"

    def cut(line: str) -> list[str]:
        if line == header:
            return [*headings[:start], name_heading, *after]
        if is_note(line):
            return [line]
        parts = part_line(line, len(after))
        if after:
            parts = _with_short_name(parts)
        if names == _HALVES:
            parts = parts._replace(name=family_first(parts.name))
        return _cells(parts, Shape(start, len(after)))

    above, _, rest = text.partition(header)
    return above + _tabbed(header + rest, cut)


def _by_content(text: str, first_lines: list[str]) -> str | None:
    lines = [line for line in first_lines if not is_note(line)]
    titles_are_few = not mostly(lines, is_title)
    if titles_are_few:
        lines = [line for line in lines if not is_title(line)]
    detailed = list(filter(_has_details, lines))
    # In "Pupil 1", "Pupil 2", the number is part of the name.
    names = {part_line(line).name for line in detailed}
    if len(detailed) * 2 <= len(lines) or len(names) < max(2, SHARE_OF_NAMES * len(detailed)):
        return None
    [(shape, _)] = Counter(map(_shape, detailed)).most_common(1)

    def cut(line: str) -> list[str]:
        if is_note(line) or (is_title(line) and (titles_are_few or _shape(line) != shape)):
            return [line]
        return _cells(part_line(line, shape.after), shape)

    return _tabbed(text, cut)


def _tabbed(text: str, cut: Callable[[str], list[str]]) -> str:
    rows = []
    filled = 0
    for line in map(str.strip, text.splitlines()):
        filled += bool(line)
        if filled > ROWS_TO_READ:
            break
        rows.append("\t".join(cut(line)) if 0 < len(line) <= LONGEST_LINE else line)
    return "\n".join(rows)


def _is_above(line: str) -> bool:
    return is_title(line) or is_note(line)


def _name_fields(line: str) -> list[Field]:
    """Return how the line heads the name, or nothing if it is not a row of headings."""
    headings = _headings_in(line)
    fields = [field for field in map(field_of, headings) if field]
    names = [field for field in fields if field in _NAME_PARTS]
    if len(headings) < 2 or names not in _WAYS_TO_HEAD_A_NAME:
        return []
    # "Bo Child" is a name, but nobody is called "Name".
    is_known = len(fields) * 2 + (Field.BARE_NAME in names) > len(headings)
    start = fields.index(names[0])
    return names if is_known and fields[start : start + len(names)] == names else []


def _heads_readings(heading: str) -> bool:
    return field_of(heading) is Field.SPARE_NAME and not heading.isascii()


def _headings_in(line: str) -> list[str]:
    """Take the longest run of words that is a heading, so that "Student ID" is one."""
    words = line.split()
    headings: list[str] = []
    while words:
        runs = (" ".join(words[:size]) for size in range(LONGEST_HEADING_WORDS, 0, -1))
        headings.append(next(filter(_is_one_heading, runs), words[0]))
        words = words[len(headings[-1].split()) :]
    return headings


def _is_one_heading(words: str) -> bool:
    if words.startswith("# ") or word_key(words) in NAMES_WITH_READINGS:
        return False
    meaning = meaning_of(words)
    return meaning is not None and meaning.rank < LOOSE_RANK


def _has_details(line: str) -> bool:
    parts = part_line(line)
    # Any other comma than that of "Voss, Ada" parts columns or people.
    commas = len(COMMA.findall(split_list_marker(line)[1]))
    if commas > 1 or commas > len(COMMA.findall(parts.name)):
        return False
    # A numbered list is read without this.
    is_numbered = len(parts.before) == 1 and parts.before[0].isdecimal()
    return looks_like_name(parts.name) and bool(parts.after or (parts.before and not is_numbered))


def _shape(line: str) -> Shape:
    parts = part_line(line)
    return Shape(len(parts.before), len(parts.after))


def _cells(parts: Parts, shape: Shape) -> list[str]:
    """Where a cell is blank, nothing says which, and a wrong ID is worse than none."""
    before = parts.before if len(parts.before) == shape.before else [""] * shape.before
    after = parts.after if len(parts.after) == shape.after else []
    return [*before, parts.name, *after]


def _with_short_name(parts: Parts) -> Parts:
    """A name has two words in kanji at most. A third is another column's, such as a faculty."""
    words = re.findall(r"\S+\s*", parts.name)
    ends = (index for index, word in enumerate(words) if index > 1 and has_kanji(word))
    end = next(ends, len(words))
    others = [word.strip() for word in words[end:]]
    return Parts(parts.before, "".join(words[:end]).strip(), [*others, *parts.after])

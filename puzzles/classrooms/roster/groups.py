"""Reads a class that is written down in groups: in pairs, by tables, or as a seating plan."""

import re
from itertools import combinations, islice, pairwise

from .guessing import SAMPLE_ROWS, is_sex, mostly, values_in
from .headings import count_headings
from .limits import ROWS_TO_READ
from .names import is_east_asian, looks_like_name, split_list_marker
from .readings import has_kanji
from .table import Row, plain, width_of

# With no labels, two columns of names are more often students and their guardians.
FEWEST_SEATS_ACROSS = 3
MOST_SEATS_ACROSS = 12
SHORTEST_KANJI_NAME = 3

_GROUP = re.compile(r"boys|girls|(?:group|table|team) \w+|\w+ (?:group|table|team)|\w{1,2}班")
_ADULT = re.compile(r"(?:mrs?|ms|miss|mx|dr)\b|.*先生")
_PARTNER = re.compile(r" (?:&|and|\+) |\s?＆\s?")
_NEXT_NUMBER = re.compile(r"\s(?=\d{1,3}[.)．）]\s?\D)")


def ungroup(rows: list[Row]) -> list[Row]:
    """Return the rows as they are, unless they hold several students each."""
    if any(len(row.filled) > 1 for row in rows):
        return _from_grid(rows) or rows
    cells = [row.filled[0] for row in rows]
    are_pairs = sum(len(_partners(cell)) > 1 for cell in cells) * 2 >= len(cells)
    split = _partners if are_pairs else numbered_names
    return _spread([Row(row.number, split(row.filled[0])) for row in rows]) or rows


def _spread(rows: list[Row]) -> list[Row]:
    if all(len(row.filled) == 1 for row in rows):
        return []
    names = (Row(row.number, (name,)) for row in rows for name in row.filled)
    return list(islice(names, ROWS_TO_READ))


def _partners(cell: str) -> tuple[str, ...]:
    """In "Ada & Bo Voss" one surname serves both, so it is left for the teacher."""
    names = _PARTNER.split(split_list_marker(cell)[1])
    are_alike = len({len(name.split()) > 1 or is_east_asian(name) for name in names}) == 1
    if len(names) > 1 and are_alike and all(map(looks_like_name, names)):
        return tuple(names)
    return (cell,)


def numbered_names(cell: str) -> tuple[str, ...]:
    """Part "1. Ada Voss 2. Bo Reyes"."""
    names = _NEXT_NUMBER.split(cell)
    numbers = [split_list_marker(name)[0] for name in names]
    if not all(numbers) or not all(map(looks_like_name, names)):
        return (cell,)
    counts_up = all(int(one) + 1 == int(other) for one, other in pairwise(numbers))
    return tuple(names) if counts_up else (cell,)


def _from_grid(rows: list[Row]) -> list[Row]:
    if width_of(rows) > MOST_SEATS_ACROSS or len(rows) > SAMPLE_ROWS:
        return []
    top = next(index for index, row in enumerate(rows) if len(row.filled) > 1)
    has_labels = all(map(_is_group, rows[top].filled))
    above, seats = rows[: top + has_labels], rows[top + has_labels :]
    if not seats or not all(looks_like_name(cell) for row in seats for cell in row.filled):
        return []
    if has_labels:
        labelled = {index for index, cell in enumerate(rows[top].cells) if cell}
        fits = all(index in labelled for row in seats for index in _taken(row))
    else:
        fits = _is_seating_plan(seats)
    if not fits or any(map(count_headings, above[:top] + seats)):
        return []
    people = _spread(seats)
    return [*above[:top], *people] if people else []


def _taken(row: Row) -> list[int]:
    return [index for index, cell in enumerate(row.cells) if cell]


def _is_group(label: str) -> bool:
    return is_sex(label) or bool(_GROUP.fullmatch(plain(label)))


def _is_seating_plan(rows: list[Row]) -> bool:
    """Each column holds whole names like the others, and nobody is there twice."""
    columns = [names for index in range(width_of(rows)) if (names := values_in(rows, index))]
    names = [name for column in columns for name in column]
    if len(rows) < 2 or len(columns) < FEWEST_SEATS_ACROSS or len(set(names)) < len(names):
        return False
    if any(_ADULT.match(plain(name)) for name in names):
        return False
    if sum(map(_holds_relatives, rows)) * 2 >= len(rows):
        return False
    tests = (_is_whole_in_kanji, _is_whole_in_letters)
    return any(all(mostly(column, test) for column in columns) for test in tests)


def _holds_relatives(row: Row) -> bool:
    families = [name[:2] if is_east_asian(name) else name.split()[-1] for name in row.filled]
    return any(one == other for one, other in combinations(families, 2))


def _is_whole_in_kanji(name: str) -> bool:
    return has_kanji(name) and len(name) >= SHORTEST_KANJI_NAME


def _is_whole_in_letters(name: str) -> bool:
    words = name.split()
    return len(words) > 1 and words[0][0].isupper() and words[-1][0].isupper()

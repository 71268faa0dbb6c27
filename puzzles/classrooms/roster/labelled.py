"""Reads a list with a colon on every line, where a colon cannot be the sign of a note."""

import re

from .guessing import holds_names
from .headings import NAME_FIELDS, field_of
from .limits import HEADER_SEARCH_ROWS
from .notes import is_subheading
from .table import Row, lines_of

MOST_LABELS = 12

_PAIR = re.compile(r"(\w[\w ./#-]{0,30}?) ?[:：]\s*(.*)")
_NEXT_PAIR = re.compile(
    r"(?:[,;|、]\s?|\u3000)(?=[^\W\d][\w ]{0,30}[:：])|(?<!Student)\s(?=(?:Student )?ID:)"
)
_NAME_AND_MORE = re.compile(
    r"""(?P<name>[^:：]+?)[\s,(–-]{0,3}
    (?:\b(?:(?:[Ss]tudent\ )?ID|[Ee]-?mail|学籍番号)[:：] | (?=\b\d\d?:\d\d) | [:：])
    \s*(?P<more>.*?)\)?""",
    re.VERBOSE,
)


def under_labels(text: str) -> list[Row]:
    """Read "Name: Ada Voss, ID: 20411", on one line or on several."""
    top = text.lstrip().splitlines()[:HEADER_SEARCH_ROWS]
    if sum(any(field_of(label) in NAME_FIELDS for label in _pairs(line)) for line in top) < 2:
        return []
    first, *rest = lines_of(text) or [Row(0, ())]
    records: dict[int, dict[str, str]] = {}
    record: dict[str, str] = {}
    titles = [] if _pairs(" ".join(first.filled)) else [first]
    for row in rest if titles else [first, *rest]:
        pairs = _pairs(", ".join(row.filled))
        if not pairs:
            return []
        if not record or record.keys() & pairs:
            record = records[row.number] = {}
        record |= pairs
    labels = tuple(dict.fromkeys(label for record in records.values() for label in record))
    if not 0 < len(labels) <= MOST_LABELS:
        return []
    rows = [Row(at, tuple(one.get(label, "") for label in labels)) for at, one in records.items()]
    return [*titles, Row(0, labels), *(row for row in rows if row.filled)]


def _pairs(line: str) -> dict[str, str]:
    pairs = [_PAIR.fullmatch(part.strip()) for part in _NEXT_PAIR.split(line, MOST_LABELS)]
    return {pair[1]: pair[2] for pair in pairs if pair} if all(pairs) else {}


def after_names(lines: list[Row]) -> list[Row]:
    """Read "Ada Voss ID: 20411", "Ada Voss 10:31" and "Ada Voss: here", below a title or none."""
    parts = {row: found for row in lines if (found := _NAME_AND_MORE.fullmatch(row.filled[0]))}
    names = [found["name"] for found in parts.values()]
    if any(row not in parts for row in lines[1:]) or len(set(names)) * 2 <= len(names):
        return []
    people = {
        row: Row(row.number, (found["name"], found["more"]))
        for row, found in parts.items()
        if found["more"] and not field_of(found["name"]) and not is_subheading(found["name"])
    }
    if len(people) < 2 or not holds_names(names):
        return []
    return [people.get(row, row) for row in lines]

"""Takes the times out of a sign-in sheet or a rota, where a colon would be taken for a note's."""

import re
from itertools import dropwhile

from .labelled import shared_ending
from .limits import ROWS_TO_READ
from .names import is_whole_name
from .notes import TIME
from .spaced import LONGEST_LINE, SEPARATOR
from .words import Kind, part_line

_CLOCK = rf"\b{TIME}(?::\d\d)?(?:\s?(?:[ap]\.?m|[AP]\.?M)\b\.?)?"
_TIMES = re.compile(rf"{_CLOCK}(?:(?:[\s–〜～~-]{{1,3}}| to ){_CLOCK})*")
_AROUND_A_TIME = " \u3000–-"


def without_times(text: str, first_lines: list[str]) -> str | None:
    """Return the text without its times, if most lines are plainly a name and a time."""
    if any(map(SEPARATOR.search, first_lines)):
        return None
    body = list(dropwhile(lambda line: not _untimed(line), first_lines))
    people = [_untimed(line) for line in body if ":" in line]
    if not all(people) or len(people) < 2 or len(people) * 2 <= len(body):
        return None
    if shared_ending([part_line(person).name for person in people]):
        return None  # "Ada Voss joined at 8:01"
    # Titles, and headings that no longer fit the columns, are marked as notes.
    above = first_lines[: -len(body)]
    lines = [line.strip() for line in text.splitlines()]
    lines[:ROWS_TO_READ] = (_untimed(line) or line for line in lines[:ROWS_TO_READ])
    return "\n".join(f"# {line}" if line in above else line for line in lines)


def _untimed(line: str) -> str:
    """Return what is beside the time, if that is a whole name with at most IDs and dates."""
    if len(line) > LONGEST_LINE or not _TIMES.search(line):
        return ""
    before, after = (part.strip(_AROUND_A_TIME) for part in _TIMES.split(line, maxsplit=1))
    if before.endswith(",") or (before and after and not after[0].isdecimal()):
        return ""
    rest = f"{before} {after}".strip()
    parts = part_line(rest)
    is_plain = ":" not in rest and set(parts.kinds) <= {Kind.LONG}
    return rest if is_plain and is_whole_name(parts.name) else ""

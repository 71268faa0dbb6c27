"""Takes the times out of a sign-in sheet or a rota, where a colon would be taken for a note's."""

import re

from .guessing import holds_names
from .notes import TIME
from .spaced import LONGEST_LINE, SEPARATOR

_CLOCK = rf"\b{TIME}(?::\d\d)?(?:\s?[ap]\.?m\b\.?)?+"
_TIMES = rf"{_CLOCK}(?:[\s–〜~-]{{1,3}}{_CLOCK})*"
# Words after a time may be a message, and then the time is what ends the name.
_BESIDE_A_NAME = re.compile(
    rf"^{_TIMES}\s[\s–-]* | (?<![,\s])\s[\s–-]*{_TIMES}(?=\s\d|$)", re.IGNORECASE | re.VERBOSE
)
_HEADING = re.compile(
    r"(?<!\S)(?:(?:arrival )?time(?: in| out)?|arrived|時刻|時間)(?!\S)\s*", re.IGNORECASE
)


def without_times(text: str, first_lines: list[str]) -> str | None:
    """Return the text without its column of times, if half the lines have one beside a name."""
    if any(map(SEPARATOR.search, first_lines)):
        return None
    timed = sum(map(_has_time_and_name, first_lines))
    if timed < max(2, len(first_lines) / 2):
        return None
    return "\n".join(map(_without_time, text.splitlines()))


def _has_time_and_name(line: str) -> bool:
    rest = _without_time(line)
    has_only_its_time = ":" in line and ":" not in rest
    return has_only_its_time and any(holds_names([word]) for word in rest.split())


def _without_time(line: str) -> str:
    if len(line) > LONGEST_LINE:
        return line
    if ":" not in line:
        return _HEADING.sub("", line)
    return _BESIDE_A_NAME.sub("", line.strip())

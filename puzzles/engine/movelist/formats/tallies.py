"""How many disks each peg holds, printed after a move: "A -> C, now A:2 B:0 C:1"."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...position import MAX_DISKS
from .tokens import RIGHT_ARROW

_COUNT = r"(\d{1,2})"
_GAP = r"[,; |]{1,4}"
_LABELLED = _GAP.join(rf"\b{label} ?[:=]? ?{_COUNT}" for label in "ABC")
_BRACKETED = r"[\[(]" + _GAP.join([_COUNT] * 3) + r"[\])]"
_AT_THE_END = r"(?=[\])}. ]{0,3}$)"
_TALLIES = [re.compile(f"(?im){tally}{_AT_THE_END}") for tally in (_LABELLED, _BRACKETED)]
_AFTER_A_TARGET = re.compile(rf"(?:(?:{RIGHT_ARROW}|\bto\b) ?(?:\w{{1,12}} )?\w|\w ?[へに])")


class Tally(NamedTuple):
    pattern: re.Pattern[str]
    disks: int

    def blotted_from(self, text: str) -> str:
        return self.pattern.sub(lambda match: " " * len(match[0]), text)


def find_tally(sample: str) -> Tally | None:
    """The counts start from a tower, and each move takes one from a peg at most."""
    for pattern in _TALLIES:
        matches = list(pattern.finditer(sample))
        rows = [[int(count) for count in match.groups()] for match in matches]
        if not rows or not _follows_a_move(sample, matches[-1].start()):
            continue
        disks = sum(rows[0])
        starts_as_a_tower = 0 < disks <= MAX_DISKS and max(rows[0]) >= disks - 1
        if starts_as_a_tower and all(_one_move_apart(*pair) for pair in pairwise(rows)):
            return Tally(pattern, disks)
    return None


def _follows_a_move(sample: str, offset: int) -> bool:
    line_start = sample.rfind("\n", 0, offset) + 1
    return _AFTER_A_TARGET.search(sample, line_start, offset) is not None


def _one_move_apart(before: list[int], after: list[int]) -> bool:
    changes = sorted(new - old for old, new in zip(before, after, strict=True))
    return changes in ([-1, 0, 1], [0, 0, 0])

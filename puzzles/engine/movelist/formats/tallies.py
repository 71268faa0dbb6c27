"""How many disks each peg holds, printed after a move: "A -> C, now A:2 B:0 C:1"."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...position import MAX_DISKS
from .tokens import RIGHT_ARROW

_COUNT = r"(-?\d{1,2})"  # A program that lifts from an empty peg counts below 0.
_GAP = r"[,; |]{1,4}"
_LABELLED = _GAP.join(rf"\b{label} ?[:=]? ?{_COUNT}" for label in "ABC")
_BRACKETED = r"[\[(]" + _GAP.join([_COUNT] * 3) + r"[\])]"
_AT_THE_END = r"(?=[\])}. ]{0,3}$)"
_TALLIES = [re.compile(f"(?im){tally}{_AT_THE_END}") for tally in (_LABELLED, _BRACKETED)]
_A_TARGET = re.compile(rf"{RIGHT_ARROW}|\bto\b|[へに]")
# Blotted a piece at a time, a long text needs little more memory than its own.
_PIECE = re.compile(r"(?s).{1,100000}[^\n]*")


class Tally(NamedTuple):
    pattern: re.Pattern[str]
    disks: int

    def blotted_from(self, text: str) -> str:
        pieces = (piece[0] for piece in _PIECE.finditer(text))
        return "".join(self.pattern.sub(_blank, piece) for piece in pieces)


def find_tally(sample: str) -> Tally | None:
    """Most moves have one. The counts start from a tower, and a move takes one from a peg."""
    moves = [line for line in sample.split("\n") if _A_TARGET.search(line)]
    for pattern in _TALLIES:
        matches = filter(None, map(pattern.search, moves))
        rows = [[int(count) for count in match.groups()] for match in matches]
        if 2 * len(rows) <= len(moves) or not _starts_as_a_tower(rows[0]):
            continue
        if all(_one_move_apart(*pair) for pair in pairwise(rows)):
            return Tally(pattern, sum(rows[0]))
    return None


def _starts_as_a_tower(counts: list[int]) -> bool:
    """Only on the first peg, since the pegs' own numbers, "(0, 1, 2)", would fit the last."""
    disks = sum(counts)
    return 0 < disks <= MAX_DISKS and counts[0] >= disks - 1 and min(counts) == 0


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _one_move_apart(before: list[int], after: list[int]) -> bool:
    changes = sorted(new - old for old, new in zip(before, after, strict=True))
    return changes in ([-1, 0, 1], [0, 0, 0])

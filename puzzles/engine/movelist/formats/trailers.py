"""What a program prints after every move, and is no part of it: "A -> C, now A:2 B:0 C:1"."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...position import MAX_DISKS
from ..listing import LONGEST_QUOTE
from ..reading import Overrides
from .columns import MOST_PEGS
from .moves import find_format
from .remarks import SET_OFF
from .tokens import RIGHT_ARROW
from .vocabulary import Kind

Row = tuple[str, ...]

# Too few to reach a disk whose number has two digits.
SAMPLE_LINES = 400
# "A:21" is a pile of two disks.
MOST_COUNTED = 20

_COUNT = r"(-?\d{1,2})"  # A program that lifts from an empty peg counts below 0.
_GAP = r"[,; |]{1,4}"
_LABELLED = _GAP.join(rf"\b(?:{label} ?|\w{{1,12}} ?[:=] ?){_COUNT}" for label in "ABC")
_BRACKETED = r"[\[(]" + _GAP.join([_COUNT] * 3) + r"[\])]"
_BARE = r"(?<=[^\W\d]{3}: )" + _GAP.join([_COUNT] * 3)
_AT_THE_END = r"(?=[\])}. ]{0,3}$)"
_FOR_EACH_PEG = [re.compile(f"(?im){form}{_AT_THE_END}") for form in (_LABELLED, _BRACKETED, _BARE)]
_PEG = r"'?[A-Da-d0-4]'?"
_FOR_EACH_DISK = re.compile(
    rf"(?m)\[({_PEG}(?:(?:, ?| ){_PEG}){{1,{MAX_DISKS - 1}}})\]{_AT_THE_END}"
)
# These two are positions.
_SEVERAL_PILES = re.compile(r".\[[\d, ]*\].*\[|^\[[\d, ]*\]\W*\[")
_ON_ITS_OWN = re.compile(r"(?:[^:]{0,30}:)?\W*(?:\w\W+)?\[[^\]]*\]\W*")
_PEG_NUMBERS = (("0", "1", "2"), ("1", "2", "3"))
_A_TARGET = re.compile(rf"{RIGHT_ARROW}|\bto\b|[へに]")
# Blotted a piece at a time, a long text needs little more memory than its own.
_PIECE = re.compile(r"(?s).{1,100000}[^\n]*")


class Trailer(NamedTuple):
    pattern: re.Pattern[str]
    lines: int
    disks: int | None = None
    is_like_a_move: bool = True

    def blotted_from(self, text: str) -> str:
        pieces = (piece[0] for piece in _PIECE.finditer(text))
        return "".join(self.pattern.sub(_blank, piece) for piece in pieces)


def find_trailer(sample: str, overrides: Overrides) -> Trailer | None:
    """It is one only if about as many moves are left without it."""
    lines = [line for line in sample.split("\n")[:SAMPLE_LINES] if len(line) <= LONGEST_QUOTE]
    for trailer in _candidates([line for line in lines if not _SEVERAL_PILES.search(line)]):
        found = find_format(trailer.blotted_from("\n".join(lines)), overrides)
        if found is None or not trailer.lines / 2 <= found.rows < 2 * trailer.lines:
            continue
        pattern = found.patterns[0]
        # What is left of "2 1 [1, 3]" is a counter and a disk.
        if pattern.stated or pattern.target.kind is not Kind.NUMBER or not trailer.is_like_a_move:
            return trailer
    return None


def _candidates(lines: list[str]) -> Iterator[Trailer]:
    for pattern in _FOR_EACH_PEG:
        rows = [list(map(int, row)) for row in _rows(pattern, lines)]
        if rows and _are_counts(rows):
            yield Trailer(pattern, len(rows), sum(rows[0]), is_like_a_move=False)
        elif rows and _are_top_disks(rows):
            yield Trailer(pattern, len(rows), is_like_a_move=False)
    shared = [line for line in lines if not _ON_ITS_OWN.fullmatch(line)]
    homes = [tuple(re.findall(r"\w", row[0])) for row in _rows(_FOR_EACH_DISK, shared)]
    if _are_homes(homes):
        disks = len(homes[0])
        yield Trailer(_FOR_EACH_DISK, len(homes), disks, is_like_a_move=disks == 2)
    remarks = list(filter(None, map(_remark_in, lines)))
    # One that changes is the move itself: "Move disk 1 to C (A -> C)".
    if len(remarks) > 2 and len(set(remarks)) == 1 and _A_TARGET.search(remarks[0]):
        yield Trailer(re.compile(f"(?m){re.escape(remarks[0])}$"), len(remarks))


def _remark_in(line: str) -> str:
    target = _A_TARGET.search(line)
    mark = target and SET_OFF.search(line, target.end())
    return line[mark.start() :] if mark else ""


def _rows(pattern: re.Pattern[str], lines: list[str]) -> list[Row]:
    """Those beside moves come first, since a heading may end alike: "Hanoi (0, 1, 2)"."""
    matches = list(filter(None, map(pattern.search, lines)))
    beside_moves = [match for match in matches if _A_TARGET.search(match.string)]
    chosen = beside_moves if 2 * len(beside_moves) >= len(matches) else matches
    rows = [match.groups() for match in chosen]
    return rows[1:] if rows and rows[0] in _PEG_NUMBERS else rows


def _are_counts(rows: list[list[int]]) -> bool:
    """They start from a tower, and a move takes one from a peg."""
    first, disks = rows[0], sum(rows[0])
    # Only on the first peg, since the pegs' own numbers, "(0, 1, 2)", would fit the last.
    starts_as_a_tower = 0 < disks <= MOST_COUNTED and first[0] >= disks - 1 and min(first) == 0
    return starts_as_a_tower and all(_one_move_apart(*pair) for pair in pairwise(rows))


def _one_move_apart(before: list[int], after: list[int]) -> bool:
    changes = sorted(new - old for old, new in zip(before, after, strict=True))
    return changes in ([-1, 0, 1], [0, 0, 0])


def _are_top_disks(rows: list[list[int]]) -> bool:
    """Whole piles, such as "A:32 B:0 C:1", would hold the same disks each time."""
    starts_as_a_tower = rows[0] in ([2, 1, 0], [2, 0, 1])
    shown = {frozenset("".join(map(str, row))) - {"0"} for row in rows}
    are_disks = all(0 <= top <= 9 for row in rows for top in row)
    one_stays = all(any(map(int.__eq__, *pair)) for pair in pairwise(rows))
    return starts_as_a_tower and are_disks and one_stays and len(shown) > 1


def _are_homes(rows: list[Row]) -> bool:
    """Say whether each row lists the peg of every disk, so that a move changes one entry."""
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return False
    changes = [sum(map(str.__ne__, *pair)) for pair in pairwise(rows)]
    names = {name for row in rows for name in row}
    starts_as_a_tower = max(Counter(rows[0]).values()) >= len(rows[0]) - 1
    return starts_as_a_tower and max(changes) == 1 and len(names) <= MOST_PEGS


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])

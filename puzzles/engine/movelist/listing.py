"""The moves of a whole text, in the student's own names and in a few bytes each."""

from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from .reading import Reading
from .report import Problem

IGNORED_SHOWN = 5
# This many lines in a row without a move are no longer a move list.
LONGEST_SILENCE = 20_000
# No move takes this many characters to say.
LONGEST_RECORD = 2000
LONGEST_QUOTE = 200


def is_whole(moves: int) -> bool:
    """Say whether some tower takes just so many moves: 1, 3, 7 and so on."""
    return (moves + 1).bit_count() == 1


class Written(NamedTuple):
    """One move as it was printed. What it leaves out is ""."""

    disk: str
    source: str
    target: str


class Route(NamedTuple):
    source: str  # "" if only the goal is named.
    target: str


class Stop(NamedTuple):
    """A fault, and where in the text it is."""

    offset: int
    problem: Problem
    details: dict[str, int | str]


@dataclass
class Listing:
    reading: Reading
    distinct: dict[Written, int] = field(default_factory=dict)  # Each with its index.
    sequence: "array[int]" = field(default_factory=lambda: array("H"))  # Those indexes, in order.
    offsets: "array[int]" = field(default_factory=lambda: array("I"))
    ignored: int = 0
    ignored_offsets: list[int] = field(default_factory=list)
    breaks: "array[int]" = field(default_factory=lambda: array("I"))  # Moves above other text.
    stop: Stop | None = None  # Why reading ended before the text did.
    route: Route | None = None  # A heading's. Its goal counts unless the tower starts elsewhere.
    closing_route: Route | None = None  # After a crash, it was only a smaller tower's.
    start_label: str | None = None  # Where a position or a heading surely puts the tower.
    disk_stated: bool = True  # A word says which number is the disk.
    sizes: bool = False  # The disks go by their widths.
    # Only positions show these.
    label_order: list[str] | None = None
    disks: int | None = None

    @property
    def count(self) -> int:
        return len(self.sequence)

    @property
    def has_only_a_footer(self) -> bool:
        """Say whether other text follows the moves, and none stands between them as a trace."""
        return list(self.breaks) == [self.count]

    @cached_property
    def tally(self) -> Counter[Written]:
        """How often each move occurs. Ask only once the listing is complete."""
        counts = Counter(self.sequence)
        return Counter({move: counts[index] for move, index in self.distinct.items()})

    @cached_property
    def labels(self) -> set[str]:
        """The names of the pegs that the moves use. Ask only once the listing is complete."""
        return {label for move in self.distinct for label in (move.source, move.target)}

    def may_be_the_tower(self, disks: int) -> bool:
        """Fewer disks than the moves need are only a part of the tower."""
        return disks >= self.count.bit_length()

    def written(self, number: int) -> Written:
        return list(self.distinct)[self.sequence[number]]

    def add(self, move: Written, offset: int) -> None:
        self.sequence.append(self.distinct.setdefault(move, len(self.distinct)))
        self.offsets.append(offset)

    def stopped(self, offset: int, problem: Problem, **details: int | str) -> "Listing":
        self.stop = Stop(offset, problem, details)
        return self

    def ignore(self, offset: int) -> None:
        self.ignored += 1
        if self.ignored <= IGNORED_SHOWN:
            self.ignored_offsets.append(offset)
        if self.count and self.count not in self.breaks[-1:]:
            self.breaks.append(self.count)

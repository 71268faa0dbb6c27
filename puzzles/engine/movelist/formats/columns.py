"""The lines of one print statement, seen as a table: what each column holds, and its cues."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from .tokens import Tokens, shape_of
from .vocabulary import PEG_PLACES, SIZE_RANKS, Kind

VALUES = frozenset({Kind.NUMBER, Kind.LETTER, Kind.WORD})
ARROWS = frozenset({Kind.RIGHT_ARROW, Kind.LEFT_ARROW})
_BEFORE_A_PEG = ARROWS | {Kind.FROM, Kind.TO}
_AFTER_A_PEG = {Kind.FROM_AFTER: Kind.FROM, Kind.TO_AFTER: Kind.TO}
MARKERS = _BEFORE_A_PEG | set(_AFTER_A_PEG)

MOST_PEGS = 4
# A rule holds for a column if this share of the rows obey it. The rest are slips or stray lines.
MOSTLY = 0.75
# Fewer falling numbers than this may be the disks of a program that lacks its first call.
SHORTEST_COUNTDOWN = 7


@dataclass(eq=False)
class Column:
    index: int  # Among the tokens of a row.
    place: int  # Among the columns.
    kind: Kind
    values: Sequence[str]
    before: list[Kind]  # The cues since the last column,
    after: list[Kind] = field(default_factory=list)  # and those up to the next.
    marker: Kind | None = None  # The "from", "to" or arrow that governs it,
    distance: int = 0  # and how many columns lie between them.
    holds_sizes: bool = False  # It calls the disks "small" and so on.

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.values)

    @cached_property
    def usual(self) -> str:
        return self.counts.most_common(1)[0][0]

    @property
    def varies(self) -> bool:
        return len(self.counts) > 1

    @property
    def has_few_values(self) -> bool:
        common = sum(count for _, count in self.counts.most_common(MOST_PEGS))
        return common >= MOSTLY * len(self.values)

    @property
    def beside_marker(self) -> bool:
        return not MARKERS.isdisjoint(self.before + self.after)

    @property
    def named_as_disk(self) -> bool:
        """Say whether it is the number of "disk 2" or of "2nd disk"."""
        if self.after[:1] == [Kind.SUMMARY] and not self.varies:
            return False  # "円盤を1枚" is "one disk".
        return self.follows_disk_word or self.after[:2] == [Kind.NTH, Kind.DISK]

    @property
    def is_what_moves(self) -> bool:
        """Say whether it is the number of "Move 2 from A"."""
        is_amount = set(self.values) == {"1"}
        return self.before[-1:] == [Kind.MOVE] and self.after[:1] == [Kind.FROM] and not is_amount

    @property
    def follows_disk_word(self) -> bool:
        return self.before[-1:] in ([Kind.DISK], [Kind.SIZE])

    @property
    def beside_disk_word(self) -> bool:
        return self.follows_disk_word or self.after[:1] == [Kind.DISK]

    @property
    def named_as_counter(self) -> bool:
        named = self.before[-1:] == [Kind.STEP] or self.after[:1] == [Kind.STEP_AFTER]
        return named and self.kind is Kind.NUMBER

    @cached_property
    def counts_lines(self) -> bool:
        """Say whether its numbers keep rising, or keep falling."""
        if self.kind is not Kind.NUMBER or len(self.values) < 2:
            return False
        steps = [int(later) - int(earlier) for earlier, later in pairwise(self.values)]
        if sum(step > 0 for step in steps) >= MOSTLY * len(steps):
            return True
        return len(self.values) >= SHORTEST_COUNTDOWN and set(steps) == {-1}

    @property
    def alternates(self) -> bool:
        """Say whether one value fills every second row, as the smallest disk does."""
        odd, even = self.values[::2], self.values[1::2]
        fitting = odd.count(self.usual) + len(even) - even.count(self.usual)
        return fitting >= MOSTLY * len(self.values)


def columns_of(rows: Sequence[Tokens]) -> list[Column]:
    """Return the columns of rows that have one shape."""
    columns: list[Column] = []
    run: list[Column] = []  # The columns since the last cue.
    cues: list[Kind] = []
    marker = None
    for index, kind in enumerate(shape_of(rows[0])):
        if kind in VALUES:
            values = [row[index] for row in rows]
            column = Column(index, len(columns), kind, values, cues, [], marker, len(run))
            columns.append(column)
            run.append(column)
            cues = column.after
            continue
        if kind in _AFTER_A_PEG:
            for distance, column in enumerate(reversed(run)):
                column.marker, column.distance = _AFTER_A_PEG[kind], distance
        # In "hacia la torre de X", the first word gives the direction.
        if not (kind is Kind.FROM and cues[-1:] == [Kind.TO]):
            marker = kind if kind in _BEFORE_A_PEG else None
        cues.append(kind)
        if kind is not Kind.NTH:
            run = []
    sized = list(filter(_has_names_of_sizes, columns))
    # Two such columns are pegs.
    if len(sized) == 1 and not _stands_as_a_peg(sized[0]):
        sized[0].holds_sizes = True
    return columns


def _has_names_of_sizes(column: Column) -> bool:
    names = column.counts.keys()
    # "Middle" alone is more often a peg.
    may_be_pegs = names <= PEG_PLACES.keys() and not column.beside_disk_word
    return names <= SIZE_RANKS.keys() and not may_be_pegs


def _stands_as_a_peg(column: Column) -> bool:
    is_marked = column.marker is not None and not column.distance
    return is_marked or not ARROWS.isdisjoint(column.after[:1])

"""Where a print statement puts the disk and the pegs."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..listing import Written
from ..reading import LineKind, Order
from .columns import MOST_PEGS, MOSTLY, Column, columns_of
from .tokens import Shape, Tokens, is_letter, place_of, shape_of
from .vocabulary import NO_VALUE_WORDS, Kind

# Fewer lines than this show no pattern, so they must look like moves in every other way.
FEWEST_ROWS = 3


class Table:
    """The lines of a sample that have one shape."""

    def __init__(self, rows: Sequence[Tokens]) -> None:
        self.rows = rows
        self.shape: Shape = shape_of(rows[0])
        self.columns = columns_of(rows)
        self.numbers = [column for column in self.columns if column.kind is Kind.NUMBER]

    @property
    def on_topic(self) -> bool:
        return Kind.DISK in self.shape or Kind.MOVE in self.shape


@dataclass(frozen=True)
class Pattern:
    kind: LineKind
    table: Table
    disk: Column | None
    source: Column | None
    target: Column
    stated: bool = False  # Words or an arrow give the direction.
    disk_headed: bool = False  # A heading says which column is the disk.
    order_headed: bool = False  # A heading says which peg comes first.

    @cached_property
    def fields(self) -> list[Column]:
        return [column for column in (self.disk, self.source, self.target) if column]

    @cached_property
    def labels(self) -> frozenset[str]:
        """The names of the pegs, without those of stray lines that have the same shape."""
        counts = self.target.counts + (self.source or self.target).counts
        short = len(self.table.rows) <= FEWEST_ROWS
        common = counts.most_common(MOST_PEGS)
        return frozenset(label for label, count in common if count > 1 or short)

    @cached_property
    def wording(self) -> dict[int, str]:
        """The words that do not change, by their place in the line."""
        wording = {}
        for column in self.table.columns:
            steady = column.counts[column.usual] >= MOSTLY * len(column.values)
            if steady and column.kind is not Kind.NUMBER and column not in self.fields:
                wording[column.index] = column.usual
        return wording

    @cached_property
    def has_third_peg(self) -> bool:
        """Say whether a line also names the spare peg, as a trace of the calls does."""
        others = [column for column in self.table.columns if column not in self.fields]
        return any(is_spare(column, self.source, self.target) for column in others)

    @property
    def is_plain(self) -> bool:
        """Say whether the direction is stated, and a few names come and go, as pegs do."""
        sources, targets = (self.source or self.target).counts, self.target.counts
        recur = bool(sources.keys() & targets.keys())
        return self.stated and recur and len(sources + targets) <= MOST_PEGS

    @property
    def mixes_names(self) -> bool:
        """Say whether some of three pegs are letters and the rest are words, with no stray line."""
        is_lone = len(self.table.rows) == 1 and not self.stated
        if is_lone and self.source and not is_letter(self.source.usual):
            return False  # A caption: "Goal C".
        uses = self.target.counts + self.source.counts if self.source else self.target.counts
        words = [name for name in uses if not is_letter(name)]
        # A strange word that fills its column is wording.
        steady = {column.usual for column in self.fields if not column.varies}
        strange = [word for word in words if place_of(word) is None]
        are_pegs = all(uses[word] > 1 and word not in steady for word in strange)
        if any(set(word) == {"i"} for word in strange):
            return False  # Two Roman numerals, run together.
        return are_pegs and 0 < len(words) < len(uses) <= 3

    @property
    def order(self) -> Order | None:
        if self.source is None:
            return None
        if self.source.index < self.target.index:
            return Order.SOURCE_FIRST
        return Order.DESTINATION_FIRST

    def read(self, tokens: Tokens) -> Written:
        disk = tokens[self.disk.index] if self.disk else ""
        source = tokens[self.source.index] if self.source else ""
        return Written(disk, source, tokens[self.target.index])


def is_spare(column: Column, source: Column | None, target: Column) -> bool:
    """Say whether a column always holds the one peg that the other two do not."""
    if source is None or column.kind is not target.kind:
        return False
    rows = list(zip(column.values, source.values, target.values, strict=True))
    if len(rows) < FEWEST_ROWS:
        is_capital = column.usual.isupper() and target.usual.isupper()
        return is_capital and len(set(rows[0])) == 3
    names = {*column.values, *source.values, *target.values}
    return len(names) == 3 and all(len(set(row)) == 3 for row in rows)


def find_disk(table: Table, source: Column | None, target: Column) -> Column | None:
    """Return the column that names the disk, if one does."""
    others = [column for column in table.columns if column not in (source, target)]
    numbers = [column for column in others if column.kind is Kind.NUMBER]
    named = [column for column in numbers if column.named_as_disk]
    if named:
        return max(named, key=lambda column: column.follows_disk_word)
    for column in others:
        if _is_an_unset_disk(column, source or target):
            return column
        is_a_name = column.kind is not Kind.NUMBER and column.varies and column.beside_disk_word
        # On every line of a longer list, "the smallest disk" is the top one of its peg.
        if is_a_name or (column.holds_sizes and (column.varies or len(table.rows) == 1)):
            return column
    numbers = [column for column in numbers if _may_be_disk(column, table, source, target)]
    if all(column.values == numbers[0].values for column in numbers):
        numbers = numbers[:1]  # "Pop 2 from A, push 2 to C"
    if len(numbers) > 1:
        numbers = [column for column in numbers if column.varies]
    if len(numbers) > 1:
        numbers = [column for column in numbers if column.alternates]
    return numbers[0] if numbers else None


def _is_an_unset_disk(column: Column, first_peg: Column) -> bool:
    """As in "disk undefined" and "NaN from A to C", but not "Step None: A -> C"."""
    opens_the_move = column.index == 0 and first_peg.place == 1
    stands_as_one = column.named_as_disk or column.is_what_moves or opens_the_move
    return stands_as_one and column.usual in NO_VALUE_WORDS


def _may_be_disk(column: Column, table: Table, source: Column | None, target: Column) -> bool:
    """Say whether a number that no word explains can be the disk."""
    if column.named_as_counter or column.counts_lines or is_spare(column, source, target):
        return False
    previous = table.columns[column.place - 1]
    if not column.varies:
        is_amount = column.after[:1] in ([Kind.DISK], [Kind.SUMMARY])  # "Move 1 disk"
        if column.after[:1] == [Kind.DISK] and column.place == 0 and column.usual == "2":
            is_amount = len(table.rows) > 1
        largest = len(table.rows).bit_length()
        # In a lone move, a 2 is the disk unless a word before it may say otherwise: "Case 2".
        is_last = column is table.columns[-1]
        is_by_a_peg = previous is source or (previous is target and is_last)
        if column.place == 0 or column.is_what_moves or is_by_a_peg:
            largest = max(largest, 2)
        return not is_amount and int(column.usual) <= largest
    # In "A -> C (height 2)", a word says that it is something else.
    is_remark = column.place > target.place and previous is not target and previous is not source
    return column.alternates or not (is_remark and previous.kind is Kind.WORD)

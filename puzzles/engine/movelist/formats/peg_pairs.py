"""Moves that name two pegs: "Move disk 2 from A to C", "1 3", "左から右へ", "C <- A"."""

from collections.abc import Collection
from dataclasses import replace
from enum import IntEnum
from itertools import permutations
from typing import NamedTuple

from ..reading import LineKind, Order, Overrides
from .columns import ARROWS, MOST_PEGS, Column
from .pattern import Pattern, Table, find_disk
from .tokens import is_letter, place_of
from .vocabulary import PEG_SERIES, Kind

# A line with this many names and no word of direction holds several moves, or a position.
MOST_BARE_NAMES = 5
# Every pair of columns is weighed, so only this many are: those beside a word of direction first.
MOST_CANDIDATES = 10


class Likeness(IntEnum):
    """How much a column's values look like the names of pegs."""

    NONE = 0
    POSSIBLE = 1  # Any word, if it stands where a peg would.
    PEG_WORD = 2  # "source", which may also be wording: "from source A".
    SMALL_NUMBER = 3
    SMALL_LETTER = 4
    NAME = 5  # A capital letter, or a few words that take turns.
    KNOWN = 6  # A peg that the other lines name.


class Direction(IntEnum):
    """What in the line says which way the disk goes."""

    NOTHING = 0
    ONE_WORD = 1
    ARROW = 2
    TWO_WORDS = 3


class Pair(NamedTuple):
    source: Column
    target: Column
    likeness: Likeness  # That of the weaker one.
    direction: Direction
    summed_likeness: int


def find(table: Table, overrides: Overrides, known: Collection[str] = ()) -> list[Pattern]:
    """Return the ways to read the table. There are several only where its words leave it open."""
    if holds_many_moves(table):
        return []
    chosen = chosen_disk(table, overrides)
    pairs = _pairs([column for column in table.columns if column is not chosen], known)
    if not pairs:
        return []
    best = max(pairs, key=_merit)
    stated = best.direction > Direction.NOTHING
    if not stated and best.likeness is Likeness.POSSIBLE:
        return []
    if stated:
        pairs = [best]
    else:
        pairs = [pair for pair in pairs if _merit(pair)[:4] == _merit(best)[:4]]
        pairs.sort(key=_merit, reverse=True)
    patterns = []
    for source, target, *_ in pairs:
        disk = chosen or find_disk(table, source, target)
        patterns.append(Pattern(LineKind.PEGS, table, disk, source, target, stated))
    patterns.sort(key=lambda pattern: not (pattern.disk and pattern.disk.alternates))
    if overrides.order:
        return [in_order(pattern, overrides.order) for pattern in patterns]
    if stated:
        return patterns
    return patterns + [in_order(pattern, Order.DESTINATION_FIRST) for pattern in patterns]


def chosen_disk(table: Table, overrides: Overrides) -> Column | None:
    if overrides.disk_field and 0 < overrides.disk_field <= len(table.numbers):
        return table.numbers[overrides.disk_field - 1]
    return None


def in_order(pattern: Pattern, order: Order | None) -> Pattern:
    if pattern.source is None or pattern.order is order:
        return pattern
    return replace(pattern, source=pattern.target, target=pattern.source)


def likeness(column: Column, known: Collection[str] = ()) -> Likeness:
    name = column.usual
    if column.named_as_counter or column.holds_sizes or not column.has_few_values:
        return Likeness.NONE
    if column.kind is Kind.NUMBER:
        if name[0] in "+-" and not column.beside_marker:
            return Likeness.NONE
        if column.counts_lines and not column.beside_marker and int(column.values[-1]) > 3:
            return Likeness.POSSIBLE
        beside_an_arrow = not ARROWS.isdisjoint(column.before + column.after)
        if name in known or int(name) <= MOST_PEGS or column.varies or beside_an_arrow:
            return Likeness.SMALL_NUMBER
        return Likeness.POSSIBLE
    # "a" is also an article, and the Spanish for "to".
    may_be_word = name == "a" and not column.varies and not column.beside_marker
    if name in known and not may_be_word:
        return Likeness.KNOWN
    if column.varies or (is_letter(name) and name.isupper()):
        return Likeness.NAME
    if may_be_word or place_of(name) is not None:
        return Likeness.PEG_WORD
    if is_letter(name) and name[0] in "".join(PEG_SERIES):
        return Likeness.SMALL_LETTER
    return Likeness.POSSIBLE


def holds_many_moves(table: Table) -> bool:
    names = [column for column in table.columns if likeness(column) > Likeness.POSSIBLE]
    if not any(column.beside_marker for column in table.columns):
        symbols = [column for column in table.columns if column.kind is not Kind.WORD]
        return max(len(names), len(symbols)) > MOST_BARE_NAMES
    for marker in (Kind.FROM, Kind.TO, *ARROWS):
        marked = [column for column in table.columns if column.marker is marker]
        marked = [column for column in marked if not column.distance]
        pegs = [column for column in marked if column in names]
        # Two moves name four pegs. "1 -> A -> C" and "was on A, now on C" do not.
        alike = [name for name in names if all(name.kind is peg.kind for peg in pegs)]
        if len(marked) > 2 or (len(pegs) == 2 and sum(not n.named_as_disk for n in alike) >= 4):
            return True
    return False


def _pairs(columns: list[Column], known: Collection[str]) -> list[Pair]:
    pairs = []
    likenesses = {column: likeness(column, known) for column in columns}
    likeliest = sorted(filter(likenesses.get, columns), key=lambda column: not column.beside_marker)
    for source, target in permutations(likeliest[:MOST_CANDIDATES], 2):
        if source.kind is not target.kind:
            continue
        weaker = min(likenesses[source], likenesses[target])
        direction = _direction(source, target)
        if direction is Direction.TWO_WORDS:
            # In "from A to C using B", it is no matter that the other lines name only A and B.
            weaker = min(weaker, Likeness.NAME)
        summed = sum(min(likenesses[column], Likeness.NAME) for column in (source, target))
        pair = Pair(source, target, weaker, direction, summed)
        if pair.direction is Direction.NOTHING and target.place < source.place:
            continue
        if pair.direction is Direction.NOTHING and source.values == target.values:
            continue
        if source.kind is not Kind.WORD or _are_names(pair):
            pairs.append(pair)
    return pairs


def _are_names(pair: Pair) -> bool:
    """Words are pegs if the same ones come and go, or if they stand exactly where pegs do."""
    source, target = pair.source, pair.target
    if source.varies and target.varies and source.counts.keys() & target.counts.keys():
        return True
    if all(_is_a_usual_name(column) for column in (source, target)):
        return True
    if pair.direction is Direction.TWO_WORDS:
        return True
    side_by_side = abs(source.place - target.place) == 1
    return side_by_side and pair.direction > Direction.NOTHING and Kind.DISK not in source.after


def _is_a_usual_name(column: Column) -> bool:
    name = column.usual.strip()
    is_an_article = name == "a" and not column.varies
    return place_of(name) is not None or (is_letter(name) and not is_an_article)


def _direction(source: Column, target: Column) -> Direction:
    if source.marker is Kind.FROM and target.marker is Kind.TO:
        return Direction.TWO_WORDS
    if target.marker is Kind.RIGHT_ARROW and source.place < target.place - target.distance:
        return Direction.ARROW
    if source.marker is Kind.LEFT_ARROW and target.place < source.place - source.distance:
        return Direction.ARROW
    if source.marker is Kind.FROM or target.marker is Kind.TO:
        return Direction.ONE_WORD
    return Direction.NOTHING


def _merit(pair: Pair) -> tuple[int, ...]:
    """Rank the pairs of one line. Each test only breaks a tie in those before it."""
    source, target = pair.source, pair.target
    gap = abs(source.place - target.place)
    if pair.direction is Direction.TWO_WORDS:
        gap = source.distance + target.distance
    return (
        pair.likeness > Likeness.POSSIBLE,
        not (source.named_as_disk or target.named_as_disk),
        pair.direction,
        pair.likeness,
        pair.summed_likeness,
        -gap,
        source.place < target.place,
        source.place,
    )

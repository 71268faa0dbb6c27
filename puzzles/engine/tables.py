"""Two searches that give the fewest moves to one goal from every position.

A table is indexed by the position read as a number, with A for 0 and the largest disk first.
"""

from array import array
from collections import defaultdict
from functools import lru_cache
from itertools import product

from .position import Position, carry
from .rules import Rules

_DIGITS = str.maketrans("ABCD", "0123")
_BITS_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


def index_of(rules: Rules, position: Position) -> int:
    return int(position.translate(_DIGITS), len(rules.pegs))


def position_at(rules: Rules, disks: int, index: int) -> Position:
    smallest_first = []
    for _ in range(disks):
        index, digit = divmod(index, len(rules.pegs))
        smallest_first.append(rules.pegs[digit])
    return "".join(reversed(smallest_first))


def by_positions(rules: Rules, goal: Position) -> "array[int]":
    """Search backwards, a position at a time. It suits any rules, up to about 10,000 positions."""
    earlier = _earlier_positions(rules, len(goal))
    table = [-1] * len(earlier)
    queue = [index_of(rules, goal)]
    table[queue[0]] = 0
    for index in queue:
        for before in earlier[index]:
            if table[before] < 0:
                table[before] = table[index] + 1
                queue.append(before)
    return array("i", table)


@lru_cache(maxsize=32)
def _earlier_positions(rules: Rules, disks: int) -> list[list[int]]:
    """Return, for each position, those from which one move leads to it."""
    positions = list(map("".join, product(rules.pegs, repeat=disks)))
    earlier: list[list[int]] = [[] for _ in positions]
    for index, position in enumerate(positions):
        for move in rules.options(position):
            earlier[index_of(rules, carry(position, move.move))].append(index)
    return earlier


def by_layers(rules: Rules, goal: Position) -> "array[int]":
    """Search every position at one distance at once. It suits rules whose solutions are short.

    A set of positions is one integer with a bit for each, so a move is a mask and a shift. Every
    move must be reversible, and no solution longer than 255 moves.
    """
    moves = _moves_as_shifts(rules, len(goal))
    layer = seen = 1 << index_of(rules, goal)
    # For each binary digit of a distance, the positions in whose distance it is 1.
    digits = [0] * 8
    distance = 0
    while layer:
        reached = 0
        for shift, mask in moves.items():
            reached |= (layer & mask) << shift
            reached |= (layer >> shift) & mask
        layer = reached & ~seen
        seen |= layer
        distance += 1
        for place in range(distance.bit_length()):
            if distance >> place & 1:
                digits[place] |= layer
    size = len(rules.pegs) ** len(goal)
    table = sum(_byte_for_each_bit(digit) << place for place, digit in enumerate(digits))
    return array("B", table.to_bytes(size, "little"))


def _byte_for_each_bit(bits: int) -> int:
    return int.from_bytes(f"{bits:b}".encode().translate(_BITS_AS_BYTES), "big")


@lru_cache(maxsize=16)
def _moves_as_shifts(rules: Rules, disks: int) -> dict[int, int]:
    """Return, by how much a move to the right adds to the index, the positions that allow it."""
    pegs = len(rules.pegs)
    moves: dict[int, int] = defaultdict(int)
    for route in rules.routes:
        source, target = map(rules.pegs.index, route)
        if source > target:
            continue
        elsewhere = set(range(pegs)) - {source, target}
        # Positions of the smaller disks alone in which none is in the way.
        clear = 1
        for disk in range(disks):
            weight = pegs**disk
            mask = clear << source * weight
            for larger in range(disk + 1, disks):
                mask = sum(mask << peg * pegs**larger for peg in range(pegs))
            moves[(target - source) * weight] |= mask
            clear = sum(clear << peg * weight for peg in elsewhere)
    return moves

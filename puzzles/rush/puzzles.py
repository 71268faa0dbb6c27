"""The puzzles of a run. Stored logs replay against these, so a released curve never changes."""

from functools import lru_cache
from itertools import permutations
from random import Random
from typing import NamedTuple

from puzzles.engine import generator
from puzzles.engine.position import tower
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.rulesets import CLASSIC

FEWEST_DISKS, MOST_DISKS = 3, 6
PEG_ORDERS = ["".join(order) for order in permutations("ABC")]


class Curve(NamedTuple):
    """The optimal lengths: first these, and then those round and round."""

    opening: tuple[int, ...]
    loop: tuple[int, ...]

    def lengths(self, count: int) -> list[int]:
        rounds = count // len(self.loop) + 1
        return [*self.opening, *self.loop * rounds][:count]


RUSH = "rush"
CURVES = {
    RUSH: Curve((2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, *range(8, 32)), tuple(range(32, 64))),
    "easy": Curve((2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 6), (7, 5, 7, 6, 7, 3, 7, 4)),
    "medium": Curve((3, 4, 5, 5, 6, 6, 7, 7), tuple(range(8, 16))),
    "hard": Curve((7, 9, 11, 13, 15), tuple(range(16, 32))),
}


@lru_cache(maxsize=16_384)
def puzzle_at(curve: str, seed: str, index: int, seat: int = 0) -> Puzzle:
    """None repeats until all of its length are used. Each seat has the pegs in another order."""
    *earlier, length = CURVES[curve].lengths(index + 1)
    candidates = list(_of_length(length))
    Random(f"{seed} {length}").shuffle(candidates)
    start, goal = candidates[earlier.count(length) % len(candidates)]
    swapped = str.maketrans("ABC", PEG_ORDERS[seat % len(PEG_ORDERS)])
    return Puzzle(CLASSIC, start.translate(swapped), goal.translate(swapped))


@lru_cache(maxsize=64)
def _of_length(length: int) -> list[tuple[str, str]]:
    moving = length.bit_length()
    disks = max(moving, FEWEST_DISKS)
    found = []
    for peg in CLASSIC.pegs:
        for start in sorted(generator.starts_at(CLASSIC, tower(moving, peg), length)):
            found.append((start.rjust(disks, peg), tower(disks, peg)))
    return found

"""Finds puzzles whose optimal solution has a given length."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from random import Random

from .position import Position, is_tower, tower
from .puzzle import Puzzle
from .rules import Rules
from .search import distances_to
from .tables import position_at

# Each goal costs a search of the whole graph, so both of these bound the wait.
MAX_DISKS = 8
MAX_SEARCHED_POSITIONS = 300_000
COMPARED_MOVES = 64
FEW_STARTS = 4


def starts_at(rules: Rules, goal: Position, length: int) -> list[Position]:
    """Return every start `length` moves from `goal` in which the largest disk has to move."""
    return list(_starts_at(rules, goal, length))


@lru_cache(maxsize=256)
def _starts_at(rules: Rules, goal: Position, length: int) -> tuple[Position, ...]:
    found = [index for index, moves in enumerate(distances_to(rules, goal)) if moves == length]
    starts = (position_at(rules, len(goal), index) for index in found)
    return tuple(start for start in starts if start[0] != goal[0])


def random_puzzle(rules: Rules, length: int, rng: Random) -> Puzzle | None:
    """Return a puzzle with as few disks as will do, which mostly ends in a tower."""
    for disks in range(1, MAX_DISKS + 1):
        goal = tower(disks, rules.pegs[-1])
        if starts := starts_at(rules, goal, length):
            found = Puzzle(rules, rng.choice(starts), goal)
            # Under some rules a single start is that far from the tower.
            few = len(starts) < FEW_STARTS
            return rng.choice([found, *islice(cousins(found, rng), FEW_STARTS)]) if few else found
    return None


def scattered_puzzle(rules: Rules, disks: int, lengths: range, rng: Random) -> Puzzle:
    """Draw until the start and the goal are both scattered, and the length is one of `lengths`."""
    while True:
        start, goal = ("".join(rng.choices(rules.pegs, k=disks)) for _ in range(2))
        scattered = start[0] != goal[0] and not is_tower(start) and not is_tower(goal)
        if scattered and rules.distance(start, goal) in lengths:
            return Puzzle(rules, start, goal)


def longest(rules: Rules) -> int:
    return max(distances_to(rules, tower(MAX_DISKS, rules.pegs[-1])))


def cousins(puzzle: Puzzle, rng: Random) -> Iterator[Puzzle]:
    """Yield puzzles of the same optimal length, no two with the same start or the same moves.

    Few starts are equally far from one goal (four, for level 1). When they run out the goal
    changes, and after that a disk is added.
    """
    rules, length = puzzle.rules, puzzle.solve().length
    seen: set[object] = set()
    for goal in _goals(puzzle, rng):
        starts = starts_at(rules, goal, length)
        for start in rng.sample(starts, len(starts)):
            if start in seen:
                continue
            cousin = Puzzle(rules, start, goal)
            moves = tuple(move.move for move in islice(cousin.solve().moves(), COMPARED_MOVES))
            if moves not in seen:
                seen |= {start, moves}
                yield cousin


def _goals(puzzle: Puzzle, rng: Random) -> Iterator[Position]:
    pegs, budget = puzzle.rules.pegs, MAX_SEARCHED_POSITIONS
    for disks in range(len(puzzle.goal), MAX_DISKS + 1):
        goals = list(map("".join, product(pegs, repeat=disks)))
        rng.shuffle(goals)
        for goal in sorted(goals, key=lambda goal: (goal != puzzle.goal, not is_tower(goal))):
            if (budget := budget - len(goals)) < 0:
                return
            yield goal

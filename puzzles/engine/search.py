"""For rules with no formula from every position: a search of the whole graph, kept for reuse."""

from abc import abstractmethod
from array import array
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import islice

from .errors import Flaw, MalformedError
from .legs import PlannedSolution, Transfer
from .position import Peg, Position, carry, is_tower
from .rules import DiskMove, Rules, Solution
from .tables import by_positions, index_of

MAX_TOWER_DISKS = 64
# A four-peg table is at most 66 kB, and a one-way table 118 kB.
CACHED_GOALS = 128


class SearchedRules(Rules):
    """A recurrence from tower to tower, and a search between any other positions."""

    @abstractmethod
    def transfer(self, disks: int, source: Peg, target: Peg) -> Transfer: ...

    def search(self, goal: Position) -> "array[int]":
        """Work out the table for one goal. `distances_to` keeps it."""
        return by_positions(self, goal)

    def solve_scattered(self, start: Position, goal: Position) -> Solution:
        return SearchedSolution(self, start, goal)

    def solve(self, start: Position, goal: Position) -> Solution:
        if self._is_searched(start, goal):
            return self.solve_scattered(start, goal)
        if start == goal:
            return PlannedSolution(start, goal, [])
        if len(start) > MAX_TOWER_DISKS:
            raise MalformedError(Flaw.TOO_MANY_DISKS, limit=MAX_TOWER_DISKS)
        return PlannedSolution(start, goal, [self.transfer(len(start), start[0], goal[0])])

    def distance(self, start: Position, goal: Position) -> int:
        if self._is_searched(start, goal):
            return distances_to(self, goal)[index_of(self, start)]
        return super().distance(start, goal)

    def _is_searched(self, start: Position, goal: Position) -> bool:
        self.check_puzzle(start, goal)
        if start == goal or (is_tower(start) and is_tower(goal)):
            return False
        if len(start) > self.max_scattered_disks:
            raise MalformedError(Flaw.TOO_LARGE_TO_SEARCH, limit=self.max_scattered_disks)
        return True


class SearchedSolution(Solution):
    def __init__(self, rules: Rules, start: Position, goal: Position) -> None:
        self.rules, self.start, self.goal = rules, start, goal
        self._table = distances_to(rules, goal)
        self.length = self._table[index_of(rules, start)]

    def moves(self, offset: int = 0) -> Iterator[DiskMove]:
        return islice((move for move, _after in self._walk()), min(offset, self.length), None)

    def position_after(self, step: int) -> Position:
        self.check_step(step)
        return self._positions[step]

    @cached_property
    def _positions(self) -> list[Position]:
        return [self.start, *(after for _move, after in self._walk())]

    def _walk(self) -> Iterator[tuple[DiskMove, Position]]:
        position = self.start
        for remaining in reversed(range(self.length)):
            options = ((move, carry(position, move.move)) for move in self.rules.options(position))
            move, position = next(
                option
                for option in options
                if self._table[index_of(self.rules, option[1])] == remaining
            )
            yield move, position


@lru_cache(maxsize=CACHED_GOALS)
def distances_to(rules: Rules, goal: Position) -> "array[int]":
    """Return the fewest moves to `goal` from every position."""
    if isinstance(rules, SearchedRules):
        return rules.search(goal)
    return by_positions(rules, goal)

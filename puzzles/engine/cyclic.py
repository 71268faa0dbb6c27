"""Three pegs, and disks travel only A→B→C→A."""

from array import array
from functools import cache

from .legs import Leg, PlannedSolution, Transfer, total_length
from .position import Move, Peg, Position, spare_peg, tower
from .rules import DiskMove, Solution
from .search import SearchedRules, distances_to

ROUTES = ("AB", "BC", "CA")
NEXT_PEG = {route[0]: route[1] for route in ROUTES}


class Cyclic(SearchedRules):
    name = "cyclic"
    max_scattered_disks = 10

    def allows(self, move: Move) -> bool:
        return move in ROUTES

    def transfer(self, disks: int, source: Peg, target: Peg) -> Transfer:
        return CyclicTransfer(disks, source, target)

    def solve_scattered(self, start: Position, goal: Position) -> Solution:
        return PlannedSolution(start, goal, _plan(start, goal))

    def search(self, goal: Position) -> "array[int]":
        """Join three tables of the smaller disks, one for each place of the largest."""
        if not goal:
            return array("H", [0])
        table = array("H")
        for peg in self.pegs:
            if peg == goal[0]:
                table += distances_to(self, goal[1:])
                continue
            out_of_the_way = tower(len(goal) - 1, _parking_peg(peg))
            rest = total_length(_plan(peg + out_of_the_way, goal))
            table.extend([moves + rest for moves in distances_to(self, out_of_the_way)])
        return table


def _plan(start: Position, goal: Position) -> list[Leg]:
    """The largest misplaced disk goes round by the shortest way, and has the others out of it."""
    if start == goal:
        return []
    if start[0] == goal[0]:
        return _plan(start[1:], goal[1:])
    disks, source = len(start), start[0]
    if start == tower(disks, source) and goal == tower(disks, goal[0]):
        return [CyclicTransfer(disks, source, goal[0])]
    parked = tower(disks - 1, _parking_peg(source))
    move = DiskMove(disks, source, NEXT_PEG[source])
    return [*_plan(start[1:], parked), move, *_plan(move.target + parked, goal)]


def _parking_peg(source: Peg) -> Peg:
    """Return where the smaller disks must be when a disk leaves `source`."""
    return spare_peg(source, NEXT_PEG[source])


class CyclicTransfer(Transfer):
    @property
    def length(self) -> int:
        one_peg_on, two_pegs_on = _lengths(self.disks)
        return one_peg_on if self.source + self.target in ROUTES else two_pegs_on

    def split(self) -> list[Leg]:
        direct = self.source + self.target in ROUTES
        return self.split_directly() if direct else self.split_by_detour()


@cache
def _lengths(disks: int) -> tuple[int, int]:
    if not disks:
        return 0, 0
    one_peg_on, two_pegs_on = _lengths(disks - 1)
    return 2 * two_pegs_on + 1, 2 * two_pegs_on + one_peg_on + 2

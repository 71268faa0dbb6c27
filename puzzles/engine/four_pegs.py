"""Four pegs, any direction. Towers move by Frame–Stewart, which Bousch proved optimal in 2014."""

from array import array
from dataclasses import dataclass
from functools import cache

from .legs import Leg, Transfer
from .position import Peg, Position
from .rules import DiskMove
from .search import SearchedRules
from .tables import by_layers

PEGS = "ABCD"


class FourPegs(SearchedRules):
    name = "four-pegs"
    pegs = PEGS
    max_scattered_disks = 8

    def transfer(self, disks: int, source: Peg, target: Peg) -> Transfer:
        return FrameStewart(disks, source, target)

    def search(self, goal: Position) -> "array[int]":
        return by_layers(self, goal)


class FrameStewart(Transfer):
    @property
    def length(self) -> int:
        return _best_split(self.disks)[0]

    def split(self) -> list[Leg]:
        parking, spare = (peg for peg in PEGS if peg not in (self.source, self.target))
        parked = _best_split(self.disks)[1]
        return [
            FrameStewart(parked, self.source, parking),
            OnThreePegs(self.disks - parked, self.source, self.target, parked + 1, spare),
            FrameStewart(parked, parking, self.target),
        ]


@dataclass(frozen=True)
class OnThreePegs(Transfer):
    """The larger disks travel while the smaller ones block the fourth peg."""

    spare: Peg = ""

    @property
    def length(self) -> int:
        return (1 << self.disks) - 1

    def split(self) -> list[Leg]:
        return [
            OnThreePegs(self.disks - 1, self.source, self.spare, self.smallest, self.target),
            DiskMove(self.largest, self.source, self.target),
            OnThreePegs(self.disks - 1, self.spare, self.target, self.smallest, self.source),
        ]


@cache
def _best_split(disks: int) -> tuple[int, int]:
    """Return the fewest moves for a tower, and how many of its disks to park."""
    choices = ((2 * _best_split(k)[0] + (1 << (disks - k)) - 1, k) for k in range(disks))
    return min(choices, default=(0, 0))

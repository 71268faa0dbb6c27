"""The profile's chart: how many levels were solved by the end of each day that added some."""

from dataclasses import dataclass
from datetime import date

from django.utils import timezone

from puzzles.play.models import Player

from .badges import Firsts, firsts

# As many bars as a phone has room to label.
MOST_DAYS = 7
TALLEST_PERCENT = 84


@dataclass(frozen=True)
class Bar:
    day: date
    solved: int
    perfect: int
    most: int

    @property
    def solved_top(self) -> float:
        return 100 - TALLEST_PERCENT * self.solved / self.most

    @property
    def perfect_top(self) -> float:
        return 100 - TALLEST_PERCENT * self.perfect / self.most


def bars(player: Player) -> list[Bar]:
    solved, perfect = firsts(player)
    days = sorted({timezone.localdate(at) for at in [*solved.values(), *perfect.values()]})
    return [Bar(day, _by(day, solved), _by(day, perfect), len(solved)) for day in days[-MOST_DAYS:]]


def _by(day: date, times: Firsts) -> int:
    return sum(timezone.localdate(at) <= day for at in times.values())

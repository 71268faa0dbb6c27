"""Geometry for a review's two pictures: moves to the goal, and the triangle of all positions."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from puzzles.engine.position import Position, carry
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.review import Effect, Review
from puzzles.engine.rules import Rules

CHART_LEFT, CHART_RIGHT, CHART_TOP, CHART_BOTTOM = 40, 350, 12, 150
MOST_MARKS = 60
TRIANGLE_DISKS = 5
CORNERS = {"A": (30.0, 290.0), "B": (180.0, 30.0), "C": (330.0, 290.0)}


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{self.x:g},{self.y:g}"


@dataclass(frozen=True)
class Chart:
    played: str
    optimal: str
    mistakes: list[tuple[Point, Effect]]
    most_moves: int
    most_remaining: int


@dataclass(frozen=True)
class Triangle:
    edges: str
    played: str
    optimal: str
    start: Point
    goal: Point


def chart(review: Review) -> Chart:
    """Plot the moves still needed against the count. An undo or a restart is a vertical line."""
    counts = [(0, review.optimal), *((beat.moves, beat.remaining) for beat in review.beats)]
    most_moves = max(counts[-1][0], review.optimal)
    most_remaining = max(remaining for _moves, remaining in counts)

    def point(moves: int, remaining: int) -> Point:
        x = CHART_LEFT + (CHART_RIGHT - CHART_LEFT) * moves / most_moves
        y = CHART_BOTTOM - (CHART_BOTTOM - CHART_TOP) * remaining / most_remaining
        return Point(round(x, 1), round(y, 1))

    mistakes: list[tuple[Point, Effect]] = [
        (point(beat.moves, beat.remaining), beat.effect)
        for beat in review.beats
        if beat.effect and beat.effect is not Effect.CLOSER
    ]
    played = _line(point(*count) for count in counts)
    optimal = _line([point(0, review.optimal), point(review.optimal, 0)])
    return Chart(played, optimal, mistakes[:MOST_MARKS], most_moves, most_remaining)


def triangle(puzzle: Puzzle, review: Review) -> Triangle | None:
    rules, disks = puzzle.rules, len(puzzle.start)
    if disks > TRIANGLE_DISKS or set(rules.pegs) != set(CORNERS):
        return None
    # An undo goes back along a line already drawn, and a restart follows none.
    played = _segments((beat.before, beat.after) for beat in review.beats if beat.move)
    solution = puzzle.solve()
    optimal = _line(place(solution.position_after(step)) for step in range(solution.length + 1))
    return Triangle(_edges(rules, disks), played, optimal, place(puzzle.start), place(puzzle.goal))


@cache
def _edges(rules: Rules, disks: int) -> str:
    positions = map("".join, product(rules.pegs, repeat=disks))
    return _segments((p, carry(p, move.move)) for p in positions for move in rules.options(p))


def place(position: Position) -> Point:
    """Each disk picks a corner of what is left, in which the other two pegs change places."""
    corners, x, y = dict(CORNERS), 0.0, 0.0
    for index, peg in enumerate(position, start=1):
        weight = 2 ** (len(position) - index) / (2 ** len(position) - 1)
        x, y = x + weight * corners[peg][0], y + weight * corners[peg][1]
        one, other = (name for name in corners if name != peg)
        corners[one], corners[other] = corners[other], corners[one]
    return Point(round(x, 1), round(y, 1))


def _line(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(str, points))


def _segments(pairs: Iterable[tuple[Position, Position]]) -> str:
    distinct = sorted({(min(pair), max(pair)) for pair in pairs})
    return "".join(_line(map(place, pair)) for pair in distinct)

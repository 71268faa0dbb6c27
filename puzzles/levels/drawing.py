"""Where the parts of a board go, in percent of its box, so that it stretches to any shape."""

from dataclasses import dataclass

from puzzles.engine.position import Peg, Position, is_tower, pile
from puzzles.engine.rules import Rules

COLOURS = 8
# Past this many disks the board grows taller, so that each number stays readable.
TALL_FROM = 15
TALL_ROW_PX = 13
TALL_MARGIN_PX = 84
# A lifted disk clears the flag.
FLAG_HEIGHT = 8


@dataclass(frozen=True)
class DiskShape:
    number: int
    colour: int
    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return -self.width / 2

    @property
    def half_height(self) -> float:
        return self.height / 2


@dataclass(frozen=True)
class PegShape:
    name: Peg
    x: float
    is_goal: bool


@dataclass(frozen=True)
class Way:
    """A sign on the base that shows which way disks may travel."""

    x: float
    sign: str


@dataclass(frozen=True)
class Drawing:
    pegs: list[PegShape]
    disks: list[DiskShape]
    row: float
    floor: float
    pole_top: float
    lift: float
    height_px: int | None

    @property
    def pole_height(self) -> float:
        return self.floor - self.pole_top + 1

    @property
    def base_height(self) -> float:
        return 100 - self.floor

    @property
    def base_middle(self) -> float:
        return (100 + self.floor) / 2


def draw(position: Position, pegs: str, goal: Position = "", held: Peg = "") -> Drawing:
    count, column = len(position), 100 / len(pegs)
    height_px = count * TALL_ROW_PX + TALL_MARGIN_PX if count >= TALL_FROM else None
    if height_px:
        row, floor = 100 * TALL_ROW_PX / height_px, 100 - 3200 / height_px
    else:
        row, floor = min(10.5, 58 / count), 88
    pole_top = floor - row * (max(count, 4) + 0.8)
    lift = max(0.5, pole_top - row * 1.25 - (0 if height_px else FLAG_HEIGHT))
    shapes = [
        PegShape(peg, column * (index + 0.5), is_tower(goal) and goal[0] == peg)
        for index, peg in enumerate(pegs)
    ]
    disks = []
    for shape in shapes:
        numbers = pile(position, shape.name)
        for level, number in enumerate(numbers, start=1):
            lifted = shape.name == held and level == len(numbers)
            width = column * (0.18 + 0.78 * number / count)
            y = lift if lifted else floor - row * level
            disks.append(DiskShape(number, (number - 1) % COLOURS + 1, shape.x, y, width, row))
    return Drawing(shapes, disks, row, floor, pole_top, lift, height_px)


def ways(rules: Rules) -> list[Way]:
    """Return the signs between the pegs, and at the ends for a route that wraps round."""
    pegs, routes = rules.pegs, rules.routes
    if len(routes) == len(pegs) * (len(pegs) - 1):
        return []
    signs = {(True, True): "⇄", (True, False): "→", (False, True): "←"}
    places = [(100 * n / len(pegs), pegs[n - 1], pegs[n]) for n in range(1, len(pegs))]
    places += [(edge, pegs[-1], pegs[0]) for edge in (5.0, 95.0)]
    allowed = ((x, (left + right in routes, right + left in routes)) for x, left, right in places)
    return [Way(x, signs[directions]) for x, directions in allowed if any(directions)]

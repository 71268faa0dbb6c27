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
FLAG_HEIGHT = 12
# drawing.css never makes a box taller than its width over this, so a disk keeps its proportions.
NARROWEST_BOX = 1.4
# Even the smallest disk is this many times as wide as it is thick.
FLATNESS = 2.9
# How far a disk's top face curves, as a share of its width: the eye is a little above the board.
TILT = 0.075
SHORTEST_POLE = 38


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

    @property
    def curve(self) -> float:
        return self.width * TILT * NARROWEST_BOX

    @property
    def label_y(self) -> float:
        return self.half_height + self.curve

    @property
    def curve_per_thickness(self) -> int:
        return round(100 * self.curve / self.height)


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
    # Drawn with depth and light. A thumbnail, or a very tall tower, is drawn flat.
    solid: bool

    @property
    def pole_height(self) -> float:
        return self.floor - self.pole_top

    @property
    def pad_radius(self) -> float:
        return 48 / len(self.pegs)

    @property
    def base_height(self) -> float:
        return 100 - self.floor

    @property
    def base_middle(self) -> float:
        return 95 if self.solid else (100 + self.floor) / 2


def draw(
    position: Position, pegs: str, goal: Position = "", held: Peg = "", mini: bool = False
) -> Drawing:
    count, column = len(position), 100 / len(pegs)
    height_px = count * TALL_ROW_PX + TALL_MARGIN_PX if count >= TALL_FROM else None
    solid = not mini and not height_px
    widths = [column * share for share in _widths(count)]
    if height_px:
        row, floor = 100 * TALL_ROW_PX / height_px, 100 - 3200 / height_px
    elif mini:
        row, floor = min(13, 66 / count), 90
    else:
        row, floor = min(9, 58 / count, widths[0] * NARROWEST_BOX / FLATNESS), 84
    pole_top = floor - max(row * (count + 0.9), SHORTEST_POLE)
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
            width = widths[number - 1]
            y = lift if lifted else floor - row * level
            disks.append(DiskShape(number, (number - 1) % COLOURS + 1, shape.x, y, width, row))
    return Drawing(shapes, disks, row, floor, pole_top, lift, height_px, solid)


def _widths(count: int) -> list[float]:
    """Return each disk's share of its peg's column. With more disks, the smallest is narrower."""
    widest = 0.92
    if count == 1:
        return [0.7]
    narrowest = 0.18 if count >= TALL_FROM else max(0.3, 0.62 - 0.04 * count)
    step = (widest - narrowest) / (count - 1)
    return [narrowest + step * index for index in range(count)]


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

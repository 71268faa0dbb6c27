"""Where a heading or a closing line says that the tower starts and ends."""

import re
from collections.abc import Iterator

from ..listing import Listing, Route
from .surroundings import EDGE_CHARACTERS, from_the_last_move, heading_above
from .tokens import tidy, tokenize

_PEG = r"(?:peg|rod|pole|tower|pin|post|stack|needle)"
# Not the start of a time, a pile or a sum.
_NAME = rf"(?:{_PEG} )?['\"]?(\w{{1,12}})\b(?![^\w\n]? ?\d|\^| dis[ck]s)"
_SPELLED_OUT = (
    re.compile(rf"(?i)\bfrom {_NAME}['\"]? to {_NAME}"),
    re.compile(r"([A-Za-z\d]) ?から ?[柱棒杭塔]? ?([A-Za-z\d]) ?[へに]"),
)
# "Solving 4 disks from A to B" heads the next run.
_IS_OVER = re.compile(r"(?i)\b(?:moved|took|solved|finished|transferred|are)\b|しました")
_DENIES = re.compile(r"(?i)\bnot\b|^\W*(?:error|wrong|fail|oops)")
_CLOSING = (
    re.compile(
        rf"(?i)\b(\d\d?|all)(?: the)? dis[ck]s(?: [a-z]+){{0,4}}"
        rf" from {_NAME} to {_NAME}(?!.*\bto\b)"
    ),
    re.compile(r"(\d\d?)枚.{0,8}?([A-Za-z\d])から[柱棒杭塔]?([A-Za-z\d])[へに]移動しました"),
)
# With no source to check it by, a number may count the pegs in another way than the moves do.
_ALL_ARE_THERE = re.compile(
    r"(?i)\W*(?:\w+\W+)?all (?:the )?(?:\d\d? )?dis[ck]s"
    r"(?: (?:are|were|have|been|now|successfully|moved))+"
    rf" (?:on|to) (?:the )?(?:{_PEG} )?([^\W\d]{{1,12}})(?: {_PEG})?(?:[.!]| *$)"
)


def _ways_to_name(role: str) -> tuple[re.Pattern[str], ...]:
    """As in "Start peg (1-3): 2" or "start on the left", and in "A is the source"."""
    role_first = (
        rf"(?:{role})(?: {_PEG}|の?[柱棒杭塔])?(?: \(.{{0,20}}\))? ?(?:[:=] *|is |on (?:the )?)"
    )
    return re.compile(f"(?i){role_first}{_NAME}"), re.compile(rf"(?i)\b{_NAME} is the (?:{role})")


_START = _ways_to_name(r"\b(?:source|start(?:s|ing)?|origin)|移動元|出発|開始")
_GOAL = _ways_to_name(r"\b(?:target|destination|goal|ends?)|移動先|目的|ゴール")


def sure_route(text: str, first_move: int, likely: Route | None) -> Route | None:
    """A program is failed for breaking this, so a heading that might be misread gives none."""
    heading = heading_above(text, first_move)
    # A trace goes on to name the ends of each smaller tower.
    opening = heading + tidy(text[first_move : first_move + EDGE_CHARACTERS])
    starts, goals = _names(_START, heading), _names(_GOAL, heading)
    is_said_once = len(_names(_START, opening)) == len(_names(_GOAL, opening)) == 1
    if is_said_once and len(starts) == len(goals) == 1 and starts != goals:
        return Route(*starts, *goals)
    for wording in _SPELLED_OUT:
        for ends in wording.findall(heading):
            if tokenize(" ".join(ends)) == likely:
                return likely
    return None


def closing_route(text: str, listing: Listing) -> Route | None:
    """Read a last line such as "Moved 3 disks from A to C"."""
    if not listing.has_only_a_footer:
        return None
    footer = from_the_last_move(text, listing.offsets[-1])[1:]
    reports = [line for line in footer if _IS_OVER.search(line) and not _DENIES.search(line)]
    routes = (route for line in reports for route in _routes_in(line, listing))
    return next(routes, None)


def _routes_in(line: str, listing: Listing) -> Iterator[Route]:
    for wording in _CLOSING:
        for disks, *ends in wording.findall(line):
            names = tokenize(" ".join(ends))
            # Fewer disks than the moves need are only a part of the tower.
            is_the_tower = not disks.isdecimal() or int(disks) >= listing.count.bit_length()
            if is_the_tower and len(names) == len(ends):
                yield Route(*names)
    if (match := _ALL_ARE_THERE.match(line)) and len(goal := tokenize(match[1])) == 1:
        yield Route(listing.written(0).source, *goal)


def _names(wordings: tuple[re.Pattern[str], ...], text: str) -> set[str]:
    names = [name for wording in wordings for name in wording.findall(text)]
    return set(tokenize(" ".join(names)))

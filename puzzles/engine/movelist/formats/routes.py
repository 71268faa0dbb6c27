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
_LONE_NAME = rf"(?:the )?(?:{_PEG} )?['\"]?([^\W\d]{{1,12}})['\"]?(?: {_PEG})?"
_ALL_ARE_THERE = re.compile(
    r"(?i)\W*(?:\w+\W+)?all (?:the )?(?:\d\d? )?dis[ck]s"
    r"(?: (?:are|were|have|been|now|successfully|moved))+"
    rf" (?:on|to) {_LONE_NAME}(?:[.!]| *$)"
)
# A pile or a list of pegs would go on.
_LAST_NAME = rf"{_LONE_NAME}(?=[.!:) =*-]*$| (?:using|via|in) )"
_TOWER_GOES = (
    re.compile(
        r"(?i)\b(\d\d?|all)(?: the)? (?:dis[ck]s|rings)(?: (?:must|should|will|be|go|moved))*"
        rf" (?:to|onto|end up on) {_LAST_NAME}"
    ),
    re.compile(
        r"(\d\d?(?=枚)|すべて|全て|全部)枚?の?(?:円[盤板]|ディスク)?を"
        r" ?[柱棒杭塔]? ?([A-Za-z]) ?[へに]"
    ),
)


def _ways_to_name(role: str, name: str = _NAME) -> tuple[re.Pattern[str], ...]:
    """As in "Start peg (1-3): 2" or "start on the left", and in "A is the source"."""
    role_first = (
        rf"(?:{role})(?: {_PEG}|の?[柱棒杭塔])?(?: \(.{{0,20}}\))? ?(?:[:=] *|is |on (?:the )?)"
    )
    return re.compile(f"(?im){role_first}{name}"), re.compile(rf"(?i)\b{_NAME} is the (?:{role})")


_START_WORDS = r"\b(?:source|start(?:s|ing)?|origin)|移動元|出発|開始"
_GOAL_WORDS = r"\b(?:target|destination|goal|ends?)|移動先|目的|ゴール"
_START, _GOAL = _ways_to_name(_START_WORDS), _ways_to_name(_GOAL_WORDS)
_LONE_START = _ways_to_name(_START_WORDS, _LAST_NAME)
_LONE_GOAL = _ways_to_name(_GOAL_WORDS, _LAST_NAME)


def note_ends(listing: Listing, text: str, shown_start: str | None) -> None:
    """`shown_start` is where a position above the moves has the tower."""
    listing.closing_route = _closing_route(text, listing)
    if route := _sure_route(text, listing.offsets[0], listing.route):
        listing.route, listing.start_label = route, route.source
        return
    start, goal = _lone_ends(text, listing)
    listing.start_label = shown_start or start or None
    if goal:
        listing.route = Route("", goal)


def _sure_route(text: str, first_move: int, likely: Route | None) -> Route | None:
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


def _lone_ends(text: str, listing: Listing) -> Route:
    """Read a heading such as "Start: B" or "Moving 3 disks to C"."""
    first_move, last_move = listing.offsets[0], listing.offsets[-1]
    heading = heading_above(text, first_move)
    opening = heading + tidy(text[first_move : min(last_move, first_move + EDGE_CHARACTERS)])
    starts, goals = _names(_LONE_START, heading), _names(_LONE_GOAL, heading)
    for disks, name in _towers_sent(heading):
        if _is_the_whole_tower(disks, listing):
            goals.update(tokenize(name))
    # A trace goes on to name the ends of each smaller tower.
    start = _only(starts) if _names(_LONE_START, opening) == starts else ""
    is_a_trace = len(_towers_sent(opening)) > 1 or _names(_LONE_GOAL, opening) - goals
    return Route(start, "" if is_a_trace else _only(goals))


def _towers_sent(text: str) -> set[tuple[str, str]]:
    lines = [line for line in text.split("\n") if not _DENIES.search(line)]
    return {found for line in lines for wording in _TOWER_GOES for found in wording.findall(line)}


def _only(names: set[str]) -> str:
    return min(names) if len(names) == 1 else ""


def _is_the_whole_tower(disks: str, listing: Listing) -> bool:
    """Fewer disks than the moves need are only a part of it."""
    return not disks.isdecimal() or int(disks) >= listing.count.bit_length()


def _closing_route(text: str, listing: Listing) -> Route | None:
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
            if _is_the_whole_tower(disks, listing) and len(names) == len(ends):
                yield Route(*names)
    if (match := _ALL_ARE_THERE.match(line)) and len(goal := tokenize(match[1])) == 1:
        yield Route("", *goal)


def _names(wordings: tuple[re.Pattern[str], ...], text: str) -> set[str]:
    names = [name for wording in wordings for name in wording.findall(text)]
    return set(tokenize(" ".join(names)))

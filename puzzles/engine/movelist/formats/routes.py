"""Where a heading or a closing line says that the tower starts and ends."""

import re
from collections.abc import Iterator

from ..listing import Listing, Route
from .end_words import (
    ANY_GOAL_WORDS,
    ANY_START_WORDS,
    GOAL_WORDS,
    JAPANESE_NAME,
    LONE_NAME,
    PEG,
    ROLES_PEG,
    START_WORDS,
)
from .lone_ends import is_the_whole_tower
from .surroundings import from_the_first_move, from_the_last_move, heading_above
from .tokens import is_letter, place_of, tidy, tokenize

_Wordings = tuple[re.Pattern[str], ...]

# Not the start of a time, a pile or a sum.
_NAME = rf"(?:{PEG} )?['\"]?(\w{{1,12}})\b(?![^\w\n]? ?\d|\^| dis[ck]s)"
# A bare number may be a choice in a menu: "1: start".
_LABEL = r"((?<![A-Za-z\d])[A-Z]|(?<=[柱棒杭塔])\d)"
_SPELLED_OUT = (
    re.compile(rf"(?i)\bfrom (?:the )?{_NAME}['\"]?(?: {PEG})? to (?:the )?{_NAME}"),
    re.compile(r"([A-Za-z\d]) ?から ?[柱棒杭塔]? ?([A-Za-z\d]) ?[へに]"),
)
# "Solving 4 disks from A to B" heads the next run.
_IS_OVER = re.compile(r"(?i)\b(?:moved|took|solved|finished|transferred|are)\b|ました")
_DENIES = re.compile(r"(?i)\bnot\b|^\W*(?:error|wrong|fail|oops)")
_AMOUNT_OF_DISKS = re.compile(r"(?<!\d)(\d\d?) ?(?:dis[ck]|枚)")
_CLOSING = (
    re.compile(
        rf"(?i)\b(?:(\d\d?|all)(?: the)? dis[ck]s|the tower)(?: [a-z]+){{0,4}}"
        rf" from {_NAME} to {_NAME}(?!.*\bto\b)"
    ),
    re.compile(r"(\d\d?)枚.{0,8}?([A-Za-z\d])から[柱棒杭塔]?([A-Za-z\d])[へに]移動しました"),
)
_ALL_ARE_THERE = (
    re.compile(
        r"(?i)\W*(?:\w+\W+)?all (?:the )?(?:\d\d? )?dis[ck]s"
        r"(?: (?:are|were|have|been|now|successfully|moved))+"
        rf" (?:on|to) {LONE_NAME}(?:[.!]| *$)"
    ),
    re.compile(
        r"\W*(?:\w+\W+)?(?:すべて|全て|全部)の(?:円[盤板]|ディスク)[がを]"
        rf"{JAPANESE_NAME}[へに](?:移動し|移[しり]|動かし)ました"
    ),
)
_LABELLED_END = rf"{ROLES_PEG} ?[:=] ?[柱棒杭塔]?['\"]?\w{{1,12}}\W{{0,12}}"
_BANNER = re.compile(
    rf"(?i)\W*(?:{ANY_START_WORDS}){_LABELLED_END}(?:{ANY_GOAL_WORDS}){_LABELLED_END}"
)


def _ways_to_name(role: str) -> _Wordings:
    """As in "Start peg (1-3): 2" or "start on the left", "A is the source" and "A: source"."""
    role_first = rf"(?:{role}){ROLES_PEG}(?: \(.{{0,20}}\))? ?(?:[:=] *|is |on (?:the )?)"
    return (
        re.compile(f"(?i){role_first}[柱棒杭塔]?{_NAME}"),
        re.compile(rf"(?i)\b{_NAME} is the (?:{role})"),
        re.compile(rf"{_LABEL} ?[:=は] ?(?i:{role})[点地]?(?= *(?:[,、。)\n]|$))"),
    )


_USUAL_ROLES = _ways_to_name(START_WORDS), _ways_to_name(GOAL_WORDS)
_ANY_ROLES = _ways_to_name(ANY_START_WORDS), _ways_to_name(ANY_GOAL_WORDS)


def amounts_of_disks(text: str) -> set[int]:
    return set(map(int, _AMOUNT_OF_DISKS.findall(text)))


class NamedRoutes:
    """The routes of the lines that were read as headings or traces."""

    def __init__(self) -> None:
        self.amounts: dict[Route, set[int]] = {}  # Of the disks that are said to take each.
        self.is_traced = False

    def note(self, route: Route, record: str, *, among_moves: bool) -> None:
        self.is_traced |= among_moves and route not in self.amounts
        self.amounts.setdefault(route, set()).update(amounts_of_disks(record))

    def of_the_tower(self, listing: Listing) -> Route | None:
        """Return the first, unless it may be a smaller tower's in a trace or a lesson."""
        if self.is_traced or not self.amounts:
            return None
        (route, amounts), *others = self.amounts.items()
        if not route.source or (amounts == {1} and listing.count != 1):
            return None
        disks = max(amounts, default=0)
        are_smaller = all(amount < disks for _, theirs in others for amount in theirs)
        return route if not others or (are_smaller and listing.may_be_the_tower(disks)) else None


def labels_both_ends(line: str) -> bool:
    """Say whether a line is no more than "Source: A, Target: C"."""
    return _BANNER.fullmatch(tidy(line)) is not None


def sure_route(text: str, listing: Listing) -> Route | None:
    """A program is failed for breaking this, so a heading that might be misread gives none."""
    first_move = listing.offsets[0]
    heading = heading_above(text, first_move)
    below = from_the_first_move(text, first_move)
    return (
        _by_roles(_USUAL_ROLES, heading, below, listing)
        or _spelled_out(heading, listing.route)
        or _by_roles(_ANY_ROLES, heading, below, listing)
        or _in_the_one_banner(heading, below, listing)
    )


def _in_the_one_banner(heading: str, below: str, listing: Listing) -> Route | None:
    """It stands out even from moves that have the same words: "Move disk 1 from: A to: C"."""
    banners = list(filter(labels_both_ends, heading.split("\n")))
    if len(banners) != 1 or any(map(labels_both_ends, below.split("\n"))):
        return None
    return _by_roles(_ANY_ROLES, banners[0], "", listing)


def _by_roles(
    roles: tuple[_Wordings, _Wordings], heading: str, below: str, listing: Listing
) -> Route | None:
    ends: list[str] = []
    for role in roles:
        names = _names(role, heading)
        # A trace goes on to name the ends of each smaller tower.
        if len(names) != 1 or _names(role, heading + below) != names:
            return None
        ends += names
    are_pegs = all(_may_be_a_peg(name, listing) for name in ends)
    return Route(*ends) if are_pegs and ends[0] != ends[1] else None


def _may_be_a_peg(name: str, listing: Listing) -> bool:
    """A faulty list may never name it. Beside a peg 0, another number counts the pegs from 1."""
    if name in listing.labels:
        return True
    if name.isdecimal():
        return "0" not in listing.labels
    return is_letter(name) or place_of(name) is not None


def _spelled_out(heading: str, likely: Route | None) -> Route | None:
    pairs = (ends for wording in _SPELLED_OUT for ends in wording.findall(heading))
    return likely if any(tokenize(" ".join(ends)) == likely for ends in pairs) else None


def closing_route(text: str, listing: Listing) -> Route | None:
    """Read a last line such as "Moved 3 disks from A to C"."""
    if not listing.has_only_a_footer:
        return None
    footer = from_the_last_move(text, listing.offsets[-1])[1:]
    reports = [line for line in footer if not _DENIES.search(line)]
    routes = (route for line in reports for route in _routes_in(line, listing))
    return next(routes, None)


def _routes_in(line: str, listing: Listing) -> Iterator[Route]:
    if labels_both_ends(line) and (route := _by_roles(_ANY_ROLES, line, "", listing)):
        yield route
    if not _IS_OVER.search(line):
        return
    for wording in _CLOSING:
        for disks, *ends in wording.findall(line):
            names = tokenize(" ".join(ends))
            if is_the_whole_tower(disks, listing) and len(names) == len(ends):
                yield Route(*names)
    for wording in _ALL_ARE_THERE:
        if (match := wording.match(line)) and len(goal := tokenize(match[1])) == 1:
            yield Route("", *goal)


def _names(wordings: _Wordings, text: str) -> set[str]:
    names = [name for wording in wordings for name in wording.findall(text)]
    return set(tokenize(" ".join(names)))

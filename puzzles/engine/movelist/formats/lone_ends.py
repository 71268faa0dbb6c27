"""A line above the moves that names only the tower's start, or only its goal.

One peg cannot be checked against another, and a trace or a lesson names many in passing. So the
whole line must be the statement, and a number, which may count the pegs another way, will not do.
"""

import re

from ..listing import Listing, Route
from .end_words import GOAL_WORDS, JAPANESE_NAME, LONE_NAME, ROLES_PEG, START_WORDS
from .surroundings import from_the_first_move, heading_above
from .tokens import is_letter, tokenize

_TOWER = r"(?:all (?:the )?|the )?(?P<disks>\d\d? |(?<=all )|(?<=all the ))(?:dis[ck]s|rings)"
_JAPANESE_TOWER = r"(?:(?P<disks>\d\d?)枚|すべて|全て|全部)の?(?:円[盤板]|ディスク)?"
_ARE_AT_FIRST = rf"最初は?、?{_JAPANESE_TOWER}[はが]?(?:すべて|全て|全部)?"
_ARE_MOVED = r"[へに](?:移動?|動か)(?:します|する?)?"
_START_ON = rf"(?:(?:initially|at first),? )?{_TOWER} (?:start|begin|are) on"
_ONLY_FULL_PILE = r"[^\d\n]{0,40}\b(?P<peg>[A-Z])['\"]? ?[:=] ?\[\d[\d, ]*\][^\d\n]{0,40}"
_TAKEN_BACK = re.compile(r"(?i)\b(?:again|changed|instead)\b|もう一度|変更|再入力")


def _whole_lines(*wordings: str) -> tuple[re.Pattern[str], ...]:
    margin = r"[^\w\n]{0,40}"
    return tuple(re.compile(f"(?im)^{margin}(?:{wording}){margin}$") for wording in wordings)


def _labelled(role: str) -> str:
    return rf"(?:enter )?(?:the )?(?:{role}){ROLES_PEG} ?(?:[:=>]|is) *[柱棒杭塔]?{LONE_NAME}"


_STARTS = _whole_lines(
    _labelled(START_WORDS),
    rf"(?:initial|start(?:ing)?|初期){_ONLY_FULL_PILE}",
    rf"{_TOWER} (?:start|begin) on {LONE_NAME}",
    rf"(?:initially|at first),? {_TOWER} are on {LONE_NAME}",
    rf"{_ARE_AT_FIRST}{JAPANESE_NAME}にあります(?:。これ.{{1,30}})?",
)
_GOALS = _whole_lines(
    _labelled(f"{GOAL_WORDS}|目的地|目標"),
    rf"(?:goal|target|目標){_ONLY_FULL_PILE}",
    rf"(?:(?:goal|task|aim|objective): )?(?:move|moving|transfer|transferring) {_TOWER}"
    rf" (?:to|onto) {LONE_NAME}(?: (?:using|via) [\w ]{{1,30}})?",
    rf"{_TOWER} (?:must|should|will) (?:go to|be moved to|end(?: up)? on) {LONE_NAME}",
    rf"(?:目標: ?)?{_JAPANESE_TOWER}を{JAPANESE_NAME}{_ARE_MOVED}",
    # A pronoun is the tower only just after its start.
    rf"{_START_ON} [\w ]{{1,20}}[.,]?\s(?:move|transfer) them(?: all)? to {LONE_NAME}",
    rf"{_ARE_AT_FIRST}.{{1,10}}にあります。?\s?これら?を(?:すべて|全部)?{JAPANESE_NAME}{_ARE_MOVED}",
)


def lone_ends(text: str, listing: Listing) -> Route:
    """Return the start and the goal, with "" for one that is not surely named."""
    first_move = listing.offsets[0]
    heading = heading_above(text, first_move)
    below = from_the_first_move(text, first_move)
    return Route(*(_peg_named(wordings, heading, below, listing) for wordings in (_STARTS, _GOALS)))


def _peg_named(
    wordings: tuple[re.Pattern[str], ...], heading: str, below: str, listing: Listing
) -> str:
    statements = [found for wording in wordings for found in wording.finditer(heading)]
    # A trace goes on to name the ends of each smaller tower.
    if any(found.re.search(below) for found in statements):
        return ""
    if not all(is_the_whole_tower(found.groupdict().get("disks"), listing) for found in statements):
        return ""
    if any(_is_taken_back(found, listing) for found in statements):
        return ""
    names = tokenize(" ".join(found["peg"] for found in statements))
    pegs = {name for name in names if name in listing.labels or is_letter(name)}
    return pegs.pop() if len(pegs) == 1 else ""


def _is_taken_back(statement: re.Match[str], listing: Listing) -> bool:
    """As by "That is the source. Try again: C", on the next line."""
    next_line = statement.string[statement.end() :].lstrip().partition("\n")[0]
    words = tokenize(next_line)
    pegs = listing.labels.intersection(words) - {statement["peg"]}
    return pegs == set(words[-1:]) and _TAKEN_BACK.search(next_line) is not None


def is_the_whole_tower(disks: str | None, listing: Listing) -> bool:
    """`disks` is the amount as it was written. None at all means every disk."""
    return not disks or disks.lower() == "all" or listing.may_be_the_tower(int(disks))

"""A puzzle as people ask for it: a number of disks, or positions typed in any case or width."""

import unicodedata
from dataclasses import dataclass

from .errors import Flaw, MalformedError
from .position import MAX_DISKS, Position, tower
from .rules import Rules, Solution
from .rulesets import CLASSIC, rules_named


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    start: Position
    goal: Position

    def solve(self) -> Solution:
        return self.rules.solve(self.start, self.goal)


def typed_position(text: str) -> Position:
    return "".join(unicodedata.normalize("NFKC", text).upper().split())


def read_puzzle(
    *,
    rules: str = "",
    disks: int | None = None,
    start: str = "",
    goal: str = "",
    to: str = "",
    max_disks: int = MAX_DISKS,
) -> Puzzle:
    """Fill in what is not given: a tower on the first peg, and a tower on `to` or the last peg.

    A goal of one letter is a tower on that peg.
    """
    ruleset = rules_named(rules) if rules else CLASSIC
    start, goal, to = map(typed_position, (start, goal, to))
    count = len(start or goal) if disks is None else disks
    if count > max_disks:
        raise MalformedError(Flaw.TOO_MANY_DISKS, limit=max_disks)
    if start and count != len(start):
        raise MalformedError(Flaw.DISKS_DIFFER, start=len(start), goal=count)
    if len(to) > 1:
        raise MalformedError(Flaw.UNKNOWN_PEG, peg=to[:20], pegs=", ".join(ruleset.pegs))
    if len(goal) == 1:
        goal, to = "", goal
    start = start or tower(max(count, 0), ruleset.pegs[0])
    goal = goal or tower(max(count, 0), to or ruleset.pegs[-1])
    ruleset.check_puzzle(start, goal)
    return Puzzle(ruleset, start, goal)

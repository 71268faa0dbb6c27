"""The solver's form describes one puzzle twice: as disks and a goal peg, and as two positions.

solver.js keeps the two in step. Without it, whichever was changed wins.
"""

from collections.abc import Mapping
from dataclasses import astuple, dataclass
from typing import Any

from puzzles.engine.position import is_tower
from puzzles.engine.puzzle import Puzzle, typed_position
from puzzles.engine.rulesets import CLASSIC, RULESETS

# The goal peg of a goal that is not a tower on one of the pegs offered.
AS_ARRANGED = "-"


@dataclass(frozen=True)
class Fields:
    disks: str = ""
    to: str = ""
    rules: str = ""
    start: str = ""
    goal: str = ""

    @classmethod
    def read(cls, query: Mapping[str, Any]) -> "Fields":
        return cls(
            disks=query.get("disks", "").strip(),
            to=typed_position(query.get("to", "")),
            rules=query.get("rules", ""),
            start=typed_position(query.get("start", "")),
            goal=typed_position(query.get("goal", "")),
        )

    @classmethod
    def unpack(cls, packed: str) -> "Fields":
        return cls(*packed.split("|")[:5])

    @property
    def packed(self) -> str:
        return "|".join(astuple(self))

    @property
    def pegs(self) -> str:
        return RULESETS.get(self.rules, CLASSIC).pegs

    @property
    def middle_pegs(self) -> str:
        return self.pegs[1:-1]

    @property
    def goal_peg(self) -> str:
        """Return the choice of goal peg that describes `goal`."""
        if not self.goal or not is_tower(self.goal) or self.goal[0] not in self.pegs[1:]:
            return AS_ARRANGED
        return "" if self.goal[0] == self.pegs[-1] else self.goal[0]

    @property
    def is_towers(self) -> bool:
        """Say whether a number of disks and a goal peg say all that the positions do."""
        from_first_peg = self.start == self.pegs[0] * len(self.goal)
        return from_first_peg and self.goal_peg != AS_ARRANGED


def shown(query: Mapping[str, Any], puzzle: Puzzle | None) -> Fields:
    """Return what the form's fields hold: the puzzle, or else what was asked for."""
    if puzzle is None:
        return Fields.read(query)
    ends = Fields(rules=puzzle.rules.name, start=puzzle.start, goal=puzzle.goal)
    return Fields(str(len(ends.start)), ends.goal_peg, ends.rules, ends.start, ends.goal)


def from_form(query: Mapping[str, Any]) -> dict[str, str]:
    """Return the query string of the puzzle that a submitted form means."""
    asked = _puzzle_meant(Fields.read(query), Fields.unpack(query["shown"]))
    for name in ("rules", "notation", "interval"):
        asked[name] = query.get(name, "")
    return {name: value for name, value in asked.items() if value}


def _puzzle_meant(now: Fields, before: Fields) -> dict[str, str]:
    towers = {"disks": now.disks, "to": "" if now.to == AS_ARRANGED else now.to}
    if not now.start and not now.goal:
        return towers
    if not now.start and len(now.goal) == 1:
        return {"disks": now.disks or "1", "to": now.goal}
    if (now.start, now.goal) == (before.start, before.goal):
        if now.disks != before.disks or before.is_towers:
            return towers
        if now.to not in (before.to, AS_ARRANGED):
            return {"start": now.start, "to": now.to}
    if now.is_towers:
        return {"disks": str(len(now.start)), "to": now.goal_peg}
    return {"start": now.start, "goal": now.goal}

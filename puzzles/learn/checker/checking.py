"""The checker as the page, the API, the command and assignments all use it."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine import movelist
from puzzles.engine.position import MAX_DISKS, tower
from puzzles.engine.puzzle import typed_position
from puzzles.engine.rules import Rules
from puzzles.engine.rulesets import CLASSIC, rules_named
from puzzles.guards import heavy_work
from puzzles.guards.rate_limits import AddressLimit
from puzzles.guards.refusals import RefusedError

from . import replay_links, verdicts

MAX_BYTES = 50_000_000
SLOW_FROM_CHARACTERS = 4000
CHECKS = AddressLimit("check", per_minute=600)


@dataclass(frozen=True)
class Checked:
    rules: Rules
    report: movelist.Report

    @property
    def passed(self) -> bool:
        return self.report.passed

    @property
    def passed_on_a_guess(self) -> bool:
        return self.passed and self.report.reading.doubt is movelist.Doubt.DISKS

    @property
    def title(self) -> str:
        if self.passed_on_a_guess:
            return _("Solved, if the number of disks was %(disks)s") % {"disks": self.report.disks}
        return str(verdicts.TITLES[self.report.verdict])

    @property
    def finding(self) -> str:
        return verdicts.finding(self.report)

    @property
    def counted_to(self) -> str:
        return verdicts.counted_to(self.report)

    @property
    def likely_bug(self) -> str:
        return str(verdicts.BUGS[self.report.likely_bug]) if self.report.likely_bug else ""

    @property
    def other_height(self) -> str:
        if not self.report.solves_instead:
            return ""
        text = _(
            "These moves are a whole solution for %(solved)s disks. First check that you ran your "
            "program with %(disks)s."
        )
        return text % {"solved": self.report.solves_instead, "disks": self.report.disks}

    @property
    def question(self) -> str:
        doubt = self.report.reading.doubt
        return str(verdicts.QUESTIONS[doubt]) if doubt else ""

    @property
    def number_fields(self) -> range:
        return range(1, self.report.reading.number_fields + 1)

    @property
    def reading(self) -> list[str]:
        return verdicts.how_it_was_read(self.report.reading)

    @property
    def replay(self) -> replay_links.Link | None:
        return replay_links.link(self.rules, self.report)

    def as_json(self) -> dict[str, Any]:
        report = self.report
        return {
            "verdict": report.verdict.value,
            "disks": report.disks,
            "moves": report.moves,
            "optimal": None if report.optimal is None else str(report.optimal),
            "line": report.line,
            "message": f"{self.finding} {self.likely_bug or self.other_height}".strip(),
            "position": report.position,
            "problem": report.problem,
            "likely_bug": report.likely_bug,
            "reading": self.reading,
            "doubt": report.reading.doubt,
            "question": self.question or None,
        }


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        message = _("That is too large. The limit is %(limit)s MB.")
        raise RefusedError(413, "too_large", message % {"limit": MAX_BYTES // 1_000_000})


def check(
    text: str,
    rules: str = "",
    disks: int | None = None,
    start: str = "",
    goal: str = "",
    overrides: movelist.Overrides | None = None,
    *,
    start_may_be_a_peg: bool = False,
) -> Checked:
    """Judge `text`. A `goal` of one letter stands for a tower on that peg, as a `start` may."""
    check_size(len(text))
    if len(text) > SLOW_FROM_CHARACTERS:
        heavy_work.queue_as_slow()
    ruleset = rules_named(rules) if rules else CLASSIC
    start, goal = typed_position(start), typed_position(goal)

    home = away = ""
    if start_may_be_a_peg and len(start) == 1:
        home, start = start, ""
    if len(goal) == 1:
        away, goal = goal, ""

    def judge(start: str, goal: str) -> movelist.Report:
        return movelist.check(
            text,
            rules=ruleset,
            disks=disks,
            start=start or None,
            goal=goal or None,
            overrides=overrides or movelist.Overrides(),
        )

    def judge_with_towers(height: int) -> movelist.Report:
        height = min(height, MAX_DISKS)
        return judge(start or tower(height, home), goal or tower(height, away))

    if not (home or away):
        return Checked(ruleset, judge(start, goal))
    for peg in filter(None, (home, away)):
        ruleset.check_puzzle(peg, peg)
    if known := len(start) or len(goal) or disks:
        return Checked(ruleset, judge_with_towers(known))
    guess = judge("", "")
    report = judge_with_towers(guess.disks or 1)
    if guess.reading.doubt is movelist.Doubt.DISKS:
        report = report.with_doubt(movelist.Doubt.DISKS)
    return Checked(ruleset, report)

"""What a class's programs most often got wrong, going by the reports stored with them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext

from puzzles.classrooms.grades.progress import Work
from puzzles.classrooms.models import Assignment
from puzzles.engine.movelist import Problem, Verdict
from puzzles.learn.checker.verdicts import BUGS, PROBLEMS, TITLES

MISTAKES_SHOWN = 6
# Their words say what was handed in instead of moves, and name no line, disk or peg.
WRONG_TEXTS = (Problem.SOURCE_CODE, Problem.NO_MOVES)


@dataclass(frozen=True)
class Mistake:
    words: str
    students: int
    # The first hand-in that has it.
    example_id: int


def common_mistakes(assignment: Assignment, works: Sequence[Work]) -> list[Mistake]:
    """A student counts once for each mistake, however often they made it."""
    handed_in = assignment.submissions.filter(student__in=[work.student for work in works])
    # A whole report holds every move.
    findings = handed_in.order_by("pk").values(
        "pk", "student", "verdict", "extra_moves",
        "report__likely_bug", "report__problem", "report__solves_instead",
    )  # fmt: skip
    made: dict[str, dict[int, int]] = defaultdict(dict)
    for finding in findings:
        if words := _in_words(finding):
            made[words].setdefault(finding["student"], finding["pk"])
    found = [Mistake(words, len(first), min(first.values())) for words, first in made.items()]
    found.sort(key=lambda mistake: -mistake.students)
    return found[:MISTAKES_SHOWN]


def _in_words(finding: Any) -> str:
    if finding["report__likely_bug"]:
        return str(BUGS[finding["report__likely_bug"]])
    if finding["report__solves_instead"]:
        return gettext("A whole solution, for another number of disks.")
    if finding["report__problem"] in WRONG_TEXTS:
        return str(PROBLEMS[finding["report__problem"]])
    if finding["extra_moves"]:
        return gettext("Solved, with more moves than are needed.")
    if finding["extra_moves"] is None:
        return str(TITLES[Verdict(finding["verdict"])])
    return ""

"""A right program's output, and the part of a report that most tests compare."""

from buggy_programs import TEXTBOOK, Wording, run
from puzzles.engine.movelist import check

ARROWS = Wording("{s} -> {t}")


def answer(text, **puzzle):
    report = check(text, **puzzle)
    return report.verdict, report.line, report.disks


def solution(wording, disks, pegs=(0, 1, 2)):
    steps = [(disk, pegs[source], pegs[target]) for disk, source, target in run(TEXTBOOK, disks)]
    return wording.write(steps, disks)

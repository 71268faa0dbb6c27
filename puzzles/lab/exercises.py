"""The exercises and their cases. Their names are stored with drafts and marks, so they stay."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from django.http import Http404
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from puzzles.engine.position import Position, tower
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.rules import Rules
from puzzles.engine.rulesets import CLASSIC, rules_named

ADJACENT = rules_named("adjacent")
# About two thousand years' work, at one move a second.
FAMOUS_MOVE = 63_840_000_000


@dataclass(frozen=True)
class Case:
    function: str
    arguments: tuple[int | str, ...]
    puzzle: Puzzle
    # What the call must return, or None where it must make the puzzle's moves.
    answer: int | Position | None = None

    @property
    def call(self) -> str:
        return written_call(self.function, [repr(one) for one in self.arguments])


def written_call(function: str, arguments: list[str]) -> str:
    return f"{function}({', '.join(arguments)})".replace("'", '"')


@dataclass(frozen=True)
class Exercise:
    name: str
    title: StrOrPromise
    task: StrOrPromise
    starter: str
    # The cases, the simplest first. Some are drawn by lot, so that no answer can be pasted in.
    cases: Callable[[Random], list[Case]] | None = None
    # The case to watch, by its number of disks.
    example: Callable[[int], Case] | None = None
    most_disks_to_watch: int = 6

    @property
    def is_script(self) -> bool:
        return self.cases is None

    def get_absolute_url(self) -> str:
        return reverse("exercise", args=[self.name])

    @property
    def signature(self) -> str:
        return self.starter.partition("def ")[2].partition(":")[0]


def tower_case(disks: int, pegs: str = "ACB", rules: Rules = CLASSIC) -> Case:
    puzzle = Puzzle(rules, tower(disks, pegs[0]), tower(disks, pegs[1]))
    return Case("hanoi", (disks, *pegs), puzzle)


def _tower_cases(lot: Random) -> list[Case]:
    fixed = [(1, "ACB"), (2, "ACB"), (3, "ACB"), (3, "BAC"), (4, "ABC"), (5, "CBA")]
    drawn = (6, lot.choice(["BCA", "CAB"]))
    return [tower_case(disks, pegs) for disks, pegs in [*fixed, drawn]]


def _adjacent_case(disks: int, pegs: str = "ACB") -> Case:
    return tower_case(disks, pegs, ADJACENT)


def _adjacent_cases(lot: Random) -> list[Case]:
    fixed = [(1, "ACB"), (2, "ACB"), (3, "ACB"), (3, "CAB")]
    drawn = (4, lot.choice(["ACB", "CAB"]))
    return [_adjacent_case(disks, pegs) for disks, pegs in [*fixed, drawn]]


def _count_case(disks: int) -> Case:
    return Case("count_moves", (disks,), tower_case(disks).puzzle, 2**disks - 1)


def _count_cases(lot: Random) -> list[Case]:
    """None is large, since a function that calls itself twice is a fair answer."""
    return [_count_case(disks) for disks in (1, 2, 3, 4, lot.randint(5, 10), lot.randint(11, 14))]


def _gather_case(position: Position, target: str = "C") -> Case:
    return Case("gather", (position, target), Puzzle(CLASSIC, position, target * len(position)))


def _gather_cases(lot: Random) -> list[Case]:
    fixed = [("A", "C"), ("BB", "B"), ("AC", "C"), ("CAB", "C"), ("AAA", "B"), ("BACA", "C")]
    drawn = [("".join(lot.choices("ABC", k=disks)), lot.choice("ABC")) for disks in (4, 5, 5, 6)]
    return [_gather_case(position, target) for position, target in fixed + drawn]


def _position_case(disks: int, moves: int | None = None) -> Case:
    puzzle = tower_case(disks).puzzle
    if moves is None:
        moves = 2 ** (disks + 1) // 3
    return Case("position_after", (disks, moves), puzzle, puzzle.solve().position_after(moves))


def _position_cases(lot: Random) -> list[Case]:
    small = [(1, 0), (1, 1), (2, 1), (2, 2), (3, 3), (3, 4), (3, 5), (3, 7), (4, 11)]
    drawn = [(disks, lot.randrange(2**disks)) for disks in (7, 63, 64)]
    return [_position_case(*case) for case in [*small, *drawn, (64, FAMOUS_MOVE)]]


HANOI_STARTER = "def hanoi(n, source, target, spare):\n    move(source, target)\n"
BUGGY_HANOI = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, source, target, spare)
"""
FREE_STARTER = """\
def main():
    n = int(input("Disks: "))
    print("A -> C")


if __name__ == "__main__":
    main()
"""

TOWER = Exercise(
    "tower",
    _("Move a tower"),
    _(
        "Finish `hanoi`, so that it takes `n` disks from `source` to `target` in the fewest "
        'moves. Call `move(source, target)` for each move. The pegs are `"A"`, `"B"` and '
        '`"C"`, in any order.'
    ),
    HANOI_STARTER,
    _tower_cases,
    tower_case,
)
_ALL = [
    Exercise(
        "mend",
        _("Mend a bug"),
        _("One line of this program is wrong. Run it, step back from the bad move, and mend it."),
        BUGGY_HANOI,
        _tower_cases,
        tower_case,
    ),
    TOWER,
    Exercise(
        "count",
        _("Count the moves"),
        _("Finish `count_moves`, so that it returns the fewest moves for a tower of `n` disks."),
        "def count_moves(n):\n    return 1\n",
        _count_cases,
        _count_case,
    ),
    Exercise(
        "adjacent",
        _("Next peg only"),
        _(
            "Now a disk can move only to the next peg. `source` and `target` are the end pegs, "
            "and `spare` is the middle one. Finish `hanoi`, so that it makes the fewest moves."
        ),
        HANOI_STARTER,
        _adjacent_cases,
        _adjacent_case,
        most_disks_to_watch=4,
    ),
    Exercise(
        "scattered",
        _("Gather scattered disks"),
        _(
            '`position` has one peg letter for each disk, the largest first, such as `"BACA"`. '
            "Finish `gather`, so that it calls `move(source, target)` to bring every disk to "
            "`target` in the fewest moves."
        ),
        "def gather(position, target):\n    move(position[0], target)\n",
        _gather_cases,
        lambda disks: _gather_case("BACABA"[:disks]),
    ),
    Exercise(
        "position",
        _("Jump to any move"),
        _(
            "A tower of `n` disks is on its way from A to C. Finish `position_after`, so that it "
            "returns the position after `k` moves: one peg letter for each disk, the largest "
            "first. `n` can be 64, so there is no time to make the moves."
        ),
        'def position_after(n, k):\n    return "A" * n\n',
        _position_cases,
        _position_case,
    ),
    Exercise(
        "free",
        _("Your own script"),
        _(
            "Write any script that solves the puzzle. Print its moves in your own words, or call "
            "`move(source, target)`."
        ),
        FREE_STARTER,
    ),
]
EXERCISES = {exercise.name: exercise for exercise in _ALL}


def exercise_or_404(name: str) -> Exercise:
    if name not in EXERCISES:
        raise Http404
    return EXERCISES[name]

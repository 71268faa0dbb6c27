"""The same way of thinking, on three harder problems."""

from django.utils.translation import gettext_lazy as _

from puzzles.engine.puzzle import Puzzle
from puzzles.engine.rulesets import CLASSIC
from puzzles.lab.exercises import ADJACENT, EXERCISES, tower_case

from ..steps import Blank, Blanks, Choice, Option, Play, Step, Subgoal, code_step

STEPS: list[Step] = [
    Play(
        name="next-peg",
        title=_("No jumping"),
        prompt=_(
            "Now a disk can move only to the next peg. Move two disks to the flag in 8 moves."
        ),
        puzzle=tower_case(2, rules=ADJACENT).puzzle,
        subgoals=[
            Subgoal(_("The small disk to C"), "AC"),
            Subgoal(_("The largest disk to B"), "BC"),
            Subgoal(_("The small disk to A"), "BA"),
            Subgoal(_("The largest disk to C"), "CA"),
            Subgoal(_("The small disk back on top"), "CC"),
        ],
        detour=_("That takes back the move before it. With these rules there is one way forward."),
        hints=[_("The largest disk needs two steps. Where must the small one be for each?")],
        lesson_learnt=_("The largest disk moves twice, and the smaller tower crosses three times."),
    ),
    Blanks(
        name="next-peg-count",
        title=_("A new rule for counting"),
        prompt=_(
            "With these rules, one disk takes 2 moves and two take 8. How many do three take?"
        ),
        position="AAA",
        goal="CCC",
        blanks=[
            Blank(
                _("3 disks"),
                "26",
                _("The tower of two crosses three times, and the largest disk moves twice."),
                {
                    "17": _(
                        "Twice plus one was for the old plan. How often does the smaller tower "
                        "cross now?"
                    )
                },
            )
        ],
        hints=[_("Work out 8 + 1 + 8 + 1 + 8.")],
        lesson_learnt=_("Three times, plus two. The count has the same shape as the plan."),
    ),
    code_step(
        EXERCISES["adjacent"],
        _("A new plan makes a new function, with the same base case."),
        [
            _("It has three calls, with a `move` between each two."),
            _("The smaller tower goes to `target`, back to `source`, and to `target` again."),
        ],
    ),
    Play(
        name="any-start",
        title=_("Any start"),
        prompt=_(
            "The old rules are back, but the disks are scattered. Gather them on C in 5 moves."
        ),
        puzzle=Puzzle(CLASSIC, "CBAB", "CCCC"),
        hints=[
            _("Find the largest disk that is not on C. The smaller ones must get out of its way.")
        ],
        lesson_learnt=_(
            "A disk that is already home can be forgotten. For the next, use the old plan."
        ),
    ),
    code_step(
        EXERCISES["scattered"],
        _("A tower was only a special case."),
        [
            _("`position[0]` is the largest disk, and `position[1:]` is a smaller problem."),
            _(
                "If the largest is on `target`, just gather the rest there. If not, gather the "
                "rest on the third peg, move it, and gather them again."
            ),
        ],
    ),
    Choice(
        name="halfway",
        title=_("Two thousand years"),
        prompt=_(
            "A tower of 64 disks is on its way from A to C, at one move a second. After "
            "63,840,000,000 moves, where is the largest disk?"
        ),
        position="A" * 10,
        goal="C" * 10,
        options=[
            Option(_("Still on A")),
            Option(_("On B"), _("The largest disk moves only once, straight from A to C.")),
            Option(
                _("On C"),
                _(
                    "It moves only after the other 63 have left, which takes over 9 billion "
                    "billion moves."
                ),
            ),
        ],
        hints=[_("The largest disk makes the middle move. The whole count has 20 digits.")],
        lesson_learnt=_("One comparison places the largest disk. The rest is a problem with 63."),
    ),
    code_step(
        EXERCISES["position"],
        _("Sixty-four calls did the work of two thousand years."),
        [
            _("The largest disk makes move `2 ** (n - 1)`. Is `k` before that?"),
            _(
                "Write a helper that also takes the three pegs. Before that move, the rest are on "
                "their way to the spare peg. From it on, they are on their way back: subtract "
                "`2 ** (n - 1)` from `k`."
            ),
        ],
    ),
]

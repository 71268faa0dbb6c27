"""Lesson 2. Its wrong answers are the ideas that learners most often hold about calls."""

from django.utils.translation import gettext_lazy as _

from puzzles.lab.exercises import EXERCISES

from ..steps import Blank, Blanks, Card, Choice, Frame, Option, Order, Step, code_step

HANOI = """\
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    move(source, target)
    hanoi(n - 1, spare, target, source)
"""
GAPPED = """\
def hanoi(n, source, target, spare):
    if ___:
        return
    hanoi(___, source, ___, target)
    move(source, target)
    hanoi(n - 1, ___, target, source)"""
ECHO = """\
def echo(n):
    if n == 0:
        return
    print(n)
    echo(n - 1)
    print(n)
"""
NO_BASE_CASE = """\
def down(n):
    print(n)
    down(n - 1)
"""
STEPS_OVER = """\
def down(n):
    if n == 0:
        return
    print(n)
    down(n - 2)
"""
LABELS = {
    2: _("Base case"),
    4: _("Clear the way"),
    5: _("Move the largest"),
    6: _("Bring them back"),
}
PEGS = ("source", "target", "spare")
TWO_DISKS = 'hanoi(2, "A", "C", "B")'
NOT_A_LOOP = _(
    "A call is not a jump back to the top. It starts a second copy of the function, and the first "
    "copy waits at its line."
)
STILL_RUNS = _("The caller was only waiting. When the call returns, the lines after it still run.")
IN_ORDER = _(
    "Lines run in order. A call finishes, with every call inside it, before the next line starts."
)
OWN_VARIABLES = _(
    "Each call has its own variables. A smaller call gets new ones, and never changes its caller's."
)
OWN_TRACE = _("Press Run, then step through it and watch the calls.")

STEPS: list[Step] = [
    Choice(
        name="next-call",
        title=_("Be the computer"),
        prompt=_(
            "This is the plan in Python. Each call of `hanoi` is one helper. The computer is about "
            "to run line 4. Which call does it make?"
        ),
        code=HANOI,
        labels=LABELS,
        stack=[Frame('hanoi(3, "A", "C", "B")', 4)],
        options=[
            Option(
                '`hanoi(2, "A", "C", "B")`',
                _('Line 4 passes `spare` third, so the new call\'s target is `"B"`.'),
            ),
            Option('`hanoi(2, "A", "B", "C")`'),
            Option(
                '`hanoi(3, "A", "B", "C")`',
                _("Line 4 passes `n - 1`. A helper always gets a smaller tower."),
            ),
            Option('`hanoi(2, "B", "C", "A")`', _("That is line 6, which comes later.")),
        ],
        hints=[
            _('Here `n` is 3, `source` is `"A"`, `target` is `"C"` and `spare` is `"B"`.'),
            _("Put those values into line 4, from left to right."),
        ],
        lesson_learnt=_(
            "Values are passed by their place, so one call's spare is the next one's target."
        ),
    ),
    Choice(
        name="first-move",
        title=_("Which move is first?"),
        prompt=_("This call has just begun. Which disk move happens first?"),
        code=HANOI,
        labels=LABELS,
        stack=[Frame(TWO_DISKS, 2)],
        options=[
            Option('`move("A", "C")`', IN_ORDER),
            Option('`move("A", "B")`'),
            Option(_("None. The calls reach `return` before any `move`."), STILL_RUNS),
        ],
        hints=[
            _('Line 4 comes before line 5. It calls `hanoi(1, "A", "B", "C")`.'),
            _("That call's own line 4 has no disks to move. What does its line 5 do?"),
        ],
        lesson_learnt=_("The smallest helper moves first, although it was called last."),
    ),
    Choice(
        name="after-return",
        title=_("A call returns"),
        prompt=_("The call with one disk has run its last line, and returns. What happens next?"),
        code=HANOI,
        labels=LABELS,
        stack=[Frame(TWO_DISKS, 4), Frame('hanoi(1, "A", "B", "C")', 6)],
        options=[
            Option(_("The program ends."), STILL_RUNS),
            Option(_("The function starts again at line 2, with a smaller `n`."), NOT_A_LOOP),
            Option(_("The call with two disks goes on at line 5.")),
            Option(
                _("The call with two disks goes on at line 6. Line 5 has already run."), IN_ORDER
            ),
        ],
        hints=[_("Look at the calls under way. At which line is the call with two disks waiting?")],
        lesson_learnt=_(
            "A call returns to the place that it was called from. The stack remembers where."
        ),
    ),
    Choice(
        name="own-variables",
        title=_("Whose variables?"),
        prompt=_(
            'Line 4 called `hanoi(1, "A", "B", "C")`, which called others, and has returned. '
            "What are `n` and `target` now, at line 5?"
        ),
        code=HANOI,
        labels=LABELS,
        stack=[Frame(TWO_DISKS, 5)],
        options=[
            Option('`n = 1, target = "B"`', OWN_VARIABLES),
            Option('`n = 0, target = "B"`', OWN_VARIABLES),
            Option(
                '`n = 1, target = "C"`',
                _(
                    "`n - 1` works out a value for the new call. It does not change this call's "
                    "`n`."
                ),
            ),
            Option('`n = 2, target = "C"`'),
        ],
        hints=[_("No line of the function assigns to `n` or `target`.")],
        lesson_learnt=OWN_VARIABLES,
    ),
    Choice(
        name="echo",
        title=_("There and back"),
        prompt=_("Here is a new function. What does `echo(2)` print?"),
        code=ECHO,
        options=[
            Option("`2 1`", STILL_RUNS),
            Option("`2 1 1 2`"),
            Option("`2 2 1 1`", IN_ORDER),
            Option("`2 1 0 0`", OWN_VARIABLES),
            Option("`2 1 0`", NOT_A_LOOP),
            Option(
                "`2 1 2 1`",
                _("The last call to begin is the first to finish. `echo(2)` waits for `echo(1)`."),
            ),
        ],
        hints=[
            _("First work out what `echo(1)` prints."),
            _("`echo(2)` prints 2, then everything that `echo(1)` prints, then its own `n` again."),
        ],
        lesson_learnt=_(
            "Lines before the call run on the way in. Lines after it run on the way out."
        ),
    ),
    Choice(
        name="no-base-case",
        title=_("No base case"),
        prompt=_("What does `down(2)` do?"),
        code=NO_BASE_CASE,
        options=[
            Option(_("It prints 2, 1, 0, −1 and so on, until it fails with too many calls.")),
            Option(
                _("It prints 2, 1, and stops at zero."),
                _(
                    "Zero is not special to Python. No line here tests `n`, so nothing stops the "
                    "calls."
                ),
            ),
            Option(
                _("It counts down for ever, like an endless loop."),
                _(
                    "Unlike a loop, every call stays on the stack while it waits. The stack fills "
                    "up, and Python gives up."
                ),
            ),
        ],
        hints=[_("Is there any way through this function that does not call `down`?")],
        lesson_learnt=_("Without a base case, calls pile up until Python raises `RecursionError`."),
    ),
    Choice(
        name="missed-base-case",
        title=_("A base case that is missed"),
        prompt=_("This one has a base case. Which call never finishes?"),
        code=STEPS_OVER,
        options=[
            Option("`down(4)`", _("4, 2, 0: that one meets the base case.")),
            Option("`down(3)`"),
            Option(
                _("Both finish, since there is a base case."),
                _("A base case helps only if the calls reach it. Follow `n` from 3."),
            ),
        ],
        hints=[_("Write down the value of `n` in each call.")],
        lesson_learnt=_("3, 1, −1: it steps over zero. `n <= 0` would catch every start."),
    ),
    Order(
        name="order-lines",
        title=_("Put the lines in order"),
        prompt=_("Build the body of `hanoi` from four cards. The others do not belong."),
        code="def hanoi(n, source, target, spare):",
        is_code=True,
        cards=[
            Card(
                "move(source, target)",
                2,
                _("The largest disk can move only after a call has cleared the way."),
            ),
            Card(
                "hanoi(n - 1, spare, target, source)",
                3,
                _("This call brings the smaller disks back from `spare`, so it comes last."),
            ),
            Card(
                "if n == 1: return",
                None,
                _("With `if n == 1: return`, a helper with one disk never moves it."),
            ),
            Card(
                "hanoi(n - 1, source, spare, target)",
                1,
                _("The base case must come before any call, or it is never reached."),
            ),
            Card(
                "hanoi(n, source, spare, target)",
                None,
                _("A call with the same `n` never comes closer to the base case."),
            ),
            Card(
                "if n == 0: return",
                0,
                _("The base case must come before any call, or it is never reached."),
            ),
        ],
        hints=[_("Base case, clear the way, move the largest, bring them back.")],
        lesson_learnt=_("Test for the base case first. The rest is the plan from lesson 1."),
    ),
    Blanks(
        name="fill-blanks",
        title=_("Fill in the blanks"),
        prompt=_("Choose what belongs in each blank."),
        gapped=GAPPED,
        blanks=[
            Blank(
                _("Base case"),
                "n == 0",
                _("With `if n == 1: return`, a helper with one disk never moves it."),
                {"n > 0": _("With `n > 0`, every real tower returns at once, and nothing moves.")},
                ("n == 1", "n == 0", "n > 0"),
            ),
            Blank(
                _("Disks to clear"),
                "n - 1",
                _("All the disks but the largest are in the way, and one call moves them all."),
                {"n": _("A call with the same `n` never comes closer to the base case.")},
                ("n", "1", "n - 1", "n - 2"),
            ),
            Blank(
                _("Where they go"),
                "spare",
                _("The smaller disks must leave `source`, and keep `target` free for the largest."),
                options=PEGS,
            ),
            Blank(
                _("Where they come from"),
                "spare",
                _("The second call fetches the smaller disks from where the first call left them."),
                options=PEGS,
            ),
        ],
        hints=[
            _("Read a call as: move this many disks, from here, to there, using the other peg.")
        ],
        lesson_learnt=_(
            "Trust the smaller call to do its job, and check only your own three lines."
        ),
    ),
    code_step(
        EXERCISES["mend"],
        _("The line where a program fails is not always the line that is wrong."),
        [
            OWN_TRACE,
            _("After line 5, where are the smaller disks? Where does line 6 look for them?"),
        ],
    ),
    code_step(
        EXERCISES["tower"],
        _("A few lines move a tower of any height."),
        [
            _("Base case, clear the way, move the largest, bring them back."),
            _("Begin with `if n == 0: return`. Then call `hanoi` for `n - 1` disks."),
            _(
                "The first call is `hanoi(n - 1, source, spare, target)`. The second starts from "
                "`spare`."
            ),
        ],
    ),
    code_step(
        EXERCISES["count"],
        _("A recursive function can return a value, built from the smaller call's answer."),
        [
            _("Twice, plus one. How many moves do no disks take?"),
            _("Return 0 if `n` is 0. Otherwise use `count_moves(n - 1)`, and `return` the result."),
        ],
    ),
]

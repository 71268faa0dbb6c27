"""Lesson 1. A tower is a smaller tower and one more disk."""

from django.utils.translation import gettext_lazy as _

from puzzles.lab.exercises import tower_case

from ..steps import Blank, Blanks, Card, Choice, Option, Order, Play, Step, Subgoal

MOVE_LARGEST = _("Move the largest disk to C")

STEPS: list[Step] = [
    Play(
        name="one-disk",
        title=_("One disk"),
        prompt=_("Move the disk to the flag. Tap its peg, and then the peg that it should go to."),
        puzzle=tower_case(1).puzzle,
        hints=[_("Tap A, then C.")],
        lesson_learnt=_("One disk needs no plan. Remember that: it is where every big plan ends."),
    ),
    Play(
        name="two-disks",
        title=_("Two disks"),
        prompt=_(
            "Move both disks to the flag in 3 moves. A bigger disk never goes on a smaller one."
        ),
        puzzle=tower_case(2).puzzle,
        hints=[
            _("The big disk needs C to be empty. Where can the small one wait?"),
            _("Small to B, big to C, small to C."),
        ],
        lesson_learnt=_("Clear the way, move the largest disk, and bring the rest back on top."),
    ),
    Play(
        name="block",
        title=_("A helper carries the block"),
        prompt=_(
            "Here are three disks. The top two are tied into a block, and a helper carries it "
            "wherever you say. Get the tower to the flag in 3 moves."
        ),
        puzzle=tower_case(2).puzzle,
        has_block=True,
        subgoals=[
            Subgoal(_("Clear the way: the block to B"), "AB"),
            Subgoal(MOVE_LARGEST, "CB"),
            Subgoal(_("Bring it back: the block to C"), "CC"),
        ],
        detour=_("The block must wait on B, out of the way, until the largest disk is on C."),
        hints=[_("Treat the block as one small disk. You have just solved that puzzle.")],
        lesson_learnt=_("With a helper, three disks are no harder than two."),
    ),
    Play(
        name="be-the-helper",
        title=_("Be the helper"),
        prompt=_(
            "Now the block is open, and you are the helper too. Follow the same plan, one disk at "
            "a time. It takes 7 moves."
        ),
        puzzle=tower_case(3).puzzle,
        subgoals=[
            Subgoal(_("Clear the way: two disks to B"), "ABB"),
            Subgoal(MOVE_LARGEST, "CBB"),
            Subgoal(_("Bring them back: two disks to C"), "CCC"),
        ],
        hints=[
            _("Forget disk 3 for now. Your job is a two-disk puzzle, with its flag on B."),
            _("To get two disks to B, disk 1 first waits on C."),
        ],
        lesson_learnt=_(
            "The helper's job was the two-disk puzzle again, twice, on different pegs."
        ),
    ),
    Order(
        name="subgoals",
        title=_("Make the plan"),
        prompt=_(
            "Four disks must go from A to C. Put three jobs in order. The others do not belong."
        ),
        position="AAAA",
        goal="CCCC",
        cards=[
            Card(
                _("A helper moves 3 disks from B to C"),
                2,
                _("The three disks can go to C only once the largest is there, underneath."),
            ),
            Card(
                _("A helper moves 3 disks from A to C"),
                None,
                _("Then C is taken, and the largest disk cannot get underneath. Keep C free."),
            ),
            Card(
                _("I move the largest disk from A to C"),
                1,
                _("The largest disk cannot move while three disks are on top of it."),
            ),
            Card(
                _("A helper moves 4 disks from A to C"),
                None,
                _("That is your whole job. If everyone hands on the same job, nobody ever starts."),
            ),
            Card(_("A helper moves 3 disks from A to B"), 0, _("Clearing the way comes first.")),
        ],
        hints=[
            _("Think about the largest disk. What must be true before it can move?"),
            _("Clear the way, move the largest disk, and bring the rest back on top."),
        ],
        lesson_learnt=_("You move one disk yourself, and hand on two smaller towers."),
    ),
    Choice(
        name="helpers-helper",
        title=_("The helper has a helper"),
        prompt=_(
            "Your helper must move 3 disks from A to B, and follows the same plan. What does she "
            "ask her own helper to do first?"
        ),
        position="AAAA",
        goal="BBBB",
        options=[
            Option(
                _("Move 2 disks from A to B"),
                _(
                    "B is her goal, so it must stay free for disk 3. Each helper has their own "
                    "goal."
                ),
            ),
            Option(
                _("Move 3 disks from A to C"),
                _("That is no smaller than her own job. She keeps her largest disk for herself."),
            ),
            Option(_("Move 2 disks from A to C")),
        ],
        hints=[_("Her largest disk is disk 3, and it must go to B. Which peg is left over?")],
        lesson_learnt=_(
            "Everyone follows the same plan, each with their own disks and their own goal."
        ),
    ),
    Choice(
        name="waiting",
        title=_("When the helper is done"),
        prompt=_("Your helper says: “Done! The three disks are on B.” What happens now?"),
        position="ABBB",
        goal="CCCC",
        options=[
            Option(
                _("Nothing. I handed my job on, so it is over."),
                _("You handed on only the first part. You were waiting, and two parts are left."),
            ),
            Option(_("I go on where I left off, and move the largest disk.")),
            Option(
                _("I start my plan again from the top, with one disk fewer."),
                _(
                    "The plan does not go round. You still have four disks, and are at its "
                    "second part."
                ),
            ),
        ],
        hints=[_("Your plan had three parts. How many are done?")],
        lesson_learnt=_("Whoever asks for help waits, and then goes on from the same place."),
    ),
    Play(
        name="four-disks",
        title=_("Be everyone"),
        prompt=_("Move four disks in 15 moves. At each move, ask whose job you are doing."),
        puzzle=tower_case(4).puzzle,
        subgoals=[
            Subgoal(_("Clear the way: three disks to B"), "ABBB"),
            Subgoal(MOVE_LARGEST, "CBBB"),
            Subgoal(_("Bring them back: three disks to C"), "CCCC"),
        ],
        hints=[
            _("Three disks to B needs two disks on C first. What does that need?"),
            _("Four to C, so three to B, so two to C, so disk 1 goes to B."),
        ],
        lesson_learnt=_("A plan that uses itself for a smaller problem is called recursion."),
    ),
    Blanks(
        name="counts",
        title=_("Count the moves"),
        prompt=_("One disk takes 1 move. Fill in the fewest moves for the other towers."),
        position="AAAAA",
        goal="CCCCC",
        blanks=[
            Blank(
                _("2 disks"),
                "3",
                _("For 2 disks: the small one, the big one, the small one again."),
            ),
            Blank(_("3 disks"), "7", _("For 3 disks: the helper's 3 moves, your 1, and 3 more.")),
            Blank(_("4 disks"), "15", _("For 4 disks: the helper's 7 moves, your 1, and 7 more.")),
            Blank(
                _("5 disks"),
                "31",
                _("For 5 disks, the helper moves a tower of 4 twice, and you move once."),
                {"30": _("That counts the helper's moves for 5 disks. Add your own.")},
            ),
        ],
        hints=[_("Each tower is the helper's moves, then yours, then the helper's again.")],
        lesson_learnt=_("You counted five disks without moving them."),
    ),
    Blanks(
        name="twice-plus-one",
        title=_("Find the rule"),
        prompt=_(
            "The counts go 1, 3, 7, 15, 31. Ten disks take 1,023 moves. How many do eleven take?"
        ),
        position="A" * 10,
        goal="C" * 10,
        blanks=[
            Blank(
                _("11 disks"),
                "2047",
                _("The tower of ten is moved to B, and later to C. The largest disk moves once."),
                {
                    "1024": _("That moves the tower of ten only once. It has to come back on top."),
                    "2046": _("That is the tower of ten, twice. The largest disk has to move too."),
                },
            )
        ],
        hints=[
            _("How do you get from 7 to 15, and from 15 to 31?"),
            _("Work out 1,023 + 1 + 1,023."),
        ],
        lesson_learnt=_("Twice, plus one. Each new disk about doubles the work."),
    ),
    Choice(
        name="where-it-stops",
        title=_("Where does it stop?"),
        prompt=_("Each helper asks another helper. Why does that not go on for ever?"),
        position="AAAA",
        goal="CCCC",
        options=[
            Option(_("The towers get smaller, and a helper with no disks asks nobody.")),
            Option(
                _("It stops when the largest disk reaches the flag."),
                _("That is only halfway. The smaller disks still have to come back on top."),
            ),
            Option(
                _("It stops by itself. The plan needs no rule for that."),
                _(
                    "A helper who only follows the plan would ask for 0 disks, then −1, then −2. "
                    "The plan must say when not to ask."
                ),
            ),
        ],
        hints=[_("Four disks, three, two, one. What is the next helper asked to move?")],
        lesson_learnt=_(
            "The job that is too small to hand on is the base case. Recursion needs one, and every "
            "job must come closer to it."
        ),
    ),
]

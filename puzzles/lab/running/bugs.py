"""Why a run failed. The codes are stored, and counted for the teacher."""

from enum import StrEnum

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from .faults import Kind


class Bug(StrEnum):
    # What happened.
    NO_MOVES = "no_moves"
    UNFINISHED = "unfinished"
    WRONG_PEG = "wrong_peg"
    TOO_MANY_MOVES = "too_many_moves"
    WRONG_ANSWER = "wrong_answer"
    # Its cause, where that is certain.
    RETURNS_NOTHING = "returns_nothing"
    SMALLEST_FIRST = "smallest_first"
    PRINTS_MOVES = "prints_moves"
    OWN_MOVE = "own_move"
    FIXED_PEGS = "fixed_pegs"
    PARAMETER_ORDER = "parameter_order"
    NEVER_SMALLER = "never_smaller"
    PAST_BASE_CASE = "past_base_case"
    BASE_CASE = "base_case"
    MOVE_MISSING = "move_missing"
    MOVE_TOO_EARLY = "move_too_early"
    MOVE_TOO_LATE = "move_too_late"
    FIRST_CALL_MISSING = "first_call_missing"
    SECOND_CALL_MISSING = "second_call_missing"
    ENDS_AFTER_CALL = "ends_after_call"
    WRONG_SIZE = "wrong_size"
    FIRST_CALL_PEGS = "first_call_pegs"
    SECOND_CALL_PEGS = "second_call_pegs"
    MOVE_PEGS = "move_pegs"
    AFTER_RETURN = "after_return"
    RETURNS_EARLY = "returns_early"
    LOOP = "loop"
    CARET = "caret"


SYMPTOMS: dict[str, StrOrPromise] = {
    Bug.NO_MOVES: _("No disk moves."),
    Bug.UNFINISHED: _("The moves stop before the tower is finished."),
    Bug.WRONG_PEG: _("The tower ends on the wrong peg."),
    Bug.TOO_MANY_MOVES: _("It makes more moves than it needs."),
    Bug.WRONG_ANSWER: _("It returns the wrong answer."),
    Kind.SYNTAX: _("Python cannot read the program."),
    Kind.EXCEPTION: _("The program stops with an error."),
    Kind.ILLEGAL_MOVE: _("It makes an illegal move."),
    Kind.RECURSION: _("It never reaches a base case."),
    Kind.TIME: _("It takes too long."),
    Kind.MEMORY: _("It needs too much memory."),
    Kind.OUTPUT: _("It prints too much."),
    Kind.UNSUPPORTED: _("It uses something that the lab's Python does not have."),
}
CAUSES: dict[str, StrOrPromise] = {
    Bug.RETURNS_NOTHING: _(
        "The function ends without returning a value. Write the value after `return`: printing "
        "it does not return it."
    ),
    Bug.SMALLEST_FIRST: _("The letters are backwards. The largest disk comes first."),
    Bug.PRINTS_MOVES: _("Printing does not move a disk. Call `move(source, target)`."),
    Bug.OWN_MOVE: _("The program has its own `move`, which hides the lab's. Give it another name."),
    Bug.FIXED_PEGS: _(
        "It works only from A to C. Use `source`, `target` and `spare` in place of the letters."
    ),
    Bug.PARAMETER_ORDER: _("The parameters must be in this order: `n, source, target, spare`."),
    Bug.NEVER_SMALLER: _("This call is for a problem that is no smaller, so the calls never end."),
    Bug.PAST_BASE_CASE: _(
        "The calls go on past zero. The base case is missing, is stepped over, or does not "
        "`return`."
    ),
    Bug.BASE_CASE: _(
        "The recursive step is right, so look at the base case. No disks need no move, and one "
        "disk must reach `target`."
    ),
    Bug.MOVE_MISSING: _("The largest disk never moves. It needs a `move` between the two calls."),
    Bug.MOVE_TOO_EARLY: _(
        "This `move` runs while the smaller disks are still on top. A call must clear them first."
    ),
    Bug.MOVE_TOO_LATE: _(
        "This `move` runs only after both calls have finished. It belongs between them."
    ),
    Bug.FIRST_CALL_MISSING: _(
        "Before this `move`, a call must take the smaller disks out of the way."
    ),
    Bug.SECOND_CALL_MISSING: _(
        "After this `move`, a second call must bring the smaller disks back on top."
    ),
    Bug.ENDS_AFTER_CALL: _(
        "Nothing runs after this call. Once it has finished, there is still a `move` and another "
        "call to make. A `return` would skip them."
    ),
    Bug.WRONG_SIZE: _("This call must move all the disks but the largest, which is `n - 1`."),
    Bug.FIRST_CALL_PEGS: _(
        "This call has its pegs mixed up. It must take the smaller disks from `source` to "
        "`spare`, and has `target` to spare."
    ),
    Bug.SECOND_CALL_PEGS: _(
        "This call has its pegs mixed up. It must take the smaller disks from `spare` to "
        "`target`, and has `source` to spare."
    ),
    Bug.AFTER_RETURN: _("This line never runs, since it follows a `return`. Check its indenting."),
    Bug.RETURNS_EARLY: _(
        "This `return` ends the call, so the smaller disks are never brought back."
    ),
    Bug.LOOP: _("Recursion needs no loop. Each call does its three jobs once, and then returns."),
    Bug.CARET: _("In Python a power is written `**`. The sign `^` does something else."),
    Bug.MOVE_PEGS: _("This `move` must take the largest disk from `source` to `target`."),
}


def describe(code: str) -> str:
    """Put a stored bug, or kind of fault, into words."""
    return str(CAUSES.get(code) or SYMPTOMS.get(code, ""))

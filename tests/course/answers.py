"""The right answer to each step, as a student would choose or type it."""

from tests.lab.programs import ADJACENT, COUNT, GATHER, POSITION, TEXTBOOK
from tests.visitors import optimal_moves

MOVES = {
    "one-disk": ["AC"],
    "two-disks": ["AB", "AC", "BC"],
    "block": ["AB", "AC", "BC"],
    "be-the-helper": optimal_moves("AAA"),
    "four-disks": optimal_moves("AAAA"),
    "next-peg": optimal_moves("AA", rules="adjacent"),
    "any-start": optimal_moves("CBAB"),
}
# A part of the text of the option, or of each card in turn.
CHOSEN = {
    "subgoals": ["3 disks from A to B", "I move", "from B to C"],
    "helpers-helper": ["2 disks from A to C"],
    "waiting": ["where I left off"],
    "where-it-stops": ["no disks asks nobody"],
    "next-call": ['hanoi(2, "A", "B", "C")'],
    "first-move": ['move("A", "B")'],
    "after-return": ["goes on at line 5"],
    "own-variables": ["n = 2"],
    "echo": ["2 1 1 2"],
    "no-base-case": ["too many calls"],
    "missed-base-case": ["down(3)"],
    "order-lines": ["n == 0", "n - 1, source", "move(", "n - 1, spare"],
    "halfway": ["Still on A"],
}
FILLED = {
    "counts": ["3", "7", "15", "31"],
    "twice-plus-one": ["2047"],
    "fill-blanks": ["n == 0", "n - 1", "spare", "spare"],
    "next-peg-count": ["26"],
}
WRITTEN = {
    "mend": TEXTBOOK,
    "tower": TEXTBOOK,
    "count": COUNT,
    "adjacent": ADJACENT,
    "scattered": GATHER,
    "position": POSITION,
}


def places(step, *parts):
    offered = [str(one.text) for one in getattr(step, "options", None) or step.cards]
    return [next(str(n) for n, text in enumerate(offered) if part in text) for part in parts]


def do(visitor, step):
    if step.name in WRITTEN:
        visitor.run(step.name, WRITTEN[step.name])
    elif step.name in CHOSEN:
        visitor.answer(step.name, *places(step, *CHOSEN[step.name]))
    else:
        visitor.answer(step.name, *FILLED.get(step.name) or [" ".join(MOVES[step.name])])

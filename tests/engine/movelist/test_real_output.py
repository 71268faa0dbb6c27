"""What languages, their consoles and debugging prints make of a list of moves."""

import json

import pytest

from buggy_programs import SECOND, TEXTBOOK, Wording, run
from puzzles.engine.movelist import LikelyBug, Problem, check

from .answers import answer

WRONG = TEXTBOOK.replace(SECOND, "hanoi(n - 1, source, target, spare)")


def moves(source, disks):
    return [(disk, "ABC"[start], "ABC"[end]) for disk, start, end in run(source, disks)]


@pytest.mark.parametrize("item", ["[ '{}', '{}' ]", "'{}->{}'", "'{}→{}'"])
@pytest.mark.parametrize("disks", [3, 4])
def test_a_list_that_is_wrapped_two_moves_to_a_line(item, disks):
    def printed(source):
        items = [item.format(*move[1:]) for move in moves(source, disks)]
        rows = [", ".join(items[first : first + 2]) for first in range(0, len(items), 2)]
        return "Solution: [\n  " + ",\n  ".join(rows) + "\n]\n"

    assert answer(printed(TEXTBOOK)) == ("optimal", None, disks)
    # The third move is the first wrong one.
    assert answer(printed(WRONG)) == ("illegal", 3, disks)


def test_indented_lists_and_objects():
    pairs = json.dumps([move[1:] for move in moves(TEXTBOOK, 3)], indent=2)
    fields = [dict(zip(("disk", "from", "to"), move, strict=True)) for move in moves(TEXTBOOK, 2)]

    assert answer(f"$VAR1 = {pairs};") == ("optimal", None, 3)
    assert answer(json.dumps({"disks": 2, "moves": fields}, indent=2)) == ("optimal", None, 2)
    assert answer(json.dumps([[1, 3], [2, 3]], indent=4), disks=2) == ("illegal", 6, 2)


@pytest.mark.parametrize(
    "text", ["Moves: [('A', 'C')]\nTotal: 1", "Number of rings: Ring 1: Left => Right"]
)
def test_one_move_behind_a_title_or_a_prompt(text):
    assert answer(text, disks=2) == ("unfinished", None, 2)


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_base_case_may_tag_its_lines(disks):
    def printed(source):
        rows = [f"{disk} {start} {end}" for disk, start, end in moves(source, disks)]
        return "".join(f"{row} (base)\n" if row[0] == "1" else f"{row}\n" for row in rows)

    assert answer(printed(TEXTBOOK)) == ("optimal", None, disks)
    assert answer(printed(WRONG)) == ("illegal", 3, disks)


@pytest.mark.parametrize("disks", [2, 3])
def test_a_base_cases_own_words_may_follow_an_unanswered_prompt(disks):
    lines = [
        f"Take disc {disk} off {start} and put it on {end}"
        if disk > 1
        else f"Only one disc left, put it from {start} on {end}"
        for disk, start, end in moves(TEXTBOOK, disks)
    ]

    assert answer("Pick a number of discs (1-8): " + "\n".join(lines)) == ("optimal", None, disks)


@pytest.mark.parametrize(
    ("head", "disks"),
    [
        ("Need to move 1 disks from A to B first\n", 2),
        ("Need to move 2 disks from A to B first\nNeed to move 1 disks from A to C first\n", 3),
        ("hanoi(2, A, C, B)\n hanoi(1, A, B, C)\n  hanoi(0, A, C, B)\n", 3),
    ],
)
def test_a_trace_that_speaks_of_smaller_towers_is_no_heading(head, disks):
    text = Wording("Move {s} to {t}", head=head).write(run(TEXTBOOK, disks), disks)

    assert answer(text) == answer(text, disks=disks) == ("optimal", None, disks)


def test_a_traces_first_call_gives_the_number_of_disks():
    text = "enter hanoi(3, A, C, B)\nenter hanoi(2, A, B, C)\nmove A to B\nmove A to C\nmove B to C"

    assert answer(text) == ("unfinished", None, 3)


CARETS = """Start: {'A': [2, 1], 'B': [], 'C': []}
Traceback (most recent call last):
  File "a.py", line 16, in <module>
    hanoi(n, 'A', 'C', 'B')
  File "a.py", line 9, in hanoi
    d = pegs[x].pop()
        ^^^^^^^^^^^^^
IndexError: pop from empty list
"""
NODE = "RangeError: Maximum call stack size exceeded\n    at hanoi (a.js:4:3)\n"
NODE += "    at hanoi (a.js:5:3)\n" * 9
ENDLESS = "".join(f"solving n={-depth} from A to {'BC'[depth % 2]}\n" for depth in range(900))


@pytest.mark.parametrize(
    ("text", "bug"),
    [
        (CARETS, LikelyBug.CRASHED),
        (NODE, LikelyBug.MISSING_BASE_CASE),
        (f"{ENDLESS}RecursionError: maximum recursion depth", LikelyBug.MISSING_BASE_CASE),
    ],
    ids=["carets", "node", "endless"],
)
def test_no_move_is_read_from_a_crash(text, bug):
    for report in (check(text), check(text, disks=2)):
        assert (report.problem, report.likely_bug) == (Problem.NO_MOVES, bug)


def test_a_program_that_prints_the_disk_it_lifted_counts_from_the_smallest():
    steps = [(1, 0, 1), (2, 0, 2), (2, 2, 0), (2, 0, 1)]

    assert answer(Wording("Ring {d}: {s} => {t}").write(steps, 2))[:2] == ("illegal", 4)


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("A -> C (goal)\nA -> B\nA -> C\nB -> C", "optimal"),
        ("1 A B\n1 A B OK\n2 A C\n2 A C OK\n1 B C\n1 B C OK", "optimal"),
        ("1 A B\n2 A C\n1 B C failed", "unfinished"),
    ],
)
def test_a_line_with_another_tag_is_no_move(text, verdict):
    assert check(text, disks=2).verdict == verdict


@pytest.mark.parametrize(
    "wording",
    [
        Wording("  at step {i}: move from {s} to {t}", "1,2,3", "Moves:\n"),
        Wording("{s} -> {t} (number of disks on target: some)"),
        Wording("{s} -> {t}", tail="\nFinished\n  at 12:30"),
    ],
)
def test_moves_are_not_taken_for_a_prompt_or_a_crash(wording):
    report = check(wording.write(run(TEXTBOOK, 3), 3))

    assert (report.verdict, report.likely_bug) == ("optimal", None)

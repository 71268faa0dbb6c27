"""A crash is named, and its message is neither a move nor a position."""

import pytest

from buggy_programs import SECOND, TEXTBOOK, Wording, run
from puzzles.engine.movelist import Doubt, LikelyBug, check

from .answers import ARROWS, answer, solution

CRASH = """Traceback (most recent call last):
  File "hanoi.py", line 21, in <module>
    hanoi(n, A, C, B)
  File "hanoi.py", line 9, in hanoi
    target.append(source.pop())
IndexError: pop from empty list
"""


def test_a_traceback_holds_no_position():
    states = "[3, 2]\n[1]\n[]\n##\n[3]\n[1]\n[2]\n##\n[3, 1]\n[]\n[2]\n##\n"

    assert answer(states + CRASH) == ("unfinished", None, 3)


def test_one_position_before_a_crash_is_not_a_move():
    assert answer(f"[3, 2]\n[]\n[1]\n{CRASH}") == ("unreadable", None, None)


def test_one_position_before_a_crash_gives_the_number_of_disks():
    text = "Move disk 1 from A to C\n{'A': [4, 3, 2], 'B': [], 'C': [1]}\nMove disk 2 from B to C\n"

    assert answer(text + CRASH) == ("illegal", 3, 4)


def test_a_notebooks_traceback_hides_no_move():
    text = """A [3, 2, 1]
B []
C []
A から C へ
A [3, 2]
B []
C [1]
B から C へ
IndexError                                Traceback (most recent call last)
<ipython-input-4-9c1f2a> in hanoi(n, a, c, b)
      6     print(a, 'から', c, 'へ')
----> 7     t[c].append(t[a].pop())
      8     hanoi(n - 1, b, c, a)

IndexError: pop from empty list
"""

    assert answer(text) == ("illegal", 8, 3)


def test_one_move_before_a_crash_is_not_a_solution_for_one_disk():
    report = check(f"Move disk 1 from A to C\n{CRASH}")

    assert (report.verdict, report.reading.doubt) == ("unreadable", Doubt.DISKS)


def test_moves_that_arrive_in_the_middle_of_a_traceback_are_read():
    *frames, error = CRASH.splitlines(keepends=True)
    text = "".join(frames) + solution(Wording("  {s} -> {t}"), 3) + error

    assert answer(text) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "crash", [CRASH, "Segmentation fault (core dumped)\n", "Error: no\n    at f (a.js:3:9)\n"]
)
@pytest.mark.parametrize(
    "moves", ["", "A -> C\nA -> B\n", "A -> C\nA -> B\nA -> C\n", solution(ARROWS, 3)]
)
def test_a_crash_is_named_and_no_bug_is_guessed_from_what_it_cut_short(moves, crash):
    assert check(moves + crash, disks=3).likely_bug is LikelyBug.CRASHED


def test_a_crash_hides_no_bug_in_a_whole_list_and_an_earlier_one_is_not_this_runs():
    source = TEXTBOOK.replace(SECOND, "hanoi(n - 1, source, target, spare)")
    wrong, right = ARROWS.write(run(source, 4), 4), solution(ARROWS, 3)

    assert check(wrong + CRASH).likely_bug is LikelyBug.ARGUMENTS_MIXED_UP
    assert check(CRASH + right).likely_bug is None
    assert check(right + "try:\n    main()\nexcept ValueError:\n").likely_bug is None


@pytest.mark.parametrize("last", ["ValueError: bad input was refused", "hasError: false"])
def test_an_error_that_may_have_been_caught_raises_a_question_but_is_not_called_a_crash(last):
    report = check(solution(ARROWS, 3) + last)

    assert (report.passed, report.likely_bug, report.reading.doubt) == (True, None, Doubt.DISKS)


def test_a_crash_before_the_first_move_is_not_taken_for_the_program():
    frame = '  File "hanoi.py", line 9, in hanoi\n    hanoi(n - 1, source, spare, target)\n'
    text = f"Traceback (most recent call last):\n{frame * 2}IndexError: pop from empty list"

    report = check(text)

    assert (report.problem, report.likely_bug) == ("no_moves", "crashed")

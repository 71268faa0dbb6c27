"""Headings, prompts, totals and slips of printing, around moves that are otherwise plain."""

import pytest

from puzzles.engine.movelist import Doubt, LikelyBug, Problem, Verdict, check

TWO_DISKS = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n"


@pytest.mark.parametrize(
    "around",
    [
        "{n}段のハノイの塔\n{moves}",
        "段数: {n}\n{moves}",
        "何段? {n}\n{moves}",
        "円盤の数は{n}です\n{moves}",
        "hanoi({n}, 'A', 'C', 'B')\n{moves}",
        ">>> move_stack({n}, 1, 3)\n{moves}",
        "{moves}Solved {n} disks in 3 moves\n",
        "{moves}\nTotal moves for {n} disks: 3\n",
    ],
    ids=ascii,
)
def test_the_number_of_disks_is_held_to_the_moves(around):
    right, short = (check(around.format(n=n, moves=TWO_DISKS)) for n in (2, 3))

    assert (right.verdict, right.disks) == (Verdict.OPTIMAL, 2)
    assert (short.verdict, short.disks) == (Verdict.UNFINISHED, 3)


@pytest.mark.parametrize("footer", ["Moved 3 disks", "Now try it with 4 disks!", "3枚動かしました"])
def test_other_last_lines_are_no_count_of_the_disks(footer):
    assert check(TWO_DISKS + footer).verdict is Verdict.OPTIMAL


@pytest.mark.parametrize(
    "prompt", ["Number of disks: ", "円盤の枚数：", "n = ", "Disks: "], ids=ascii
)
@pytest.mark.parametrize("line", ["{s} {t}", "{s} -> {t}", "{s} to {t}", "{d}: {s} -> {t}"])
@pytest.mark.parametrize("moves", ["112 213 123", "113 212 132 313 121 223 113"])
def test_a_prompt_that_was_not_echoed_keeps_the_first_move(prompt, line, moves):
    lines = [line.format(d=d, s=s, t=t) for d, s, t in moves.split()]

    report = check(prompt + "\n".join(lines))

    assert (report.verdict, report.moves) == (Verdict.OPTIMAL, len(lines))


@pytest.mark.parametrize("nothing", ["undefined", "None", "null"])
def test_a_move_without_pegs_is_not_passed_over(nothing):
    report = check(f"{TWO_DISKS}Move disk 0 from {nothing} to {nothing}\n")

    assert (report.problem, report.line) == (Problem.UNCLEAR_LINE, 4)


def test_column_headings_give_the_order_and_without_them_it_is_asked():
    swapped = "B\tA\nC\tA\nC\tB\n"

    under_from_to = check(f"From\tTo\n{swapped}", start="AA")

    assert (under_from_to.verdict, under_from_to.line) == (Verdict.ILLEGAL, 2)
    assert not check(f"From\tTo\n{swapped}").passed
    assert check(f"To\tFrom\n{swapped}").verdict is Verdict.OPTIMAL
    assert check(swapped).reading.doubt is Doubt.ORDER


@pytest.mark.parametrize("glued", [["Ato B", "Bto C"], ["Ato B", "Ato C", "Bto C"], ["AtoB"]])
def test_a_missing_space_after_a_peg(glued):
    text = TWO_DISKS
    for move in glued:
        text = text.replace(f"{move[0]} to {move[-1]}", move)

    assert (check(text).verdict, check(text).disks) == (Verdict.OPTIMAL, 2)


@pytest.mark.parametrize("disk", [2, 3])
def test_a_lone_move_of_a_large_disk_is_of_a_taller_tower(disk):
    report = check(f"Move disk {disk} from A to C")

    assert (report.verdict, report.disks, report.line) == (Verdict.ILLEGAL, disk, 1)
    assert report.likely_bug is not LikelyBug.WRONG_DISK_NUMBERS


@pytest.mark.parametrize(
    ("text", "verdict", "disks"),
    [
        ("3\n7\n1 2\n1 3\n2 3\n", Verdict.UNFINISHED, 3),
        ("2\n3\n1 2\n1 3\n2 3\n", Verdict.OPTIMAL, 2),
        ("3\n1 3\n", Verdict.UNFINISHED, 2),
        ("1\n1 3\n", Verdict.OPTIMAL, 1),
        ("Enter number of discs:\n2\nMove disk from A to C\n", Verdict.UNFINISHED, 2),
        ("Enter number of discs:\n2\nA -> B\nA -> C\nB -> C\n", Verdict.OPTIMAL, 2),
    ],
)
def test_a_small_tower_is_held_to_the_numbers_above_it(text, verdict, disks):
    report = check(text)

    assert (report.verdict, report.disks) == (verdict, disks)


def test_a_lone_move_of_disk_2_does_not_solve_one_disk():
    assert not check("2をAからCへ\n").passed
    assert check("1をAからCへ\n").passed


@pytest.mark.parametrize(
    ("error", "verdict"),
    [("IndexError: pop from empty list", Verdict.UNFINISHED), ("EOFError", Verdict.OPTIMAL)],
)
def test_a_tower_on_the_middle_peg_is_unfinished_if_the_next_move_crashed(error, verdict):
    piles = "[2, 1] [] []\n[2] [] [1]\n[] [2] [1]\n[] [2, 1] []\n"
    crash = f'Traceback (most recent call last):\n  File "hanoi.py", line 7, in hanoi\n{error}\n'

    assert check(piles + crash).verdict is verdict


POPPED = "Traceback (most recent call last):\nIndexError: pop from empty list\n"
TO_THE_MIDDLE = "A -> C\nA -> B\nC -> B\n"
THREE_DISKS = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"


@pytest.mark.parametrize(
    "text",
    [
        POPPED + TO_THE_MIDDLE,
        f"Move 2 disks from A to B\n{TO_THE_MIDDLE}{POPPED}",
        f"2\n3\n{THREE_DISKS}",
        f"Enter number of disks:\n2\nToo few, try again:\n3\n{THREE_DISKS}",
        "Case 2: A -> C\n",
        "問2 AからCへ\n",
    ],
)
def test_an_earlier_crash_or_a_stray_2_does_not_fail_a_solution(text):
    assert check(text).verdict is Verdict.OPTIMAL


def test_a_base_case_one_too_deep_is_not_passed_under_a_typed_2():
    assert check(f"Enter number of disks:\n2\n{THREE_DISKS}").problem is Problem.HEADING_DISAGREES

"""What a terminal, an editor or a menu adds to an output changes no verdict."""

import pytest

from buggy_programs import SECOND, TEXTBOOK, Wording, run
from puzzles.engine.movelist import check

from .answers import answer, solution

WORDINGS = [
    Wording("Move disk {d} from {s} to {t}"),
    Wording("{s} -> {t}", "1,2,3"),
    Wording("{s} {t}"),
    Wording("Take disk {d} from {s}\nPut disk {d} on {t}"),
    Wording("From: {s}\nTo: {t}"),
]
WRONG = TEXTBOOK.replace(SECOND, "hanoi(n - 1, spare, source, target)")


@pytest.mark.parametrize(
    ("head", "tail"),
    [
        ("ada@pc:~/cs1/lab2$ python3 hanoi.py\n", ""),
        ("= RESTART: /home/s01/lab2/hanoi.py =\n", ""),
        ("   Compiling hanoi v0.1.0 (/home/s01/lab2)\n", ""),
        ("~/課題1/問2 $ ./a.out\n", ""),
        ("Name: Ada | Class: 2 | No: 1\n", ""),
        ("1年\t2組\t林\n", ""),
        ("Mode?\n> 1\n", "Again?\n> 2\n"),
        ("Mode?\n>>> 1\n", ""),
        ("Choice > 1\n", ""),
        ("Select --> 1\n", ""),
        ("Show steps? (y/n): y\n", "Again? (y/n): n\n"),
        ("Welcome to my program\n", ""),
        ("Written on 4 January\nPress Enter to start\n", ""),
    ],
)
@pytest.mark.parametrize("program", [TEXTBOOK, WRONG], ids=["right", "wrong"])
def test_a_list_is_judged_the_same_among_other_lines(head, tail, program):
    for wording in WORDINGS:
        bare = wording.write(run(program, 4), 4)
        verdict, line, disks = answer(bare)

        assert (verdict == "optimal", disks) == (program == TEXTBOOK, 4)
        assert answer(head + bare + tail) == (verdict, line and line + head.count("\n"), disks)


@pytest.mark.parametrize(("disks", "verdict"), [(3, "optimal"), (2, "unfinished")])
def test_the_disks_may_be_typed_at_a_sign_above_numbered_pegs(disks, verdict):
    text = "How many disks?\n> 3\n" + solution(Wording("{s} -> {t}", "1,2,3"), disks)

    assert answer(text) == (verdict, None, 3)


def test_a_move_that_has_lost_its_source_is_no_typed_answer():
    report = check("1 > 3\n1 > 2\n> 2\n1 > 3\n2 > 1\n2 > 3\n1 > 3\n")

    assert (report.problem, report.line) == ("unclear_line", 3)


def test_the_first_half_of_a_move_may_follow_a_prompt_that_piped_input_answered():
    wording = Wording("Take disk {d} from {s}\nPut disk {d} on {t}", head="How many? ")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)


@pytest.mark.parametrize("pile", ["3 2 1", "321"])
def test_a_lone_position_with_words_beside_its_piles_still_gives_the_disks(pile):
    text = f"left {pile} | middle | right\n" + solution(Wording("{s} -> {t}"), 2)

    assert answer(text) == ("unfinished", None, 3)


@pytest.mark.parametrize("broken", ["C > None", "None > C", "C > 0"])
def test_a_broken_first_or_last_move_is_no_typed_answer(broken):
    moves = solution(Wording("{s} > {t}"), 3)

    assert check(f"{broken}\n{moves}").problem == "unclear_line"
    assert check(f"{moves}{broken}\n").problem == "unclear_line"


@pytest.mark.parametrize("head", ["Target peg > C\n", "Source > A\nTarget > C\n"])
def test_a_goal_that_was_typed_at_a_sign_counts(head):
    wording = Wording("{s} -> {t}", head=head)

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


def test_an_unnamed_number_may_be_typed_at_a_sign():
    text = "Enter a number\n> 3\n" + solution(Wording("{s} -> {t}", "1,2,3"), 2)

    assert answer(text) == ("unfinished", None, 3)


@pytest.mark.parametrize("remark", [" (smallest disk)", " # start"])
def test_the_first_half_of_a_move_may_have_a_remark(remark):
    text = solution(Wording("From: {s}\nTo: {t}"), 3).replace("\n", f"{remark}\n", 1)

    assert answer(text) == ("optimal", None, 3)


def test_a_move_may_ask_whether_to_go_on():
    text = solution(Wording("Move disk {d} from {s} to {t} (y/n): y"), 3)

    assert answer(text) == ("optimal", None, 3)

"""Pegs of which some are letters and some are words."""

import pytest

from buggy_programs import Wording, cases

from .answers import answer, solution

PEGS = ["Start,I,End", "I,Aux,Final", "A,temp,C", "S,Aux,D"]
WORDINGS = [
    Wording("{s} {t}"),
    Wording("{d} {s} {t}"),
    Wording("Move a disk from {s} to {t}"),
    Wording("Pop {d} from {s}\nPush {d} to {t}"),
    Wording("{i},{d},{s},{t}", head="step,disk,from,to\n"),
]


@pytest.mark.parametrize("pegs", PEGS)
@pytest.mark.parametrize("wording", WORDINGS, ids=lambda wording: wording.line)
def test_each_bug_is_found_on_its_line(wording, pegs):
    # One or two moves show no pattern.
    lines_to_a_move = wording.line.count("\n") + 1
    for case in cases(wording._replace(pegs=pegs), range(3, 4)):
        if case.text.count("\n") > 3 * lines_to_a_move:
            assert answer(case.text, disks=3, goal="CCC") == case.given, case.text


@pytest.mark.parametrize("pegs", PEGS)
@pytest.mark.parametrize("line", ["{s} {t}", "{d} {t}", "Move disk {d} to peg {t}"])
def test_a_right_program_passes(line, pegs):
    assert answer(solution(Wording(line, pegs), 3)) == ("optimal", None, 3)


def test_a_headings_goal_is_held_to():
    wording = Wording("{s} -> {t}", "A,middle,C", head="Moving {n} disks from A to C\n")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


def test_one_move_may_go_from_a_letter_to_a_word():
    assert answer("I Final", disks=2) == ("unfinished", None, 2)


def test_a_closing_word_is_no_peg():
    assert answer("1 B\n2 C\n1 C\n3 moves") == ("optimal", None, 2)
    assert answer("2 C\n1 C\nGoal C")[0] != "optimal"


def test_a_word_in_every_line_is_no_peg():
    wording = Wording("Disk {d} I move to {t}", "I,II,III")

    assert answer(solution(wording, 2)) == ("optimal", None, 2)


def test_a_fourth_name_is_not_passed():
    text = "Step 1: disk 1, A -> aux\nStep 2: disk 2, A -> C\nStep 3: disk 1, B -> C"

    assert answer(text)[0] != "optimal"


def test_a_peg_word_is_no_slip_for_being_used_once():
    assert answer("A -> B\nB -> temp", disks=2) == ("unfinished", None, 2)


def test_a_heading_may_name_a_spare_called_i():
    head = "Move {n} disks from Start to End using I\n"

    assert answer(solution(Wording("{s} -> {t}", "Start,I,End", head), 3)) == ("optimal", None, 3)


@pytest.mark.parametrize("pegs", ["from,via,to", "FROM,WORK,TO"])
@pytest.mark.parametrize("line", ["{s} -> {t}", "Disk {d}: {s} -> {t}"])
def test_pegs_may_be_called_from_and_to(line, pegs):
    for case in cases(Wording(line, pegs), range(3, 5)):
        if case.text.count("\n") > 2:
            puzzle = {"disks": case.given[2], "goal": "C" * case.given[2]}
            assert answer(case.text, **puzzle) == case.given, case.text


@pytest.mark.parametrize("disks", [1, 2, 3])
def test_a_heading_of_from_and_to_is_no_move(disks):
    wording = Wording("{s} -> {t}", "left,middle,right", head="From -> To\n")

    assert answer(solution(wording, disks)) == ("optimal", None, disks)


def test_disks_that_count_up_beside_their_directions_are_no_counter():
    assert answer("1 left\n2 right\n3 left") == ("illegal", 3, 3)


@pytest.mark.parametrize("disks", [3, 4])
def test_a_heading_above_pegs_called_from_and_to_is_not_played(disks):
    text = solution(Wording("{s} -> {t}", "from,via,to", "From -> To\n"), disks)

    assert answer(text) == ("optimal", None, disks)

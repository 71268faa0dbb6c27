"""A heading or a closing line that names two pegs, just as a move does."""

import pytest

from buggy_programs import Wording
from puzzles.engine.rulesets import rules_named

from .answers import ARROWS, answer, solution

LINES = ["{s} {t}", "{s} -> {t}", "{s}から{t}へ", "Move disk {d} from {s} to {t}"]
HEADINGS = [
    "Moving from {0} to {2} (please wait)",
    "From {0} to {2} (minimum number of moves)",
    "Move {0} to {2} ({1} is temporary storage)",
    "{0} -> {2}  # n=DISKS",
    "次のように{0}から{2}へ移動します",
    "From the first peg {0} to the last peg {2}:",
    "We go from {0} to {2} now",
    "From {0} to {2}:",
]
CLOSING_LINES = ["{0} to {2} - success!", "{0}から{2}へ移動（計7手）"]


@pytest.mark.parametrize("disks", [2, 3, 10])
@pytest.mark.parametrize("pegs", ["A,B,C", "0,1,2"])
@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_is_no_move(heading, line, pegs, disks):
    heading = heading.format(*pegs.split(",")).replace("DISKS", str(disks))
    text = f"{heading}\n{solution(Wording(line, pegs), disks)}"

    assert answer(text) == ("optimal", None, disks)


@pytest.mark.parametrize("disks", [2, 3, 10])
@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("closing", CLOSING_LINES)
def test_a_closing_line_is_no_move(closing, line, disks):
    text = solution(Wording(line), disks) + closing.format(*"ABC")

    assert answer(text) == ("optimal", None, disks)


@pytest.mark.parametrize("moves", [3, 4, 5])
def test_a_wrong_list_is_read_the_same_way_under_it(moves):
    lines = [HEADINGS[0].format(*"ABC"), "A C", "A B", "A B", "C B", "A C"][: moves + 1]

    assert answer("\n".join(lines), disks=3) == ("illegal", 4, 3)


def test_it_names_the_goal():
    text = f"{HEADINGS[0].format(*'ACB')}\n{solution(Wording('{s} {t}'), 3)}"

    assert answer(text) == ("unfinished", None, 3)


def test_a_typed_list_may_start_and_end_in_other_words():
    between = solution(ARROWS, 3).splitlines()[1:-1]
    lines = ["Begin with a move from A to C", *between, "Move from A to C at last"]

    assert answer("\n".join(lines)) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "extra", ["Move the last disk from A to C", "Then move A to C", "A -> C again", "A -> B (oops)"]
)
def test_a_move_too_many_is_no_closing_line(extra):
    assert answer(solution(ARROWS, 3) + extra, disks=3) == ("illegal", 8, 3)


@pytest.mark.parametrize(
    "text",
    [
        "A -> C|A -> B|C -> B|A -> C (largest disk)",
        "A -> C (first move)|A -> B|C -> B|A -> C",
        "AからCへ|AからBへ|CからBへ|AからCへ|BからAへ|BからCへ|AからCへ6回で移動しました",
    ],
)
def test_the_number_of_moves_alone_makes_no_caption_and_no_move(text):
    assert answer(text.replace("|", "\n")) == ("unfinished", None, 3)


def test_a_first_move_with_a_remark_counts_under_other_rules():
    text = "A -> B (first move)\nB -> C\nA -> B\nC -> B\nB -> A\nB -> C\nA -> B\nB -> C"

    assert answer(text, disks=2, rules=rules_named("adjacent")) == ("optimal", None, 2)


def test_done_is_not_peg_d_and_peg_one():
    assert answer(solution(Wording("{s} {t}", "S,A,D"), 3) + "Done") == ("optimal", None, 3)


@pytest.mark.parametrize(
    "closing",
    [
        "It took 3 steps to move 2 disks from A to {}.",
        "All disks moved from A to {}",
        "Now all the disks are on peg {}. Bye!",
    ],
)
def test_a_closing_line_names_the_goal(closing):
    to_b = "A -> C\nA -> B\nC -> B\n"

    assert answer(to_b + closing.format("B")) == ("optimal", None, 2)
    assert answer(to_b + closing.format("C")) == ("unfinished", None, 2)


def test_a_trace_may_name_a_spare_peg_called_a():
    text = "a -> c (via b)\na -> b (via c)\na -> c\na -> b\nc -> b\na -> c\nb -> c (via a)\n"

    assert answer(f"{text}b -> a\nb -> c\na -> c") == ("optimal", None, 3)


def test_an_empty_pile_below_the_moves_is_no_faulty_move():
    assert answer(solution(Wording("{s} {t}"), 3) + "A: None\nB: None") == ("optimal", None, 3)


def test_lines_without_a_disk_stand_round_moves_that_name_theirs():
    moves = "小の円盤をAからBへ\n中の円盤をAからCへ\n小の円盤をBからCへ"

    assert answer(f"目標：A→C\n{moves}\n結果：A→C 成功") == ("optimal", None, 2)


def test_the_pegs_numbers_above_the_moves_are_no_counts():
    text = "Rods: 1 2 3\nMove 1: 1 -> 3\nDisks on each rod: 1 0 1"

    assert answer(text) == ("unfinished", None, 2)


@pytest.mark.parametrize(
    "line",
    ["Solving 4 disks from A to B", "Not all disks moved to B.", "Error: all disks moved to B"],
)
def test_only_a_report_of_success_names_the_goal(line):
    assert answer(solution(ARROWS, 3) + line) == ("optimal", None, 3)


@pytest.mark.parametrize("closing", ["All disks moved to aux", "Moved 3 disks from source to aux"])
def test_a_closing_line_does_not_make_the_spare_peg_the_goal(closing):
    text = solution(Wording("{s} -> {t}", "source,target,aux"), 3) + closing

    assert answer(text) == ("unfinished", None, 3)


def test_a_smaller_tower_before_a_crash_is_not_the_goal():
    crash = "Traceback (most recent call last):\n  File x\nIndexError: pop from empty list"

    assert answer(f"A -> C\nA -> B\nC -> B\n2 disks moved from A to B\n{crash}")[0] == "unfinished"


@pytest.mark.parametrize("extra", ["Last: A -> C", "Then: A -> C", "最後: A -> C"])
def test_a_move_too_many_may_leave_out_its_disk(extra):
    text = solution(Wording("Move disk {d} from {s} to {t}"), 3) + extra

    assert answer(text) == ("illegal", 8, 3)


@pytest.mark.parametrize("remark", ["(base case)", "(n=1)", "# base"])
def test_a_base_case_that_does_not_return_is_no_caption(remark):
    assert answer(f"A -> C {remark}\nA -> C", disks=1) == ("illegal", 2, 1)


def test_a_success_without_error_names_the_goal():
    text = "A -> C\nA -> B\nC -> B\nMoved 2 disks from A to C without error"

    assert answer(text) == ("unfinished", None, 2)

"""A heading or a closing line that names two pegs, just as a move does."""

import pytest

from buggy_programs import Wording

from .answers import ARROWS, answer, solution

LINES = ["{s} {t}", "{s} -> {t}", "{s}から{t}へ", "Move disk {d} from {s} to {t}"]
HEADINGS = [
    "Moving from {0} to {2} (please wait)",
    "From {0} to {2} (minimum number of moves)",
    "Move {0} to {2} ({1} is temporary storage)",
    "{0} -> {2}  # recursive",
    "We go from {0} to {2} now",
]
CLOSING_LINES = ["{0} to {2} - success!", "{0}から{2}へ移動（計7手）"]


@pytest.mark.parametrize("disks", [2, 3, 10])
@pytest.mark.parametrize("pegs", ["A,B,C", "0,1,2"])
@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("heading", HEADINGS)
def test_a_heading_is_no_move(heading, line, pegs, disks):
    text = f"{heading.format(*pegs.split(','))}\n{solution(Wording(line, pegs), disks)}"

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


def test_a_move_too_many_is_no_closing_line():
    assert answer(f"{solution(ARROWS, 3)}C -> B (oops)", disks=3) == ("unfinished", None, 3)


def test_a_trace_may_name_a_spare_peg_called_a():
    text = "a -> c (via b)\na -> b (via c)\na -> c\na -> b\nc -> b\na -> c\nb -> c (via a)\n"

    assert answer(f"{text}b -> a\nb -> c\na -> c") == ("optimal", None, 3)

"""Where there is little pattern to go by: very short lists, and the first line of any."""

import re
from pathlib import Path

import pytest

from puzzles import engine
from puzzles.engine.movelist import Problem, Verdict, check

from .programs import Format, damaged, solution

NUMBERS = "1 2 3"
PROMPTED = [
    Format("{i}: {s}->{t} (after {i})", head="Wie hoch: "),
    Format("{i} {d} {s} {t}", NUMBERS, head="Height? "),
    Format("{s} --> {t}", NUMBERS, head="Anzahl (1-9): "),
]
SHORT = [
    *PROMPTED,
    Format("{i}回目: 円盤{d}を{s}から{t}へ", NUMBERS),
    Format("turn {i}: the top disk goes {s} => {t}", NUMBERS),
    Format("Leve o disco {d} da haste {s} para a haste {t}"),
    Format("Source: {s} Target: {t} Ring: {d}"),
    Format("Move one from {s} to {t}", head="The pins are A, B, C\n A  B  C\n"),
    Format("({s},{t})", "a b c", head="> solve the puzzle for {n} disks\n"),
    Format("{s} to {t}\n1: {board[0]}\n2: {board[1]}\n3: {board[2]}", NUMBERS, board=list),
]


@pytest.mark.parametrize("disks", [1, 2])
@pytest.mark.parametrize("program", SHORT, ids=lambda program: ascii(program.line))
def test_one_or_two_disks_are_read(program, disks):
    report = check(program(solution(disks), disks))

    assert (report.verdict, report.disks) == (Verdict.OPTIMAL, disks)


@pytest.mark.parametrize(
    "text",
    [
        "My answer differs from the one in the book, and I would like to know why.",
        "It is due in week 3.2",
        "I changed a list to b strings and nothing came out of the program.",
    ],
)
def test_a_sentence_is_not_a_list_of_one_move(text):
    assert check(text).problem is Problem.NO_MOVES


@pytest.mark.parametrize("program", PROMPTED, ids=lambda program: program.line)
def test_a_move_behind_a_prompt_is_judged(program):
    assert check(program(solution(4), 4)).verdict is Verdict.OPTIMAL
    assert check(program(dict(damaged(solution(4), 0))["swapped"], 4)).line == 1


def test_a_first_move_with_piles_beside_it_is_no_heading():
    program = Format("{i}: {s} -> {t}  A={board[0]} B={board[1]} C={board[2]}", board=list)

    assert check(program(dict(damaged(solution(4), 0))["same peg"], 4)).line == 1


def test_one_wrong_name_does_not_turn_the_numbering_round():
    steps = dict(damaged(solution(3), 6))["larger disk"]

    report = check(Format("disk {depth} from {s} to {t}")(steps, 3))

    assert (report.problem, report.line) == (Problem.WRONG_DISK, 7)


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python, 3.11.2, lets `(?:...)*+` run past the end of its match."""
    sources = [*Path(engine.__file__).parents[1].rglob("*.py")]
    possessive_group = re.compile(r"(?<!\\)\)(?:[*+?]|\{+[\d,]+\}+)\+")

    assert sources
    assert [path.name for path in sources if possessive_group.search(path.read_text())] == []

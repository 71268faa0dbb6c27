"""Headings, traces, several runs and prose; and what is asked where the text leaves a doubt."""

import pytest

from puzzles.engine.movelist import Doubt, LikelyBug, Order, Overrides, Problem, Verdict, check

from .formats import side_by_side
from .programs import Format, Step, damaged, solution

arrows = Format("{s} -> {t}")
sentences = Format("Move disk {d} from {s} to {t}")
boards = Format("{board}", head="{board}\n", board=side_by_side)

HEADINGS = [
    "Enter the number of disks: 3",
    "How many disks? -> 3",
    "Tower of Hanoi with 3 disks",
    "Solving for n = 3",
    "?- hanoi(3).",
    "円盤の枚数：３",
    "3枚の円盤を移動します",
    "In [1]: hanoi(3)",
    "7",
]


@pytest.mark.parametrize("heading", HEADINGS)
@pytest.mark.parametrize("program", [arrows, sentences])
def test_a_heading_is_held_to_the_moves(program, heading):
    fewer, same, more = (check(f"{heading}\n{program(solution(n), n)}") for n in (2, 3, 4))

    assert (fewer.verdict, fewer.disks, fewer.reading.announced) == ("unfinished", 3, 3)
    assert same.verdict is Verdict.OPTIMAL
    assert (more.verdict, more.problem) == ("unreadable", Problem.HEADING_DISAGREES)
    assert more.details == {"announced": 3, "disks": 4}


def test_a_given_count_does_not_hide_a_heading_that_disagrees():
    report = check("Disks: 5\n" + arrows(solution(4), 4), disks=4)

    assert report.problem is Problem.HEADING_DISAGREES


@pytest.mark.parametrize(
    "heading",
    ["The monks have 64 disks.", "Choose up to 10 disks", "Tower of Hanoi 2", "Homework 5", "1"],
)
def test_other_numbers_in_a_heading_are_not_the_disks(heading):
    assert check(f"{heading}\n{arrows(solution(3), 3)}").verdict is Verdict.OPTIMAL


def test_a_heading_names_the_goal():
    report = check("Move 3 disks from A to C\n" + arrows(solution(3, target=1), 3))

    assert (report.verdict, report.likely_bug) == ("unfinished", LikelyBug.WRONG_GOAL)


@pytest.mark.parametrize("between", ["", "\n", "--- next ---\n"])
@pytest.mark.parametrize("sizes", [(1, 2, 3), (3, 4), (3, 2)])
@pytest.mark.parametrize("program", [arrows, sentences, boards])
@pytest.mark.parametrize("disks", [None, 3])
def test_several_runs_are_named(program, sizes, between, disks):
    report = check(between.join(program(solution(n), n) for n in sizes), disks=disks)

    assert (report.verdict, report.problem) == ("unreadable", Problem.SEVERAL_RUNS)


def test_several_runs_of_a_wrong_program_are_named():
    runs = [sentences([Step(step.disk, 0, 2) for step in solution(n)], n) for n in (2, 3)]

    report = check("Again:\n".join(runs))

    assert (report.problem, report.line) == (Problem.SEVERAL_RUNS, 5)


def test_a_tower_moved_twice_has_no_disk_that_is_never_named():
    steps = solution(3, 0, 1) + solution(3, 1, 2)

    named, unnamed = check(sentences(steps, 3)), check(arrows(steps, 3))

    assert (named.verdict, named.disks) == ("solved", 3)
    assert (unnamed.verdict, unnamed.likely_bug) == ("unfinished", LikelyBug.LARGEST_NEVER_MOVED)


def test_the_last_position_may_be_printed_again():
    report = check(boards(solution(3), 3) + "[] [] [3, 2, 1]\n")

    assert (report.verdict, report.moves) == ("optimal", 7)


CRASH = "Traceback (most recent call last):\nIndexError: pop from empty list\n"


def test_a_tower_that_is_shown_once_gives_the_number_of_disks():
    report = check(f"[3, 2, 1] [] []\nA -> C\n{CRASH}")

    assert (report.verdict, report.disks) == ("unfinished", 3)
    assert check(f"[3, 2, 1] [] []\n{CRASH}").problem is Problem.NO_MOVES


def test_after_a_crash_the_number_of_disks_is_asked_for():
    text = arrows(solution(2), 2) + CRASH

    assert (check(text).reading.doubt, check(text, disks=2).reading.doubt) == (Doubt.DISKS, None)


def traced(call, move, steps, disks, source="A", target="C", spare="B"):
    if disks:
        yield call.format(n=disks, s=source, t=target, v=spare)
        yield from traced(call, move, steps, disks - 1, source, spare, target)
        yield move([next(steps)], disks).strip()
        yield from traced(call, move, steps, disks - 1, spare, target, source)


@pytest.mark.parametrize("move", [arrows, sentences])
@pytest.mark.parametrize(
    "call",
    [
        "solve(count={n}, from={s}, to={t}, spare={v})",
        "Moving {n} disk(s) from {s} to {t}",
        "towers({n}, from {s}, to {t})",
        "DEBUG n={n} from={s} to={t} via={v}",
        "{n}枚を{s}から{t}へ移す",
        "n = {n}",
    ],
)
def test_a_trace_of_the_calls_holds_no_moves(call, move):
    right = list(traced(call, move, iter(solution(3)), 3))
    wrong = list(traced(call, move, iter(dict(damaged(solution(3), 3))["same peg"]), 3))

    report = check("\n".join(wrong))

    assert check("\n".join(right)).verdict is Verdict.OPTIMAL
    assert (report.verdict, report.line) == ("illegal", 8)


@pytest.mark.parametrize(
    "text",
    [
        "I went from home to school.\nThen from school to the park.\nThen from the park to a shop.",
        "Move all the disks from A to C.\nYou may use B.\nNever put a big disk on a small one.",
        "Dear teacher,\nI tried to move the disks but my program does not run.\nThanks",
        "Move 3 disks from A to C",
        "name,score\nAnn,12\nBen,15\nCy,19\n",
        "ハノイの塔の宿題です。\n明日から月曜日まで休みます。\n先生に聞きたいです。",
    ],
)
def test_prose_is_unreadable(text):
    assert check(text).verdict is Verdict.UNREADABLE


def test_a_solution_in_reverse_order_does_not_pass_by_being_read_backwards():
    assert check(Format("{s} {t}")(solution(3)[::-1], 3)).verdict is Verdict.ILLEGAL


def test_where_the_other_direction_plays_further_no_line_is_blamed():
    steps = solution(4)
    steps[9] = steps[12] = Step(1, 0, 0)
    text = Format("{t} {s}")(steps, 4)

    asked = check(text)
    answered = check(text, overrides=Overrides(order=Order.DESTINATION_FIRST))

    assert (asked.problem, asked.line, asked.reading.doubt) == ("ambiguous", None, Doubt.ORDER)
    assert (answered.verdict, answered.line) == ("illegal", 10)


def test_where_the_names_are_too_many_they_are_asked_for():
    pegs = ["oak", "elm", "ash", "fir"]
    text = "".join(f"move from {pegs[i % 4]} to {pegs[(i + 1) % 4]}\n" for i in range(2, 10))

    report = check(text)

    assert (report.problem, report.reading.doubt) == ("ambiguous", Doubt.PEGS)


def test_a_fault_found_by_reading_the_destination_first_comes_with_the_question():
    text, puzzle = "3 1\n3 2\n1 2\n3 1\n2 3\n2 1\n3 1\n", {"start": "AAA", "goal": "CCC"}

    guessed = check(text, **puzzle)
    answered = check(text, **puzzle, overrides=Overrides(order=Order.SOURCE_FIRST))

    assert (guessed.verdict, guessed.reading.doubt) == ("illegal", Doubt.ORDER)
    assert (answered.line, answered.reading.doubt) == (1, None)


def test_a_direction_that_was_assumed_is_asked_about_once():
    text = "1 3\n2 1\n3 1\n3 2\n2 3\n2 3\n1 2\n"

    assumed = check(text)
    answered = check(text, disks=3, overrides=Overrides(order=Order.SOURCE_FIRST))

    assert (assumed.line, assumed.reading.doubt) == (2, Doubt.ORDER)
    assert (answered.line, answered.reading.doubt) == (2, None)


def test_a_number_that_no_word_explains_is_not_blamed():
    report = check("7: A -> B\n5: A -> C\n5: B -> C\n")

    assert (report.problem, report.reading.doubt) == ("ambiguous", Doubt.DISK_FIELD)


def test_a_lone_number_may_be_the_disks_as_typed_in():
    assert check("4\n" + arrows(solution(4), 4)).verdict is Verdict.OPTIMAL
    assert check("4\n" + arrows(solution(3), 3)).likely_bug is LikelyBug.ONE_DISK_SHORT


def test_the_program_and_its_traceback_hold_no_moves():
    program = 'def hanoi(n, a, c):\n    print("Move disk 1 from A to B")\n    hanoi(n - 1, a, c)\n'
    crash = 'Traceback:\n    print("Move disk 1 from A to B")\nRecursionError: too deep\n'

    assert check(program + sentences(solution(3), 3)).verdict is Verdict.OPTIMAL
    report = check(sentences(solution(3)[:5], 3) + crash)
    assert (report.moves, report.likely_bug) == (5, LikelyBug.MISSING_BASE_CASE)

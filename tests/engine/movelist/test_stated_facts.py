"""What a text says outright, of its start, its columns or its disks, is never overruled."""

import pytest

from buggy_programs import SECOND, TEXTBOOK, Wording, replay, run
from puzzles.engine.movelist import Doubt, LikelyBug, check

from .answers import ARROWS, answer, solution


@pytest.mark.parametrize(
    ("wording", "line"),
    [
        (Wording("{s} -> {t}", "src,tmp,dst"), 1),
        (Wording("Move disk {d} from {s} to {t}", "S,A,D"), 1),
        (Wording("Déplacer un disque de {s} vers {t}", "départ,intermédiaire,arrivée"), 1),
        (Wording("Move disk {d} from {s} to {t}", head="Solving {n} disks from A to C\n"), 2),
        (Wording("{s}から{t}へ円盤{d}を移動", head="A: 3 2 1\nB:\nC:\n"), 4),
    ],
)
def test_a_tower_starts_where_a_name_a_heading_or_a_position_puts_it(wording, line):
    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(2, 1, 0))) == ("illegal", line, 3)


@pytest.mark.parametrize("head", ["", "Solving 3 disks from C to A\n", "> hanoi(3, C, A, B)\n"])
def test_otherwise_a_tower_may_start_on_any_peg(head):
    text = solution(Wording("{s} -> {t}", head=head), 3, pegs=(2, 1, 0))

    assert answer(text) == ("optimal", None, 3)


def test_a_tower_does_not_end_on_the_initial_of_a_spare():
    text = solution(Wording("{s} -> {t}", "S,A,D"), 3, pegs=(0, 2, 1))

    assert (check(text).verdict, check(text).likely_bug) == ("unfinished", LikelyBug.WRONG_GOAL)


@pytest.mark.parametrize("line", ["{s} --> {t}", "{s} {t}", "棒{s}の一番上の円盤を棒{t}に移動"])
def test_a_print_after_both_calls_is_not_passed_as_disks_and_targets(line):
    report = check(Wording(line, "1,2,3").write([(1, 0, 1), (1, 1, 2), (2, 0, 2)], 2))

    assert (report.verdict, report.line, report.reading.doubt) == ("illegal", 3, Doubt.DISK_FIELD)


@pytest.mark.parametrize(
    ("steps", "line"),
    [
        ([(1, 0, 1), (1, 1, 2), (2, 0, 2)], 4),
        ([(1, 1, 2), (2, 0, 2), (1, 1, 2)], 2),
        ([(1, 0, 1), (7, 0, 2), (1, 2, 0), (1, 1, 2)], 3),
    ],
)
def test_headings_say_what_the_columns_of_a_table_hold(steps, line):
    table = Wording("{i}\t{d}\t{s}\t{t}", "1,2,3", head="Step\tDisk\tFrom\tTo\n")

    assert answer(table.write(steps, 2), start="AA", goal="CC") == ("illegal", line, 2)


@pytest.mark.parametrize("line", ["Move disk {d} from {s} to {t}", "{d}枚目を {s} から {t} へ"])
@pytest.mark.parametrize(("disks", "bad_line"), [(2, 3), (3, 3), (4, 3)])
def test_a_call_that_skips_to_disk_0_is_not_taken_for_counting_from_0(line, disks, bad_line):
    source = TEXTBOOK.replace("    if n < 1: return\n", "").replace("n == 1", "n <= 1")
    source = source.replace("show(1", "show(n").replace("n - 1, spare", "n - 2, spare")

    text = Wording(line).write(run(source, disks), disks)

    assert answer(text, disks=disks) == answer(text) == ("illegal", bad_line, disks)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [("(a b) (a c) (b c)", ("optimal", None, 2)), ("(a b) (a c)", ("unfinished", None, 2))],
)
def test_a_typed_call_holds_no_move_even_if_it_is_the_longest_line(moves, expected):
    assert answer(f"> (hanoi 2 'a 'c 'b)\n'({moves})\n") == expected


def test_one_move_too_many_is_not_a_second_run():
    text = solution(Wording("{s} -> {t}"), 3) + "A -> C\n"

    assert answer(text, disks=3) == ("illegal", 8, 3)


@pytest.mark.parametrize(
    "prose",
    [
        "There are 3 pegs.\nYou move 1 disk at a time.\nThe goal is to get from A to C.\n",
        "Move every disk from A to C.\n",
        "Move n-1 disks from A to B.\nMove the nth disk from A to C.\nMove n-1 disks from B to C.",
        "1. 上のn-1枚をAからBへ\n2. 一番大きい円盤をAからCへ移動する\n3. n-1枚をBからCへ\n",
        'Homework 4\nEach line should look like "Move disk 1 from A to C".\n',
    ],
)
def test_a_description_of_the_puzzle_is_not_a_solution_for_one_disk(prose):
    assert check(prose).verdict == "unreadable"


def test_a_wrong_print_is_not_blamed_on_the_arguments_of_a_program_with_another_goal():
    source = TEXTBOOK.replace("source, target)", "source, spare)")
    text = Wording("{s} -> {t}").write(run(source, 4), 4)

    assert check(text).likely_bug is None
    assert check(text, start="AAAA", goal="CCCC").likely_bug is LikelyBug.WRONG_PEGS_PRINTED


@pytest.mark.parametrize(
    "head",
    [
        "Source peg: B\nTarget peg: A\nSpare peg: C\n",
        "Start peg (A-C): B\nEnter the destination peg: A\n",
        "B is the source rod, C is the helper rod and A is the destination rod.\n",
        "The disks start on the B peg and must end on the A peg.\n",
        "移動元：B　作業用：C　移動先：A\n",
    ],
)
def test_a_heading_may_name_the_start_and_the_goal_apart(head):
    wording = Wording("Move disk {d} from {s} to {t}", head=head)

    assert answer(solution(wording, 3, pegs=(1, 2, 0))) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(1, 0, 2))) == ("unfinished", None, 3)
    assert answer(solution(wording, 3)) == ("illegal", wording.line_of(0), 3)


@pytest.mark.parametrize(
    "head", ["Start: 2:15:07\n", "Starting with 2 friends\n", "Start: 3 2 1\n"]
)
def test_other_numbers_in_a_heading_name_no_start(head):
    text = solution(Wording("{s} -> {t}", "1,2,3", head), 3)

    assert answer(text) == ("optimal", None, 3)


RULES = """Rules:
1. Only one disk can be moved at a time.
2. A larger disk may not be placed on a smaller disk.
3. Move all the disks from A to C.
"""
WORDINGS = [
    Wording("{i}) {s} to {t}", head=RULES, tail="\nAll disks have been moved from A to C."),
    Wording("{s} -> {t}", "1,2,3", "Out[2]= {{", "}}", ", "),
    Wording("Move({s},{t})", "A,B,C", "val res0: List[Move] = List(", ")", ", "),
    Wording("{i},{d},{s},{t}", "0,1,2", "step,disk,src,dst\n"),
    Wording("| {i} | {s} | {t} | {d} |", "1,2,3", "| Move | Source | Destination | Disk |\n"),
    Wording("|{i}|{t}|{s}|{d}|", "1,2,3", "|回数|移動先|移動元|円盤|\n|:-:|:-:|:-:|:-:|\n"),
    Wording("D{d}: {s} -> {t}", "T1,T2,T3"),
    Wording("{d}[{s} -> {t}]", "10,11,12"),
    Wording("Moving disk (width {d}0) from {s} to {t}"),
]


@pytest.mark.parametrize("wording", WORDINGS, ids=lambda wording: ascii(wording.line))
@pytest.mark.parametrize("disks", [2, 3])
def test_a_list_and_the_same_list_with_a_bug_are_read_alike(wording, disks):
    for source in (TEXTBOOK, TEXTBOOK.replace(SECOND, "hanoi(n - 1, source, target, spare)")):
        steps = run(source, disks)
        expected = replay(steps, disks, wording, goals=(2,))

        assert answer(wording.write(steps, disks), disks=disks) == expected


def test_a_closing_line_that_repeats_the_route_leaves_it_standing():
    assert answer(solution(WORDINGS[0], 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


def test_moves_that_all_leave_the_first_peg_are_not_runs_for_one_disk():
    text = "".join(f"A -> {peg}\nthinking\n" for peg in "CBBC")

    assert answer(text, disks=3) == ("illegal", 5, 3)


def test_the_braces_of_a_program_are_not_a_drawing():
    program = """public class Hanoi {
  static void move(int n, int from, int to, int via) {
    if (n > 0) {
      move(n - 1, from, via, to);
      System.out.println(from + " to " + to);
      move(n - 1, via, to, from);
    }
  }
  public static void main(String[] a) { move(4, 1, 2, 3); }
}"""

    assert check(program).problem == "source_code"


@pytest.mark.parametrize(
    "head",
    [
        "3枚の円盤をAからCへ移動します（Bを経由）\n",
        "Bを使って3枚の円盤をAからCへ移動\n",
        "3枚の円盤をAからBを経由してCへ移動\n",
        "Tower of Hanoi: A -> B -> C\n",
        "Enter source, auxiliary and destination pegs: A B C\n",
        "source, spare, target = A, B, C\n",
        "A:移動元 B:作業用 C:移動先\n",
        "hanoi(n=3, source=A, target=C, aux=B)\nhanoi(n=2, source=A, target=B, aux=C)\n",
        "Goal:\nA=[] B=[] C=[3, 2, 1]\n",
        "Hanoi 3 disks\n1. Solve\n2. Quit\nInput: 1\n",
        "Enter number of disks > 1\n3\n",
        "# Tower of Hanoi 2\n",
        "$ python hanoi.py 3 ",
    ],
)
def test_no_heading_that_could_be_misread_fails_a_right_program(head):
    text = solution(Wording("Move disk {d} from {s} to {t}", head=head), 3)

    assert answer(text) == answer(text, disks=3) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "wording",
    [
        Wording("{i} {d} {s} {t}", head="Step  Disk No.  From  To\n"),
        Wording("{i} {d} {s} {t}", head="Disk moves (from, to):\n"),
        Wording("{s} -> {t}", "1,2,3", "Start: 3 disks\nGoal: 2^n - 1 moves\n"),
        Wording("{s} -> {t}: disk {d}", "D1,D2,D3"),
        Wording("{s}.top:{d} -> {t}"),
        Wording("Disk {d} must move from {s} to {t}"),
    ],
    ids=lambda wording: ascii(wording.head + wording.line),
)
def test_a_wording_that_resembles_another_kind_is_read_as_its_own(wording):
    assert answer(solution(wording, 3)) == ("optimal", None, 3)


def test_a_row_of_a_table_is_not_taken_for_a_tower():
    steps = [(1, 2, 1), (2, 2, 0), (1, 1, 0), (3, 2, 1), (1, 0, 2), (2, 0, 1), (1, 2, 1)]
    table = Wording("|{i}|{s}|{t}|{d}|", "1,2,3", "|回数|移動元|移動先|円盤|\n")

    assert answer(table.write(steps, 3), start="AAA", goal="CCC") == ("illegal", 2, 3)


def test_a_goal_is_stated_even_if_a_number_starts_the_next_line():
    wording = Wording("{d}番を {s} から {t} へ", head="移動元: A  作業用: B  移動先: C\n")

    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


@pytest.mark.parametrize("head", ["From To\n", "Source Target Spare\n", "Disk moves (from, to):\n"])
def test_a_caption_that_does_not_match_a_table_of_numbers_fixes_no_column(head):
    assert answer(solution(Wording("{s} {t} {d}", "1,2,3", head), 3)) == ("optimal", None, 3)


def test_an_s_among_letters_in_a_row_is_not_the_source():
    text = solution(Wording("{s} -> {t}", "S,T,U"), 3, pegs=(1, 2, 0))

    assert answer(text) == ("optimal", None, 3)


def test_one_disk_that_was_asked_for_is_solved_under_a_banner_that_explains_the_method():
    text = "This program moves n-1 disks first.\nMove disk 1 from A to C\n"

    assert answer(text, disks=1) == ("optimal", None, 1)


@pytest.mark.parametrize("typed", ["", "2\n"])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_piles_may_stand_one_to_a_line_with_a_dash_for_none(typed, gap):
    def text(*positions):
        return typed + gap.join(one.replace("/", "\n") + "\n" for one in positions)

    assert answer(text("2 1/-/-", "2/1/-", "-/1/2", "-/-/2 1")) == ("optimal", None, 2)
    wrong_line = 7 + len(typed.split()) + 2 * len(gap)
    assert answer(text("2 1/-/-", "2/1/-", "-/1 2/-", "-/1/2")) == ("illegal", wrong_line, 2)


def test_a_disk_that_moves_most_is_not_the_smallest_if_there_are_more_disks_than_its_number():
    steps = [(1, 0, 2), (2, 0, 1), (2, 1, 0), (2, 0, 2)]
    text = Wording("Move disk {d} from {s} to {t}").write(steps, 3)

    assert answer(text, disks=3) == ("illegal", 4, 3)


def test_a_trace_of_the_calls_does_not_part_a_wrong_run_into_several():
    lines = ["hanoi(3, A, C, B)", "hanoi(2, A, B, C)", "hanoi(1, A, C, B)"]
    lines += ["Move disk 1 from A to C", "Move disk 2 from A to B", "Move disk 3 from A to C"]
    lines += ["hanoi(1, B, C, A)", "Move disk 1 from B to C"]

    assert answer("\n".join(lines)) == ("illegal", 6, 3)


def test_a_peg_with_a_high_number_is_known_on_either_side_of_an_arrow():
    text = "4[10 -> 11]\n3[12 -> 11]\n2[10 -> 11]\n1[12 -> 11]\n"

    assert answer(text) == ("illegal", 1, 4)


@pytest.mark.parametrize(
    "foot", ["Done! Moved 3 disks from A to C in 7 steps.", "3枚の円盤をAからCに移動しました"]
)
def test_a_tower_that_is_not_where_the_closing_line_says_is_not_passed(foot):
    assert answer(f"{solution(ARROWS, 3)}\n{foot}") == ("optimal", None, 3)
    assert answer(f"{solution(ARROWS, 3, (0, 2, 1))}\n{foot}") == ("unfinished", None, 3)


@pytest.mark.parametrize(
    ("move", "pile", "pegs"),
    [("{} -> {}", "{}: {}", "ABC"), ("Move {2}: {0} to {1}", "Peg {}| {}", "123")],
)
def test_a_disk_left_behind_shows_in_piles_without_brackets(move, pile, pegs):
    steps = [(0, 1, ("3 2", "1", "")), (0, 2, ("3", "1", "2")), (1, 2, ("3", "", "2 1"))]
    lines = []
    for number, (source, target, piles) in enumerate(steps, 1):
        lines.append(move.format(pegs[source], pegs[target], number))
        lines += map(pile.format, pegs, piles)

    assert answer("\n".join(lines)) == ("unfinished", None, 3)


def test_arrays_padded_with_zeros_are_positions():
    boards = ["2 1/0 0/0 0", "2 0/1 0/0 0", "0 0/1 0/2 0", "0 0/0 0/2 1"]

    assert answer("\n\n".join(boards).replace("/", "\n")) == ("optimal", None, 2)


def test_an_upright_picture_with_zeros_is_not_read_sideways():
    boards = ["1 0 0/2 0 0/3 0 0", "0 0 0/2 0 0/3 1 0", "0 0 0/0 0 0/3 1 2", "0 0 0/0 0 1/3 0 2"]

    assert answer("\n\n".join(boards).replace("/", "\n")) == ("unfinished", None, 3)


@pytest.mark.parametrize("tower", ["321", "123"])
def test_a_tower_shown_once_with_its_digits_joined_gives_the_disks(tower):
    moves = solution(Wording("{s} -> {t}", "red,green,blue"), 2)

    assert answer(f"red: {tower}\ngreen:\nblue:\n{moves}") == ("unfinished", None, 3)


@pytest.mark.parametrize("disks", [3, 4])
@pytest.mark.parametrize(
    "heading",
    [
        "Course: CS/Assignment: 12/Author: Sample",
        "課題: 12/提出者: 見本/科目: 情報",
        "Author: Sample/Roll: 21",
        "Author: Sample/Matric: 21B0345",
        "student_id: 12345/student_name: Sample/course: CS",
        "StudentID: 12345/StudentName: Sample",
        "Author:/Room: 123/Section:",
    ],
)
def test_a_number_in_a_heading_is_no_tower(heading, disks):
    text = heading.replace("/", "\n") + "\n" + solution(ARROWS, disks)

    assert answer(text) == ("optimal", None, disks)


@pytest.mark.parametrize(
    ("later", "verdict"),
    [
        ("That peg is in use. Try again: C", "optimal"),
        ("Target changed to C", "optimal"),
        ("You cannot put a larger disk on a smaller one on A, B or C", "unfinished"),
        ("To play again choose A, B or C", "unfinished"),
        ("Enter spare peg: B\nInvalid, try again: C", "unfinished"),
    ],
)
def test_a_goal_that_was_taken_back_does_not_count(later, verdict):
    text = f"Enter target peg: B\n{later}\n" + solution(Wording("{s} -> {t}"), 3)

    assert answer(text) == (verdict, None, 3)


@pytest.mark.parametrize(("gap", "pegs"), [(" ", "A,B,C"), (", ", "A,B,C"), (", ", "1,2,3")])
@pytest.mark.parametrize(
    ("head", "right", "swapped"),
    [("From To", "{s} {t}", "{t} {s}"), ("To\tFrom", "{t} {s}", "{s} {t}")],
)
def test_two_headings_give_the_order_of_moves_on_one_line(head, right, swapped, gap, pegs):
    def listed(line):
        return f"{head}\n{gap.join(solution(Wording(line, pegs), 3).splitlines())}"

    assert answer(listed(right)) == ("optimal", None, 3)
    assert check(listed(right)).reading.doubt is None
    assert answer(listed(swapped), disks=3) == ("illegal", 2, 3)

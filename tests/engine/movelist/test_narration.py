"""What a program tells around its moves: its ends, its method, its phases and its notation."""

import pytest

from buggy_programs import Wording

from .answers import ARROWS, answer, solution

LINES = ["{s} -> {t}", "Move disk {d} from {s} to {t}", "Move disk {d} to {t}", "{s}から{t}へ"]


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize(
    "head",
    [
        "Target: C",
        "Destination peg = 'C'",
        "Goal: move all disks to peg C",
        "Moving {n} disks to rod C:",
        "=== Move all {n} discs to the C peg ===",
        "Move {n} disks to C using B",
        "All disks must end up on C.",
        "{n}枚の円盤をCへ移動します",
        "すべての円盤を柱Ｃに移します",
        "目的の柱：C",
        "ゴール: 棒C",
    ],
)
def test_a_heading_may_name_only_the_goal(head, disks, line):
    wording = Wording(line, head=head + "\n")

    assert answer(solution(wording, disks)) == ("optimal", None, disks)
    assert answer(solution(wording, disks, pegs=(0, 2, 1))) == ("unfinished", None, disks)
    assert answer(solution(wording, disks, pegs=(2, 1, 0)))[0] == "illegal"


@pytest.mark.parametrize("disks", [1, 3])
@pytest.mark.parametrize(
    "head",
    [
        "Start: B",
        "Source peg: B",
        "All {n} discs start on peg B.",
        "Initially all {n} disks are on peg B.",
        "スタート: B",
        "最初、{n}枚の円盤はすべてBの棒にあります。",
    ],
)
def test_a_heading_may_name_only_the_start(head, disks):
    wording = Wording("Move disk {d} from {s} to {t}", head=head + "\n")

    assert answer(solution(wording, disks, pegs=(1, 0, 2))) == ("optimal", None, disks)
    assert answer(solution(wording, disks)) == ("illegal", 2, disks)


@pytest.mark.parametrize(
    "head",
    [
        "3 disks\nFirst move 2 disks to B",
        "Move 3 disks to C\nMove 2 disks to B",
        "Move all disks but the largest to B",
        "Move all disks to B or C",
        "Do not move all disks to B",
        "Start: B=[] A=[3, 2, 1] C=[]",
        "Goal: B or C",
        "Goal: fast",
        "Except for the largest, move all disks to B",
        "You can't move all disks to B in one step",
        "Temporary destination: B",
        "Phase 1 target: B",
        "まず一番下以外のすべての円盤をBへ移動します",
        "すべての円盤をBに移動してはいけません",
        "3枚の円盤をBに退避しながらCへ移動します",
        "円盤は3枚です\nまず2枚をBへ移動します",
    ],
)
def test_a_heading_that_leaves_the_ends_open_fails_no_solution(head):
    assert answer(solution(Wording("{s} -> {t}", head=head + "\n"), 3)) == ("optimal", None, 3)


@pytest.mark.parametrize("disks", [2, 3, 4, 8])
@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize(
    "phases",
    [
        "Step 1: move {} disks to B|Step 2: move the largest disk|Step 3: move {} disks to C",
        "Phase 1: {} disks from A to B|Phase 2|Phase 3: {} disks from B to C",
        "First the top {} disks|Now the bottom one|Then put the {} disks back on it",
        "まず{}枚をBへ移動します|次に一番下|最後に{}枚をCへ移動します",
    ],
)
def test_the_three_phases_of_a_solution_are_no_heading(phases, line, disks):
    before, between, after = phases.format(disks - 1, disks - 1).split("|")
    moves, half = solution(Wording(line), disks).splitlines(), 2 ** (disks - 1) - 1
    lines = [before, *moves[:half], between, moves[half], after, *moves[half + 1 :]]

    assert answer("\n".join(lines)) == ("optimal", None, disks)
    assert answer("\n".join(lines[:-1])) == ("unfinished", None, disks)


@pytest.mark.parametrize(
    "head",
    [
        "Goal: move all disks to the last peg\n3 disks: A -> C",
        "目的：学習\n3枚 A→C",
        "Initial state: A=[3, 2, 1], B=[], C=[]\nGoal state: A=[], B=[], C=[3, 2, 1]",
        "A: 出発点、B: 作業用、C: 目的地",
        "スタート: 棒A\nゴール: 棒C",
        "Each line is one move, e.g. A -> B means move the top disk of A to B.\nTarget: C",
        "Format: A -> B\nTarget: C",
        "「A→B」はAの一番上の円盤をBへ動かすという意味です\nゴール: C",
    ],
)
def test_the_goal_is_found_among_other_headings(head):
    wording = Wording("{s} -> {t}", head=head + "\n")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


def test_pegs_named_by_their_places_are_held_to_the_heading():
    head = "Goal: move 3 disks from the left peg to the right peg.\n"
    wording = Wording("Move disk {d} from {s} to {t}", "left,middle,right", head)

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(2, 1, 0))) == ("illegal", 2, 3)


@pytest.mark.parametrize("line", ["Move disk {d} from {s} to {t}", "円盤{d}を{s}から{t}へ移動"])
@pytest.mark.parametrize(
    "method",
    [
        "Solving for 3 disks from A to C.|1. Move the top 2 disks from A to B"
        "|2. Move the largest disk from A to C|3. Move the 2 disks from B to C|",
        "3枚の円盤をAからCへ移します。|(1) 上の2枚をAからBへ移す"
        "|(2) 一番大きい円盤をAからCへ移す|(3) 2枚をBからCへ移す|",
    ],
)
def test_the_method_above_the_moves_is_not_played(method, line):
    wording = Wording(line, head=method.replace("|", "\n"))

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


@pytest.mark.parametrize("tower", ["The tower has been", "The whole stack was"])
def test_a_closing_sentence_about_the_tower_is_no_move(tower):
    moves = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to {}\n"
    text = f"{moves}{tower} moved from A to C."

    assert answer(text.format("C")) == ("optimal", None, 2)
    assert answer(text.format("A"), start="AA", goal="CC") == ("unfinished", None, 2)


def test_a_pronoun_is_no_peg():
    wording = Wording("{s}の円盤を{t}に移す", "左,中央,右", "これを右の棒に移します。\n")

    assert answer(solution(wording, 2)) == ("optimal", None, 2)


@pytest.mark.parametrize("status", ["hanoi(2, B, C, A)", "2 disks in play"])
def test_a_size_repeated_in_passing_leaves_the_heading_in_force(status):
    moves = solution(ARROWS, 3).replace("\n", f"\n{status}\n", 6)

    assert answer(f"Tower of Hanoi with 2 disks\n{moves}")[0] == "unreadable"


def test_a_progress_line_does_not_make_two_runs_of_a_known_bug():
    text = "4 disks\nA to B\nA to C\nA to B\n... 3 moves so far ...\nA to C"

    assert answer(text) == ("illegal", 4, 4)


def test_one_move_is_found_among_many_banners():
    text = "Disks: 2\nSource: A\nAuxiliary: B\nDestination: C\nStep 1: A -> C\nTotal steps: 1"

    assert answer(text) == ("unfinished", None, 2)


@pytest.mark.parametrize(
    "head",
    [
        "Disks: 3|1. Move the top 2 disks from A to B|2. Disk 3|3. Move the 2 disks from B to C|",
        "Move the top 2 disks from A to B first.|Goal: move 3 disks from A to C|",
        "1) Move 3 disks from B to C|2) Move 3 disks from A to C|Choice: 2|",
        "Enter n (e.g., 3): ",
        "Enter n (0 means quit): ",
        "Enter number of disks, e.g. 3: ",
    ],
)
def test_other_routes_and_examples_above_the_moves_fail_no_solution(head):
    assert answer(head.replace("|", "\n") + solution(ARROWS, 3)) == ("optimal", None, 3)


def test_a_menu_names_no_pegs():
    wording = Wording("{s} -> {t}", "1,2,3", "1: Start\n2: End\n")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)


def test_a_first_move_with_a_remark_is_no_key():
    assert answer("A -> B  <- this means the top disk\nA -> C\nB -> C") == ("optimal", None, 2)


def test_a_banner_alone_is_no_solution():
    assert answer("Tower of Hanoi\nFrom: A\nTo: C\nMoves:\nTotal moves: 0\nDone")[0] == "unreadable"


def test_a_last_run_of_one_disk_is_a_second_run():
    assert answer("n = 2\nA -> B\nA -> C\nB -> C\nn = 1\nA -> C") == ("unreadable", 6, None)


BOTH_ENDS = [
    "Source peg: A  Destination peg: C",
    "Source: A, Target: C",
    "src=A dst=C",
    "From: A  To: C",
    "Start: A, Finish: C",
    "Initial peg: A, Final peg: C",
    "移動元: A 移動先: C",
    "出発点：Ａ　到着点：Ｃ",
    "開始: A、目標: C",
    "始点: A 終点: C",
]


@pytest.mark.parametrize("line", [*LINES, "{s} {t}"])
@pytest.mark.parametrize("banner", BOTH_ENDS)
def test_a_banner_with_both_ends_is_no_move_and_binds_the_list(banner, line):
    wording = Wording(line, head=banner + "\n")
    moves = solution(Wording(line), 3).splitlines()
    puzzle = {"start": "AAA", "goal": "CCC"}

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)
    assert answer("\n".join([banner, *moves[1:]]), **puzzle)[0] == "illegal"
    assert answer("\n".join([*moves[:-1], banner]), **puzzle) == ("unfinished", None, 3)


@pytest.mark.parametrize(
    "head", ["From: A\nTo: C", "From peg: A\nTo peg: C\nVia: B", "始点: A\n終点: C", "目的地: C"]
)
def test_each_end_may_have_a_line_of_its_own(head):
    wording = Wording("{s} -> {t}", head=head + "\n")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


@pytest.mark.parametrize("disks", [1, 2, 3])
@pytest.mark.parametrize("line", ["From: {s}  To: {t}", "Source: {s}, Target: {t}"])
def test_moves_may_themselves_be_worded_like_a_banner(line, disks):
    assert answer(solution(Wording(line), disks)) == ("optimal", None, disks)


@pytest.mark.parametrize(
    ("head", "foot"),
    [
        ("最初、3枚の円盤はすべてAの棒にあります。\nこれをCの棒に移します。\n", ""),
        ("最初、3枚の円盤はAにあります。これをCへ移動します。\n", ""),
        ("All 3 disks start on peg A.\nMove them to peg C.\n", ""),
        ("", "\nすべての円盤がCの棒に移りました。"),
    ],
)
def test_a_story_may_name_the_goal(head, foot):
    wording = Wording("{s} -> {t}", head=head)

    assert answer(solution(wording, 3) + foot) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1)) + foot) == ("unfinished", None, 3)


def test_a_pronoun_for_the_smaller_tower_names_no_goal():
    wording = Wording("{s} -> {t}", head="まず上の円盤に注目します。\nこれをBに移します。\n")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)


@pytest.mark.parametrize("above", ["", "First the top 2 disks\n", "First the n-1 disks\n"])
def test_a_real_first_move_of_the_largest_disk_is_played(above):
    rest = solution(Wording("{s} -> {t}"), 2, pegs=(1, 0, 2))
    text = f"{above}Move the largest disk from A to C\nNow the rest\n{rest}"

    assert answer(text)[0] not in ("optimal", "solved")


@pytest.mark.parametrize(("disks", "pegs"), [(2, (2, 1, 0)), (3, (2, 1, 0)), (3, (1, 0, 2))])
def test_the_method_above_a_list_from_the_wrong_peg_is_no_run(disks, pegs):
    method = (
        "Solving for {n} disks from A to C.\n"
        f"1. Move the top {disks - 1} disks from A to B\n2. Move the largest disk from A to C\n"
        f"3. Move the {disks - 1} disks from B to C\n"
    )
    wording = Wording("Move disk {d} from {s} to {t}", head=method)

    assert answer(solution(wording, disks, pegs=pegs)) == ("illegal", 5, disks)


@pytest.mark.parametrize(
    "text",
    [
        "Tower of Hanoi\nEnter number of disks: {}\nSolution:\nA -> C\nTotal moves: 1",
        "Lab 7\nRecursion\nDisks: {}\n1 --> 3\nElapsed time: 0.0001 seconds",
        "課題2\nハノイの塔\nn = {}\nAからCへ\n実行時間: 0.002秒",
    ],
)
def test_one_bare_move_among_banners_is_read_if_few_disks_are_announced(text):
    assert answer(text.format(1)) == ("optimal", None, 1)
    assert answer(text.format(2)) == ("unfinished", None, 2)


@pytest.mark.parametrize("case", ["Base case: n = 1", "For n = 1:", "終了条件: n = 1"])
def test_a_base_case_in_notes_announces_no_disks(case):
    notes = f"{case}\nMove the disk from A to C\nElse move n-1 disks aside first."

    assert answer(notes)[0] == "unreadable"
    assert answer(f"Notes\n{case}\nA -> C\nElse it calls itself.\nThat is slow.")[0] == "unreadable"


@pytest.mark.parametrize(
    "method",
    [
        "The key step is to move the largest disk from A to C.|Solution:|",
        "1. 小さい円盤をBへ移す|2. 最大の円盤をAからCへ移す|3. 小さい円盤をCへ移す|",
    ],
)
def test_the_method_needs_no_amount_of_disks(method):
    assert answer(method.replace("|", "\n") + solution(ARROWS, 2)) == ("optimal", None, 2)


@pytest.mark.parametrize("line", ["{s} -> {t}", "From: {s} To: {t}", "move src={s} dst={t}"])
@pytest.mark.parametrize(
    "head",
    [
        "Submitted to: Dr. Sample|Source: A, Spare: B, Target: C|",
        "目標: 7手|移動元: A, 作業用: B, 移動先: C|",
        "Reading from: stdin|Writing to: stdout|Moving 3 disks from A to C|",
    ],
)
def test_a_stray_label_leaves_the_heading_in_force(head, line):
    wording = Wording(line, head=head.replace("|", "\n"))

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


@pytest.mark.parametrize("head", ["From: 1 To: 3", "Source: 1, Spare: 2, Target: 3"])
def test_a_heading_may_count_from_1_where_the_moves_count_from_0(head):
    assert answer(solution(Wording("{s} -> {t}", "0,1,2", head + "\n"), 3)) == ("optimal", None, 3)


def test_a_banner_below_the_moves_names_the_goal():
    assert answer("A -> C\nA -> B\nC -> B\nSource: A, Target: C") == ("unfinished", None, 2)


def test_a_line_like_a_banner_between_moves_is_a_move():
    text = "Move disk 1 from A to B\nFrom: A To: C\nMove disk 1 from B to C"

    assert answer(text) == ("optimal", None, 2)


def test_a_banner_binds_moves_that_have_its_words():
    wording = Wording("Move disk {d} from: {s} to: {t}", head="From: A To: C\n")

    assert answer(solution(wording, 3)) == ("optimal", None, 3)
    assert answer(solution(wording, 3, pegs=(0, 2, 1))) == ("unfinished", None, 3)


@pytest.mark.parametrize(
    "text",
    [
        "Lab 7\nTower of Hanoi\nDisks: 1\nFrom A to C\nSolution:",
        "Tower of Hanoi\nA -> C\nEnter number of disks: 1\nDone.\nTotal moves: 1",
    ],
)
def test_a_route_above_the_place_for_the_moves_solves_no_disk(text):
    assert answer(text)[0] == "unreadable"

"""The number of disks, as the text around the moves gives it."""

import pytest

from buggy_programs import Wording, cases
from puzzles.engine.movelist import Doubt, check

from .answers import ARROWS, answer, solution


@pytest.mark.parametrize(
    "head", ["?- move(3,left,right,center).\n", "请输入盘子的个数：3\n", "원판의 개수: 3\n"]
)
def test_a_solution_for_fewer_disks_than_were_asked_for_is_not_passed(head):
    text = solution(Wording("Move top disk from {s} to {t}", "left,center,right", head), 2)

    assert answer(text) == ("unfinished", None, 3)


@pytest.mark.parametrize(
    "head",
    [
        "Enter number of disks:\n3\n",
        "Enter number of disks > 3\n",
        "Enter number of disks3\n",
        "Enter the number of rings 3\n",
        "Enter the no. of rings:\n3\n",
        "Enter the value of n:\n3\n",
        "枚数を入力 > 3\n",
        "円盤の枚数を入力してください\n3\n",
        "円盤の個数を入力して下さい。3\n",
        "lab4 % python3 towers.py 3\n",
        "C:\\java>java TowersApp 3\n",
        ">>> towers(3, 'A', 'C', 'B')\n",
        ">>> f(3,'A','C','B')\n",
        "* (hanoi 3 'a 'c 'b)\n",
        "ハノイのとう（3だん）\n",
        "Disk count: 3\n",
        "Input\n3\nOutput\n",
        "入力例 1\n3\n出力例 1\n",
        "Number of disks: 3\nDisks per move: 1\n",
        "Aの枚数: 3\nBの枚数: 0\nCの枚数: 0\n",
        "Moving a tower of height 3\n",
    ],
)
def test_the_number_of_disks_counts_at_the_usual_prompts(head):
    assert answer(head + solution(ARROWS, 3)) == ("optimal", None, 3)
    assert answer(head + solution(ARROWS, 2)) == ("unfinished", None, 3)
    assert check(head + solution(ARROWS, 4)).problem == "heading_disagrees"


@pytest.mark.parametrize(
    ("head", "disks"),
    [
        ("$ echo 2 | ./a.out\n3\n", 2),
        ("$ ./a.out\n2\n3\n", 2),
        ("Enter number of disks:\n7\n", 3),
        ("Number of pegs\n3\n", 4),
        ("Week: 4\n", 3),
        ("1. Play\n2. Help\n3. Solve\n3\n15\n", 4),
        ("Note: output is long when n > 10.\n", 3),
        ("Moves are not printed for number of disks > 10\nEnter number of disks: 3\n", 3),
        ("How many disks > 2\nMove the disks to which peg > 3\n", 2),
        ("Minimum number of moves for n disks is:\n3\n", 2),
        ("$ python3 hanoi.py\n3\n", 2),
        ("Enter the peg to move the disks to:\n3\n", 4),
        ("3. Move the disks\n> 3\nHow many? 4\n", 4),
        ("Enter number of disks:\n15\nToo many\nEnter number of disks:\n3\n", 3),
        ("$ python lab.py --towers 3 --disks 4\n", 4),
        ("$ python towers.py 3 4\n", 4),
    ],
)
def test_another_number_above_the_moves_fails_no_right_program(head, disks):
    text = head + solution(ARROWS, disks)

    assert answer(text) == answer(text, disks=disks) == ("optimal", None, disks)


@pytest.mark.parametrize("head", ["Disk adedi: 4\n", "$ make run 4\n"])
def test_a_prompt_in_unknown_words_raises_the_question_if_its_answer_is_one_disk_more(head):
    assert check(head + solution(ARROWS, 3)).reading.doubt is Doubt.DISKS
    assert check(head + solution(ARROWS, 4)).reading.doubt is None
    assert check(head + solution(ARROWS, 3), disks=3).reading.doubt is None


@pytest.mark.parametrize("head", ["$ ./a.out\n3\n3\n", "Enter number of disks:\n5\n"])
def test_a_number_typed_on_its_own_line_is_the_disks(head):
    assert answer(head + solution(ARROWS, 2)) == ("unfinished", None, int(head.split()[-1]))


@pytest.mark.parametrize(
    ("head", "disks"), [("3\n", 2), ("Number of pegs: 3\n", 2), ("Started at 10:04\n", 3)]
)
def test_a_total_or_a_time_raises_no_question(head, disks):
    assert check(head + solution(ARROWS, disks)).reading.doubt is None


@pytest.mark.parametrize(
    "foot", ["All 3 disks are now on peg C", "Solved for 3 disks.", "3枚すべて移動しました"]
)
def test_a_closing_line_about_the_whole_tower_gives_the_disks(foot):
    assert answer(f"{solution(ARROWS, 3)}\n{foot}") == ("optimal", None, 3)
    assert answer(f"{solution(ARROWS, 2)}\n{foot}") == ("unfinished", None, 3)
    assert not check(f"{solution(ARROWS, 4)}\n{foot}").passed


def test_a_closing_line_may_count_the_moves_instead():
    assert answer(f"{solution(ARROWS, 3)}\nAll 7 disks moved") == ("optimal", None, 3)
    assert answer(f"{solution(ARROWS, 3)}\nAll 4 disks moved") == ("unfinished", None, 4)


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_debug_line_above_each_move_is_no_heading(disks):
    text = solution(Wording("n = {d}\nMove from {s} to {t}"), disks)

    assert answer(text) == answer(text, disks=disks) == ("optimal", None, disks)


@pytest.mark.parametrize("head", ["Enter number of discs\n3\n", "hanoi(3, A, C, B)\nhanoi(2)\n"])
def test_wrong_disk_numbers_do_not_outweigh_the_number_of_disks_that_is_stated(head):
    text = solution(Wording("Disk {d} from {s} to {t}"), 3)
    misnumbered = text.replace("Disk 3", "Disk 4").replace("Disk 2", "Disk 3")

    report = check(head + misnumbered)

    assert (report.disks, report.likely_bug) == (3, "wrong_disk_numbers")


def test_an_answer_that_the_program_refused_is_not_the_number_of_disks():
    head = "Enter disks (1-8): 12\nInvalid, try again.\nEnter disks (1-8): 3\n"

    assert answer(head + solution(ARROWS, 3)) == ("optimal", None, 3)


def test_a_prompt_counts_above_debug_lines():
    text = solution(Wording("n = {d}\nMove from {s} to {t}"), 4)

    assert check(f"Number of disks: 3\n{text}").problem == "heading_disagrees"


@pytest.mark.parametrize("foot", ["Solved! Try 5 disks?", "A tower of 10 disks would take 1023"])
def test_a_closing_line_about_another_tower_fails_no_right_program(foot):
    assert answer(f"{solution(ARROWS, 3)}\n{foot}") == ("optimal", None, 3)


def traced(disks, base, source="A", target="C", spare="B"):
    if disks < base:
        return ""
    call = f"moving tower of height {disks} from {source} to {target}\n"
    before = traced(disks - 1, base, source, spare, target)
    after = traced(disks - 1, base, spare, target, source)
    return f"{call}{before}moving disk from {source} to {target}\n{after}"


def test_a_trace_above_a_solution_for_one_disk_more_raises_a_question():
    right, too_deep = check(traced(3, base=1)), check(traced(3, base=0))

    assert (right.disks, right.reading.doubt) == (3, None)
    assert (too_deep.disks, too_deep.reading.doubt) == (4, Doubt.DISKS)


@pytest.mark.parametrize("line", ["Move disk {d} from {s} to {t}", "Ship crate {d}: {s} => {t}"])
@pytest.mark.parametrize("pegs", ["Hanoi,Hue,Saigon", "Hue,Hanoi,Saigon", "Hue,Saigon,Hanoi"])
def test_a_peg_may_be_called_hanoi(line, pegs):
    text = solution(Wording(line, pegs, "Welcome to Hanoi\n"), 3)

    assert answer(text) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "head",
    ["Number of disks 3\nNumber of disks 2\nNumber of disks 1\n", "Enter number of disks7\n"],
)
def test_a_trace_or_a_total_with_no_colon_is_no_answer(head):
    text = solution(Wording("Move disk {d} from {s} to {t}", "A,B,C", head), 3)

    assert answer(text) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "head",
    [
        "枚数\t4\n",
        "Disks\t4\n",
        "円盤の枚数 4\n",
        "TOWER(4, BEG, AUX, END)\n",
    ],
)
def test_a_count_in_a_cell_or_a_call_is_held_against_the_moves(head):
    assert answer(head + solution(ARROWS, 4)) == ("optimal", None, 4)
    assert answer(head + solution(ARROWS, 3)) == ("unfinished", None, 4)


@pytest.mark.parametrize(
    "foot",
    [
        "Moved 4 disks from A to C",
        "4枚の円盤をAからCに移動しました",
        "円盤4枚の移動が完了しました",
        "円盤を4枚移動しました",
    ],
)
def test_a_closing_line_that_claims_one_disk_more_is_not_passed(foot):
    assert answer(f"{solution(ARROWS, 4)}\n{foot}") == ("optimal", None, 4)
    assert answer(f"{solution(ARROWS, 3)}\n{foot}") == ("unfinished", None, 4)


@pytest.mark.parametrize(("disks", "counted"), [(2, 3), (2, 4), (3, 6), (3, 7), (3, 8)])
def test_moved_disks_may_count_the_moves_and_be_one_out(disks, counted):
    text = f"{solution(ARROWS, disks)}\nMoved {counted} disks"

    assert answer(text) == ("optimal", None, disks)


@pytest.mark.parametrize("foot", ["Moved 3 disks", "円盤を3枚移動しました"])
def test_three_moved_may_be_the_moves_or_the_disks_so_it_is_asked(foot):
    short, whole = (f"{solution(ARROWS, disks)}\n{foot}" for disks in (2, 3))

    assert check(short).reading.doubt is Doubt.DISKS
    assert check(short, disks=2).reading.doubt is None
    assert check(whole).reading.doubt is None


def test_a_total_known_in_advance_shows_a_tower_that_is_one_short():
    moves = solution(ARROWS, 3).splitlines()
    counted = "\n".join(f"[{number}/15] {move}" for number, move in enumerate(moves, 1))

    assert answer(counted) == ("unfinished", None, 4)
    assert answer("Total moves: 15\n" + solution(ARROWS, 3)) == ("unfinished", None, 4)
    assert answer("Total moves: 15\n" + solution(ARROWS, 4)) == ("optimal", None, 4)


@pytest.mark.parametrize(
    "head",
    [
        "Tower of Hanoi (3 pegs)\n",
        "Towers of Hanoi (3 towers)\n",
        "Date: 1/31\n",
        "Max moves: 31\n",
        "再帰呼び出し回数: 31\n",
        "Moves allowed: 31\n",
        "With three disks, the puzzle can be solved in 7 moves.\n",
        "Name: Sample\nID: 12345\n",
        "Name: Sample\nID: 12345\nClass: B\n",
        "氏名: 見本\n学籍番号: 21B0345\n",
        "Move one disk at a time from A to C.\n",
    ],
)
@pytest.mark.parametrize("given", [None, 4])
def test_other_numbers_in_a_heading_are_not_the_disks(head, given):
    assert answer(head + solution(ARROWS, 4), disks=given) == ("optimal", None, 4)


@pytest.mark.parametrize(
    "foot",
    [
        "4枚でも確認しました",
        "小さい円盤を4枚移動しました",
        "4枚の場合も正しく移動しました",
        "I also moved 4 disks and it worked",
        "Summary: moved 2 disks from A to B, then the largest to C",
        "Moved 3 disks from A to B to C",
        "まず2枚をAからBに移動しました",
    ],
)
def test_a_remark_below_the_moves_changes_nothing(foot):
    assert answer(f"{solution(ARROWS, 3)}\n{foot}") == ("optimal", None, 3)


@pytest.mark.parametrize(
    "head",
    [
        "Please key in the number of sheets: {n}\n",
        "How many layers does your tower of Hanoi have?\n\t{n}\nHere is the way:\n",
        "Enter number of disks> {n}\n",
    ],
)
def test_more_prompts_are_held_against_the_moves(head):
    two, three = (solution(ARROWS, disks) for disks in (2, 3))

    assert answer(head.format(n=3) + three) == ("optimal", None, 3)
    assert answer(head.format(n=3) + two) == ("unfinished", None, 3)


def test_two_typed_after_a_sign_is_the_disks_unless_it_is_a_limit():
    assert not check("Enter number of disks> 2\n" + solution(ARROWS, 3)).passed
    assert check("Enter number of disks > 2\n" + solution(ARROWS, 3)).passed


@pytest.mark.parametrize(
    "head",
    [
        "3 levels:\n",
        "Flytte 3 ringer\n",
        "How many?\nI have 3\n",
        "Enter n and the pegs: 3 A C B\n",
    ],
)
def test_an_amount_in_unknown_words_raises_the_question_if_it_differs(head):
    doubts = [check(head + solution(ARROWS, disks)).reading.doubt for disks in (1, 2, 3, 4)]

    assert doubts == [Doubt.DISKS, Doubt.DISKS, None, Doubt.DISKS]


@pytest.mark.parametrize(
    "head", ["Hanoi with 3 pegs\n", "Lab 3 Recursion\n", "It takes 3 moves\n", "How many pegs? 3\n"]
)
def test_an_amount_of_something_else_raises_no_question(head):
    assert check(head + solution(ARROWS, 2)).reading.doubt is None


TWO = "A -> B\nA -> C\nB -> C\n"


@pytest.mark.parametrize(
    "head",
    [
        "$ cargo run -- 3\n   Compiling hanoi v0.1.0\n",
        "$ echo 3 | ./hanoi\n",
        "$ ./a.out <<< 3\n",
        "For Input: \n3\nYour Output: \n",
        "Digite o número de discos: \n3\n",
        "Please enter the no. of disks to be moved from peg 1 to 3: 3\n",
        "How many disks are to be moved from Stack 0 to Stack 2?\n\n? 3\n\n",
    ],
)
def test_the_disks_may_be_fed_in_or_asked_for_in_other_words(head):
    assert answer(head + TWO) == ("unfinished", None, 3)
    assert answer(head + solution(ARROWS, 3)) == ("optimal", None, 3)


def test_a_heading_on_the_line_of_a_list_gives_the_disks():
    moves = "[Move[disk=0, from=A, to=B], Move[disk=1, from=A, to=C], Move[disk=0, from=B, to=C]]"

    assert not check(f"Moves for 3 disks: {moves}").passed
    assert answer(f"Moves for 2 disks: {moves}") == ("optimal", None, 2)


@pytest.mark.parametrize(
    ("head", "disks"),
    [
        ("Enter your choice: 2\n", 3),
        ("Source peg: 1\nTarget peg: 3\n", 4),
        ("Test case: 1\n", 2),
        ("$ cat out.txt\n3\n", 2),
        ("$ cargo run 4 1 3\n", 4),
        ("$ echo 1 | ./menu\n", 3),
        ("$ echo 3 | ./a.out\nNo such file\n$ ./hanoi\nHow many disks?\n2\n", 2),
        ("How many moves to take 3 disks from peg 1 to peg 3? 7\n", 3),
    ],
)
def test_other_numbers_in_a_session_are_not_the_disks(head, disks):
    report = check(head + solution(ARROWS, disks))

    assert (report.verdict, report.disks, report.reading.doubt) == ("optimal", disks, None)


def test_a_number_typed_below_a_command_gives_the_disks():
    assert answer("$ ./hanoi\n4\n" + solution(ARROWS, 3)) == ("unfinished", None, 4)


@pytest.mark.parametrize(
    ("head", "disks"),
    [
        ("$ ./hanoi\n3\n", 2),
        ("2 a b c\n", 3),
        ("3\n10\n11\n12\n", 4),
        ("2\n", 1),
        ("How tall?\n> 3\n", 2),
    ],
)
def test_a_pass_asks_if_an_unexplained_answer_is_one_disk_out(head, disks):
    report = check(head + solution(ARROWS, disks))

    assert (report.passed, report.reading.doubt) == (True, Doubt.DISKS)


@pytest.mark.parametrize(
    "text",
    [
        "In [4]: %time hanoi(1, 'A', 'B', 'C')\nA --> C\nCPU times: 3 ms\nWall time: 1 ms\nDone\n",
        "Disks: 0\nInvalid input.\nDisks: 1\n1. A to C\nPlay again? (y/n): n\n",
        "Enter number of disks:\n1\nA -> C\nTotal: 1\nTime: 0 ms\n",
        'GHCi, version 9\nOk, one module loaded.\nghci> hanoi 1 "a" "c" "b"\n[("a","c")]\nghci> \n',
        "%%time\nsolve(1)\nA -> C\nCPU times: user 2 µs, sys: 0 ns, total: 2 µs\nWall time: 5 µs\n",
        "$ echo 1 | time ./hanoi\n1 3\n        0.00 real         0.00 user         0.00 sys\n",
        "> hanoi(1)\n     [,1] [,2]\n[1,]    1    3\n",
    ],
)
def test_the_one_move_of_one_disk_is_found_in_a_session(text):
    report = check(text)

    assert (report.verdict, report.disks, report.goal) == ("optimal", 1, "C")


def test_typed_names_of_pegs_are_not_played():
    assert answer("2\n10\n11\n12\n2[10 -> 11]\n1[12 -> 11]\n") == ("illegal", 5, 2)


@pytest.mark.parametrize(
    "head",
    [
        "$ python lab2.py {}\n",
        "$ ./a.out {}\n",
        "$ gcc main.c && ./a.out {} A C B\n",
        "% perl main.pl {}\n",
        "C:\\work>main.exe {}\n",
        "Enter a number: {}\n",
        "Please enter a positive integer (1-9):\n{}\n",
        "整数を入力してください: {}\n",
        "nを入力: {}\n",
    ],
)
@pytest.mark.parametrize("typed", [3, 4])
def test_a_number_that_the_program_was_given_is_the_disks(head, typed):
    short, right, long = (head.format(typed) + solution(ARROWS, typed + out) for out in (-1, 0, 1))

    assert answer(short) == ("unfinished", None, typed)
    assert (check(right).verdict, check(right).reading.doubt) == ("optimal", None)
    assert check(long).reading.doubt is Doubt.DISKS
    assert answer(short, disks=typed - 1) == ("optimal", None, typed - 1)


@pytest.mark.parametrize(
    "head",
    [
        "$ ./homework 2\n",
        "$ ./homework 5\n",
        "1 Sum\n4 Pegs\nEnter a number: 4\n",
        "①階乗 ②素数 ③公約数 ④塔\n数字を入力してください: 4\n",
        "Enter a number: 4\nFactorial of 4 is 24\n",
        "Enter a number: 4\nToo large. Try again: 3\n",
        "$ python lab.py 4\nEnter a number: 3\n",
        "PS C:\\lab> python sum.py 4\nPS C:\\lab> python main.py\n",
        "[s01@lab ~]$ python sum.py 4\n[s01@lab ~]$ python main.py\n",
        "Sample Input 4\nSample Output 4\n",
    ],
)
def test_a_number_that_was_for_something_else_fails_no_right_program(head):
    assert answer(head + solution(ARROWS, 3)) == ("optimal", None, 3)


@pytest.mark.parametrize("head", [" Input n\n3\n", "maisuu = 3\n", "% python3 hanoi.py 3\n"])
def test_fortrans_margin_romaji_and_zshs_prompt_hide_no_number_of_disks(head):
    assert answer(head + solution(ARROWS, 2)) == ("unfinished", None, 3)


@pytest.mark.parametrize("prompt", ["Enter number of disks: ", "Enter n: ", "Enter a number: "])
def test_the_total_after_an_unanswered_prompt_does_not_contradict_the_given_disks(prompt):
    assert answer(f"{prompt}7\n" + solution(ARROWS, 3), disks=3) == ("optimal", None, 3)
    assert answer(f"{prompt}7\n" + solution(ARROWS, 2), disks=3) == ("unfinished", None, 3)


def test_a_3_that_is_not_just_above_two_disks_moves_raises_the_question():
    assert check("3\nSolution\n" + solution(ARROWS, 2)).reading.doubt is Doubt.DISKS


@pytest.mark.parametrize(
    ("head", "doubt"), [("$ ./a.out 9\n", Doubt.DISKS), ("Enter a number: 7\n", None)]
)
def test_an_unnamed_number_far_from_the_moves_raises_the_question_unless_it_is_their_total(
    head, doubt
):
    assert check(head + solution(ARROWS, 3)).reading.doubt is doubt


@pytest.mark.parametrize("head", ["Tower of Hanoi with 7 disks\n", "$ echo 7 | ./a.out\n"])
def test_only_a_prompts_answer_is_taken_for_the_total(head):
    assert check(head + solution(ARROWS, 3), disks=3).problem == "heading_disagrees"


@pytest.mark.parametrize(
    ("head", "disks", "verdict"),
    [
        ("$ python lab.py 4\n", 3, "unfinished"),
        ("Enter a number: 3\n", 2, "unfinished"),
        ("$ cargo run -- 4\n   Compiling hanoi v0.1.0 (/home/s01/lab2)\n", 3, "unfinished"),
        ("$ dotnet run -- 2\n", 3, "unreadable"),
        ("Enter number of disks: 7\n", 3, "unfinished"),
        ("Enter n: 15\n", 4, "unfinished"),
    ],
)
def test_a_solution_that_only_a_doubtful_number_fails_asks_and_the_answer_passes_it(
    head, disks, verdict
):
    text = head + solution(ARROWS, disks)

    asked, answered = check(text), check(text, disks=disks)

    assert (asked.verdict, asked.line, asked.reading.doubt) == (verdict, None, Doubt.DISKS)
    assert (answered.verdict, answered.reading.doubt) == ("optimal", None)


@pytest.mark.parametrize("head", ["Number of disks: 4\n", "$ ./lab 4\nSolving 4 disks\n"])
def test_a_named_number_of_disks_leaves_nothing_to_ask(head):
    report = check(head + solution(ARROWS, 3))

    assert (report.verdict, report.reading.doubt) == ("unfinished", None)


@pytest.mark.parametrize("line", ["{s} -> {t}", "Move disk {d} from {s} to {t}"])
def test_a_bug_that_prints_seven_moves_for_seven_disks_keeps_its_disks(line):
    wording = Wording(line, head="Enter number of disks: {n}\n")
    short = [case for case in cases(wording, range(7, 8)) if case.text.count("\n") == 8]

    assert short
    assert [answer(case.text) for case in short] == [case.given for case in short]


def test_only_a_whole_run_that_may_have_had_other_disks_solves_them_instead():
    three = solution(ARROWS, 3)
    crash = "Traceback (most recent call last):\nNameError: name 'm' is not defined\n"
    others = [three + crash, f"Enter number of disks: 4\n{three}", "A -> C\n" * 7]

    assert check(three, disks=4).solves_instead == 3
    assert [check(text, disks=4).solves_instead for text in others] == [None] * 3


def test_a_solution_for_two_disks_too_many_is_not_taken_for_two_runs():
    report = check(solution(ARROWS, 5), disks=3)

    assert (report.solves_instead, report.likely_bug) == (5, None)

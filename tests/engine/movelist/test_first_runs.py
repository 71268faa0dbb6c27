"""A student first tries one disk or two, and may call them by their sizes."""

import pytest

from buggy_programs import Wording
from puzzles.engine.movelist import check
from puzzles.engine.movelist.reading import Doubt

from .answers import answer, solution

BY_SIZE = [
    ("Take the {d} disk from {s} to {t}", "A,B,C", "small,medium,large"),
    ("{d} disk goes from {s} to {t}", "red,green,blue", "small,medium,big"),
    ("{d}の円盤を{s}から{t}へ動かす", "A,B,C", "小,中,大"),
    ("{d}い円盤を{s}から{t}へ", "A,B,C", "一番小さ,小さ,大き"),
    ("{d}：{s}→{t}", "左,真ん中,右", "小,中,大"),
    ("{d}わっかを{s}から{t}にうつす", "A,B,C", "ちいさい,ちゅうくらいの,おおきい"),
]


def written(style, moves):
    line, pegs, sizes = style
    peg = dict(zip("ABC", pegs.split(","), strict=True))
    size = dict(zip("123", sizes.split(","), strict=True))
    return "\n".join(line.format(d=size[d], s=peg[s], t=peg[t]) for d, s, t in moves.split())


@pytest.mark.parametrize("style", BY_SIZE)
def test_disks_named_by_size_are_held_to_their_names(style):
    assert answer(written(style, "1AC 2AB 1CB 3AC 1BA 2BC 1AC")) == ("optimal", None, 3)
    assert answer(written(style, "1AB 2AC 1BC"), disks=2) == ("optimal", None, 2)
    assert answer(written(style, "2AB 1AC 2BC"), disks=2) == ("illegal", 1, 2)
    assert answer(written(style, "1AC 2AC 1BC"), disks=2) == ("illegal", 2, 2)


@pytest.mark.parametrize("style", [BY_SIZE[0], BY_SIZE[2]])
def test_a_list_that_never_moves_the_small_disk(style):
    text = written(style, "2AB 3AC 2BC")

    assert answer(text, disks=3) == ("illegal", 1, 3)
    assert answer(text, disks=2) == ("optimal", None, 2)
    assert check(text).reading.doubt is Doubt.DISKS


def test_the_smallest_disk_is_checked_among_numbered_ones():
    text = "Move the smallest disk from A to B\nMove disk 2 from A to C\nMove the smallest disk "

    assert answer(text + "from B to C") == ("optimal", None, 2)
    assert answer(text + "from C to A") == ("illegal", 3, 2)


@pytest.mark.parametrize(("words", "quoted"), [("最小の", "最小"), ("一番小さい", "一番小さい")])
def test_a_wrong_smallest_disk_is_quoted_in_the_students_words(words, quoted):
    report = check(f"{words}円盤をAからBへ\n円盤2をAからCへ\n{words}円盤をCからAへ")

    assert (report.line, report.details["named"]) == (3, quoted)


def test_on_every_line_the_smallest_disk_is_the_top_one():
    text = solution(Wording("Move the smallest disk from {s} to {t}"), 3)

    assert answer(text) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "line",
    [
        "{s}から{t}に1枚移動",
        "{s}から{t}へ円盤を1枚移動",
        "{d}を{s}から{t}へ",
        "{d}ばんのえんばんを {s} から {t} へ うごかす",
    ],
)
@pytest.mark.parametrize("pegs", ["A,B,C", "a,b,c", "ひだり,なか,みぎ"])
@pytest.mark.parametrize("disks", [1, 2, 3])
def test_a_short_japanese_list(line, pegs, disks):
    assert answer(solution(Wording(line, pegs), disks)) == ("optimal", None, disks)


@pytest.mark.parametrize("line", ["2をAからCへ", "AからCへ2を移動", "No.2 の円盤: A ⇒ C"])
def test_a_lone_move_is_held_to_its_disk(line):
    assert answer(line, disks=2) == ("illegal", 1, 2)


@pytest.mark.parametrize(
    "prompt", ["枚数を入力>2", "えんばんのかずをいれてね：２", "Solving for 2 disk(s)..."]
)
def test_one_move_does_not_pass_for_two_disks(prompt):
    assert answer(f"{prompt}\nA -> C") == ("unfinished", None, 2)


@pytest.mark.parametrize(
    "heading", ["Moving 1 disks from A to C using B", "1枚の円盤をAからCへ移す手順"]
)
def test_the_heading_of_one_disk_names_its_start_and_goal(heading):
    assert answer(f"{heading}\nMove disk 1 from A to C") == ("optimal", None, 1)
    assert answer(f"{heading}\nMove disk 1 from A to B") == ("unfinished", None, 1)
    assert answer(f"{heading}\nMove disk 1 from C to A") == ("illegal", 2, 1)
    assert answer(heading)[0] == "unreadable"


@pytest.mark.parametrize("other", ["the next smallest disk", "the disk other than the smallest"])
@pytest.mark.parametrize("line", ["Move disk 1 from {} to {}", "{} -> {}"])
def test_another_disk_may_be_named_after_the_smallest(line, other):
    text = f"{line.format(*'AB')}\nMove {other} from A to C\n{line.format(*'BC')}"

    assert answer(text) == ("optimal", None, 2)


@pytest.mark.parametrize(
    "line", ["{s} -> {t}", "{s} {t}", "円盤{d}: {s}→{t}", "Move disk {s} to {t}"]
)
@pytest.mark.parametrize("pegs", ["大,中,小", "big,medium,small"])
def test_pegs_may_have_the_names_of_sizes(line, pegs):
    assert answer(solution(Wording(line, pegs), 3)) == ("optimal", None, 3)


@pytest.mark.parametrize(
    "closing", ["2まいのえんばんをAからCへうごかしました", "AからCへ 3かい うごかしました"]
)
def test_a_total_in_kana_is_no_move(closing):
    assert answer(f"A -> B\nA -> C\nB -> C\n{closing}") == ("optimal", None, 2)


@pytest.mark.parametrize("before", ["Enter disk(s): ", "枚数は? ", "3をAからCへ移動するには:\n"])
def test_a_prompt_or_a_heading_may_stand_before_a_bare_disk_number(before):
    text = before + solution(Wording("{d}を{s}から{t}へ"), 3)

    assert answer(text) == ("optimal", None, 3)

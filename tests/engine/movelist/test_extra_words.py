"""Right programs whose lines hold words that could pass for part of a move."""

import pytest

from .answers import answer
from .programs import solution


def printed(disks, pegs, line, base_case=""):
    return "\n".join(
        (base_case if disk == 1 and base_case else line).format(n, disk, pegs[source], pegs[target])
        for n, (disk, source, target) in enumerate(solution(disks), 1)
    )


@pytest.mark.parametrize("disks", [2, 3, 4])
@pytest.mark.parametrize(
    ("head", "pegs", "line", "base_case"),
    [
        ("", ["first", "second", "third"], "Disk {1}: {2} -> {3}", "Last disk: {2} -> {3}"),
        ("", "ABC", "Move disk {1} form {2} to {3}", "Move disk 1 from {2} too {3}"),
        ("", "123", "棒 {2} の円盤 {1} を 棒 {3} へ移動", ""),
        ("", ["移動元", "作業用", "移動先"], "円盤 {1} : {2} → {3}", ""),
        ("", ["移動元", "作業用", "移動先"], "円盤{1}を{2}から{3}へ移動", ""),
        ("円盤: 移動元 → 移動先\n", "ABC", "{1}: {2} → {3}", ""),
        ("Disk From To\n", "ABC", "{1}  {2}  {3}", "{1}  {2}  {3}  (base case)"),
        ("| No. | Source | Target | Ring |\n", "123", "| {0} | {2} | {3} | {1} |", ""),
    ],
)
def test_a_right_program_passes(disks, head, pegs, line, base_case):
    text = head + printed(disks, pegs, line, base_case)

    assert answer(text) == answer(text, disks=disks) == ("optimal", None, disks)


def test_debug_lines_that_outnumber_the_one_move_are_not_the_moves():
    debug = "DEBUG: n = {} src = {} dst = {} tmp = {}"
    lines = [debug.format(*call) for call in ("1ACB", "0ABC", "0BCA")]
    lines.insert(2, "moving disk from A to C")

    assert answer("\n".join(lines)) == ("optimal", None, 1)


def test_a_space_may_part_a_disks_number_from_its_japanese_word():
    text = printed(3, "ABC", "{0} 回目 {1} の板を {2} から {3} へ").replace("3 の板", "4 の板")

    assert answer(text, disks=3) == ("illegal", 4, 3)


@pytest.mark.parametrize("disks", [2, 3, 4])
def test_moves_may_name_the_spare_peg_where_the_base_case_does_not(disks):
    lines = [
        f"Move disk {disk} from {'ABC'[source]} to {'ABC'[target]}"
        + (f" using {'ABC'[3 - source - target]}" if disk > 1 else "")
        for disk, source, target in solution(disks)
    ]

    assert answer("\n".join(lines)) == ("optimal", None, disks)


def test_a_mistyped_line_break_parts_the_moves():
    text = printed(2, "ABC", "Move disk {1} from {2} to {3}").replace("\n", "/n")

    assert answer(text) == ("optimal", None, 2)


@pytest.mark.parametrize("word", ["", "dsik "])
def test_a_wrong_disk_number_is_named_without_the_word_disk(word):
    base_case = "Move disk 1 from {2} to {3}" if word else ""
    text = printed(3, "ABC", f"Move {word}{{1}} from {{2}} to {{3}}", base_case)

    assert answer(text.replace("3 from", "2 from"), disks=3) == ("illegal", 4, 3)


def test_a_drawing_may_be_in_full_width_characters():
    frames = [
        "　■　　　｜　　　｜　\n■■■　　｜　　　｜　",
        "　｜　　　｜　　　｜　\n■■■　　■　　　｜　",
        "　｜　　　｜　　　｜　\n　｜　　　■　　■■■",
        "　｜　　　｜　　　■　\n　｜　　　｜　　■■■",
    ]

    assert answer("\n\n".join(frames)) == ("optimal", None, 2)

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

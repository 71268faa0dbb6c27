"""What shares a move's line or follows it: a remark, a tally of the disks, a drawing."""

import pytest

from buggy_programs import Wording

from .answers import ARROWS, answer, solution
from .programs import boards
from .programs import solution as steps_of

LINES = ["Move disk {d} from {s} to {t}", "{s} -> {t}", "{s} {t}", "円盤{d}を{s}から{t}へ移動"]
REMARKS = [
    " (now B is free)",
    " (1 and 2 are on B)",
    "  # why does it go to B here?",
    " // wrong? B is empty",
    " -- should be A to B?",
    "（ここでBが空になる）",
    "  ※Bが空",
]
# Above the moves, these would make a heading.
LATER_REMARKS = [
    " # 2 disks now on B",
    " ←2枚がBに移った",
    " # done!",
    " (all disks are on C)",
    " # not using B",
]


def remarked(line, remark, at):
    lines = solution(Wording(line), 3).splitlines()
    lines[at] += remark
    return "\n".join(lines)


@pytest.mark.parametrize("remark", REMARKS)
@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("at", [0, 3, 6])
def test_a_remark_does_not_hide_its_move(line, remark, at):
    assert answer(remarked(line, remark, at), disks=3) == ("optimal", None, 3)


@pytest.mark.parametrize("remark", LATER_REMARKS)
@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize("at", [2, 3, 6])
def test_a_later_remark_may_speak_of_the_tower(line, remark, at):
    assert answer(remarked(line, remark, at)) == ("optimal", None, 3)


@pytest.mark.parametrize("line", LINES)
@pytest.mark.parametrize(
    "comment", ["# now move the big disk from A to C", "// A -> C", "※次に円盤をAからCへ動かす"]
)
def test_a_comment_on_its_own_line_is_no_move(line, comment):
    lines = solution(Wording(line), 3).splitlines()
    lines.insert(3, comment)

    assert answer("\n".join(lines)) == ("optimal", None, 3)


@pytest.mark.parametrize("line", ["# {s} -> {t}", "#{i} {s} -> {t}", "## Step {i}: {s} to {t}"])
def test_every_move_may_start_with_a_comments_sign(line):
    assert answer(solution(Wording(line), 3)) == ("optimal", None, 3)


def test_a_question_may_be_asked_twice():
    text = solution(ARROWS, 3).replace("A -> C", "A -> C (wrong?)", 2)

    assert answer(text) == ("optimal", None, 3)


@pytest.mark.parametrize("ending", ["(7 moves)", "- 7 moves", "(with B)", "(done)"])
def test_a_last_line_that_starts_like_a_move_is_none(ending):
    assert answer(f"{solution(ARROWS, 3)}A -> C {ending}") == ("optimal", None, 3)


@pytest.mark.parametrize("ending", ["(7 moves)", "(via B)"])
def test_a_closing_line_does_not_stand_in_for_the_last_move(ending):
    assert answer(f"{solution(ARROWS, 3).rstrip()} {ending}") == ("unfinished", None, 3)


def test_a_wrong_move_is_blamed_with_its_remark():
    text = "A -> C\nA -> C  # should this go to B?\nC -> B\nA -> C"

    assert answer(text, disks=3) == ("illegal", 2, 3)


@pytest.mark.parametrize(
    "ending", ["(using B)", "(with B)", "// via B", "# with B", "(B als Ablage benutzt)"]
)
def test_a_heading_that_starts_like_a_move_is_none(ending):
    assert answer(f"A -> C {ending}\n{solution(ARROWS, 3)}") == ("optimal", None, 3)


def test_a_trace_that_starts_like_a_move_is_none():
    def printed(disks, source, target, spare):
        if disks > 1:
            yield f"{source} -> {target} (mit Hilfe vom Stab namens {spare})"
            yield from printed(disks - 1, source, spare, target)
        yield f"{source} -> {target}"
        if disks > 1:
            yield from printed(disks - 1, spare, target, source)

    assert answer("\n".join(printed(3, *"ACB"))) == ("optimal", None, 3)


def with_boards(steps, show):
    _, *after = boards(steps, 3)
    return "\n".join(
        f"Move from {step.source + 1} to {step.target + 1}{show(piles)}"
        for step, piles in zip(steps, after, strict=True)
    )


def upright(piles):
    rows = [
        "".join(f"{pile[row] if row < len(pile) else '':>8}" for pile in piles) for row in (2, 1, 0)
    ]
    return "\n\n" + "\n".join(rows) + "\n\n       a       b       c\n"


def tally(form):
    return lambda piles: form.format(*map(len, piles))


SHOWN = [tally(", result: A:{} B:{} C:{}"), tally(" (a={}, b={}, c={})"), tally("  [{}, {}, {}]")]


@pytest.mark.parametrize("show", [*SHOWN, upright])
def test_what_is_shown_after_each_move_gives_the_disks(show):
    assert answer(with_boards(steps_of(3), show)) == ("optimal", None, 3)
    assert answer(with_boards(steps_of(2), show)) == ("unfinished", None, 3)
    assert answer(with_boards(steps_of(1), show)) == ("unfinished", None, 3)


@pytest.mark.parametrize("show", SHOWN)
def test_a_tally_is_no_disks_number(show):
    steps = steps_of(3)
    steps[2] = steps[1]

    assert answer(with_boards(steps[:3], show)) == ("illegal", 3, 3)


def test_a_total_and_the_moves_under_it_are_no_position():
    assert answer("4\n1 3\n3 2\n2 1\n1 3", disks=3) == ("unfinished", None, 3)


def test_a_tally_below_zero_does_not_hide_its_move():
    moves = {"A -> B": "1 1 0", "A -> C": "0 1 1", "B -> C": "0 0 2", "A => C": "-1 0 3"}
    tallies = ["{}, now A:{} B:{} C:{}".format(move, *now.split()) for move, now in moves.items()]

    assert answer("\n".join(tallies)) == ("illegal", 4, 2)


@pytest.mark.parametrize("disks", [1, 2, 4])
def test_a_headings_pegs_are_no_tally(disks):
    wording = Wording("{s} -> {t}", "0,1,2", head="Welcome to Hanoi (0, 1, 2)\n")

    assert answer(solution(wording, disks)) == ("optimal", None, disks)


def test_labels_need_not_stand_under_the_disks():
    drawings = "".join(map(upright, boards(steps_of(3), 3)))

    assert answer(drawings.replace("       a       b       c", "a   b   c")) == ("optimal", None, 3)


@pytest.mark.parametrize("total", ["（7回）", "移動（計7手）"])
def test_a_japanese_total_is_no_move(total):
    assert answer(f"{solution(Wording('{s}から{t}へ'), 3)}AからCへ{total}") == ("optimal", None, 3)


def test_a_row_of_small_labels_is_no_move():
    assert answer(f"Pegs: a b c\n{solution(Wording('{s} {t}', 'a,b,c'), 3)}") == (
        "optimal",
        None,
        3,
    )


@pytest.mark.parametrize("line", ["{t} <- {s}", "{s} - {t}", "Move disk {d} to peg {t}"])
@pytest.mark.parametrize("remark", [" (wrong?)", " ※Bが空", " (expected A -> B)"])
def test_the_pegs_of_a_remark_are_not_the_moves(line, remark):
    assert answer(remarked(line, remark, 4)) == ("optimal", None, 3)


BARE_LINES = ["{s} {t}", "{s}{t}", "{d} {s} {t}", "({s}, {t})"]
TALLIES = [
    ", now A:{} B:{} C:{}",
    " ({},{},{})",
    "  | A {} | B {} | C {}",
    "\nleft={} mid={} right={}",
    "\nDisks on each rod: {} {} {}",
]


def with_each_move(line, steps, show):
    _, *after = boards(steps, 3)
    moves = [line.format(d=step.disk, s="ABC"[step.source], t="ABC"[step.target]) for step in steps]
    return "\n".join(move + show(piles) for move, piles in zip(moves, after, strict=True))


def tops(piles):
    return ", now A:{} B:{} C:{}".format(*(pile[-1] if pile else 0 for pile in piles))


def homes(piles):
    return f" {[next(at for at, pile in enumerate(piles) if disk in pile) for disk in (1, 2, 3)]}"


@pytest.mark.parametrize("show", [*map(tally, TALLIES), homes])
@pytest.mark.parametrize("line", BARE_LINES)
def test_a_move_needs_no_arrow_before_what_is_shown(line, show):
    assert answer(with_each_move(line, steps_of(3), show)) == ("optimal", None, 3)
    assert answer(with_each_move(line, steps_of(2), show)) == ("unfinished", None, 3)


@pytest.mark.parametrize("line", BARE_LINES)
def test_the_top_disks_may_follow_each_move(line):
    assert answer(with_each_move(line, steps_of(3), tops)) == ("optimal", None, 3)


def test_a_list_of_each_disks_peg_does_not_hide_a_wrong_move():
    text = with_each_move("{s} {t}", steps_of(3), homes).replace("C B", "C A")

    assert answer(text)[:2] == ("illegal", 6)


@pytest.mark.parametrize("remark", [" <- should be A -> B", " # move 2 disks from A to B using C"])
def test_the_same_remark_may_follow_every_move(remark):
    assert answer(solution(Wording("{s} -> {t}" + remark), 3)) == ("optimal", None, 3)


@pytest.mark.parametrize("remark", [" (expected A -> B)", " (first)", "（ここ）"])
@pytest.mark.parametrize("line", LINES)
def test_a_short_remark_does_not_hide_the_first_move(line, remark):
    assert answer(remarked(line, remark, 0)) == ("optimal", None, 3)


@pytest.mark.parametrize("aside", ["# I also tried 4 disks", "// 4枚でも試しました"])
def test_a_comment_on_another_run_is_no_heading(aside):
    assert answer(f"{aside}\n{solution(ARROWS, 3)}") == ("optimal", None, 3)


@pytest.mark.parametrize("comment", ["# Output for 4 disks", "# 4 disks, but it is too short"])
def test_a_comment_may_still_be_the_heading(comment):
    assert answer(f"{comment}\n{solution(ARROWS, 3)}") == ("unfinished", None, 4)


@pytest.mark.parametrize("line", ["{s} {t}", "{s}{t}", "{s} - {t}"])
@pytest.mark.parametrize("nothing", ["None", "undefined"])
def test_a_move_that_lost_a_peg_is_not_skipped(line, nothing):
    lines = solution(Wording(line), 3).splitlines()
    lines[2] = line.format(s="C", t=nothing)

    assert answer("\n".join(lines))[:2] == ("unreadable", 3)


@pytest.mark.parametrize("pegs", ["A,B,Goal", "A,temp,C", "I,II,III"])
def test_names_that_cannot_be_parted_are_not_blamed(pegs):
    assert answer(solution(Wording("{s}{t}", pegs), 3))[0] == "unreadable"


def test_a_long_list_keeps_its_tallies():
    steps = steps_of(11)
    _, *after = boards(steps, 12)
    lines = (
        f"{step.source + 1} -> {step.target + 1} {list(map(len, piles))}"
        for step, piles in zip(steps, after, strict=True)
    )

    assert answer("\n".join(lines)) == ("unfinished", None, 12)


@pytest.mark.parametrize("form", ["  A={} B={} C={}", "  {} | {} | {}", "\nA: {} B: {} C: {}"])
def test_the_last_of_three_padded_piles_is_no_list_of_pegs(form):
    def padded(piles):
        return form.format(*([*pile, 0, 0, 0][:3] for pile in piles))

    assert answer(with_each_move("{s} -> {t}", steps_of(3)[:4], padded)) == ("unfinished", None, 3)


@pytest.mark.parametrize(
    "line",
    [
        "Move disk {d} to {t} ({s} -> {t})",
        "円盤{d}を{t}へ移動（{s}→{t}）",
        "{s} -> {t}  # {s} to {t}",
    ],
)
def test_a_remark_that_changes_is_part_of_the_move(line):
    assert answer(solution(Wording(line), 3)) == ("optimal", None, 3)


@pytest.mark.parametrize(
    ("title", "wording"),
    [
        ("Section A - B", Wording("{s} - {t}")),
        ("Part A, B", Wording("{s} {t}")),
        ("1/2", Wording("{s} {t}", "1,2,3")),
    ],
)
def test_a_title_or_a_page_number_is_no_move(title, wording):
    moves = solution(wording, 3)

    assert answer(f"{title}\n{moves}") == answer(f"{moves}{title}") == ("optimal", None, 3)


@pytest.mark.parametrize("pegs", ["1,2,3", "8,9,10"])
def test_moves_that_all_look_like_page_numbers_are_moves(pegs):
    assert answer(solution(Wording("{s}/{t}", pegs), 3)) == ("optimal", None, 3)


def test_what_looks_like_a_page_number_among_the_moves_is_played():
    assert answer("1 3\n1 2\n3/3\n3 2\n1 3\n2 1\n2 3\n1 3", disks=3) == ("illegal", 3, 3)

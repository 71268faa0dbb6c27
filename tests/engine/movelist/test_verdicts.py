import pytest

from puzzles.engine.errors import Flaw, MalformedError
from puzzles.engine.movelist import LikelyBug, Problem, Verdict, check

from .programs import Format, Step, damaged, solution

arrows = Format("{s} -> {t}")
sentences = Format("move disk {d} from {s} to {t}")


def damage(name, index, disks=4):
    return dict(damaged(solution(disks), index))[name]


def test_a_report_holds_the_board_and_the_moves_before_the_fault():
    report = check("A -> C\nA -> B\n\nA -> B\nA -> C\nB -> A\nB -> C\nA -> C\n")

    assert (report.line, report.line_text) == (4, "A -> B")
    assert (report.start, report.position, report.goal) == ("AAA", "ABC", "CCC")
    assert (report.moves, report.played, report.reading.listed) == (2, "ACAB", 7)
    assert (report.optimal, report.remaining) == (7, 5)


@pytest.mark.parametrize(
    ("line", "problem", "details"),
    [
        ("move disk 1 from A to A", Problem.SAME_PEG, {"source": "A", "target": "A"}),
        ("move disk 1 from C to A", Problem.EMPTY_PEG, {"source": "C", "target": "A"}),
        ("move disk 3 from A to Q", Problem.UNKNOWN_PEG, {"label": "Q"}),
        (
            "move disk 3 from A to B",
            Problem.LARGER_ON_SMALLER,
            {"disk": 3, "below": 1, "source": "A", "target": "B"},
        ),
        (
            "move disk 999999999 from A to C",
            Problem.WRONG_DISK,
            {"disk": 3, "named": "999999999", "source": "A", "target": "C"},
        ),
        (
            "move disk -3 from A to C",
            Problem.WRONG_DISK,
            {"disk": 3, "named": "-3", "source": "A", "target": "C"},
        ),
        ("move disk 3 from A to", Problem.UNCLEAR_LINE, {}),
    ],
)
def test_a_bad_line_is_explained(line, problem, details):
    lines = sentences(solution(3), 3).splitlines()
    lines[3] = line

    report = check("\n".join(lines))

    assert (report.line, report.problem, report.details) == (4, problem, details)


@pytest.mark.parametrize(
    ("disk", "problem", "details"),
    [
        (4, Problem.DISK_COVERED, {"disk": 4, "above": 3, "source": "A"}),
        (9, Problem.UNKNOWN_DISK, {"named": "9"}),
    ],
)
def test_a_move_without_a_source_must_name_a_free_disk(disk, problem, details):
    steps = solution(4)
    steps[3] = steps[3]._replace(disk=disk)

    report = check(Format("disk {d} to {t}")(steps, 4))

    assert (report.line, report.problem, report.details) == (4, problem, details)


@pytest.mark.parametrize(
    ("third", "problem", "details"),
    [
        ("[3] [2, 1] []", Problem.NOT_ONE_MOVE, {"changed": 2}),
        ("[3, 2] [] [1]", Problem.NOT_ONE_MOVE, {"changed": 0}),
        ("[3] [] [1]", Problem.BAD_POSITION, {}),
        ("[2] [3] [1]", Problem.DISK_COVERED, {"disk": 3, "above": 2, "source": "A"}),
    ],
)
def test_positions_must_be_one_legal_move_apart(third, problem, details):
    boards = Format("{board}", head="{board}\n", board=lambda piles: " ".join(map(str, piles)))
    lines = boards(solution(3), 3).splitlines()
    lines[2] = third

    report = check("\n".join(lines))

    assert (report.line, report.problem, report.details) == (3, problem, details)


def printed_before_the_calls(disks, source=0, target=2):
    if disks:
        spare = 3 - source - target
        yield Step(disks, source, target)
        yield from printed_before_the_calls(disks - 1, source, spare)
        yield from printed_before_the_calls(disks - 1, spare, target)


def second_call_mixed_up(disks, source=0, target=2):
    if disks:
        spare = 3 - source - target
        yield from second_call_mixed_up(disks - 1, source, spare)
        yield Step(disks, source, target)
        yield from second_call_mixed_up(disks - 1, spare, source)


BUGS = [
    (LikelyBug.PEGS_NEVER_SWAPPED, arrows, [Step(s.disk, 0, 2) for s in solution(4)]),
    (LikelyBug.MISSING_BASE_CASE, sentences, [s for s in solution(4) if s.disk > 1]),
    (LikelyBug.STOPPED_EARLY, arrows, solution(4)[:11]),
    (LikelyBug.ONE_DISK_SHORT, Format("{s} {t}", head="Disks: 4\n"), solution(3)),
    (LikelyBug.LARGEST_NEVER_MOVED, arrows, damage("deleted", 7)),
    (LikelyBug.DIRECTION_REVERSED, Format("from {t} to {s}"), solution(4)),
    (LikelyBug.WRONG_DISK_NUMBERS, Format("move disk 4 from {s} to {t}"), solution(4)),
    (LikelyBug.PRINTED_OUT_OF_ORDER, arrows, list(printed_before_the_calls(4))),
    (LikelyBug.ARGUMENTS_MIXED_UP, arrows, list(second_call_mixed_up(4))),
    (LikelyBug.MOVE_REPEATED, arrows, damage("duplicated", 5)),
    (LikelyBug.MOVE_MISSING, arrows, damage("deleted", 4)),
    (LikelyBug.KEPT_GOING, sentences, solution(4) * 2),
]


@pytest.mark.parametrize(("bug", "program", "steps"), BUGS, ids=[bug for bug, _, _ in BUGS])
def test_a_common_bug_is_recognised(bug, program, steps):
    report = check(program(steps, 4))

    assert (report.likely_bug, report.disks) == (bug, 4)
    assert report.verdict in (Verdict.ILLEGAL, Verdict.UNFINISHED)


def test_a_stack_overflow_points_to_the_base_case():
    report = check("Traceback (most recent call last):\nRecursionError: maximum recursion depth")

    assert (report.verdict, report.likely_bug) == (Verdict.UNREADABLE, LikelyBug.MISSING_BASE_CASE)


def test_any_other_peg_is_a_goal_unless_one_is_given():
    text = arrows(solution(3, target=1), 3)

    assert (check(text).verdict, check(text).goal) == (Verdict.OPTIMAL, "BBB")
    assert check(text, goal="CCC").likely_bug is LikelyBug.WRONG_GOAL


def test_the_tower_may_start_on_any_peg():
    report = check(arrows(solution(3, source=1, target=0), 3))

    assert (report.verdict, report.start, report.goal) == (Verdict.OPTIMAL, "BBB", "AAA")


@pytest.mark.parametrize(("disks", "verdict"), [(2, "illegal"), (3, "optimal"), (4, "unfinished")])
def test_a_given_number_of_disks_is_held_to(disks, verdict):
    assert check(arrows(solution(3), 3), disks=disks).verdict == verdict


def test_no_moves_are_optimal_when_there_is_nothing_to_do():
    assert check("", start="AB", goal="AB").verdict is Verdict.OPTIMAL


@pytest.mark.parametrize(
    ("arguments", "flaw"),
    [
        ({"disks": 0}, Flaw.NO_DISKS),
        ({"disks": 1001}, Flaw.TOO_MANY_DISKS),
        ({"start": "AXA"}, Flaw.UNKNOWN_PEG),
        ({"goal": ""}, Flaw.NO_DISKS),
        ({"start": "AA", "goal": "CCC"}, Flaw.DISKS_DIFFER),
        ({"disks": 2, "goal": "CCC"}, Flaw.DISKS_DIFFER),
    ],
)
def test_bad_arguments_are_refused(arguments, flaw):
    with pytest.raises(MalformedError) as error:
        check("A -> C", **arguments)

    assert error.value.flaw is flaw


@pytest.mark.parametrize("names", ["source auxiliary target", "src tmp dst", "出発 作業 目的"])
@pytest.mark.parametrize("disks", [2, 3, 4])
def test_a_tower_that_ends_on_the_spare_peg_has_not_arrived(names, disks):
    source, spare, target = names.split()
    wording = Format("Move disk {d} from {s} to {t}", f"{source} {spare} {target}")
    text = wording(list(solution(disks, target=1)), disks)

    report = check(text)

    assert (report.verdict, report.position) == (Verdict.UNFINISHED, "B" * disks)
    assert check(text, goal="B" * disks).verdict is Verdict.OPTIMAL

"""Right programs pass in any style, and a wrong one is told something true."""

import sys
from ast import literal_eval
from itertools import permutations
from textwrap import indent

import pytest

from puzzles.lab import access, limits
from puzzles.lab.exercises import EXERCISES
from puzzles.lab.running import programs
from tests.lab.programs import ADJACENT, COUNT, FROM_ONE, GATHER, POSITION, RIGHT, SCRIPT, TEXTBOOK

DEF = "def hanoi(n, source, target, spare):\n"


def run(source, exercise="tower", **options):
    return programs.run(EXERCISES[exercise], programs.tidy(source), **options)


def with_line(source, number, text):
    lines = source.splitlines()
    margin = lines[number - 1].removesuffix(lines[number - 1].lstrip())
    lines[number - 1] = margin + text
    return "\n".join(lines)


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes_and_can_be_watched(name):
    result = run(RIGHT[name], name.partition(":")[0], watch=3)

    assert (result.passed, result.fault, result.bug) == (True, None, "")
    kinds = [event.kind for event in result.film.events]
    assert "line" in kinds
    if name.startswith("tower"):
        assert kinds.count("move") == 7


@pytest.mark.parametrize("exercise", EXERCISES)
def test_the_first_text_runs_and_fails_without_giving_the_answer_away(exercise):
    result = run(EXERCISES[exercise].starter, exercise)

    assert result.cases
    assert (result.passed, result.cause) == (False, None)


def one_line_bugs():
    """Each is a source, and the one line that was changed."""
    for source, first in ((TEXTBOOK, 4), (FROM_ONE, 5)):
        changes = [(2, f"if {test}:") for test in ("n == 2", "n < 0", "n > 0", "False")]
        for pegs in permutations(["source", "target", "spare"]):
            for line in (first, first + 2):
                changes += [
                    (line, f"hanoi({size}, {', '.join(pegs)})") for size in ("n - 1", "n - 2")
                ]
            changes.append((first + 1, f"move({pegs[0]}, {pegs[1]})"))
        for line in range(3, first + 3):
            written = source.splitlines()[line - 1].strip()
            changes += [(line, "pass"), (line, written.replace("n - 1", "n"))]
        changes.append((first, "return hanoi(n - 1, source, spare, target)"))
        changes.append((first + 1, 'move("A", "C")'))
        changed = {with_line(source, line, text): line for line, text in changes}
        yield from (pair for pair in changed.items() if pair[0] != source.rstrip())


def first_illegal_line(source, disks, pegs):
    """Run our own buggy program in ordinary Python, on plain lists."""
    piles = {"A": [], "B": [], "C": [], pegs[0]: list(range(disks, 0, -1))}

    class IllegalError(Exception):
        pass

    def move(a, b):
        if a == b or not piles[a] or (piles[b] and piles[b][-1] < piles[a][-1]):
            raise IllegalError(sys._getframe(1).f_lineno)
        piles[b].append(piles[a].pop())

    names = {"move": move}
    exec(source, names)
    try:
        names["hanoi"](disks, *pegs)
    except IllegalError as error:
        return error.args[0]
    return None


def test_every_one_line_bug_fails_and_what_is_said_of_it_is_true():
    bugs, blamed = list(one_line_bugs()), 0
    for source, changed_line in bugs:
        result = run(source)

        assert not result.passed, source
        assert result.cases[-1].message
        if result.fault and result.fault.kind == "illegal_move":
            call = result.cases[-1].message.partition(":")[0]
            disks, *pegs = literal_eval(call.removeprefix("hanoi"))
            assert result.fault.line == first_illegal_line(source, disks, pegs), source
        if result.cause and result.cause.bug.endswith(("_pegs", "_size")) and result.cause.line:
            assert result.cause.line == changed_line, source
            blamed += 1
        if result.bug == "base_case":
            assert changed_line in (2, 3), source
    assert len(bugs) > 70
    assert blamed >= 30


@pytest.mark.parametrize(
    ("source", "bug", "line"),
    [
        (with_line(TEXTBOOK, 2, "if False:"), "past_base_case", 4),
        (with_line(TEXTBOOK, 4, "hanoi(n, source, spare, target)"), "never_smaller", 4),
        (with_line(TEXTBOOK, 4, "hanoi(n + 1, source, spare, target)"), "never_smaller", 4),
        (with_line(TEXTBOOK, 2, "if n == 1:"), "base_case", 2),
        (with_line(TEXTBOOK, 4, "pass"), "first_call_missing", 5),
        (with_line(TEXTBOOK, 6, "pass"), "second_call_missing", 5),
        (with_line(TEXTBOOK, 5, "pass"), "move_missing", 6),
        (
            with_line(TEXTBOOK, 4, "return hanoi(n - 1, source, spare, target)"),
            "ends_after_call",
            4,
        ),
        (with_line(TEXTBOOK, 5, "pass") + "\n    move(source, target)", "move_too_late", 7),
        (with_line(TEXTBOOK, 5, "return move(source, target)"), "returns_early", 5),
        (with_line(TEXTBOOK, 5, 'move("A", "C")'), "move_pegs", 5),
        (with_line(TEXTBOOK, 6, "hanoi(n, spare, target, source)"), "never_smaller", 6),
        (
            TEXTBOOK.replace("    hanoi", "        hanoi").replace("move", "    move"),
            "after_return",
            4,
        ),
        (DEF + "    while n:\n" + indent(TEXTBOOK.partition("return\n")[2], "    "), "loop", 2),
        (TEXTBOOK.replace("move(", "print("), "prints_moves", None),
        ("def move(a, b):\n    print(a, b)\n" + TEXTBOOK, "own_move", 1),
        (with_line(TEXTBOOK, 1, "def hanoi(n, source, spare, target):"), "parameter_order", 1),
        (TEXTBOOK.replace("hanoi", "go") + DEF + '    go(n, "A", "C", "B")', "fixed_pegs", None),
    ],
)
def test_the_cause_is_named_with_its_line(source, bug, line):
    cause = run(source).cause

    assert (cause.bug, cause.line) == (bug, line)


def test_a_pasted_list_of_moves_fails():
    moves = "".join(
        f'    move("{a}", "{b}")\n' for a, b in ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]
    )

    assert not run(DEF + moves).passed
    assert not run(moves.replace("    ", "") + DEF + "    pass").passed


def test_catching_everything_does_not_hide_an_illegal_move():
    hidden = "    try:\n        move(target, source)\n    except BaseException:\n        pass\n"

    fault = run(TEXTBOOK.replace(DEF, DEF + hidden)).fault

    assert (fault.kind, fault.line) == ("illegal_move", 3)


@pytest.mark.parametrize(
    ("exercise", "source", "said"),
    [
        ("count", COUNT.replace(" + 1", ""), "It returns 0, and should return 1."),
        ("count", "def count_moves(n):\n    print(2**n - 1)", "It returns None"),
        ("count", "def count_moves(n):\n    return [0, 1, 3, 7, 15, 31][min(n, 5)]", "returns 31"),
        ("count", "def count_moves(n):\n    return 10**5000", "a huge number"),
        ("adjacent", TEXTBOOK, "jumps from A to C"),
        ("tower", ADJACENT, "2 in place of 1"),
        (
            "scattered",
            GATHER.replace("return gather(rest, target)", "return"),
            "no move() is reached",
        ),
        ("position", POSITION.replace("k < half", "k <= half"), 'should return "C"'),
    ],
)
def test_a_wrong_answer_gets_its_reason(exercise, source, said):
    result = run(source, exercise)

    assert not result.passed
    assert said in " ".join(case.message for case in result.cases if not case.passed)


@pytest.mark.parametrize(
    ("body", "kind", "line", "said"),
    [
        ("if n == 0\n        return", "syntax", 2, "A colon"),
        ("move(“A”, “C”)", "syntax", 2, "curly quote"),
        ("pass\n      pass", "syntax", 3, "does not line up"),
        ("pass\nreturn", "syntax", 3, "outside every function"),
        ("x = " + "-" * 9000 + "1", "syntax", None, "too deeply nested"),
        ("# 円盤\n    move(A, C)", "exception", 3, "needs quotes"),
        ("move(source)", "exception", 2, "move() missing 1"),
        ("'a'.uper()", "exception", 2, "before the dot"),
        ("# 円盤\n    move(n, target)", "illegal_move", 3, "was given 1"),
        ("hanoi(n, source, target, spare)", "recursion", 2, "These calls repeat"),
        ("k = 0\n    while n:\n        k += 1", "time", 3, "never ends"),
        ("while n:\n        move(source, spare); move(spare, source)", "time", 3, "1,000 moves"),
        ("x = [0] * 10**9", "memory", 2, "32 MB"),
        ("while n:\n        print('x' * 1000)", "output", 3, "200,000 characters"),
        ("yield 1", "unsupported", 2, "/check/"),
        ("import sys\n    sys.settrace(None)", "unsupported", 3, "/check/"),
        ("import maht", "exception", 2, "no module of that name"),
        ("print(monty)", "exception", 2, "does not know a name"),
        ("while input() != 'q':\n        pass", "time", 2, "over 5,000 times"),
        ("import turtle", "unsupported", 2, "/check/"),
        ("globals()", "unsupported", 2, "/check/"),
    ],
)
def test_each_kind_of_fault_has_its_line_and_plain_words(body, kind, line, said):
    result = run(f"{DEF}    {body}\n")

    assert (result.passed, result.fault.kind, result.fault.line) == (False, kind, line)
    assert said in result.fault.message


def test_a_missing_or_misshapen_function_is_told_how_it_is_called():
    missing, misshapen = run("x = 1").fault, run("\ndef hanoi(n):\n    pass").fault

    assert (missing.line, misshapen.line) == (None, 2)
    assert "hanoi(n, source, target, spare)" in missing.message == misshapen.message


def test_a_program_sees_no_file_and_no_environment(tmp_path, monkeypatch):
    (tmp_path / "private").write_text("sample-secret")
    monkeypatch.setenv("SAMPLE", "sample-secret")

    for reading in (f"open({str(tmp_path / 'private')!r}).read()", "os.getenv('SAMPLE')"):
        result = run(f"import os\nprint({reading})", "free")
        assert (result.fault.kind, result.output) == ("unsupported", "")


def test_nothing_is_left_over_from_another_run():
    run("left_behind = 1", "free")

    assert run("print(left_behind)", "free").fault.kind == "exception"


def test_a_script_reads_its_input_and_is_told_which_print_broke_the_rules():
    right = run(SCRIPT, "free", typed="4")
    wrong = run(SCRIPT.replace("c, b, a)", "a, b, c)"), "free")
    unanswered = run("input()\ninput()", "free", typed="1")

    assert right.output.startswith("How many disks? 4\nMove disk 1 from A to B\n")
    assert right.film.puzzle.start == "AAAA"
    assert sum(event.kind == "move" for event in right.film.events) == 15
    assert (wrong.fault.kind, wrong.fault.line, wrong.film.events[-1].kind) == (
        "illegal_move",
        4,
        "illegal",
    )
    assert (unanswered.fault.line, "Input field" in unanswered.fault.message) == (2, True)


def test_a_right_program_that_is_slow_still_passes(monkeypatch):
    monkeypatch.setattr(limits, "QUICK_SECONDS", 0.0001)

    assert run("sum(n for n in range(20_000))\n" + TEXTBOOK).passed
    assert run("sum(n for n in range(20_000))\n" + SCRIPT, "free").passed


@pytest.mark.parametrize("forged", ["5", "[1, 2]", "[('A', 'C', 'B')]", "[(None, [])]"])
def test_a_program_that_meddles_with_the_labs_own_names_gains_nothing(forged):
    meddling = f"    global _lab_moves\n    _lab_moves = {forged}\n"
    reporting = f"    try:\n        _lab_send({forged})\n    except Exception:\n        pass\n"

    assert not run(DEF + meddling + reporting + "    print('passed')").passed


def test_a_count_that_forgets_return_or_uses_a_caret_is_told_so():
    forgot = run(COUNT.replace("return 2", "2"), "count").cause
    in_the_base = run(COUNT.replace("return 0", "return"), "count").cause
    caret = run("def count_moves(n):\n    return 2^n - 1", "count").cause

    assert (forgot.bug, in_the_base, caret) == (
        "returns_nothing",
        ("returns_nothing", 3),
        ("caret", 2),
    )


def test_a_recursion_that_is_only_too_deep_is_not_called_endless():
    by_ones = "def c(k):\n    return c(k - 1) + 1 if k else 0\n"
    by_ones += "def count_moves(n):\n    return c(2**n - 1)"

    result = run(by_ones, "count")

    assert (result.fault.kind, result.cause) == ("recursion", None)
    assert "never" not in result.fault.message


@pytest.mark.parametrize(
    "source",
    [
        SCRIPT.replace("        print(", "        move(a, b)\n        print("),
        "import sys\nsys.setrecursionlimit(10**6)\n" + SCRIPT + "    sys.exit(0)\n    print('A B')",
        "import sys\n" + SCRIPT.replace('input("How many disks? ")', "sys.stdin.readline()"),
        SCRIPT + 'input("Press Enter to exit")',
        SCRIPT + "raise SystemExit",
    ],
)
def test_a_script_with_the_habits_of_home_passes(source):
    assert run(source, "free").passed


@pytest.mark.parametrize("grow", ["[a, a]", "[a]"])
def test_the_host_never_writes_out_a_value_that_is_huge_or_deep(grow):
    built = f"a = []\nfor i in range(990):\n    a = {grow}\n"

    script = run(built + "move(a, 'B')", "free")
    function = run(built + DEF + "    move(a, target)")
    returned = run(built + "def count_moves(n):\n    return a", "count")

    assert (script.passed, function.passed, returned.passed) == (False, False, False)
    assert len(script.output) < 100


@pytest.mark.parametrize(
    ("exercise", "source", "gives_way"),
    [
        ("tower", TEXTBOOK, False),
        ("tower", DEF + "    while n: print('Move disk', n)", True),
        ("tower", "while input() != 'q': pass", True),
        ("free", "while True: move('A', 'B')", True),
    ],
)
def test_every_kind_of_endless_loop_gives_way(monkeypatch, exercise, source, gives_way):
    asked = []
    monkeypatch.setattr(access, "give_way", lambda: asked.append(True))
    # So that a stalled machine does not make the right program look slow.
    monkeypatch.setattr(limits, "QUICK_SECONDS", 0.05 if gives_way else 5)

    run(source, exercise)

    assert bool(asked) == gives_way


@pytest.mark.parametrize("line", ["else if n > 1:", "elseif n > 1:", "else n > 1:", "else(n==2):"])
def test_an_else_with_a_condition_is_told_of_elif(line):
    fault = run(f"{DEF}    if n == 0:\n        return\n    {line}\n        pass").fault

    assert (fault.line, "write elif" in fault.message) == (4, True)


@pytest.mark.parametrize("line", ["else", 'else print("n =", n, "from:", source)'])
def test_an_else_without_its_colon_is_told_of_the_colon(line):
    assert "colon" in run(f"{DEF}    if n:\n        return\n    {line}\n        pass").fault.message


def test_a_script_reads_full_width_digits_as_python_does():
    script = f"{TEXTBOOK}\nhanoi(int(input()), 'A', 'C', 'B')"

    assert run(script, "free", typed="３").passed


def test_a_script_that_never_calls_its_function_is_asked_about_that():
    assert "Does it call your function?" in run(TEXTBOOK, "free").cases[0].message


def test_a_list_of_letters_is_told_to_become_a_text():
    result = run("def position_after(n, k):\n    return ['A'] * n", "position")

    assert '"".join(letters)' in result.cases[0].message

import re
from itertools import permutations

import pytest

from puzzles.course.lessons import STEPS
from puzzles.course.models import Answer
from puzzles.course.steps import Choice, Code, Order, Play
from puzzles.lab.exercises import EXERCISES
from tests.course.answers import CHOSEN, MOVES, do, places
from tests.site.test_kana import hard_kanji, in_kana


def of_kind(kind):
    return [step for step in STEPS.values() if isinstance(step, kind)]


def test_a_guest_finishes_the_course_and_keeps_it_at_sign_up(guest):
    for step in STEPS.values():
        assert step.name not in guest.get(step.get_absolute_url()).context["done"]
        do(guest, step)
        assert step.name in guest.get(step.get_absolute_url()).context["done"]

    assert guest.signed_up().page("/course/").count("Lesson finished!") == 3


def test_only_a_step_with_code_shares_a_name_with_an_exercise():
    assert STEPS.keys() & EXERCISES.keys() == {step.name for step in of_kind(Code)}


def test_every_answer_but_the_right_one_has_a_reason():
    for step in of_kind(Choice) + of_kind(Order):
        right = places(step, *CHOSEN[step.name])
        offered = range(len(getattr(step, "options", None) or step.cards))
        for given in permutations(map(str, offered), len(right)):
            assert bool(step.why_wrong(given)) == (list(given) != right), (step.name, given)


def test_a_prompt_that_gives_a_count_gives_the_optimal_one():
    for step in of_kind(Play):
        for count in re.findall(r"(\d+) moves", str(step.prompt)):
            assert int(count) == len(MOVES[step.name]) == step.puzzle.solve().length


@pytest.mark.parametrize(
    ("name", "chosen", "told"),
    [
        ("after-return", "starts again", "not a jump back to the top"),
        ("after-return", "program ends", "the lines after it still run"),
        ("first-move", 'move("A", "C")', "Lines run in order"),
        ("own-variables", "n = 0", "its own variables"),
        ("no-base-case", "stops at zero", "Zero is not special"),
        ("missed-base-case", "Both finish", "only if the calls reach it"),
    ],
)
def test_each_common_mistaken_idea_is_answered(guest, name, chosen, told):
    guest.answer(name, *places(STEPS[name], chosen))

    for _reload in range(2):
        assert told in guest.page(f"/course/{name}/")
    assert told not in guest.page(f"/course/{name}/?again")


@pytest.mark.parametrize(
    ("name", "given", "told"),
    [
        ("two-disks", ["AC AB CB"], "move 1, from A to C. Disk 2 has to reach C"),
        ("two-disks", ["AB BC"], "Disk 2 was free to go straight to C"),
        ("two-disks", ["AB AB"], "move 2, from A to B. A bigger disk cannot"),
        ("two-disks", ["AB"], "Right so far"),
        ("one-disk", ["AC CB BC"], "already finished"),
        ("two-disks", ["ａ→ｂ, a-c\nBC"], ""),
        ("twice-plus-one", [" ２，０４７ "], ""),
        ("twice-plus-one", ["２０４７かい"], ""),
        ("twice-plus-one", ["2,047 moves"], ""),
        ("twice-plus-one", ["2046手"], "largest disk has to move too"),
        ("twice-plus-one", ["2046"], "largest disk has to move too"),
        ("subgoals", ["2", "4", "0"], "cannot move while three disks"),
        ("subgoals", ["4", "4", "0"], "only once"),
    ],
)
def test_what_an_answer_is_told(name, given, told):
    reason = STEPS[name].why_wrong(given)

    assert told in reason
    assert bool(reason) == bool(told)


@pytest.mark.parametrize("given", [[], [""], ["99"], ["\x00"], ["0", "1"]])
def test_half_an_answer_is_not_a_try(guest, given):
    for name in ("waiting", "subgoals", "counts", "two-disks", "tower"):
        assert "Finish your answer" in guest.page(guest.answer(name, *given).url)
    assert not Answer.objects.exists()


def test_a_step_stays_done_after_a_later_wrong_answer(guest):
    guest.answer("one-disk", "AC")
    guest.answer("one-disk", "AB")

    assert guest.get("/course/").context["done"] == {"one-disk"}


def test_the_course_and_the_lab_are_in_kana(db):
    pupil = in_kana()
    pupil.answer("two-disks", "AC")
    pupil.run("tower", "def hanoi(")
    paths = ["/course/", "/lab/free/", "/lab/tower/versions/", *(f"/course/{n}/" for n in STEPS)]

    assert {path for path in paths if hard_kanji(pupil.page(path))} == set()


def test_the_same_wrong_answer_is_a_new_try_unless_it_was_a_double_press(guest, clock):
    for second, answer in [(0, "2046"), (1, "2046"), (20, "2046"), (30, "2047"), (50, "2047")]:
        clock(f"2026-12-01 12:00:{second:02}")
        guest.answer("twice-plus-one", answer)

    tries = Answer.objects.values_list("number", "passed")
    assert list(tries) == [(1, False), (2, False), (3, True)]

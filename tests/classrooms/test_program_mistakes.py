"""What a teacher sees of the commonest faults in a class's programs."""

import re

import pytest

RIGHT = "A -> B\nA -> C\nB -> C"
SWAPPED = "B -> A\nC -> A\nC -> B"
LONG_WAY = "A -> C\nC -> B\nA -> C\nB -> C"
FOUR_DISKS = "AB AC BC AB CA CB AB AC BC BA CA BC AB AC BC"
CODE = "def hanoi(n, a, b, c):\n    if n == 0:\n        return\n    hanoi(n - 1, a, c, b)"


@pytest.fixture
def work(school):
    return school.assign(program_disks=2, program_rules="classic")


def counted(school, work):
    page = school.teacher.get(f"{work}mistakes/")
    return [(mistake.words, mistake.students) for mistake in page.context["mistakes"]]


def test_a_student_counts_once_for_each_mistake_and_the_commonest_is_first(school, work):
    ada, ben, cy = (school.pupil(f"{name} Sample") for name in ("Ada", "Ben", "Cy"))
    school.pupil("Di Sample")
    for student, texts in ((ada, [LONG_WAY] * 3), (ben, [SWAPPED, RIGHT]), (cy, [SWAPPED])):
        for text in texts:
            student.submit(work, {"text": text})

    assert f"{work}mistakes/" in school.teacher.page(work)
    assert counted(school, work) == [
        ("Each move is probably printed with its two pegs swapped.", 2),
        ("Solved, with more moves than are needed.", 1),
    ]
    assert "Students: 2 of 3" in school.teacher.page(f"{work}mistakes/")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CODE, "This looks like the program itself. Run it, and give us its output."),
        (FOUR_DISKS, "A whole solution, for another number of disks."),
        ("A -> B\nA -> B\nA -> B\nA -> C\nA -> B\nB -> C", "An illegal move"),
    ],
)
def test_a_fault_with_no_likely_bug_is_counted_too(school, work, text, words):
    school.pupil().submit(work, {"text": text})

    assert counted(school, work) == [(words, 1)]


def test_the_example_is_shown_without_its_author(school, work):
    school.pupil().submit(work, {"text": SWAPPED})

    listed = school.teacher.page(f"{work}mistakes/")
    shown = school.teacher.page(re.search(r'href="([^"]+\?project)"', listed)[1])

    assert "C -&gt; A" in shown
    assert "Ada" not in listed + shown


def test_right_answers_and_former_students_are_not_counted(school, work):
    school.pupil().submit(work, {"text": SWAPPED})
    school.pupil("Ben Sample").submit(work, {"text": RIGHT})
    ada = school.classroom.students.get(name="Ada Sample")

    school.submit("students/act/", {"action": "remove", "student": ada.pk, "confirmed": "yes"})

    assert "Nobody has handed in a wrong answer yet." in school.teacher.page(f"{work}mistakes/")

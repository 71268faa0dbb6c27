"""What differs between programs, lessons and levels in one class."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.classrooms.grading import ADA, BO


def test_lessons_do_not_count_as_levels_on_the_class_leaderboard(school):
    ada, bo = (card.signed_in() for card in school.add(f"{ADA}\n{BO}"))
    school.assign(1)
    school.assign_parts("lessons", "without-code")
    ada.solve(1)
    bo.answer("one-disk", "AC")
    rows = school.teacher.get(f"{school.url}leaderboard/").context["standings"]
    assert [(row.student.name, row.done) for row in rows] == [(ADA, 1)]


def test_lesson_one_click_gives_the_class_something_to_do(school):
    ada = school.pupil()
    later = f"{timezone.now() + timedelta(days=30):%Y-%m-%dT%H:%M}"
    school.assign_parts("lessons", "without-code", opens_at=later)
    school.submit("assignments/lesson/", {"lesson": "without-code"})
    assert ada.get(school.url).context["works"]


@pytest.mark.parametrize(("disks", "status"), [(11, 302), (12, 200)])
def test_a_program_whose_answer_could_not_be_handed_in_is_not_set(school, disks, status):
    form = school.assignment_form(program_disks=disks, program_rules="adjacent")

    assert school.submit("assignments/new/?program", form).status_code == status

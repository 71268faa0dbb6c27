"""What follows a student into another class, or another account."""

import re

import pytest

from puzzles.classrooms.membership import merging
from tests.classrooms.grading import ADA, BO, edit, late
from tests.school import School


def test_a_moved_child_sees_the_name_that_their_present_class_has(school):
    ada, other = school.pupil(), School(school.teacher, name="Other")
    school.act("move", ADA, target=other.id)
    other.act("move", ADA, target=school.id)
    school.submit(f"students/{school.student(ADA).pk}/", {"name": "Ada Renamed"})

    assert "Ada Renamed" in ada.page("/")


def test_work_due_before_a_child_was_moved_in_is_not_overdue(school, clock):
    other = School(school.teacher, name="Other")
    school.pupil()
    other.pupil(BO)
    other.assign("1", due_at="2026-12-26T09:00")
    clock("2026-12-28 09:00")

    school.act("move", ADA, target=other.id)

    book = other.teacher.get(other.url + "gradebook/").context["book"]
    standing = {row.student.name: (row.works[0].overdue, row.works[0].grade) for row in book.rows}
    assert standing == {ADA: (False, None), BO: (True, 0)}


def test_play_before_a_move_counts_for_the_same_work_in_the_new_class(school):
    other = School(school.teacher, name="Other")
    ada = school.pupil()
    assignment = other.assign("1")
    ada.solve(1)

    school.act("move", ADA, target=other.id)

    assert other.states(assignment) == {ADA: ["optimal"]}


def test_a_moved_child_gets_the_language_of_their_new_class(school):
    young = School(school.teacher, name="Young", language="ja-hira")
    ada = school.pupil()

    school.act("move", ADA, target=young.id)

    assert re.search('<html lang="(.*?)"', ada.page("/"))[1] == "ja-hira"


def test_more_time_lifts_late_from_a_mark_that_a_merge_carried_over(school, clock):
    school.pupil()
    double = school.joined_by(BO)
    assignment = school.assign("1", due_at="2026-12-26T09:00")
    clock("2026-12-27 09:00")
    double.solve(1)
    kept = school.student(ADA)
    review = f"students/merge/review/?pair={kept.pk}-{school.student(BO).pk}"
    outcomes = school.teacher.get(school.url + review).context["offered"][0][0]
    school.submit(review, {"keep-0": next(one.key for one in outcomes if one.kept == kept)})
    assert late(school, assignment) == [1]

    assert edit(school, assignment, "1", due_at="2026-12-30T09:00").status_code == 302

    assert late(school, assignment) == [0]


@pytest.mark.parametrize("is_moved", [True, False])
def test_work_due_while_a_child_was_out_of_the_class_is_not_overdue(school, clock, is_moved):
    other = School(school.teacher, name="Other")
    school.pupil()
    for day in (26, 27, 28, 29, 30):
        school.assign("1", due_at=f"2026-12-{day}T09:00")

    for day in (26, 28):
        clock(f"2026-12-{day} 12:00")
        school.act("move" if is_moved else "remove", ADA, target=other.id)
        clock(f"2026-12-{day + 1} 12:00")
        if is_moved:
            other.act("move", ADA, target=school.id)
        else:
            school.act("restore", ADA)
    clock("2026-12-31 09:00")

    (row,) = school.teacher.get(school.url + "gradebook/").context["book"].rows
    by_due_time = sorted(row.works, key=lambda work: work.due_at)
    assert [work.overdue for work in by_due_time] == [True, False, True, False, True]


def test_bringing_back_says_whose_account_is_still_in_the_other_class(school):
    other = School(school.teacher, name="Other")
    school.add(f"{ADA}\n{BO}")
    school.act("move", ADA, target=other.id)
    school.act("remove", BO)

    school.act("restore", ADA, BO)

    assert f"moved to: {ADA}. To undo" in school.teacher.page(school.url + "students/")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("double_was_there", [True, False])
def test_a_merged_child_was_away_only_while_both_were(school, clock, order, double_was_there):
    school.add(f"{ADA}\n{BO}" if double_was_there else ADA)
    school.assign("1", due_at="2026-12-27T09:00")
    clock("2026-12-26 09:00")
    school.act("remove", ADA)
    clock("2026-12-28 09:00")
    school.act("restore", ADA)
    school.add(BO)

    merging.merge(*map(school.student, [ADA, BO][::order]), school.teacher.user)

    (row,) = school.teacher.get(school.url + "gradebook/").context["book"].rows
    assert row.works[0].overdue == double_was_there

"""Children go on to other classes, and the old ones are tidied, archived and deleted."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from puzzles.classrooms.models import Classroom, ManagedAccount
from tests.classrooms.grading import ADA, BO, PROGRAM, TWO_DISKS, scores
from tests.forms import form_with
from tests.school import School
from tests.visitors import Visitor


def archive(school):
    school.submit("archive/", {"archived": "yes"})


def delete(school):
    archive(school)
    assert school.submit("delete/").status_code == 302


def join(pupil, school):
    assert pupil.submit(f"/join/{school.classroom.code}/", {"name": ADA}).status_code == 302


def ask_and_confirm(school, action, *names, **fields):
    question = school.act(action, *names, confirmed="", **fields).text
    school.submit("students/act/", form_with("confirmed", question))
    return question


def home():
    return ManagedAccount.objects.get().home.name


def test_tidying_the_removed_list_spares_a_child_who_was_moved(school):
    school.add(f"{ADA}\n{BO}")
    school.act("remove", BO)
    school.act("move", ADA, target=School(school.teacher, name="Year 4").id)
    assert school.teacher.page(f"{school.url}students/").count("now in another class") == 1

    question = ask_and_confirm(school, "delete", ADA, BO)

    assert "now in Year 4" in question
    assert [student.name for student in school.classroom.students.all()] == [ADA]


def test_a_child_who_was_brought_back_is_not_deleted_from_a_stale_list(school):
    school.add(ADA)

    assert "now in Sample class" in ask_and_confirm(school, "delete", ADA)
    assert home() == "Sample class"


def test_another_teachers_class_is_not_named(school):
    join(school.pupil(), School(name="Chess club"))
    school.act("remove", ADA)

    question = ask_and_confirm(school, "delete", ADA)

    assert "now in another teacher" in question
    assert "Chess club" not in question


def test_a_second_move_from_a_stale_list_says_where_the_child_is(school):
    school.add(ADA)
    first, second = School(school.teacher, name="4A"), School(school.teacher, name="4B")
    assert "They join 4A" in ask_and_confirm(school, "move", ADA, target=first.id)

    assert "now in 4A" in ask_and_confirm(school, "move", ADA, target=second.id)
    assert not second.classroom.students.exists()


@pytest.mark.parametrize(("has_ended", "manager"), [(True, "Year 5"), (False, "Sample class")])
def test_a_move_takes_the_account_unless_its_own_class_goes_on(school, has_ended, manager):
    school.add(ADA)
    fourth, fifth = School(school.teacher, name="Year 4"), School(school.teacher, name="Year 5")
    school.act("copy", ADA, target=fourth.id)
    if has_ended:
        archive(school)

    fourth.act("move", ADA, target=fifth.id)

    assert home() == manager
    assert school.classroom.audit_trail.filter(action="move", detail="Year 4 → Year 5").exists()


def test_deleting_a_class_keeps_the_marks_of_the_class_before(school):
    ada, _url = school.pupil(), school.assign(1)
    ada.solve(1)
    new = School(school.teacher, name="Year 4")
    school.act("move", ADA, target=new.id)

    delete(new)
    assert scores(school, "?former=1") == {ADA: [1]}

    delete(school)
    assert not User.objects.filter(managed=True).exists()


def test_a_former_place_with_no_marks_keeps_no_account(school):
    school.add(ADA)
    new = School(school.teacher, name="Year 4")
    school.act("move", ADA, target=new.id)

    delete(new)

    assert not User.objects.filter(managed=True).exists()


def test_an_account_passes_to_a_running_class_before_an_archived_one(school):
    ada, running, club = school.pupil(), School(name="Running"), School(name="Old club")
    join(ada, running)
    join(ada, club)
    archive(club)

    delete(school)

    assert home() == "Running"


def test_work_that_was_to_open_after_the_class_ended_is_not_counted(school, time_machine):
    ada, _url = school.pupil(), school.assign(1)
    ada.solve(1)
    next_week = timezone.now() + timedelta(days=7)
    school.assign(2, opens_at=f"{next_week:%Y-%m-%dT%H:%M}")
    archive(school)

    time_machine.move_to(next_week + timedelta(days=1))

    assert scores(school) == {ADA: [1]}


def test_only_its_students_are_told_why_a_class_has_gone(school):
    ada, bo, url = school.pupil(), school.pupil(BO), school.assign(**PROGRAM)
    school.act("remove", BO)
    archive(school)

    replies = [one.submit(url, {"text": TWO_DISKS}) for one in (ada, bo, Visitor().signed_up())]

    assert {reply.status_code for reply in replies} == {404}
    assert "This class has ended" in replies[0].text
    assert "no longer in this class" in replies[1].text
    assert "nothing at this address" in replies[2].text


@pytest.mark.parametrize(("in_lms", "manager"), [(False, "Sample class"), (True, "Club")])
def test_of_the_classes_that_a_child_has_left_the_first_or_an_lmss_gets_them(
    school, in_lms, manager
):
    ada, club, new = school.pupil(), School(name="Club"), School(school.teacher, name="Year 4")
    join(ada, club)
    school.assign(1)
    club.assign(1)
    ada.solve(1)
    school.act("move", ADA, target=new.id)
    club.act("remove", ADA)
    Classroom.objects.filter(pk=club.id).update(in_lms=in_lms)

    delete(new)

    assert home() == manager


def test_a_class_that_a_child_was_moved_through_comes_before_a_club(school):
    ada, club = school.pupil(), School(name="Club")
    fourth, fifth = School(school.teacher, name="Year 4"), School(school.teacher, name="Year 5")
    join(ada, club)
    school.act("move", ADA, target=fourth.id)
    club.assign(1)
    fourth.assign(1)
    ada.solve(1)
    club.act("remove", ADA)
    fourth.act("move", ADA, target=fifth.id)

    delete(school)
    delete(fifth)

    assert home() == "Year 4"

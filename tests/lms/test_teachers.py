"""Who teaches a course's class, and how far they reach."""

import pytest

from puzzles.classrooms.membership import classes, enrolment, managed
from puzzles.classrooms.models import Classroom, ManagedAccount, Mark, Student
from puzzles.lms import services
from puzzles.lms.claims import ADMIN_ROLE
from tests.lms.lists import is_signed_in
from tests.lms.sample_lms import INSTRUCTOR, ROLES, Visit, teacher
from tests.school import cards_on


def test_a_teacher_who_leaves_the_course_loses_the_class_and_an_admin_does_not(lms, read):
    leaver = lms.launch(teacher(subject="teacher-2"))
    admin = lms.launch(teacher(subject="admin", roles=[ADMIN_ROLE]))
    read({"user_id": "teacher-2", "roles": [INSTRUCTOR]})
    assert leaver.get(leaver.landed).status_code == 200

    stayer = read()

    assert [one.get(one.landed).status_code for one in (leaver, admin, stayer)] == [404, 200, 200]
    classroom = Classroom.objects.get()
    assert classroom.owner != leaver.user
    latest = classroom.audit_trail.first()
    assert (latest.actor_name, latest.action, latest.subject) == (
        "LMS",
        "remove_teacher",
        leaver.user,
    )


def test_one_courses_teacher_cannot_reach_into_another_through_a_shared_student(lms):
    first = lms.launch(teacher())
    lms.launch()
    student = Student.objects.get()
    lms.launch(teacher(subject="teacher-2", course="other", link="other"))
    lms.launch(Visit(course="other", link="other"))
    students = f"{student.classroom.get_absolute_url()}students/"

    exported = first.get(f"{students}{student.pk}/data/").getvalue().decode()
    first.submit(f"{students}act/", {"action": "delete", "everyone": 1, "confirmed": 1})

    assert "Sample course-1" in exported
    assert "Sample other" not in exported
    assert Student.objects.count() == 2


@pytest.mark.parametrize(("other_teacher", "works"), [("teacher-1", True), ("teacher-2", False)])
def test_a_card_stops_working_once_no_teacher_could_replace_it(lms, other_teacher, works):
    first = lms.launch(teacher())
    lms.launch()
    act = f"{Classroom.objects.get().get_absolute_url()}students/act/"
    (card,) = cards_on(first.submit(act, {"action": "cards", "everyone": 1, "confirmed": 1}))
    with_card = card.signed_in()

    lms.launch(teacher(subject=other_teacher, course="other", link="other"))
    launched = lms.launch(Visit(course="other", link="other"))

    assert is_signed_in(launched)
    assert is_signed_in(with_card) == works
    assert bool(managed.user_with_card(card.token)) == works


@pytest.mark.parametrize("course", ["course-1", "other"])
def test_either_teacher_can_sign_a_shared_student_out(lms, course):
    teachers = {}
    for name in ("course-1", "other"):
        teachers[name] = lms.launch(teacher(subject=f"of-{name}", course=name, link=name))
        student = lms.launch(Visit(course=name, link=name))
    place = Student.objects.get(classroom__owner=teachers[course].user)
    students = f"{place.classroom.get_absolute_url()}students/"
    assert "An admin can help" in teachers[course].page(f"{students}{place.pk}/")
    assert is_signed_in(student)

    teachers[course].submit(f"{students}act/", {"action": "sign_out", "student": place.pk})

    assert not is_signed_in(student)


def test_deleting_one_course_keeps_the_grades_of_another_that_the_student_has_left(lms):
    lms.launch()
    home = Classroom.objects.get()
    lms.launch(Visit(course="other", link="other")).solve(1)
    left = Student.objects.exclude(classroom=home).get()
    enrolment.set_removed(left.classroom, [left], True)

    classes.delete(home)

    assert Mark.objects.get().student == left
    assert ManagedAccount.objects.get().home == left.classroom


def test_a_leavers_class_goes_to_a_listed_teacher_and_not_to_their_own_account(lms, read, member):
    lms.launch(teacher(subject="teacher-2"))
    Classroom.objects.get().teachers.add(member.user)
    lms.launch(teacher(subject="admin", roles=[ADMIN_ROLE]))
    read({"user_id": "teacher-2", "roles": [INSTRUCTOR]})

    stayer = read()

    assert Classroom.objects.get().owner == stayer.user


def test_a_designer_chooses_work_and_gets_no_class(lms):
    designer = {"subject": "designer", "roles": [f"{ROLES}/membership#ContentDeveloper"]}

    assert "Choose the work" in lms.post(teacher(picking=True, **designer)).text
    assert lms.post(teacher(**designer)).status_code == 403
    assert not Classroom.objects.get().teachers.filter(is_active=True).exists()


def test_a_teacher_replaced_before_the_first_list_loses_the_class(lms, read, after):
    lms.roster_faults = [(403, "")]
    leaver = lms.launch(teacher(subject="teacher-2"))
    after()
    colleague = lms.launch(teacher(subject="teacher-3", course="course-2", link="link-2"))
    address = Classroom.objects.get(name="Sample course-1").get_absolute_url()
    leaver.submit(f"{address}teachers/", {"username": colleague.user.username})
    after(2 * 60 * 60)
    services._tokens.clear()
    lms.launch(teacher(subject="teacher-2", course="course-2", link="link-2"))
    admin = lms.launch(teacher(subject="admin", roles=[ADMIN_ROLE]))

    stayer = read()

    visitors = leaver, admin, stayer, colleague
    assert [one.get(address).status_code for one in visitors] == [404, 200, 200, 200]

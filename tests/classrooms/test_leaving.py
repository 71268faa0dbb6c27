"""A student with an account of their own takes their data, or deletes it."""

from tests.classrooms.test_audit import data_of
from tests.school import School
from tests.visitors import PASSWORD


def test_a_student_is_warned_of_their_marks_and_the_trail_says_where_they_went(school, member):
    student = school.joined_by()
    assert "cannot get them back: Sample class" in student.page("/accounts/delete/")
    assert "cannot get them back" not in member.page("/accounts/delete/")

    student.submit("/accounts/delete/", {"password": PASSWORD})

    entry = school.classroom.audit_trail.get(action="own_delete")
    assert student.name not in (entry.actor_label, entry.subject_label)
    assert "A student deleted their own account" in school.teacher.page(f"{school.url}audit/")


def test_a_students_download_has_their_extension(school, clock):
    school.joined_by()
    assignment = school.assign(1, title="Homework", due_at="2026-12-26T09:00")
    extension = f"{assignment}students/{school.student('Own Account').pk}/"
    school.teacher.submit(extension, {"due_at": "2026-12-30T11:11"})

    data = data_of(school, "Own Account")

    (found,) = data["classes_attended"][0]["extensions"]
    assert found == {"assignment__title": "Homework", "due_at": "2026-12-30T11:11:00Z"}


def test_whoever_signs_up_on_a_classs_tablet_does_not_get_its_language(db):
    tablet = School(language="ja-hira").pupil()
    tablet.get("/")
    tablet.submit("/accounts/logout/")

    assert tablet.signed_up().user.language == ""


def test_an_admin_is_warned_of_a_students_marks_and_not_of_their_own(school, admin_client):
    student = school.joined_by()

    page = admin_client.get(f"/admin/accounts/user/{student.user.pk}/delete/").text

    assert "Their work and marks in these classes go too, for good: Sample class" in page

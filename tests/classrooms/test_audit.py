import json

import pytest

from accounts.models import User
from puzzles.classrooms.models import AuditEntry
from tests.school import School
from tests.visitors import Visitor

ADA = "Ada Sample"


def trail(school):
    rows = school.teacher.get(f"{school.url}audit/").context["rows"]
    return [(entry.action, name) for entry, name in rows][::-1]


def data_of(school, name):
    reply = school.teacher.get(f"{school.url}students/{school.student(name).pk}/data/")
    assert reply.headers["Content-Disposition"].startswith("attachment")
    return json.loads(reply.getvalue())


@pytest.fixture
def admin(db):
    visitor = Visitor().signed_up()
    User.objects.filter(pk=visitor.user.pk).update(is_staff=True, is_superuser=True)
    return visitor


def test_what_a_teacher_does_to_a_student_is_listed_in_order(school):
    school.add(ADA)
    work = f"{school.assign('1')}students/{school.student(ADA).pk}/"
    actions = ["cards", "unlock", "sign_out", "remove", "restore"]
    for action in actions:
        school.act(action, ADA)
    school.teacher.submit(work, {"marks": "1", "1-done": "True"})
    data_of(school, ADA)

    assert trail(school) == [(one, ADA) for one in ["import", *actions, "mark_done", "export"]]
    assert school.teacher.name in school.teacher.page(f"{school.url}audit/")


def test_a_question_that_is_not_answered_leaves_no_entry(school):
    school.add(ADA)
    school.act("delete", ADA, confirmed="")

    assert trail(school) == [("import", ADA)]


def test_a_deleted_students_entries_stay_without_their_name(school):
    card = school.add(ADA)[0]
    school.act("delete", ADA)

    page = school.teacher.page(f"{school.url}audit/")
    assert "Deleted an account" in page
    assert card.username in page
    assert ADA not in page + str(list(AuditEntry.objects.values()))


def test_a_class_sees_what_an_admin_does_to_its_student_and_no_other_class_does(school, admin):
    user, other = school.pupil().user, School()
    password = {"password1": "another-tower-9", "password2": "another-tower-9"}

    admin.submit(f"/admin/accounts/user/{user.pk}/password/", password)
    admin.submit(f"/admin/accounts/user/{user.pk}/delete/", {"post": "yes"})

    assert [action for action, _ in trail(school)] == ["import", "admin_changed", "admin_deleted"]
    assert trail(other) == []
    assert "As an admin, deleted an account" in admin.page("/admin/classrooms/auditentry/")


def test_a_managed_students_export_is_whole_and_holds_nobody_else(school):
    ada, _ben = school.pupil(), school.pupil("Ben Sample")
    school.assign("1")
    ada.solve(1)
    ada.solve(2)

    data = data_of(school, ADA)

    assert sorted(attempt["level"] for attempt in data["attempts"]) == ["1", "2"]
    assert [mark["item"] for mark in data["classes_attended"][0]["marks"]] == ["1"]
    assert "Ben" not in json.dumps(data)
    assert ada.user.password not in json.dumps(data)


def test_the_export_of_an_own_account_holds_only_what_the_class_sees(school):
    own, elsewhere = school.joined_by(ADA), School(name="Chess club")
    User.objects.filter(pk=own.user.pk).update(email="ada@home.example")
    own.submit(f"/join/{elsewhere.classroom.code}/", {"name": "A. S."})
    school.assign("1")
    own.solve(1)
    own.solve(2)

    data = data_of(school, ADA)

    assert [attempt["level"] for attempt in data["attempts"]] == ["1"]
    assert "Chess" not in json.dumps(data)
    assert "home.example" not in json.dumps(data)


def test_a_class_that_goes_with_its_deleted_teacher_leaves_an_entry(school, admin):
    path = f"/admin/accounts/user/{school.teacher.user.pk}/delete/"
    in_bulk = {"action": "delete_selected", "_selected_action": school.teacher.user.pk}
    for question in (admin.get(path), admin.submit("/admin/accounts/user/", in_bulk)):
        assert "are deleted too: Sample class" in question.text

    admin.submit(path, {"post": "yes"})

    entry = AuditEntry.objects.get()
    assert (entry.actor, entry.action, entry.detail) == (admin.user, "delete_class", "Sample class")

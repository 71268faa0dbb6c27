"""What the pages of a class say when it stands for a course."""

import pytest
from django.utils import timezone

from puzzles.classrooms.models import Assignment, Classroom
from puzzles.lms.claims import SPEC
from tests.lms.conftest import FRAME
from tests.lms.sample_lms import Visit, teacher
from tests.site.test_kana import hard_kanji

WARNING = "grades in the LMS can fall"
IN_JAPANESE = {f"{SPEC}/lti/claim/launch_presentation": {"locale": "ja"}}


@pytest.fixture
def owner(lms):
    return lms.launch(teacher())


def test_deleting_the_class_warns_its_teacher_and_an_admin(owner, admin_client):
    classroom = Classroom.objects.get()
    listed = "/admin/classrooms/classroom/"
    chosen = {"action": "delete_selected", "_selected_action": classroom.pk}
    Classroom.objects.update(archived_at=timezone.now())

    assert WARNING in owner.page(f"{classroom.get_absolute_url()}delete/")
    assert WARNING in admin_client.get(f"{listed}{classroom.pk}/delete/").text
    assert WARNING in admin_client.post(listed, chosen).text
    assert WARNING in admin_client.get(f"/admin/accounts/user/{owner.user.pk}/delete/").text
    Classroom.objects.update(delete_after=timezone.now())
    assert WARNING in owner.page("/classes/")


def test_an_admin_finds_the_class_by_its_teachers_name(owner, admin_client):
    listed, classroom = "/admin/classrooms/classroom/", Classroom.objects.get()

    assert list(admin_client.get(f"{listed}?q=Tess").context["cl"].result_list) == [classroom]
    page = admin_client.get(f"{listed}{classroom.pk}/change/").text
    assert f"{owner.user.pk} = Tess Sample" in page


def test_an_empty_class_is_not_told_to_show_a_join_code(owner):
    for address in (owner.landed, f"{Classroom.objects.get().get_absolute_url()}students/"):
        assert "as they open a link" in owner.page(address)


def test_the_line_above_the_grid_can_be_asked_for_again(lms, owner):
    address = f"{Classroom.objects.get().get_absolute_url()}lms/"
    address += f"?assignment={Assignment.objects.get().pk}"
    assert address in owner.page(owner.landed)

    lms.launch().solve(1)

    assert "0 sent, 1 waiting" in owner.page(address)


@pytest.mark.parametrize("is_archived", [False, True])
def test_a_kana_class_meets_kana_in_the_frame_and_at_sign_in(lms, owner, is_archived):
    Classroom.objects.update(language="ja-hira")
    child = lms.launch(Visit(claims=IN_JAPANESE))
    Classroom.objects.update(archived_at=timezone.now() if is_archived else None)

    frame = lms.post(Visit(claims=IN_JAPANESE), headers=FRAME)
    child.submit("/accounts/logout/")

    assert 'lang="ja-hira"' in frame.text
    assert "がっこうの サイトから" in child.page("/accounts/login/")
    assert not hard_kanji(frame.text)


def test_a_link_to_work_that_is_not_open_says_when_it_opens(lms, owner):
    Assignment.objects.update(opens_at="2099-03-02T09:00Z")

    student = lms.launch()

    assert "The next assignment opens Mon, Mar 2, 2099" in student.page(student.landed)

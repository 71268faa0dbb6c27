"""What follows when an admin voids a run or edits a user, and when a user opts out or leaves."""

import pytest

from accounts.models import User
from puzzles.classrooms.models import Classroom
from puzzles.levels.models import Level
from tests.classrooms.grading import rebuilt
from tests.daily.test_daily import finish, start
from tests.forms import form_with
from tests.play.support import save_level
from tests.visitors import PASSWORD, Visitor


@pytest.fixture
def admin(db):
    visitor = Visitor()
    visitor.client.force_login(User.objects.create_superuser("sample-admin"))
    return visitor


def void(admin, attempt, action="void"):
    admin.submit("/admin/play/attempt/", {"action": action, "_selected_action": attempt["id"]})


def points_on(visitor, board):
    return [row.points for row in visitor.get(board).context["board"].rows]


def opt_out(visitor):
    form = form_with("time_zone", visitor.page("/accounts/settings/"))
    del form["on_leaderboards"]
    visitor.submit("/accounts/settings/", form)


def test_an_admins_old_page_saves_only_what_the_admin_edited(member, admin):
    address = f"/admin/accounts/user/{member.user.pk}/change/"
    page = admin.page(address)
    opt_out(member)
    member.submit("/accounts/email/", {"email": "new@example.org", "password": PASSWORD})

    admin.submit(address, form_with("username", page) | {"approved_teacher": "on"})

    user = member.user
    assert (user.approved_teacher, user.on_leaderboards) == (True, False)
    assert user.email == "new@example.org"
    assert user.password not in page


def test_a_child_with_their_own_account_can_opt_out_in_simple_mode(school):
    child = school.joined_by()
    Classroom.objects.update(simple_mode=True)

    assert "Show me on leaderboards" in child.page("/accounts/settings/")


def test_the_class_board_says_why_someone_is_missing(school):
    child = school.pupil()
    Classroom.objects.update(leaderboard_on=True)
    assert "not shown" not in school.teacher.page(f"{school.url}leaderboard/")

    opt_out(child)

    assert "an admin's: 1." in school.teacher.page(f"{school.url}leaderboard/")
    assert "You have chosen to stay off" in child.page(f"{school.url}leaderboard/")


def test_only_a_level_that_others_played_outlasts_its_author(
    member, guest, django_capture_on_commit_callbacks
):
    save_level(member, "AAB", "CCC")
    member.solve(save_level(member, "BAB", "CCC"))
    played = save_level(member, "ABB", "CCC")
    guest.solve(played)

    with django_capture_on_commit_callbacks(execute=True):
        member.submit("/accounts/delete/", {"password": PASSWORD})

    assert [level.pk for level in Level.objects.filter(pk__startswith="c-")] == [played]


def test_the_week_and_the_badges_follow_the_run_that_stands(clock, member, admin):
    clock("2026-12-25 09:00")
    voided = member.solve(1)
    void(admin, voided)
    clock("2026-12-28 09:00")
    member.client.force_login(User.objects.get(username="member"))
    admin.client.force_login(User.objects.get(username="sample-admin"))

    honest = member.solve(1)

    def has_badge(attempt):
        result = member.get(f"/attempts/{attempt['id']}/result/", headers={"HX-Request": "true"})
        return "New badge" in result.text

    assert (points_on(member, "/leaderboards/week/"), member.me()["points"]) == ([20], 20)
    assert (has_badge(voided), has_badge(honest)) == (False, True)
    assert rebuilt() == "Nothing changed.\n"

    void(admin, voided, "reinstate")

    assert points_on(member, "/leaderboards/week/") == []
    assert (has_badge(voided), has_badge(honest)) == (True, False)


def test_a_voided_daily_offers_no_walkthrough_that_would_be_refused(clock, member, admin):
    solve = finish(member, start(member))
    assert "Walkthrough" in member.page("/daily/")

    void(admin, solve)

    assert "Walkthrough" not in member.page("/daily/")


def test_the_board_of_a_day_too_old_to_play_has_no_play_button(clock, guest):
    clock("2027-06-01 09:00")

    assert 'href="/daily/2027-05-01/"' in guest.page("/leaderboards/daily/2027-05-01/")
    assert 'href="/daily/2026-05-01/"' not in guest.page("/leaderboards/daily/2026-05-01/")

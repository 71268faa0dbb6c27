from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from django.utils import timezone

from accounts.models import User
from puzzles.classrooms.models import AuditEntry, Classroom
from tests.school import School
from tests.site.test_prune import prune
from tests.visitors import Visitor

WARNING = "will be deleted on"


@pytest.fixture
def days_pass(time_machine):
    return lambda days: time_machine.move_to(timezone.now() + timedelta(days=days))


@pytest.fixture
def archived(school, settings):
    settings.HANOI_KEEP_ARCHIVED_DAYS = 30
    school.pupil().solve(1)
    school.joined_by()
    school.submit("archive/", {"archived": "yes"})
    assert school.classroom.archived_at
    return school


def test_teachers_are_warned_and_then_the_class_and_its_accounts_go(archived, days_pass):
    days_pass(8)
    prune()
    assert WARNING not in archived.teacher.page("/classes/")

    days_pass(2)
    assert prune("--dry-run")[-1] == "Would warn the teachers of archived classes: 1"
    assert archived.classroom.delete_after is None
    assert prune()[-1] == "Warned the teachers of archived classes: 1"
    assert WARNING in archived.teacher.page("/classes/")

    days_pass(20)
    assert "  Archived classes: 0" in prune()
    days_pass(2)
    assert "  Archived classes: 1" in prune("--dry-run")
    assert User.objects.count() == 3
    assert "  Archived classes: 1" in prune()
    assert not Classroom.objects.exists()
    assert AuditEntry.objects.get().actor_name == "prune"
    assert list(User.objects.values_list("managed", flat=True)) == [False, False]


def test_a_class_archived_long_before_the_rule_still_gets_its_notice(archived, days_pass):
    days_pass(500)
    assert "  Archived classes: 0" in prune()
    days_pass(20)
    assert "  Archived classes: 0" in prune()
    days_pass(2)
    assert "  Archived classes: 1" in prune()


@pytest.mark.parametrize("reprieve", ["restored", "rule removed", "rule lengthened"])
def test_a_warned_class_can_be_saved(archived, days_pass, settings, reprieve):
    days_pass(10)
    prune()
    if reprieve == "restored":
        archived.submit("archive/")
    else:
        settings.HANOI_KEEP_ARCHIVED_DAYS = 0 if reprieve == "rule removed" else 365
    days_pass(60)
    prune()

    assert archived.classroom.delete_after is None
    assert WARNING not in archived.teacher.page("/classes/")


def test_an_account_that_has_moved_on_outlives_its_first_class(school, settings, days_pass):
    settings.HANOI_KEEP_ARCHIVED_DAYS = 1
    card = school.add("Ada Sample")[0]
    next_year = School(school.teacher)
    school.act("copy", "Ada Sample", target=next_year.id)
    school.submit("archive/", {"archived": "yes"})
    for _ in range(2):
        days_pass(2)
        prune()

    assert list(Classroom.objects.all()) == [next_year.classroom]
    assert card.signed_in().me()["username"] == card.username


def test_the_warning_is_mailed_once(archived, days_pass, settings, mailoutbox):
    settings.EMAIL_HOST, settings.SITE_URL = "localhost", urlsplit("http://testserver")
    User.objects.update(email="someone@school.example")
    days_pass(10)
    prune()
    prune()

    (mail,) = mailoutbox
    assert f"Sample class {WARNING}" in mail.body
    assert f"http://testserver{archived.url}settings/" in mail.body


@pytest.mark.parametrize(
    ("error", "mails"),
    [
        (SMTPDataError(451, "Try again later"), 1),
        (SMTPRecipientsRefused({"someone@school.example": (450, b"Greylisted")}), 1),
        (ConnectionRefusedError(), 1),
        (SMTPDataError(554, "Rejected"), 0),
        (SMTPRecipientsRefused({"someone@school.example": (550, b"No such user")}), 0),
    ],
)
def test_a_warning_is_mailed_again_unless_it_was_refused_for_good(
    archived, days_pass, settings, mailoutbox, error, mails
):
    settings.EMAIL_HOST, settings.SITE_URL = "localhost", urlsplit("http://testserver")
    User.objects.update(email="someone@school.example")
    days_pass(10)
    with patch("puzzles.classrooms.membership.retention.send_mail", side_effect=error):
        prune()

    prune()

    assert len(mailoutbox) == mails
    assert archived.classroom.delete_after


def test_an_admin_archives_and_deletes_classes_in_bulk(school):
    chosen, spared = [school, School(name="Second")], School(name="Spared")
    school.add("Ada Sample")
    admin = Visitor().signed_up()
    User.objects.filter(pk=admin.user.pk).update(is_staff=True, is_superuser=True)

    def act(action, **more):
        form = {"action": action, "_selected_action": [one.id for one in chosen], **more}
        return admin.submit("/admin/classrooms/classroom/", form)

    act("archive")
    assert list(Classroom.objects.filter(archived_at=None)) == [spared.classroom]
    question = act("delete_selected").text
    assert "Accounts made for them: 1" in question
    assert "Ada" not in question
    act("delete_selected", post="yes")
    assert list(Classroom.objects.all()) == [spared.classroom]
    assert not User.objects.filter(managed=True).exists()
    deletions = AuditEntry.objects.filter(action="delete_class", actor=admin.user)
    assert sorted(deletions.values_list("detail", flat=True)) == ["Sample class", "Second"]


def test_a_class_that_comes_back_from_a_backup_gets_its_notice_again(new_site, tmp_path):
    site, backup = new_site(migrated=True, HANOI_KEEP_ARCHIVED_DAYS="30"), str(tmp_path / "backup")
    site.run("demo")
    long_ago = "'2020-01-01T00:00Z'"
    site.python(f"Classroom.objects.update(archived_at={long_ago}, delete_after={long_ago})")
    site.run("backup", backup)
    assert "Archived classes: 1" in site.run("prune").stdout

    site.run("restore", backup, "--replace")

    assert "Archived classes: 0" in site.run("prune").stdout
    assert site.python("print(Classroom.objects.count())") == "1"

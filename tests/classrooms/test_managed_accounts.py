from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core import serializers

from accounts.models import User
from puzzles.classrooms.membership import card_progress
from puzzles.classrooms.models import ManagedAccount, Student
from tests.school import School, cards_on
from tests.visitors import PASSWORD, PatientClient, RemoteVisitor, Visitor

ON_ACCOUNTS = ["cards", "unlock", "sign_out", "delete"]


def test_a_card_signs_in_by_its_code_or_its_words_however_they_are_typed(school, guest):
    (card,) = school.add("Ada Sample")

    guest.sign_in(card.username.upper(), f"{card.password.capitalize()} ")

    assert guest.me()["username"] == card.signed_in().me()["username"] == card.username
    assert card.signed_in().client.session.get_expire_at_browser_close()


def test_neither_secret_is_stored_readable(school):
    (card,) = school.add("Ada Sample")

    stored = serializers.serialize("json", [*User.objects.all(), *ManagedAccount.objects.all()])
    stored += str(dict(school.teacher.client.session))

    assert card.password not in stored
    assert card.token not in stored


def test_a_new_card_revokes_the_old_one_and_signs_the_student_out(school, guest):
    (old,) = school.add("Ada Sample")
    tablet = old.signed_in()

    (new,) = cards_on(school.act("cards", "Ada Sample"))

    assert tablet.me()["username"] is None
    assert guest.submit("/card/", {"token": old.token}).status_code == 403
    assert guest.sign_in(old.username, old.password).status_code == 200
    assert new.signed_in().me()["username"] == old.username


def test_a_card_works_on_a_site_with_two_auth_backends(school, guest, settings):
    (card,) = school.add("Ada Sample")
    settings.AUTHENTICATION_BACKENDS = [
        "django.contrib.auth.backends.ModelBackend",
        "allauth.account.auth_backends.AuthenticationBackend",
    ]

    guest.submit("/card/", {"token": card.token})

    assert guest.me()["username"] == card.username


def test_signing_everyone_out_stops_the_very_next_move(school):
    tablets = [card.signed_in() for card in school.add("Ada Sample\nBo Sample")]
    attempts = [tablet.play(3, "AC") for tablet in tablets]

    school.act("sign_out", everyone="yes")

    assert [t.send(a, "AB").status_code for t, a in zip(tablets, attempts, strict=True)] == [
        404,
        404,
    ]


def test_unlocking_forgets_the_wrong_passwords(school, guest):
    (card,) = school.add("Ada Sample")
    for _ in range(8):
        guest.sign_in(card.username, "wrong")
    assert guest.sign_in(card.username, card.password).status_code == 200

    school.act("unlock", "Ada Sample")

    assert guest.sign_in(card.username, card.password).status_code == 302


@pytest.mark.parametrize("action", ON_ACCOUNTS)
def test_a_teacher_can_never_touch_a_self_registered_account(school, guest, action):
    student = school.joined_by("Own Account")
    for _ in range(8):
        guest.sign_in(student.name, "wrong")
    before = User.objects.filter(pk=student.user.pk).values().get()

    school.act(action, "Own Account")
    school.act(action, everyone="yes")

    assert User.objects.filter(pk=student.user.pk).values().get() == before
    assert student.me()["username"] == student.name
    assert "Too many wrong passwords" in guest.sign_in(student.name, PASSWORD).text


@pytest.mark.parametrize("action", ON_ACCOUNTS)
def test_getting_a_child_to_join_gives_a_stranger_no_hold_on_their_account(school, action):
    child, stranger = school.pupil("Ada Sample"), School()
    child.submit(f"/join/{stranger.classroom.code}/", {"name": "Ada Sample"})

    assert not cards_on(stranger.act(action, "Ada Sample"))
    assert child.me()["username"]


def test_a_student_who_changes_class_always_has_a_teacher_who_manages_them(school, member):
    school.add("Ada Sample\nBo Sample")
    next_year = School(member)
    school.submit("teachers/", {"username": "member"})
    moving = {
        "action": "move",
        "confirmed": "yes",
        "student": school.student("Ada Sample").pk,
        "target": next_year.id,
    }

    member.submit(f"{school.url}students/act/", moving)
    school.act("remove", "Bo Sample")

    assert cards_on(next_year.act("cards", "Ada Sample"))
    assert not cards_on(school.act("cards", "Ada Sample"))
    assert cards_on(school.act("cards", "Bo Sample"))


def test_deleting_a_class_rehomes_or_deletes_its_accounts(school):
    other = School()
    ada, _bo = school.add("Ada Sample\nBo Sample")
    ada.signed_in().submit(f"/join/{other.classroom.code}/", {"name": "Ada"})

    school.submit("archive/", {"archived": "yes"})
    school.submit("delete/")

    assert [student.name for student in Student.objects.all()] == ["Ada"]
    assert [account.home_id for account in ManagedAccount.objects.all()] == [other.id]
    assert User.objects.filter(managed=True).count() == 1


def test_a_managed_account_stays_off_public_leaderboards_and_in_its_teachers_hands(school):
    child = school.pupil()
    child.solve(1)

    assert Visitor().get("/api/leaderboards/levels/1").json()["rows"] == []
    assert child.me()["username"] not in school.teacher.page("/leaderboards/")
    for path in ("/accounts/password/change/", "/accounts/email/", "/accounts/delete/"):
        assert child.submit(path).status_code == 403


def test_35_students_sign_in_at_once_from_one_address_with_typos_among_them(site):
    school = School(RemoteVisitor(site.url).signed_up())
    cards = school.add("".join(f"{number} Sample Pupil\n" for number in range(1, 36)))
    tablets = [RemoteVisitor(site.url, client=PatientClient) for _ in cards]

    def sign_in(number):
        for _ in range(3 * (number % 2)):
            tablets[number].sign_in(cards[number].username, "typo")
        tablets[number].sign_in(cards[number].username, cards[number].password)
        return tablets[number].me()["username"]

    with ThreadPoolExecutor(35) as pool:
        assert list(pool.map(sign_in, range(35))) == [card.username for card in cards]


def test_a_long_list_of_cards_says_how_far_it_has_come(school):
    progress = f"{school.url}making-cards/"
    assert school.teacher.get(progress).text == ""

    school.add("".join(f"{number} Sample Pupil\n" for number in range(1, 61)))

    assert school.teacher.get(progress).text == "The cards are made. Saving them…"
    card_progress.note(school.classroom, 50, 1960)
    assert school.teacher.get(progress).text == "Making login cards: 50 of 1,960"


def test_the_teacher_sees_that_an_admin_has_turned_an_account_off(school):
    school.add("Ada Sample")
    assert "turned off" not in school.teacher.page(f"{school.url}students/")

    User.objects.filter(managed=True).update(is_active=False)

    assert "turned off by an admin" in school.teacher.page(f"{school.url}students/")

import json
from datetime import UTC, datetime

import pytest

from accounts.models import User
from puzzles.guards import heavy_work
from puzzles.play import export
from puzzles.play.models import Attempt, BestResult, PointEntry, Step
from tests.forms import form_with
from tests.visitors import PASSWORD, Visitor


def test_the_browser_chooses_the_language_until_the_switch_is_used(db):
    visitor = Visitor(headers={"Accept-Language": "ja-JP,ja;q=0.9"})
    assert "ハノイの塔" in visitor.page("/")

    visitor.submit("/accounts/language/", {"language": "en"})
    assert "Tower of Hanoi" in visitor.page("/")


def test_language_and_time_zone_follow_the_user_to_another_device(member):
    member.play(3, "AC")
    Attempt.objects.update(active_at=datetime(2026, 1, 1, 20, 30, tzinfo=UTC))
    member.submit("/accounts/settings/", {"language": "ja", "time_zone": "Asia/Tokyo"})
    tablet = Visitor()
    tablet.sign_in("member")

    assert "2026/1/2 05:30" in tablet.page("/profile/")


def test_the_download_holds_every_step_and_no_password(member, real_hasher):
    member.solve(1)

    reply = member.get("/accounts/data/")

    (attempt,) = reply.json()["attempts"]
    assert [step["move"] for step in attempt["steps"]] == ["CA", "BC", "AB", "AC", "BC"]
    assert "argon2" not in reply.text


def test_a_large_download_is_whole_and_takes_its_turn(member, monkeypatch):
    for _ in range(3):
        member.play(3, *["AB", "BA"] * 20)
    small = member.get("/accounts/data/").json()
    monkeypatch.setattr(heavy_work, "HEAVY_FROM_BYTES", 2000)
    monkeypatch.setattr(export, "ATTEMPTS_AT_ONCE", 2)

    *running, refused = (member.get("/accounts/data/") for _ in range(heavy_work.AT_ONCE + 1))

    assert refused.status_code == 429
    assert [json.loads(reply.getvalue()) for reply in running] == [small] * heavy_work.AT_ONCE
    assert [len(attempt["steps"]) for attempt in small["attempts"]] == [40] * 3


def test_guesses_at_the_password_change_form_count_as_wrong_passwords(member):
    new = {"password1": "another-one-9", "password2": "another-one-9"}
    for _ in range(8):
        member.submit("/accounts/password/change/", {"oldpassword": "a guess", **new})

    reply = member.submit("/accounts/password/change/", {"oldpassword": PASSWORD, **new})

    assert "Too many wrong passwords (8)" in reply.text


def test_a_class_can_ask_for_resets_together_but_one_address_is_not_flooded(guest, settings, clock):
    settings.EMAIL_HOST = "mail.example.org"
    addresses = [f"parent{number}@example.org" for number in range(35)] + ["one@example.org"] * 6

    *allowed, refused = (guest.submit("/accounts/password/reset/", {"email": a}) for a in addresses)

    assert {reply.status_code for reply in allowed} == {302}
    assert (refused.status_code, "5 resets a minute" in refused.text) == (429, True)


def test_deleting_needs_the_password_and_leaves_nothing(member):
    member.solve(1)

    member.submit("/accounts/delete/", {"password": "a guess"})
    assert User.objects.exists()

    member.submit("/accounts/delete/", {"password": PASSWORD})
    for model in (User, Attempt, Step, BestResult, PointEntry):
        assert not model.objects.exists()


def test_changing_the_address_needs_the_password(member):
    member.submit("/accounts/email/", {"email": "thief@example.org", "password": "a guess"})
    assert member.user.email == ""

    member.submit("/accounts/email/", {"email": "me@example.org", "password": PASSWORD})
    assert member.user.email == "me@example.org"


@pytest.mark.parametrize("typed", ["me@ｅｘａｍｐｌｅ.org", "Ｍｅ＠ｅｘａｍｐｌｅ。ｏｒｇ"])
def test_an_address_in_full_width_letters_is_the_same_address(member, mailoutbox, settings, typed):
    settings.EMAIL_HOST = "mail.example.org"
    form = {"username": "wide", "password1": PASSWORD, "password2": PASSWORD, "email": typed}
    Visitor().submit("/accounts/signup/", form)
    member.submit("/accounts/email/", {"email": typed, "password": PASSWORD})
    assert [user.email for user in User.objects.all()] == ["me@example.org"] * 2

    Visitor().submit("/accounts/password/reset/", {"email": typed})
    assert [mail.to for mail in mailoutbox] == [["me@example.org"]] * 2


@pytest.mark.parametrize(
    ("typed", "mails"),
    [("me@example.org", 1), ("me@ｅｘａｍｐｌｅ.org", 1), ("me@example.net", 0)],
)
def test_an_address_that_was_stored_wide_gets_its_reset(member, mailoutbox, settings, typed, mails):
    settings.EMAIL_HOST = "mail.example.org"
    User.objects.update(email="me@ｅｘａｍｐｌｅ.org")

    Visitor().submit("/accounts/password/reset/", {"email": typed})

    assert len(mailoutbox) == mails


@pytest.mark.parametrize("model", ["accounts/user", "levels/level", "play/attempt"])
def test_the_admin_lists_searches_and_shows(member, admin_client, model):
    attempt = member.solve(1)
    key = {"accounts/user": member.user.pk, "levels/level": "1", "play/attempt": attempt["id"]}

    assert f"/{key[model]}/change/" in admin_client.get(f"/admin/{model}/").text
    assert admin_client.get(f"/admin/{model}/?q=member").status_code == 200
    assert admin_client.get(f"/admin/{model}/{key[model]}/change/").status_code == 200
    assert member.get(f"/admin/{model}/").status_code != 200


def test_an_admin_can_delete_a_user_who_has_played(member, admin_client):
    member.solve(1)

    admin_client.post(f"/admin/accounts/user/{member.user.pk}/delete/", {"post": "yes"})

    assert not Attempt.objects.exists()


@pytest.mark.parametrize(("chosen", "stored"), [({}, ""), ({"language": "ja-hira"}, "ja-hira")])
def test_saving_settings_keeps_a_language_chosen_before_signing_in(member, chosen, stored):
    tablet = Visitor()
    tablet.submit("/accounts/language/", {"language": "ja-hira"})
    tablet.sign_in("member")
    form = form_with("time_zone", tablet.page("/accounts/settings/"))

    saved = tablet.submit("/accounts/settings/", form | chosen, follow=True)

    assert saved.headers["Content-Language"] == "ja-hira"
    assert member.user.language == stored

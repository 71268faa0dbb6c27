import pytest
from django.core import mail

from accounts import ratelimit
from accounts.models import User
from tests.visitors import PASSWORD, Visitor


@pytest.mark.parametrize(
    ("name", "respelt"),
    [("Hana", "ｈＡＮＡ"), ("ハナコ", "ﾊﾅｺ"), ("ガク", "ｶﾞｸ"), ("Émile", "éMILE")],
)
def test_a_name_matches_whatever_its_case_or_width(guest, name, respelt):
    Visitor().signed_up(name)

    assert "That name is taken" in guest.sign_up(respelt).text
    guest.sign_in(respelt)
    assert guest.me()["username"] == name


@pytest.mark.parametrize("name", ["two words", "<b>x</b>", "a\u200b", "\u3164", "x" * 31, "a\x00"])
def test_a_name_that_could_mislead_is_refused(guest, name):
    assert 'aria-invalid="true"' in guest.sign_up(name).text
    assert not User.objects.exists()


def test_a_short_password_is_refused_in_plain_words(guest):
    assert "Use 8 characters or more" in guest.sign_up("someone", "x7!k").text


def test_passwords_are_stored_as_argon2id_at_19_mib(member, real_hasher):
    assert member.user.password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")


def test_guessing_at_one_account_stops_it_alone(guest, member):
    Visitor().signed_up("neighbour")
    for guess in range(8):
        guest.sign_in("MEMBER" if guess % 2 else "ｍember", f"guess-{guess}")

    assert "Too many wrong passwords" in guest.sign_in("member").text
    assert guest.sign_in("neighbour").status_code == 302


def test_one_address_has_a_ceiling(guest, monkeypatch, clock):
    monkeypatch.setattr(ratelimit, "SIGN_INS", ratelimit.AddressLimit("sign-in", per_minute=2))

    assert [guest.sign_in(f"name{n}").status_code for n in range(3)] == [200, 200, 429]
    assert Visitor(REMOTE_ADDR="192.0.2.1").sign_in("name").status_code == 200


def test_the_admin_uses_the_same_guarded_sign_in(guest):
    reply = guest.submit("/admin/login/", {"username": "x", "password": "y"})

    assert reply.url.startswith("/accounts/login/")


def test_changing_the_password_signs_other_devices_out(member):
    tablet = Visitor()
    tablet.sign_in("member")
    form = {"oldpassword": PASSWORD, "password1": "another-one-9", "password2": "another-one-9"}

    member.submit("/accounts/password/change/", form)

    assert (member.me()["username"], tablet.me()["username"]) == ("member", None)


def test_a_mailed_link_resets_the_password(guest, settings):
    settings.EMAIL_HOST = "mail.example.org"
    Visitor().signed_up("forgetful", email="parent@example.org")

    guest.submit("/accounts/password/reset/", {"email": "Parent@example.org"})
    link = next(word for word in mail.outbox[0].body.split() if "/reset/key/" in word)
    guest.submit(guest.get(link).url, {"password1": "another-one-9", "password2": "another-one-9"})

    assert guest.sign_in("forgetful", "another-one-9").status_code == 302


def test_without_a_mail_server_the_reset_page_says_whom_to_ask(guest):
    assert "<form" not in guest.page("/accounts/password/reset/").split("<main")[1]
    assert guest.submit("/accounts/password/reset/", {"email": "a@example.org"}).status_code == 200
    assert not mail.outbox


def test_signing_up_lasts_until_the_browser_closes_unless_asked(db):
    shared, own = Visitor().signed_up(), Visitor().signed_up(remember="on")

    assert shared.client.session.get_expire_at_browser_close()
    assert not own.client.session.get_expire_at_browser_close()


def test_an_address_that_an_admin_stored_with_capitals_gets_its_link(member, guest, settings):
    settings.EMAIL_HOST = "mail.example.org"
    User.objects.update(email="Sample.Parent@example.org")

    guest.submit("/accounts/password/reset/", {"email": "sample.parent@example.org"})

    assert [member.name in message.body for message in mail.outbox] == [True]


def test_a_parent_can_open_a_link_for_each_child_before_using_either(guest, settings):
    settings.EMAIL_HOST = "mail.example.org"
    for name in ("sister", "brother"):
        Visitor().signed_up(name, email="parent@example.org")
    guest.submit("/accounts/password/reset/", {"email": "parent@example.org"})
    forms = {}
    for name in ("sister", "brother"):
        (body,) = (message.body for message in mail.outbox if name in message.body)
        forms[name] = guest.get(next(word for word in body.split() if "/reset/key/" in word)).url

    for name, form in forms.items():
        assert f"<bdi>{name}</bdi>" in guest.page(form)
        guest.submit(form, {"password1": "another-one-9", "password2": "another-one-9"})

        assert Visitor().sign_in(name, "another-one-9").status_code == 302
        assert "used already" in guest.page(form)


@pytest.mark.parametrize("chosen", ["ja-hira", ""])
def test_a_language_chosen_before_signing_up_is_the_accounts(guest, chosen):
    guest.submit("/accounts/language/", {"language": chosen})

    assert guest.signed_up().user.language == chosen

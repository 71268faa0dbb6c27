import io
import json
from datetime import timedelta
from urllib.parse import urlencode, urlsplit

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from accounts.models import User
from puzzles.classrooms.models import Classroom
from puzzles.lms import keys
from puzzles.lms.claims import ROSTER_SCOPE, SCORE_SCOPE
from puzzles.lms.models import Registration
from tests.lms.sample_lms import Visit, teacher

ADMIN = "/admin/lms/registration/"


def run(*arguments):
    out = io.StringIO()
    call_command(*arguments, stdout=out, stderr=io.StringIO())
    return out.getvalue()


def from_lms(lms, address, token="sample-token"):
    query = {"openid_configuration": f"{lms.url}/configuration", "registration_token": token}
    return f"{urlsplit(address).path}?{urlencode(query)}"


def invitation_for(lms):
    return json.loads(run("add_lms", "--dynamic", "--site-url", lms.url))["registration_url"]


@pytest.fixture
def admin(member):
    User.objects.update(is_staff=True, is_superuser=True)
    return member


def test_add_lms_prints_our_addresses_and_can_be_repeated(lms, settings):
    settings.SITE_URL = urlsplit("https://hanoi.example.org/")

    printed = json.loads(run("add_lms", *lms.flags, "--site-url", "https://lms.example.org"))

    assert printed == {
        "login_url": "https://hanoi.example.org/lti/login/",
        "launch_url": "https://hanoi.example.org/lti/launch/",
        "keyset_url": "https://hanoi.example.org/lti/keys/",
    }
    assert Registration.objects.get().site_url == "https://lms.example.org"


def test_without_a_site_url_add_lms_prints_where_serve_would_listen(lms, settings, monkeypatch):
    settings.SITE_URL = None
    monkeypatch.setenv("PORT", "8123")

    printed = json.loads(run("add_lms", *lms.flags))

    assert printed["login_url"] == "http://127.0.0.1:8123/lti/login/"


@pytest.mark.parametrize(
    "address",
    [
        "http://lms.example.org/token",
        "http://localhost.example.org/",
        "http://127.0.0.1@lms.example.org/",
        "https://*.example.org",
        "https://a.example; script-src *",
        "file:///keys",
        "",
    ],
)
def test_an_address_that_is_not_secure_is_refused(lms, address):
    with pytest.raises(CommandError, match="--token-url"):
        run("add_lms", *lms.flags, "--token-url", address)


def test_an_lms_registers_itself_once_and_its_first_launch_names_the_deployment(new_lms, guest):
    lms = new_lms(registered=False)
    address = from_lms(lms, invitation_for(lms))
    assert f"frame-ancestors {lms.url}" in guest.get(address)["Content-Security-Policy"]
    assert not lms.registered

    assert "is connected" in guest.submit(address).text
    assert guest.submit(address).status_code == 403

    (told,) = lms.registered
    assert set(told["scope"].split()) == {SCORE_SCOPE, ROSTER_SCOPE}
    lms.launch(teacher())
    lms.deployment_id = "another"
    assert guest.get(lms.login_url(Visit())).status_code == 403


def test_registration_needs_a_fresh_invitation_and_survives_a_failure(new_lms, guest, time_machine):
    lms = new_lms(registered=False)
    first, second = invitation_for(lms), invitation_for(lms)

    assert guest.submit(from_lms(lms, "/lti/register/made-up/")).status_code == 403
    assert "HTTPError 401" in guest.submit(from_lms(lms, first, token="wrong")).text
    assert guest.submit(from_lms(lms, first)).status_code == 200
    time_machine.move_to(timezone.now() + timedelta(days=8))
    assert "expired or been used" in guest.submit(from_lms(lms, second)).text


def test_the_admin_invites_adds_and_deletes(new_lms, admin):
    lms = new_lms(registered=False)
    assert "/lti/register/" in admin.submit(ADMIN, {"invite": lms.url}).text
    assert "begins with https" in admin.submit(ADMIN, {"invite": "lms.example.org"}).text
    names = [flag[2:].replace("-", "_") for flag in lms.flags[::2]]
    admin.submit(ADMIN + "add/", {**dict(zip(names, lms.flags[1::2], strict=True)), "is_active": 1})
    lms.launch()

    delete = f"{ADMIN}{Registration.objects.get().pk}/delete/"
    assert "Ada Sample" not in admin.page(delete)
    admin.submit(delete, {"post": "yes"})

    assert not Classroom.objects.get().in_lms


def test_a_new_key_signs_at_once_and_the_old_one_goes_after_a_week(lms, guest, after):
    def published():
        return guest.get("/lti/keys/").json()["keys"]

    (old,) = published()
    assert set(old) == {"kty", "n", "e", "kid", "alg", "use"}

    run("rotate_lms_key")
    new, still_there = published()
    lms.tool_keys = {"keys": [new]}
    lms.launch().solve(1)
    after(keys.PUBLISHED_AFTER_RETIRING.total_seconds() + 1)

    assert (still_there, published(), len(lms.scores)) == (old, [new], 1)
    run("rotate_lms_key", "--revoke")
    assert new not in published()

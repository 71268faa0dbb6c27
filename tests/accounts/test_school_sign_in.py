import json
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.contrib.sessions.models import Session
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from accounts.models import User
from accounts.school.provider import is_admitted
from hanoi_site import school_services
from tests.accounts.school_service import offer_service, running_service
from tests.visitors import PASSWORD, Visitor
from throwaway_postgres import free_port

START, LINK = "/accounts/school/oidc/", "/accounts/school/oidc/link/"
ADA = {"name": "Ada Sample", "email": "ada@school.example", "email_verified": True}
TENANTS = ["11111111-2222-3333-4444-555555555555", "aaaaaaaa-2222-3333-4444-555555555555"]


@pytest.fixture
def service(db, settings, monkeypatch):
    with running_service(monkeypatch) as running:
        offer_service(settings, monkeypatch, running.url, "school.example")
        running.knows("ada", **ADA, preferred_username="ada.sample")
        yield running


def set_off(visitor, path=START, **form):
    return visitor.submit(path, form)["Refresh"].partition("url=")[2]


def round_trip(visitor, service, subject="ada", path=START, **form):
    return visitor.get(service.answers(set_off(visitor, path, **form), sub=subject))


def test_a_new_account_has_a_made_up_name_and_nothing_else_of_the_person(service, guest, settings):
    settings.HANOI_SIGNUP, settings.HANOI_SCHOOL_DAY_HOURS = "closed", 10
    guest.solve(1)

    assert round_trip(guest, service).url == "/"

    user = guest.user
    assert "ada" not in user.username.lower()
    assert (user.email, user.has_usable_password()) == ("", False)
    assert SocialAccount.objects.get().extra_data == {}
    assert not EmailAddress.objects.exists()
    assert guest.me()["points"] == 20
    assert Session.objects.get().expire_date < timezone.now() + timedelta(hours=11)
    again = Visitor()
    round_trip(again, service)
    assert again.user == user


def test_it_uses_pkce_and_asks_again_who_is_there(service, guest):
    query = parse_qs(urlsplit(set_off(guest)).query)

    assert (query["code_challenge_method"], query["prompt"]) == (["S256"], ["login"])


@pytest.mark.parametrize(
    "claims",
    [
        {"email": "ada@other.example", "email_verified": True},
        {"email": "ada@school.example.other.example", "email_verified": True},
        {"email": "ada@notschool.example", "email_verified": True},
        {"email": "ada@school.example", "email_verified": False},
        {"email": "ada@school.example"},
        {"name": "school.example"},
    ],
)
def test_someone_from_outside_is_refused_and_keeps_their_way_back(service, guest, claims):
    service.knows("outsider", **claims)

    reply = round_trip(guest, service, "outsider", next="/daily/")

    assert reply.url == "/accounts/login/?next=/daily/"
    assert "not one of this school" in guest.page(reply.url)
    assert not User.objects.exists()


def test_someone_who_has_left_the_domain_cannot_come_back(service, guest):
    round_trip(Visitor(), service)
    service.knows("ada", email="ada@other.example", email_verified=True)

    round_trip(guest, service)

    assert guest.me()["username"] is None


def test_a_shared_e_mail_address_links_nothing(service):
    local = Visitor().signed_up("local", email=ADA["email"])
    service.knows("sibling", **ADA)
    people = [Visitor(), Visitor()]

    for person, subject in zip(people, ["ada", "sibling"], strict=True):
        round_trip(person, service, subject)

    assert len({local.user, *(person.user for person in people)}) == 3


def test_signing_in_on_someone_elses_device_does_not_link_their_account(service, member):
    before = member.user

    round_trip(member, service)

    assert member.user != before
    assert not SocialAccount.objects.filter(user=before).exists()


def test_linking_takes_the_password_and_can_be_undone(service, member, guest):
    assert "not your current password" in member.submit(LINK, {"password": "wrong"}).text

    round_trip(member, service, path=LINK, password=PASSWORD)
    round_trip(guest, service)

    assert guest.user == member.user
    member.submit(LINK, {"password": PASSWORD, "unlink": "yes"})
    assert not SocialAccount.objects.exists()


def test_an_account_that_is_already_someone_elses_is_not_linked(service, member, guest):
    round_trip(guest, service)

    reply = round_trip(member, service, path=LINK, password=PASSWORD)

    assert "already linked to someone else" in member.page(reply.url)
    assert SocialAccount.objects.get().user == guest.user


def test_a_shared_assignment_survives_the_round_trip_and_a_new_code(service, guest, school):
    work = school.assign(3)
    share = school.teacher.page(work).split("classroom.google.com/share?")[1].split('"')[0]
    link = parse_qs(share.replace("&amp;", "&"))["url"][0].removeprefix("http://testserver")
    assert f'name="next" value="{link}"' in guest.page(link)

    assert round_trip(guest, service, next=link).url == link
    assert 'value="Ada Sample"' in guest.page(link)
    assert guest.submit(link, {"name": "Ada Sample"}).url == work

    school.submit("code/", {"action": "new_code"})
    assert guest.get(link).url == work
    assert Visitor().signed_up().get(link).status_code == 404


def test_an_account_with_no_password_can_be_deleted_but_not_given_one(service, guest):
    round_trip(guest, service)
    name = guest.user.username
    assert json.loads(guest.get("/accounts/data/").text)["school_accounts"][0]["provider"] == "oidc"
    for path in ("/accounts/password/set/", "/accounts/email/", LINK):
        assert guest.submit(path, {"password1": PASSWORD, "password2": PASSWORD}).status_code == 403

    assert "not your username" in guest.submit("/accounts/delete/", {"username": "x"}).text
    guest.submit("/accounts/delete/", {"username": name.upper()})

    assert not User.objects.exists()


def test_cancelling_a_stale_answer_and_a_closed_account_each_say_so(service, guest):
    def said(reply):
        return guest.page(reply.url)

    asked = set_off(guest)
    # The mock leaves out the state, which a real service must send back.
    state = parse_qs(urlsplit(asked).query)["state"][0]
    denied = f"{service.answers(asked, action='deny')}&state={state}"
    assert "was cancelled" in said(guest.get(denied))
    someone_elses = service.answers(set_off(Visitor()), sub="ada")
    assert "did not work" in said(guest.get(someone_elses))
    round_trip(Visitor(), service)
    User.objects.update(is_active=False)
    assert "inactive" in said(round_trip(guest, service))


def test_a_service_that_is_down_is_no_server_error(guest, settings, monkeypatch):
    offer_service(settings, monkeypatch, f"http://127.0.0.1:{free_port()}")

    assert "did not work" in guest.page(guest.submit(START).url)


def test_with_no_service_set_there_is_no_trace_of_one(guest):
    assert "school account" not in guest.page("/accounts/login/")
    assert guest.submit(START).status_code == 404


def configured(monkeypatch, name, **values):
    for key, value in {"CLIENT_ID": "id", "SECRET": "secret", **values}.items():
        monkeypatch.setenv(f"HANOI_{name}_{key}", value)
    return school_services.configured()[0]["settings"]


def test_google_is_held_to_its_own_claim_and_not_to_the_address(monkeypatch):
    google = configured(monkeypatch, "GOOGLE", DOMAINS="@School.example, staff.school.example")
    rule = google["claim"], google["allowed"]

    assert is_admitted({"hd": "school.example"}, *rule)
    assert is_admitted({"hd": "staff.school.example"}, *rule)
    assert not is_admitted(ADA, *rule)


@pytest.mark.parametrize(("count", "where"), [(1, TENANTS[0]), (2, "organizations")])
def test_microsoft_is_held_to_its_tenants(monkeypatch, count, where):
    microsoft = configured(monkeypatch, "MICROSOFT", TENANTS=",".join(TENANTS[:count]).upper())
    rule = microsoft["claim"], microsoft["allowed"]

    assert microsoft["server_url"] == f"https://login.microsoftonline.com/{where}/v2.0"
    assert [is_admitted({"tid": one}, *rule) for one in TENANTS] == [True, count == 2]


@pytest.mark.parametrize(
    ("name", "values", "named"),
    [
        ("MICROSOFT", {}, "HANOI_MICROSOFT_TENANTS"),
        ("MICROSOFT", {"TENANTS": "common"}, "HANOI_MICROSOFT_TENANTS"),
        ("GOOGLE", {"SECRET": ""}, "HANOI_GOOGLE_SECRET"),
        ("GOOGLE", {"DOMAINS": ","}, "HANOI_GOOGLE_DOMAINS"),
        ("GOOGLE", {"DOMAINS": "*.school.example"}, "HANOI_GOOGLE_DOMAINS"),
        ("OIDC", {"URL": "http://login.school.example"}, "HANOI_OIDC_URL"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, values, named):
    with pytest.raises(ImproperlyConfigured, match=named):
        configured(monkeypatch, name, **values)


def test_a_first_sign_in_asks_about_an_earlier_lessons_guest(service, guest, time_machine):
    time_machine.move_to(timezone.now() - timedelta(hours=2))
    guest.solve(1)
    time_machine.shift(timedelta(hours=2))

    round_trip(guest, service)

    assert guest.me()["points"] == 0
    assert guest.get("/").context["visitor"].guest_to_ask_about


def test_a_slow_sign_in_keeps_its_way_back(service, guest, time_machine):
    answer = service.answers(set_off(guest, next="/daily/"), sub="ada")
    time_machine.move_to(timezone.now() + timedelta(minutes=11))

    assert guest.get(answer).url == "/accounts/login/?next=/daily/"


def test_going_back_to_the_service_does_not_open_the_last_childs_settings(service, guest):
    asked = set_off(guest)
    guest.get(service.answers(asked, sub="ada"))
    service.knows("bo", **ADA)

    reply = guest.get(service.answers(asked, sub="bo"))

    assert reply.url == "/accounts/logout/"
    assert f"{guest.user.username} is still signed in" in guest.page(reply.url)

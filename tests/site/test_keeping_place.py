"""The language switch on pages that are the reply to a form, as it works without scripts."""

import re
from html import unescape
from urllib.parse import urlencode

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.db import connection

from accounts.models import RateWindow
from puzzles.classrooms import limits
from puzzles.classrooms.membership import fresh_cards
from puzzles.classrooms.models import Classroom
from puzzles.guards.limits import Limit
from tests.school import cards_on, hidden_fields
from tests.visitors import Visitor

SWITCH = "/accounts/language/"


def switch_fields(page):
    form = page.text.split('id="language-switch"')[1].split("</form>")[0]
    fields = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form)
    return {name: unescape(value) for name, value in fields}


def switch(visitor, page, language="ja"):
    reply = visitor.submit(SWITCH, switch_fields(page) | {"language": language}, follow=True)
    assert f'<html lang="{language}">' in reply.text
    return reply


def redraw(visitor, address, fields):
    return visitor.submit(SWITCH, {"next": "/", "redraw": address, "sent": urlencode(fields)})


def new_card(school, name="Ada Sample"):
    page = school.act("cards", name)
    return cards_on(page), switch_fields(page)["next"]


def test_a_confirmation_is_asked_again_in_each_language(school):
    (card,) = school.add("Ada Sample")
    page = school.act("cards", "Ada Sample", confirmed="")

    for language in ("ja", "en"):
        page = switch(school.teacher, page, language)
        assert page.context["students"] == [school.student("Ada Sample")]
        assert f'<form action="{school.url}students/act/"' in page.text

    assert card.signed_in().me()["username"] == card.username


def test_a_preview_is_shown_again_and_can_be_confirmed(school):
    page = switch(school.teacher, school.preview("Ada Sample\n山田 花子"))
    assert not school.classroom.students.exists()

    cards = cards_on(school.submit("roster/preview/", hidden_fields(page)))

    assert [card.name for card in cards] == ["Ada Sample", "山田 花子"]


def test_a_guest_keeps_the_checkers_text_and_report_and_then_the_language(guest):
    page = switch(guest, guest.submit("/check/", {"text": "A -> B\nA -> C\nB -> C"}))

    assert page.context["checked"].passed
    assert page.context["form"]["text"].value() == "A -> B\nA -> C\nB -> C"
    assert '<html lang="ja">' in guest.page("/")
    assert sum(RateWindow.objects.values_list("count", flat=True)) == 2


def test_a_form_keeps_its_errors_and_a_field_of_its_own_called_language(member):
    page = switch(member, member.submit("/classes/", {"name": "Year 5", "language": "en"}))

    form = page.context["form"]
    assert (form["name"].value(), form["language"].value()) == ("Year 5", "en")
    assert list(form.errors) == ["time_zone"]


def test_a_refusal_is_explained_again(school):
    page = switch(school.teacher, school.submit("delete/"))

    assert (page.status_code, page.context["error"].code) == (409, "not_archived")


def test_a_limit_is_explained_again(member, monkeypatch):
    monkeypatch.setattr(limits, "CLASSES", Limit(0, "No room"))
    fields = {"name": "Second", "time_zone": "UTC", "language": "en", "once": "a1"}

    assert "No room" in switch(member, member.submit("/classes/", fields)).text


def test_a_form_that_would_now_succeed_is_not_carried_out(school):
    (card,) = school.add("Ada Sample")
    ada = {"student": school.student("Ada Sample").pk, "confirmed": "yes"}
    forms = [
        ("/classes/", {"name": "Second", "time_zone": "UTC", "language": "en"}),
        (f"{school.url}students/act/", ada | {"action": "sign_out"}),
        (f"{school.url}students/act/", {"action": "remove"}),
        (f"{school.url}archive/", {"archived": "yes"}),
        ("/accounts/logout/", {}),
        ("/%61ccounts/logout/", {}),
        ("/nowhere/", {}),
        ("//[", {}),
    ]

    for address, fields in forms:
        assert redraw(school.teacher, address, fields).url == "/"

    asked = redraw(school.teacher, f"{school.url}students/act/", ada | {"action": "cards"})
    assert "Are you sure?" in asked.text
    assert list(Classroom.objects.values_list("archived_at", flat=True)) == [None]
    assert card.signed_in().me()["username"] == card.username
    assert "Tick at least one" not in school.teacher.page(school.url)


def test_an_edit_that_lowers_marks_is_asked_about_again_and_never_saved(school):
    student, assignment = school.pupil(), school.assign(1)
    student.solve(1)
    edit = f"{assignment}edit/"
    page = switch(school.teacher, school.teacher.submit(edit, school.assignment_form(3)))
    assert len(page.context["losses"]) == 1
    assert school.states(assignment) == {"Ada Sample": ["optimal"]}

    # Once another edit has dropped the mark, this one would go through without a question.
    confirmed = school.assignment_form(5, confirm=page.context["fingerprint"])
    assert school.teacher.submit(edit, confirmed).url == assignment
    switch(school.teacher, page, "en")
    assert [level.pk for level in school.classroom.assignments.get().levels.all()] == ["5"]


def test_a_redrawn_page_is_still_only_for_its_teachers(school, member):
    school.add("Ada Sample")
    fields = {"action": "remove", "everyone": "yes"}

    assert "Ada Sample" in redraw(school.teacher, f"{school.url}students/act/", fields).text
    assert redraw(member, f"{school.url}students/act/", fields).url == "/"


def test_a_password_is_never_put_back_in_a_page(guest):
    page = guest.sign_in("nobody", "a-wrong-password")

    assert "a-wrong-password" not in page.text
    assert switch(guest, page).redirect_chain == [("/accounts/login/", 302)]


@pytest.mark.parametrize(
    ("referer", "address"),
    [("http://testserver/editor/?a=1", "/editor/?a=1"), ("http://other.example/x/", "/check/")],
)
def test_a_reply_falls_back_on_the_page_that_had_the_form(guest, referer, address):
    page = guest.submit("/check/", headers={"Referer": referer})

    assert switch_fields(page)["next"] == address


def test_new_cards_survive_a_switch_and_go_on_working(school):
    page = school.submit("roster/preview/", hidden_fields(school.preview("Ada Sample\nBo Sample")))
    cards = cards_on(page)

    assert cards_on(switch(school.teacher, page)) == cards
    assert [card.signed_in().me()["username"] for card in cards] == [c.username for c in cards]


def test_the_server_holds_no_readable_card(school):
    school.add("Ada Sample")
    (card,), _ = new_card(school)

    with connection.cursor() as cursor:
        cursor.execute("SELECT cache_key FROM shared_cache")
        keys = [key.split(":", 2)[2] for (key,) in cursor.fetchall()]
    sessions = [session.get_decoded() for session in Session.objects.all()]
    stored = repr([keys, cache.get_many(keys), sessions])

    assert "cards:" in stored
    for secret in (card.password, card.token, school.teacher.client.cookies["cards_key"].value):
        assert secret not in stored


def test_cards_need_the_browser_and_the_sign_in_that_made_them(school):
    school.add("Ada Sample")
    cards, address = new_card(school)
    teacher, elsewhere = school.teacher, Visitor()
    elsewhere.client.cookies["sessionid"] = teacher.client.cookies["sessionid"].value

    assert cards_on(teacher.get(address)) == cards
    assert "can no longer be shown" in elsewhere.page(address)
    teacher.sign_out()
    assert teacher.get(address).url.startswith("/accounts/login/")
    teacher.sign_in(teacher.name)
    assert "can no longer be shown" in teacher.page(address)


def test_a_card_that_was_replaced_is_not_shown_again(school):
    school.add("Ada Sample\nBo Sample")
    page = school.act("cards", "Ada Sample", "Bo Sample")
    newer, newer_address = new_card(school)

    again = school.teacher.get(switch_fields(page)["next"])

    assert cards_on(again) == cards_on(page)[1:]
    assert "no longer work are left out" in again.text
    assert cards_on(school.teacher.get(newer_address)) == newer


def test_cards_are_kept_for_a_school_day(clock, school):
    school.add("Ada Sample")
    cards, address = new_card(school)
    key = school.teacher.client.cookies[fresh_cards.COOKIE]

    clock("2026-12-25 16:50")
    assert (cards_on(school.teacher.get(address)), key["httponly"]) == (cards, True)
    clock("2026-12-25 17:10")
    assert cards_on(school.teacher.get(address, follow=True)) == []

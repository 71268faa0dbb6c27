"""A class's race with two teachers' screens, slow replies and slips of the hand."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.test_lab_sequences import hold_next, wait_for
from tests.school import School
from tests.visitors import RemoteVisitor

pytestmark = pytest.mark.browser

SETTINGS = {"mode": "together", "minutes": 3, "difficulty": "easy"}


@pytest.fixture
def room(device, site):
    school = School(RemoteVisitor(site.url).signed_up())
    race = school.submit("race/").headers["Location"].removesuffix("projector/")

    def act(**fields):
        return school.teacher.submit(f"{race}act/", fields).headers["Location"]

    def projector():
        tab = device(1366, 650).become(school.teacher)
        tab.page.goto(f"{race}projector/")
        return tab

    return SimpleNamespace(school=school, race=race, act=act, projector=projector)


def test_a_start_during_a_slow_request_is_not_missed(room, tab):
    (card,) = room.school.add("Sample Pupil")
    page = tab.page
    tab.sign_in(card.username, card.password)
    tab.button("Join").click()
    tab.says("It starts in a moment")
    page.wait_for_load_state()
    held = hold_next(page, "**/steps")
    page.evaluate("addEventListener('race:changed', () => (document.title = 'changed'))")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    in_the_lobby = wait_for(page, held).fetch()

    room.act(action="start", **SETTINGS)
    expect(page).to_have_title("changed")
    held[0].fulfill(response=in_the_lobby)

    expect(page.locator("#game")).to_be_visible()


def test_a_projector_follows_the_laptops_settings_and_its_rematch(room):
    screen = room.projector()
    page, names = screen.page, screen.page.get_by_label("Show real names")
    with page.expect_response("**/act/"):
        names.check()

    room.act(**SETTINGS | {"minutes": 10})
    expect(names).not_to_be_checked()
    expect(page.get_by_label("Minutes")).to_have_value("10")
    page.reload()
    expect(names).not_to_be_checked()

    rematch = room.act(action="rematch")
    page.wait_for_url(f"{rematch}projector/")


def test_a_double_click_does_not_end_the_race(room):
    room.act(action="start", **SETTINGS)
    screen = room.projector()

    screen.button("End the race").dblclick()

    screen.page.reload()
    expect(screen.button("End the race")).to_be_visible()


def test_the_hosts_choices_are_saved_in_order(room):
    page = room.projector().page
    held = hold_next(page, "**/act/")
    page.get_by_label("Minutes").select_option("5")
    wait_for(page, held)
    page.get_by_label("Minutes").select_option("10")

    with page.expect_response(lambda reply: "10" in (reply.request.post_data or "").split()):
        held[0].continue_()

    assert 'value="10" selected' in room.school.teacher.get(f"{room.race}projector/").text


def test_a_projector_waits_for_a_server_that_is_away_at_the_start(room):
    page = room.projector().page
    page.route("**/projector/", lambda route: route.fulfill(status=502), times=2)

    room.act(action="start", **SETTINGS)

    expect(page.locator(".big-clock")).to_be_visible()


def test_a_projector_follows_a_rematch_that_is_called_as_it_reloads(room):
    room.act(action="start", **SETTINGS)
    page = room.projector().page
    held = hold_next(page, "**/projector/")
    room.act(action="end")
    wait_for(page, held)

    rematch = room.act(action="rematch")
    held[0].continue_()

    page.wait_for_url(f"{rematch}projector/")


def test_joining_from_a_level_with_no_network_stays_on_the_level(room, tab):
    (card,) = room.school.add("Sample Pupil")
    page = tab.page
    tab.sign_in(card.username, card.password)
    page.goto("about:blank")
    with page.expect_request_finished(lambda request: "/offline/forms" in request.url):
        tab.open_level(1)
    page.context.set_offline(True)

    page.locator("#class-race button").click()

    expect(page.locator(".not-sent")).to_be_visible()
    expect(page.locator("#game")).to_be_visible()

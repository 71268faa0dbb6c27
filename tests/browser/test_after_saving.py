"""Back, a lost reply and an ended session, around a form that is saved."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_keeping_place import switch_to
from tests.school import School
from tests.visitors import PASSWORD, RemoteVisitor

pytestmark = pytest.mark.browser


@pytest.fixture
def school(site, tab):
    school = School(RemoteVisitor(site.url).signed_up())
    tab.become(school.teacher)
    return school


def press(page, button="main form button.primary"):
    with page.expect_navigation():
        page.click(button)


def sign_in_here(page, name):
    page.fill("[name=login]", name)
    page.fill("[name=password]", PASSWORD)
    press(page)


def assignments_of(school):
    return school.teacher.get(school.url).text.count("assignment-row")


def test_back_shows_the_settings_as_they_are_now(tab, school):
    page, listed = tab.page, tab.page.locator("[name=on_leaderboards]")
    page.goto("/")
    page.goto("/accounts/settings/")
    for is_listed in (False, True):
        listed.set_checked(is_listed)
        press(page)

    page.go_back()
    page.go_back()

    expect(listed).to_be_checked()


def test_back_does_not_bring_an_error_that_was_mended(tab, school):
    page = tab.page
    page.goto("/accounts/email/")
    page.fill("[name=email]", "sample@example.org")
    for password in ("wrong", PASSWORD):
        page.fill("[name=password]", password)
        press(page)

    page.go_back()

    expect(page.locator("[name=email]")).to_have_value("sample@example.org")
    expect(page.locator(".errorlist")).to_have_count(0)


def test_back_from_a_new_assignment_does_not_look_like_editing_it(tab, school):
    page = tab.page
    page.goto(f"{school.url}assignments/new/?level=1")
    page.fill("[name=title]", "Homework")
    press(page)

    page.go_back()

    expect(page.locator("[name=title]")).to_have_value("")


def test_back_and_assign_again_leads_to_the_same_assignment(tab, school):
    page = tab.page
    page.goto(f"{school.url}assignments/new/?level=1")
    press(page)
    first = page.url

    page.go_back()
    press(page)

    assert (page.url, assignments_of(school)) == (first, 1)


def test_a_level_whose_reply_was_lost_is_saved_once(tab, school):
    def lose_the_reply(route):
        route.fetch(max_redirects=0)
        page.context.clear_cookies(name="accepted")
        route.fulfill(status=502, body="Bad Gateway")

    page = tab.page
    page.goto("/editor/")
    page.fill("#id_title", "Sample maze")
    page.route("**/editor/", lose_the_reply, times=1)
    press(page, "#editor [value=save]")

    page.go_back()
    expect(page.locator("#id_title")).to_have_value("Sample maze")
    press(page, "#editor [value=save]")

    tab.says("Saved.")
    expect(page.locator("ul.links li")).to_have_count(1)


@pytest.mark.parametrize("is_the_same_person", [True, False])
def test_a_form_sent_after_the_session_ended_waits_for_its_sender(
    tab, school, site, is_the_same_person
):
    page = tab.page
    page.goto("/editor/")
    page.fill("#id_title", "Sample maze")
    page.context.clear_cookies(name="sessionid")
    press(page, "#editor [value=save]")

    person = school.teacher if is_the_same_person else RemoteVisitor(site.url).signed_up()
    sign_in_here(page, person.name)

    expect(page.locator("#id_title")).to_have_value("Sample maze" if is_the_same_person else "")
    assert "hanoi:interrupted" not in page.evaluate("Object.keys(sessionStorage)")


def test_a_download_after_the_session_ended_leaves_the_sign_in_page(tab, school):
    page = tab.page
    page.goto("/accounts/settings/")
    page.context.clear_cookies(name="sessionid")
    tab.link("Download your data").click()
    sign_in_here(page, school.teacher.name)

    with page.expect_download() as download:
        tab.link("Download the file").click()

    assert download.value.suggested_filename == "hanoi-data.json"


def test_changes_to_a_level_that_was_just_played_outlast_the_language(tab, school, site):
    page = tab.page
    page.goto("/editor/")
    page.fill("#id_title", "Sample maze")
    press(page, "#editor [value=save]")
    page.fill("[name=start]", "BCAB")
    RemoteVisitor(site.url).play(page.url.split("/")[-2], "AB")

    switch_to(tab, "ja")

    expect(page.locator("#editor [role=alert]")).to_be_visible()
    press(page, "#editor [value=copy]")
    expect(page.locator("[name=start]")).to_have_value("BCAB")
    expect(page.locator("ul.links li")).to_have_count(2)


def test_a_form_that_never_arrived_outlasts_the_language(tab, school):
    page = tab.page
    page.goto(f"{school.url}assignments/new/?level=1")
    page.fill("[name=instructions]", "My words")
    page.route("**/assignments/new/*", lambda route: route.abort("aborted"), times=1)
    with page.expect_event("requestfailed"):
        page.click("main form button.primary")

    switch_to(tab, "ja")

    expect(page.locator("[name=instructions]")).to_have_value("My words")


def test_back_keeps_what_was_refused_with_a_redirect(tab, school):
    page = tab.page
    page.goto(f"{school.url}settings/")
    page.fill("[name=username]", "sample-nobody")
    press(page, "form[action$='teachers/'] button")
    expect(page.locator(".notice.error")).to_be_visible()

    page.go_back()

    expect(page.locator("[name=username]")).to_have_value("sample-nobody")


def test_a_form_with_a_field_called_target_is_settled_too(tab, school):
    school.add("Ada Sample")
    School(school.teacher, name="Other")
    page, ada = tab.page, tab.page.get_by_label("Ada Sample")
    page.goto(school.url)
    page.goto(f"{school.url}students/")
    ada.check()
    press(page, "button[value=unlock]")

    page.go_back()

    expect(ada).not_to_be_checked()


def test_back_after_a_save_with_a_warning_shows_what_is_stored(tab, school):
    school.add("Name,Student ID\nAda Sample,S1\nBo Sample,S2")
    page = tab.page
    page.goto(f"{school.url}students/")
    tab.link("Ada Sample").click()
    page.fill("[name=external_id]", "S2")
    page.fill("[name=name]", "  Ada Sample ")
    press(page)
    tab.says("has one of the same IDs")

    page.go_back()

    expect(page.locator("[name=name]")).to_have_value("Ada Sample")

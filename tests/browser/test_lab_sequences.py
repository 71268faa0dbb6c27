"""The lab and the course through reloads, second devices and a bad network."""

import pytest
from playwright.sync_api import expect

from tests.lab.programs import TEXTBOOK
from tests.visitors import RemoteVisitor

pytestmark = pytest.mark.browser


def open_lab(tab, url="/lab/tower/"):
    tab.page.goto(url)
    tab.page.wait_for_selector("#bench[data-ready]")
    return tab.page


def type_and_save(page, source):
    page.fill("#source", source)
    is_saved(page)


def is_saved(page):
    expect(page.locator("#draft-state")).to_have_text("Saved")


def holds(page, source):
    expect(page.locator("#source")).to_have_value(source)


def cut_off(page):
    """Until it is loaded again. A save made as a page is left can slip past a route."""
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")


def hold_next(page, pattern):
    held = []
    page.route(pattern, lambda route: held.append(route), times=1)
    return held


def wait_for(page, held):
    while not held:
        page.wait_for_timeout(20)
    return held[0]


@pytest.mark.parametrize("runs_first", [True, False])
def test_a_reload_after_starting_again_shows_the_new_work(tab, runs_first):
    page = open_lab(tab, "/lab/tower/?version=start")
    if runs_first:
        page.click("#run")
        is_saved(page)
    type_and_save(page, "# new work")

    page.reload()

    holds(page, "# new work")


def test_code_typed_offline_outlasts_its_tab(tab):
    page = open_lab(tab)
    cut_off(page)
    page.fill("#source", "# offline work")
    other = tab.another()
    page.close()

    holds(open_lab(other), "# offline work")
    is_saved(other.page)


def test_a_reset_can_be_taken_back_until_the_code_is_changed(tab):
    page = open_lab(tab, "/lab/tower/")
    starter = page.input_value("#source")
    type_and_save(page, "mine = 1")

    tab.link("Reset the code").click()
    holds(page, starter)
    tab.link("Bring it back").click()
    holds(page, "mine = 1")

    tab.link("Reset the code").click()
    page.locator("[data-restored][data-ready] #source").fill("other = 2")
    expect(tab.link("Bring it back")).to_have_count(0)


def test_a_reset_works_before_a_guests_first_save(tab):
    page = open_lab(tab, "/lab/tower/")
    starter = page.input_value("#source")
    cut_off(page)
    page.fill("#source", "mine = 1")

    tab.link("Reset the code").click()

    tab.says("It is kept under Earlier versions")
    holds(page, starter)


@pytest.mark.parametrize("query", ["", "?version=start"])
def test_an_old_leftover_does_not_replace_later_work(device, site, query):
    student = RemoteVisitor(site.url).signed_up()
    tablet, laptop = device().become(student), device().become(student)
    page = open_lab(tablet, f"/lab/tower/{query}")
    cut_off(page)
    page.fill("#source", "# monday")
    tablet = tablet.another()
    page.close()
    type_and_save(open_lab(laptop), "# wednesday")

    open_lab(tablet)
    tablet.says("This browser had other code")

    holds(tablet.page, "# wednesday")
    holds(open_lab(laptop), "# wednesday")
    assert "# monday" in student.get("/lab/tower/versions/").text


def test_a_lost_reply_is_not_taken_for_another_window(tab):
    page = open_lab(tab)
    type_and_save(page, "# a")
    held = hold_next(page, "**/drafts/*")
    page.fill("#source", "# ab")
    wait_for(page, held).fetch()
    held[0].abort()

    type_and_save(page, "# abc")

    expect(page.locator("#draft-note")).to_be_hidden()
    holds(open_lab(tab), "# abc")


def test_unanswered_requests_are_given_up(tab):
    tab.page.clock.install()
    page = open_lab(tab)
    saves, runs = hold_next(page, "**/drafts/*"), hold_next(page, "**/programs/run")
    page.fill("#source", TEXTBOOK)
    page.click("#run")
    wait_for(page, saves)
    wait_for(page, runs)

    page.clock.fast_forward(61_000)
    tab.says("could not be reached")
    page.click("#run")

    tab.says("It works!")
    is_saved(page)


def test_a_result_belongs_to_the_code_in_the_editor_or_says_so(tab):
    page = open_lab(tab)
    runs = hold_next(page, "**/programs/run")
    page.fill("#source", "def hanoi(:")
    page.click("#run")
    page.fill("#source", TEXTBOOK)
    page.click("#run")
    wait_for(page, runs).continue_()

    tab.says("It works!")
    expect(page.locator("#old-outcome")).to_be_hidden()
    expect(page.locator(".tabs [aria-current]")).to_contain_text("Done")

    page.fill("#source", "def hanoi(:")
    expect(page.locator("#old-outcome")).to_be_visible()


def test_earlier_versions_lead_back_to_the_course(tab):
    page = open_lab(tab, "/course/tower/")
    page.fill("#source", TEXTBOOK)
    page.click("#run")
    expect(page.locator(".dots [aria-current] .dot")).to_have_class("dot done")

    tab.link("Earlier versions").click()
    tab.link("Open in the editor").click()

    page.wait_for_url("/course/tower/?version=*")
    elsewhere = tab.api().get("/lab/tower/versions/?back=//elsewhere/").text
    assert 'href="/lab/tower/?version=' in elsewhere


def test_a_course_board_is_carried_on_after_a_check_or_a_reload(tab):
    page = tab.page
    page.goto("/course/four-disks/")
    tab.keys("AB", "AC", "BC")
    tab.button("Check my answer").click()
    expect(page.locator("#reason")).to_have_text("Right so far. Keep going to the flag.")
    page.wait_for_load_state()
    tab.shows("AACC")

    tab.keys("AB")
    page.reload()

    tab.shows("ABCC")
    expect(page.locator("#moves")).to_have_text("4")


def test_going_back_to_a_finished_board_does_not_send_it_again(tab):
    page = tab.page
    page.clock.install()
    page.goto("/course/two-disks/?again")
    tab.keys("AC", "CB", "AC", "BC")
    tab.says("Not quite")

    page.go_back()
    tab.shows("CC")
    page.clock.fast_forward(2000)
    tab.button("Undo").click()

    expect(page.locator("#moves")).to_have_text("3")


def test_a_board_finished_offline_is_sent_later(tab):
    page = tab.page
    page.goto("/course/two-disks/")
    page.context.set_offline(True)
    tab.keys("AB", "AC", "BC")
    tab.says("will be sent")

    page.context.set_offline(False)

    tab.says("Well done")


def test_a_session_that_ends_is_called_so_and_can_be_renewed_elsewhere(tab):
    name = tab.sign_up()
    page = tab.page
    page.goto("/course/twice-plus-one/")
    other = tab.another()
    open_lab(other)
    page.context.clear_cookies(name="sessionid")
    other.page.click("#run")
    other.says("Sign in again")

    other.sign_in(name)
    page.fill("[name=answer]", "2047")
    tab.button("Check my answer").click()

    tab.says("Well done")


def test_two_tabs_that_could_not_save_lose_neither_text(tab):
    other = tab.another()
    first, second = open_lab(tab), open_lab(other)
    cut_off(first)
    cut_off(second)
    first.fill("#source", "# first")
    second.fill("#source", "# second")
    first.goto("/")
    second.goto("/")

    open_lab(tab)

    tab.says("This browser had other code")
    holds(first, "# second")
    assert "# first" in tab.api().get("/lab/tower/versions/").text


def test_a_huge_paste_neither_stops_saving_nor_hides_the_draft_for_ever(tab):
    tab.page.clock.install()
    page = open_lab(tab)
    for source in ("# good", "# better"):
        type_and_save(page, source)
        page.fill("#source", "#" * 70_000)
        expect(page.get_by_text("That program is too long")).to_be_visible()

    holds(open_lab(tab), "#" * 70_000)
    expect(page.get_by_text("That program is too long")).to_be_visible()
    page.clock.fast_forward("02:00:00")
    holds(open_lab(tab), "# better")


def test_a_save_that_lands_after_starting_again_does_not_win(tab):
    page = open_lab(tab)
    type_and_save(page, "# first")
    cut_off(page)
    page.fill("#source", "# old try")
    page.goto("/")
    aside = hold_next(page, "**/drafts/*")
    open_lab(tab, "/lab/tower/?version=start")
    tab.api().save_draft("tower", "# old try", revision=1)
    wait_for(page, aside).continue_()
    page.wait_for_function("() => !Object.keys(localStorage).some((key) => key.includes('draft'))")
    cut_off(page)

    page.fill("#source", "# new try")
    page.reload()

    holds(page, "# new try")


@pytest.mark.parametrize("has_own_draft", [True, False])
def test_a_guests_unsent_code_follows_them_into_their_account(tab, site, has_own_draft):
    member = RemoteVisitor(site.url).signed_up()
    if has_own_draft:
        member.post_json("/api/programs/drafts/tower", {"source": "# at home"})
    page = tab.page
    guest = RemoteVisitor(site.url)
    guest.solve(1)
    open_lab(tab.become(guest))
    cut_off(page)
    page.fill("#source", "# as a guest")
    tab.sign_in(member.name)
    tab.button("Yes, add those").click()
    expect(tab.button("Yes, add those")).to_have_count(0)

    open_lab(tab)

    if has_own_draft:
        holds(page, "# at home")
        expect(page.locator("#draft-note")).to_be_visible()
        assert "# as a guest" in member.get("/lab/tower/versions/").text
    else:
        holds(page, "# as a guest")


def test_a_run_in_a_tab_left_open_points_to_the_newer_code_and_keeps_it(tab):
    old = open_lab(tab)
    type_and_save(old, "# old")
    new = open_lab(tab.another())
    type_and_save(new, "# new")

    old.click("#run")

    expect(old.locator("#draft-note")).to_contain_text("Another window has saved newer code")
    expect(old.locator("#draft-state")).to_be_empty()
    old.reload()
    holds(old, "# new")

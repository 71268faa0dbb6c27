"""The checker, the editor and other pages, when a session, a file or a reply changes under them."""

import os

import pytest
from playwright.sync_api import expect

from tests.browser.test_keeping_place import text_file
from tests.browser.test_lab_sequences import hold_next, wait_for
from tests.visitors import RemoteVisitor

pytestmark = pytest.mark.browser

RIGHT, WRONG = "A -> B\nA -> C\nB -> C\n", "A -> C\nA -> C\nA -> C\n"


def check(tab, text=None):
    if text:
        tab.page.fill("#id_text", text)
    tab.page.click("#checker > button")


def test_a_file_that_the_program_has_rewritten_must_be_chosen_again(tab, tmp_path):
    output = tmp_path / "out.txt"
    output.write_text(WRONG)
    os.utime(output, (0, 1_000_000))
    tab.page.goto("/check/")
    tab.page.set_input_files("[name=file]", output)
    check(tab)
    tab.says("An illegal move")

    output.write_text(RIGHT)
    check(tab)

    tab.says("Choose it again")
    expect(tab.page.locator("[name=file]")).to_have_value("")


def test_a_second_check_replaces_one_that_is_unanswered(tab):
    tab.page.goto("/check/")
    held = hold_next(tab.page, "**/check/")
    check(tab, WRONG)
    wait_for(tab.page, held)

    check(tab, RIGHT)

    tab.says("Correct and optimal")


def test_an_answer_goes_with_its_text_after_a_reload(tab):
    tab.page.goto("/check/")
    check(tab, "B A\nC A\nC B")
    tab.button("The peg that the disk goes to").click()
    tab.page.reload()
    order = tab.page.locator("select[name=order]")
    expect(order).to_have_value("destination_first")

    tab.page.fill("#id_text", RIGHT)

    expect(order).to_have_value("")


def test_signing_in_in_another_tab_breaks_neither_checking_nor_the_language(tab, site):
    tab.page.goto("/check/")
    tab.another().sign_in(RemoteVisitor(site.url).signed_up().name)

    check(tab, RIGHT)
    tab.says("Correct and optimal")

    tab.page.click("#language-switch [value=ja]")
    expect(tab.page.locator("html")).to_have_attribute("lang", "ja")
    expect(tab.page.locator("#checker")).to_be_visible()


def test_a_level_is_saved_after_signing_in_again_in_another_tab(tab):
    name, page = tab.sign_up(), tab.page
    page.goto("/editor/")
    page.fill("#id_title", "Sample maze")
    page.context.clear_cookies(name="sessionid")
    page.fill("[name=start]", "BCAB")
    tab.says("Sign in in a new tab")

    tab.another().sign_in(name)
    page.click("#editor [value=save]")

    tab.says("Saved.")
    expect(page.locator("[name=start]")).to_have_value("BCAB")


def test_the_last_leaderboard_pressed_is_shown_and_a_failure_is_not_silent(tab):
    page = tab.page
    page.goto("/leaderboards/")
    held = hold_next(page, "**/leaderboards/week/")
    page.click("#tab-week")
    wait_for(page, held)
    with page.expect_event("requestfailed"):
        page.click("#tab-daily")
    expect(page.locator("#boards .tabs [aria-current]")).to_have_text("Daily")

    page.route("**/leaderboards/", lambda route: route.fulfill(status=503, body="Away for now"))
    page.click("#tab-overall")
    expect(page.locator("body")).to_have_text("Away for now")


def test_playback_goes_on_after_a_request_that_is_never_answered(tab):
    page = tab.page
    page.clock.install()
    page.goto("/solver/?disks=4")
    held = hold_next(page, "**/*frames*")
    tab.button("Step forward").click()
    wait_for(page, held)

    page.clock.fast_forward(36_000)
    tab.says("could not be fetched")
    tab.button("Step forward").click()

    tab.shows("AAAB")


@pytest.mark.postgres
def test_trying_again_after_an_outage_brings_the_form_back(device, own_cluster, new_site):
    site = new_site(database_url=own_cluster.url)
    site.start()
    tab = device(url=site.url).become(RemoteVisitor(site.url).signed_up())
    tab.page.goto("/editor/")
    tab.page.fill("#id_title", "Sample maze")
    own_cluster.stop()
    tab.page.click("#editor [value=save]")
    tab.says("Back in a moment")
    own_cluster.start()

    tab.link("Try again").click()

    expect(tab.page.locator("#id_title")).to_have_value("Sample maze")


def test_a_file_that_comes_back_with_the_page_is_said_to_be_a_copy(tab):
    page, note = tab.page, tab.page.locator("[data-kept-file]")
    page.goto("/check/")
    page.set_input_files("[name=file]", text_file(WRONG))
    check(tab)
    tab.says("An illegal move")
    expect(note).to_be_hidden()

    page.reload()
    expect(note).to_be_visible()

    page.set_input_files("[name=file]", text_file(RIGHT))
    expect(note).to_be_hidden()

"""A page shows before its scripts arrive, and nothing done meanwhile is lost."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.lab.programs import TEXTBOOK

pytestmark = pytest.mark.browser


@contextmanager
def waiting_for(script, page, address):
    held = []
    page.route(f"**/static/js/{script}.*js", lambda route: held.append(route))
    with page.expect_request(f"**/static/js/{script}.*js"):
        page.goto(address, wait_until="commit")
    expect(page.locator("footer")).to_be_attached()
    yield
    (route,) = held
    route.continue_()
    page.wait_for_load_state()
    page.unroute_all()


def test_run_pressed_twice_before_the_script_arrives_runs_once(tab):
    page, runs = tab.page, []
    page.on("request", lambda request: request.url.endswith("/run") and runs.append(request))

    with waiting_for("lab/page", page, "/lab/"):
        page.fill("#source", TEXTBOOK)
        tab.button("Run").click()
        tab.button("Run").click()

    tab.says("It works!")
    assert len(runs) == 1


def test_code_typed_before_the_script_arrives_is_saved(tab):
    with waiting_for("lab/page", tab.page, "/lab/"):
        tab.page.fill("#source", "# typed at once")

    expect(tab.page.locator("#draft-state")).to_have_text("Saved")
    other = tab.another()
    other.page.goto("/lab/")
    expect(other.page.locator("#source")).to_have_value("# typed at once")


def test_code_typed_early_and_code_that_was_never_sent_are_both_kept(tab):
    page = tab.page
    page.goto("/lab/")
    page.route("**/api/programs/**", lambda route: route.abort())
    page.fill("#source", "# never sent")
    page.goto("/privacy/")
    page.unroute_all()

    with waiting_for("lab/page", page, "/lab/"):
        page.fill("#source", "# typed at once")

    expect(page.locator("#draft-state")).to_have_text("Saved")
    expect(page.locator("#source")).to_have_value("# typed at once")
    page.goto("/lab/tower/versions/")
    tab.says("# never sent")


def test_a_choice_made_before_the_script_arrives_is_followed(tab):
    tab.sign_up()

    with waiting_for("editor", tab.page, "/editor/"):
        tab.page.select_option("[name=disks]", "5")

    expect(tab.page.locator("[name=start]")).to_have_value("AAAAA")

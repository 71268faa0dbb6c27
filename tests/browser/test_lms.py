"""From a link in lti1p3platform to a score in it, with the real server and a browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tab import Tab
from tests.lms.sample_lms import SampleLms, Visit, teacher
from tests.site.test_faults import wait_until
from tests.visitors import optimal_moves

pytestmark = pytest.mark.browser

# In place of waiting for the killed server's claim, or its backoff, to run out.
TIME_PASSES = """
from django.utils import timezone
Score.objects.update(due_at=timezone.now())
Registration.objects.update(paused_until=timezone.now())
"""


@pytest.fixture
def connected(new_site):
    with new_site(migrated=True) as site, SampleLms(site.url) as lms:
        assert set(json.loads(site.run("add_lms", *lms.flags).stdout)) >= {"launch_url"}
        yield site, lms


def frame_of(tab, lms, visit):
    tab.page.goto(lms.framed_url(visit))
    return tab.page.frame_locator("iframe")


def opened_from_a_frame(tab, lms, visit):
    with tab.page.context.expect_page() as opened:
        frame_of(tab, lms, visit).get_by_role("button", name="Open in a new window").click()
    return Tab(opened.value, tab.url, tab.errors)


def solve(tab):
    tab.ready().keys(*optimal_moves(tab.board.get_attribute("data-position")))
    tab.solved()


def test_the_pickers_button_does_not_cover_the_focused_level(connected, device):
    site, lms = connected
    picker = frame_of(device(360, 640, url=site.url), lms, teacher(picking=True))
    assign = picker.get_by_role("button", name="Assign")

    for level in picker.locator("label:has([name=levels]):visible").all():
        level.locator("input").focus()
        tick = level.locator("input").bounding_box()

        assert tick["y"] + tick["height"] <= assign.bounding_box()["y"]


def test_a_teacher_links_work_and_a_students_score_arrives(connected, device):
    site, lms = connected
    laptop, tablet = device(url=site.url), device(url=site.url)

    picker = frame_of(laptop, lms, teacher(picking=True))
    for level in ("1", "2"):
        picker.locator(f"label:has([name=levels][value='{level}'])").click()
    picker.get_by_role("button", name="Assign").click()
    expect(picker.locator("h1")).to_have_text("Link added")
    (link,) = lms.picked
    assert (link["custom"], link["lineItem"]["scoreMaximum"]) == ({"levels": "1,2"}, 2)

    earlier = tablet.sign_up()
    student = opened_from_a_frame(tablet, lms, Visit(custom=link["custom"]))
    expect(student.page.locator(".who")).not_to_contain_text(earlier)
    student.link("Play").first.click()
    solve(student)
    wait_until(lambda: lms.grades() == {("link-1", "student-1"): (1, 2)})

    grid = opened_from_a_frame(laptop, lms, teacher(custom=link["custom"]))
    grid.says("Ada Sample")
    with grid.page.expect_response("**/lms/?assignment=*") as polled:
        grid.says("1 sent, 0 waiting, 0 refused")
    assert polled.value.ok
    cookies = grid.page.context.cookies()
    grid.page.context.clear_cookies()
    with grid.page.expect_response(lambda reply: "login" in reply.url and "lms" in reply.url):
        expect(grid.page.locator("#grid-stale")).to_be_visible()
    grid.page.context.add_cookies(cookies)
    with grid.page.expect_response(lambda reply: "/lms/?assignment=" in reply.url and reply.ok):
        expect(grid.page.locator("#lms-scores")).to_be_visible()
    grid.page.get_by_role("link", name="LMS", exact=True).click()
    grid.says("1 sent, 0 waiting, 0 refused")
    grid.is_accessible()
    assert "Sample" not in site.log.read_text()


def test_a_score_arrives_once_after_an_outage_of_both(connected, device):
    site, lms = connected
    tablet = device(url=site.url)
    tablet.page.goto(lms.login_url(Visit(custom={"levels": "1"})))
    tablet.link("Play").first.click()

    lms.is_down = True
    solve(tablet)
    wait_until(lambda: "score-not-sent" in site.log.read_text())
    site.kill()
    lms.is_down = False
    site.python(TIME_PASSES)
    site.start()

    wait_until(lambda: site.python("print(Score.objects.get().state)") == "sent")
    assert [(score["userId"], score["scoreGiven"]) for _, score in lms.scores] == [("student-1", 1)]


def test_the_next_student_launches_on_a_device_that_has_the_service_worker(connected, device):
    site, lms = connected
    tablet = device(url=site.url)
    for subject in ("Ada Sample", "Bo Sample"):
        tablet.page.goto(lms.login_url(Visit(subject, subject)))
        expect(tablet.page.locator(".who")).to_contain_text(subject)
        tablet.open_level(1).page.wait_for_function("() => navigator.serviceWorker.controller")

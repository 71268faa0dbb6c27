"""What people see when the server has no room for them, and that they need do nothing about it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_other_browsers import OTHER_BROWSERS
from tests.school import School
from tests.site.test_overload import pages_held_up
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = [pytest.mark.browser, pytest.mark.postgres]


def test_every_kind_of_request_says_working_and_finishes_by_itself(device, new_site):
    site = new_site(migrated=True)
    site.start(workers=1)
    reader, teacher, author, student, player = (device(url=site.url) for _ in range(5))
    member = RemoteVisitor(site.url).signed_up()
    teacher.become(member).page.goto("/classes/")
    teacher.page.get_by_label("Class name").fill("Sample class")
    author.become(member).page.goto("/editor/")
    author.page.fill("[name=length]", "21")
    student.page.goto("/check/")
    student.page.fill("[name=text]", "A -> B\nA -> C\nB -> C")
    player.open_level(1)
    watcher = device(url=site.url).become(member)
    watcher.page.goto(School(member, name="Watched class").assign("1"))

    with pages_held_up(site):
        student.page.click("#checker button[type=submit]")
        author.page.click("#random")
        player.keys(*optimal_moves("BAC"))
        teacher.button("Create the class").click(no_wait_after=True)
        reader.page.goto("/solver/")
        for tab in (reader, teacher):
            expect(tab.page.get_by_role("heading", level=1)).to_have_text("Working…")
        for tab in (author, student, player):
            expect(tab.page.locator("#working")).to_have_text("Working…")
        player.saved()
        expect(watcher.page.locator("#grid-busy")).to_be_visible()
        expect(watcher.page.locator("#grid-stale")).to_be_hidden()

    expect(reader.page.locator("[name=disks]")).to_be_visible()
    teacher.says("Add students from a list")
    teacher.page.go_back()
    expect(teacher.page.get_by_label("Class name")).to_be_visible()
    player.solved()
    expect(watcher.page.locator("#grid-busy")).to_be_hidden()
    expect(author.page.locator("#count")).to_contain_text("21")
    expect(student.page.locator("#report")).to_contain_text("Correct and optimal")
    for tab in (author, student):
        expect(tab.page.locator("#working")).to_be_empty()
    assert member.get("/classes/").text.count("Sample class") == 1


@pytest.mark.parametrize("browser", OTHER_BROWSERS)
def test_a_page_comes_by_itself_in_other_browsers_too(browser, new_site, tmp_path):
    site = new_site(migrated=True)
    site.start(workers=1)

    with browser(tmp_path) as window:
        with pages_held_up(site):
            window.go(f"{site.url}/solver/")
            window.shows("#busy")

        window.shows("[name=disks]")

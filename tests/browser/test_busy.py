"""What people see when the server has no room for them, and that they need do nothing about it."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_next_child import scan
from tests.browser.test_other_browsers import OTHER_BROWSERS
from tests.school import School
from tests.site.test_overload import pages_held_up
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = [pytest.mark.browser, pytest.mark.postgres]


@pytest.fixture
def narrow_site(new_site):
    site = new_site(migrated=True)
    site.start(workers=1)
    return site


def press(tab, selector):
    """Playwright's own click would wait for the reply."""
    tab.page.evaluate("(s) => { setTimeout(() => document.querySelector(s).click()) }", selector)


def test_every_kind_of_request_says_working_and_finishes_by_itself(device, narrow_site):
    site = narrow_site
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


def test_a_file_is_sent_again_a_reload_keeps_its_draft_and_a_card_ends_a_turn(device, narrow_site):
    school = School(RemoteVisitor(narrow_site.url).signed_up())
    ada, ben = school.add("Ada Sample\nBen Sample")
    uploader, reloader = (device(url=narrow_site.url).become(school.teacher) for _ in range(2))
    uploader.page.goto(f"{school.url}roster/")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": "氏名\n中村 葵".encode("cp932")}
    uploader.page.set_input_files("[name=file]", file)
    reloader.page.goto(f"{school.url}assignments/new/?level=1")
    reloader.page.fill("[name=title]", "Homework")
    tablet = scan(device(url=narrow_site.url), ada)
    tablet.page.goto("/card/")

    with pages_held_up(narrow_site):
        press(uploader, "main button.primary")
        press(reloader, "main form button.primary")
        tablet.page.evaluate("(token) => { location.hash = token }", ben.token)
        for tab in (uploader, reloader, tablet):
            expect(tab.page.locator("#busy")).to_be_visible()
            tab.page.wait_for_load_state()
        for tab in (reloader, tablet):
            tab.page.evaluate("setTimeout(() => location.reload())")

    uploader.says("中村 葵")
    expect(reloader.page.locator("[name=title]")).to_have_value("Homework")
    expect(tablet.page.locator("#busy")).to_have_count(0)
    tablet.page.goto("/")
    assert tablet.api().me()["username"] != ada.username


@pytest.mark.parametrize("browser", OTHER_BROWSERS)
def test_a_page_and_a_hand_in_go_on_by_themselves_in_other_browsers(browser, narrow_site, tmp_path):
    site = narrow_site
    school = School(RemoteVisitor(site.url).signed_up())
    (ada,) = school.add("Ada Sample")
    work = school.assign(program_disks=2, program_rules="classic")

    with browser(tmp_path) as window:
        window.go(f"{site.url}/card/#{ada.token}")
        window.shows(".hero")
        with pages_held_up(site):
            window.go(site.url + work)
            window.shows("#busy")
        window.shows("#hand-in")
        window.wait_for("document.readyState === 'complete'")
        window.click("[name=text]")
        window.type("A -> B, A -> C, B -> C")
        with pages_held_up(site):
            window.value("setTimeout(() => document.querySelector('#hand-in .primary').click())")
            window.shows("#busy")

        window.wait_for("location.pathname.includes('/submissions/')")

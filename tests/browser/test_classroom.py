import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.classrooms.test_importing import ROSTERS
from tests.school import School
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser

THIRTY_FIVE = "".join(f"{number} Sample Pupil\n" for number in range(1, 36))


def test_from_a_new_teacher_to_the_right_grades(device, site):
    teacher, tablet, laptop = device(), device(768, 1024, has_touch=True), device()
    page = teacher.page
    teacher.sign_up()
    page.goto("/classes/")
    page.get_by_label("Class name").fill("Sample class")
    teacher.button("Create the class").click()
    teacher.link("Add students from a list").click()
    page.set_input_files("[name=file]", ROSTERS / "canvas-gradebook.csv")
    teacher.button("Preview").click()
    teacher.button("Add them and make login cards").click()
    cards = page.locator(".login-card")
    qr_link = cards.first.locator("a").get_attribute("href")
    typed = cards.nth(1).locator("dd").all_inner_texts()
    page.reload()
    teacher.link("Assignments").click()
    teacher.link("Assign levels").click()
    for level in ("1", "3"):
        page.check(f"[name=levels][value='{level}']")
    page.get_by_label("Title").fill("Hanoi")
    teacher.button("Assign").click()
    renee, tomas = (page.get_by_role("row", name=name) for name in ("Renée", "Tomás"))

    tablet.page.goto(qr_link)
    expect(tablet.page.locator(".who")).to_contain_text("Renée Okafor")
    tablet.page.locator(".work").get_by_role("link", name="Play").tap()
    tablet.ready().taps(*optimal_moves("BAC"))
    tablet.link("Next level").click()
    tablet.shows("AAA")
    tablet.ready().taps("AB", "BA", *optimal_moves("AAA"))
    tablet.says("Assignment done!")
    laptop.sign_in(*typed)
    laptop.open_level(3).keys("AC")

    expect(renee).to_contain_text(re.compile("Optimal.*5 moves.*Done.*9 moves", re.DOTALL))
    expect(tomas).to_contain_text(re.compile("Not started.*Playing.*6 to go", re.DOTALL))
    laptop.keys(*["CA", "AC"] * 6)
    expect(tomas).to_contain_text("Stuck")
    teacher.link("Gradebook").click()
    with page.expect_download() as download:
        teacher.link("Canvas").click()
    rows = list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))
    assert [(row[1], row[3]) for row in rows[2:]] == [("7001", "2"), ("7002", "0"), ("7003", "")]
    assert qr_link.split("#")[1] not in site.log.read_text()

    tablet.page.get_by_role("button", name="Not you?").click()
    expect(tablet.page).to_have_url("/accounts/login/")


def test_the_live_grid_keeps_focus_and_scroll_as_students_play_and_join(device, site):
    school = School(RemoteVisitor(site.url).signed_up())
    cards, assignment = school.add(THIRTY_FIVE), school.assign(*range(1, 9))
    tab, student = device(700, 600).become(school.teacher), RemoteVisitor(site.url)
    student.sign_in(cards[30].username, cards[30].password)
    tab.page.goto(assignment)
    cell = tab.page.locator("#grid tbody tr").nth(30).locator("a").last
    cell.focus()
    place = "(box) => [box.scrollLeft, box.scrollTop, scrollY]"
    before = tab.page.locator("#grid-scroll").evaluate(place)
    assert min(before[:2]) > 0

    student.play(8, "AB")
    expect(cell).to_contain_text("14 to go")
    school.add("36 Sample Latecomer")
    expect(tab.page.locator("#grid")).to_contain_text("Latecomer")

    expect(cell).to_be_focused()
    assert tab.page.locator("#grid-scroll").evaluate(place) == before


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_35_cards_print_on_four_pages_after_a_change_in_the_preview(tab, site, paper):
    school = School(RemoteVisitor(site.url).signed_up())
    tab.become(school.teacher).page.goto(f"{school.url}roster/")
    tab.page.fill(
        "[name=text]",
        "No,Name,Called\n" + "".join(f"{n},Sample Pupil,Nick\n" for n in range(1, 36)),
    )
    tab.button("Preview").click()
    tab.page.wait_for_load_state()
    tab.page.get_by_label("3: Called").select_option("name")
    expect(tab.page.locator("tbody th").first).to_have_text("Nick")

    tab.page.click("#confirm")

    expect(tab.page.locator(".login-card .owner").last).to_have_text("35 Nick")
    assert len(re.findall(rb"/Type\s*/Page\b", tab.page.pdf(format=paper))) == 4


@pytest.mark.parametrize(("locale", "scheme"), [("en-US", "light"), ("ja-JP", "dark")])
def test_every_page_is_accessible_on_a_phone(device, site, locale, scheme):
    school = School(RemoteVisitor(site.url).signed_up(), language=locale[:2])
    card, _other = school.add("Ada Sample\nBo Sample")
    levels = school.assign(1, 3, 5, due_at="2099-01-01T09:00")
    program = school.assign(program_disks=3, program_rules="classic")
    student = RemoteVisitor(site.url)
    student.sign_in(card.username, card.password)
    student.solve(1)
    student.play(3, *["AB", "BA"] * 6)
    submission = student.submit(program, {"text": "A -> C\nA -> C\n"}).headers["Location"]
    work = re.search(r'href="(/[^"]*/students/\d+/)#', school.teacher.get(levels).text)[1]
    pages = [
        "",
        "students/",
        "code/",
        "settings/",
        "gradebook/",
        "leaderboard/",
        "assignments/new/",
    ]
    visits = {
        student: ["/", school.url, levels, program, submission],
        school.teacher: [
            "/classes/",
            levels,
            work,
            f"{levels}mistakes/",
            *(school.url + p for p in pages),
        ],
    }
    for person, paths in visits.items():
        tab = device(360, 640, locale=locale, color_scheme=scheme).become(person)
        for path in paths:
            tab.page.goto(path)
            tab.is_accessible()

    tab.page.goto(f"{school.url}roster/")
    tab.page.fill("[name=text]", "Ada Sample\nCy Sample")
    for button, arrival in [("main form button", "#confirm"), ("#confirm", ".login-card")]:
        tab.is_accessible()
        tab.page.click(button)
        tab.page.wait_for_selector(arrival)
    tab.is_accessible()


def test_a_due_time_can_be_typed_straight_through(tab, site):
    school = School(RemoteVisitor(site.url).signed_up())
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}assignments/new/")

    page.focus("[name=due_at]")
    page.keyboard.type("011520370500P")

    expect(page.locator("[name=due_at]")).to_have_value("2037-01-15T17:00")

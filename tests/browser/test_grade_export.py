"""The gradebook's downloads, after the class has changed."""

import pytest
from playwright.sync_api import expect

from tests.school import School
from tests.visitors import RemoteVisitor

pytestmark = pytest.mark.browser


@pytest.fixture
def school(site):
    school = School(RemoteVisitor(site.url).signed_up())
    school.add("Name,Email\nAda Sample,ada@example.org\nBen Sample,ben@example.org")
    school.weeks = [school.assign(number, title=f"Week {number}") for number in "123"]
    return school


def open_choices(tab, school):
    tab.become(school.teacher).page.goto(f"{school.url}gradebook/")
    tab.page.get_by_text("Choose what to export").click()
    return tab.page


def weeks_in_file(page):
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV", exact=True).click()
    text = download.value.path().read_text()
    return [number for number in (1, 2, 3, 4) if f"Week {number}" in text]


def test_the_other_ticks_stay_when_a_ticked_assignment_is_deleted(tab, school):
    page = open_choices(tab, school)
    page.get_by_label("Week 1").uncheck()
    school.teacher.submit(f"{school.weeks[2]}delete/")

    page.get_by_role("link", name="CSV", exact=True).click()

    tab.says("no longer there")
    expect(page.get_by_label("Week 2")).to_be_checked()
    assert weeks_in_file(page) == [2]


def test_showing_and_hiding_former_students_keeps_the_choices(tab, school):
    first = school.teacher.get(f"{school.url}students/").text.split('name="student" value="')[1]
    student = first.partition('"')[0]
    school.submit("students/act/", {"action": "remove", "student": student, "confirmed": "yes"})
    page = open_choices(tab, school)

    page.get_by_label("Week 1").uncheck()
    tab.link("Include students who were moved").click()
    tab.says("Ada Sample")
    page.wait_for_load_state()
    page.get_by_label("Week 2").uncheck()
    tab.link("Hide former students").click()

    expect(page.get_by_text("Ada Sample")).to_have_count(0)
    assert weeks_in_file(page) == [3]


def test_choosing_points_leaves_out_no_later_assignment(tab, school):
    page = open_choices(tab, school)
    page.get_by_label("In points").check()
    school.assign("4", title="Week 4")

    page.reload()

    assert weeks_in_file(page) == [1, 2, 3, 4]


def test_a_student_who_is_left_out_of_the_moodle_file_is_named_in_sight(tab, school):
    school.add("Cy Sample")

    tab.become(school.teacher).page.goto(f"{school.url}gradebook/")

    expect(tab.page.locator("[data-left-out-by]:visible")).to_contain_text("Cy Sample")


def test_a_former_student_is_tagged_and_their_work_leads_back_to_their_row(tab, school):
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}students/")
    student = page.locator("[name=student]").first.get_attribute("value")
    school.submit("students/act/", {"action": "remove", "student": student, "confirmed": "yes"})
    page.goto(f"{school.url}gradebook/?former=1")
    expect(page.locator("tbody th:has(.tag)")).to_have_text("Ada Sample removed")

    page.locator("tbody tr", has_text="Ben Sample").get_by_role("link").first.click()
    tab.link("Back to the gradebook").click()

    expect(page.locator("tr:target")).to_contain_text("Ben Sample")


def test_the_ticks_come_back_from_a_students_work_even_after_a_save(tab, school):
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}gradebook/?choose=1")
    page.locator("[name=assignment]").first.check()

    page.locator("tbody tr", has_text="Ben Sample").get_by_role("link").first.click()
    page.get_by_text("Change the mark, or comment").first.click()
    page.locator("textarea").first.fill("Well done")
    page.get_by_role("button", name="Save").first.click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    tab.link("Back to the gradebook").click()

    expect(page.locator("[name=assignment]:checked")).to_have_count(1)

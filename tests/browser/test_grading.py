import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.classrooms.test_importing import ROSTERS
from tests.school import School
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser


@pytest.fixture
def marked(site):
    """A class from Moodle's list, whose first student has done two levels with moves to spare."""
    school = School(RemoteVisitor(site.url).signed_up())
    cards = school.add((ROSTERS / "moodle-semicolons.csv").read_text("cp1252"))
    student = RemoteVisitor(site.url)
    student.submit("/card/", {"token": cards[0].token})
    assignment = school.assign(1, 2, title="Monday")
    student.solve(1, extra=1)
    student.solve(2, extra=1)
    return school, assignment


def test_a_date_without_a_time_is_not_dropped_and_a_hidden_field_stops_nothing(tab, marked):
    school, assignment = marked
    page = tab.become(school.teacher).page
    page.goto(f"{assignment}edit/")
    page.check("[name=goal][value=within]")
    page.fill("[name=extra_moves]", "-1")
    page.check("[name=goal][value=solve]")
    due = page.locator("[name=due_at]")
    due.press_sequentially("01152099")

    tab.button("Save").click()
    expect(due).to_be_focused()
    assert due.evaluate("field => field.validity.badInput")

    due.fill("2099-01-15T09:00")
    tab.button("Save").click()
    page.wait_for_url(f"**{assignment}")
    tab.says("2099")


def test_a_teacher_changes_an_assignment_and_a_mark_on_a_phone(phone, marked):
    school, assignment = marked
    page = phone.become(school.teacher).page
    page.goto(f"{assignment}edit/")
    page.check("[name=goal][value=within]")
    page.fill("[name=extra_moves]", "")
    page.check("[name=goal][value=optimal]")
    page.uncheck("[name=levels][value='2']")

    phone.button("Save").click()
    phone.says("2 / 2 → 1 / 1")
    phone.is_accessible()
    phone.button("Save and lower these marks").click()

    phone.link("See whose").click()
    phone.says("1 / 1 → 0 / 1")
    phone.link("Keep these marks").click()

    phone.link("Not started").first.click()
    page.get_by_text("Change the mark, or comment").click()
    page.get_by_label("Done: 1 point").check()
    page.get_by_label("Comment").fill("Done on paper")
    phone.is_accessible()
    phone.button("Save").first.click()
    phone.says("set by the teacher")
    page.goto(assignment)
    phone.says("2 of 3 finished")


def test_the_download_follows_what_is_ticked_even_after_a_reload(tab, marked):
    school, _assignment = marked
    school.assign(3, title="Tuesday")
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}gradebook/")
    page.get_by_text("Choose what to export").click()
    tab.button("Untick all").click()
    page.get_by_label("Monday").check()
    page.get_by_label("E-mail address").check()

    def downloaded():
        with page.expect_download() as download:
            tab.link("Moodle").click()
        return list(csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines()))

    chosen = [["Email address", "Monday"], ["renee@example.org", "100"], ["tomas@example.org", ""]]
    assert downloaded()[:3] == chosen
    page.reload()
    expect(page.get_by_label("Tuesday")).not_to_be_checked()
    assert downloaded()[:3] == chosen
    tab.is_accessible()


def test_a_solve_waiting_on_a_tablet_follows_its_student_through_a_merge(tab, site):
    school = School(RemoteVisitor(site.url).signed_up())
    kept, double = school.add("Ada Sample\nAda Double")
    assignment = school.assign(1)
    first, *rest = optimal_moves("BAC")
    tab.sign_in(double.username, double.password)
    tab.open_level(1).keys(first)
    tab.saved()
    tab.page.route("**/api/**", lambda route: route.abort())
    tab.keys(*rest)
    tab.saved("offline")

    one, other = re.findall(r'id="cell-(\d+)-', school.teacher.get(assignment).text)
    review = f"{school.url}students/merge/review/?one={one}&other={other}"
    keep = re.findall(r'name="keep-0" value="(\w+)"', school.teacher.get(review).text)[1]
    school.teacher.submit(review, {"keep-0": keep})
    tab.page.goto("about:blank")
    tab.page.unroute("**/api/**")
    tab.sign_in(kept.username, kept.password)

    tab.says("20 points")
    assert "1 of 1 finished" in school.teacher.get(assignment).text


def test_an_open_board_learns_that_its_level_has_been_assigned(tab, site):
    school = School(RemoteVisitor(site.url).signed_up())
    (card,) = school.add("Ada Sample")
    student = RemoteVisitor(site.url)
    student.submit("/card/", {"token": card.token})
    tab.become(student).open_level(3).keys("AB", "BC")
    tab.saved()

    school.assign(3, title="Set just now", goal="optimal")
    tab.page.evaluate("dispatchEvent(new Event('focus'))")

    tab.says("Set just now")
    tab.says("For your assignment, choose “New attempt”.")

"""A class setting for young children."""

import re

import pytest

from puzzles.classrooms.models import Classroom
from tests.school import School

CLOSED = ["/daily/", "/leaderboards/", "/leaderboards/week/", "/leaderboards/levels/1/"]
CLOSED += ["/leaderboards/daily/", "/solver/", "/check/", "/editor/"]
SETTINGS = {"name": "Sample class", "time_zone": "UTC", "language": "en", "leaderboard_on": "on"}
A_TIME = re.compile(r"\d:\d\d\.\d\d\d")


@pytest.fixture
def child(school):
    school.submit("settings/", {**SETTINGS, "simple_mode": "on"})
    return school.pupil()


def test_a_class_can_be_made_simple_from_the_start(member):
    member.submit("/classes/", {**SETTINGS, "simple_mode": "on"})

    assert Classroom.objects.get().simple_mode


def test_the_other_pages_are_closed_until_the_setting_is_turned_off(school, child):
    paths = [*CLOSED, f"{school.url}leaderboard/"]
    assert {child.get(path).status_code for path in paths} == {403}
    assert "Your class does not use this page." in child.get("/solver/").text

    school.submit("settings/", {**SETTINGS, "initial-simple_mode": "True"})

    assert {child.get(path).status_code for path in paths} == {200}


def test_no_page_shows_a_time_a_rank_a_formula_or_a_way_to_a_closed_page(school, child):
    assignment = school.assign("3")
    child.solve(3, extra=1, gap_ms=2000)
    attempt = child.solve(3, extra=1)["id"]
    paths = ["/", school.url, assignment, "/profile/", "/levels/3/", "/levels/3/walkthrough/"]
    paths += [f"/attempts/{attempt}/{part}" for part in ("", "result/", "review/")]

    for path in paths:
        page = child.page(path)
        assert not re.search(r'href="/(daily|solver|check|editor)/|href="[^"]*leaderboard', page), (
            path
        )
        assert not A_TIME.search(page), path
        assert not re.search(r"<sup>|T\(|\brank|s faster", re.sub("<script.*", "", page)), path
        assert "data-reads" in page


def test_the_walkthrough_shows_each_disk_coming_home(child):
    page = child.page("/levels/3/walkthrough/")

    assert re.findall(r'data-go="(\d+)".*?Disk (\d) is home', page, re.S) == [
        ("4", "3"),
        ("6", "2"),
        ("7", "1"),
    ]


def test_it_ends_with_the_class(school, child):
    school.submit("archive/", {"archived": "yes"})

    assert child.get("/solver/").status_code == 200


def test_a_teacher_who_joins_to_try_it_keeps_their_pages(school, child):
    colleague = School().teacher
    colleague.submit(f"/join/{school.classroom.code}/", {"name": "A Colleague"})

    assert colleague.user.enrolments.exists()
    assert colleague.get("/solver/").status_code == 200

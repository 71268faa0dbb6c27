"""Opening and due times mean what the teacher meant by them."""

from html import unescape

import pytest
from django.utils import timezone

from puzzles.classrooms.models import Assignment, AuditEntry, Extension
from tests.classrooms.grading import ADA, BO, edit, late
from tests.school import School

LOS_ANGELES, TOKYO = "America/Los_Angeles", "Asia/Tokyo"
NOW_OVERDUE = "this is now overdue for"


def set_zone(school, zone, **more):
    form = {"name": "Sample class", "time_zone": zone, "language": "en", **more}
    assert school.submit("settings/", form).status_code == 302


def on_the_clock(school, moment):
    return f"{timezone.localtime(moment, school.classroom.zone):%d %H:%M}"


def times(school):
    work = Assignment.objects.get()
    return [on_the_clock(school, moment) for moment in (work.opens_at, work.due_at)]


def works(school, assignment):
    return school.teacher.get(assignment).context["works"]


@pytest.mark.parametrize("zone", [LOS_ANGELES, TOKYO])
def test_a_corrected_zone_keeps_the_times_that_were_typed(school, clock, zone):
    school.pupil()
    assignment = school.assign(1, opens_at="2026-12-28T09:00", due_at="2026-12-28T17:00")
    extension = f"{assignment}students/{school.student(ADA).pk}/"
    school.teacher.submit(extension, {"due_at": "2026-12-29T17:00"})
    assert school.teacher.get(f"{school.url}settings/").context["form"]["keeps_clock_times"].value()

    for _ in range(2):
        set_zone(school, zone, keeps_clock_times="on")

    assert times(school) == ["28 09:00", "28 17:00"]
    assert on_the_clock(school, Extension.objects.get().due_at) == "29 17:00"
    assert AuditEntry.objects.filter(action="edit_assignment").count() == 1


def test_times_keep_their_moments_when_that_is_unticked(school, clock):
    school.assign(1, opens_at="2026-12-28T09:00", due_at="2026-12-28T17:00")

    set_zone(school, TOKYO)

    assert times(school) == ["28 18:00", "29 02:00"]


@pytest.mark.parametrize("corrected", ["2026-12-25 19:00", "2026-12-28 16:00"])
def test_work_that_the_wrong_zone_made_late_is_in_time_and_stays_open(school, clock, corrected):
    ada, assignment = school.pupil(), school.assign(1, due_at="2026-12-25T17:00")
    opened_at = Assignment.objects.get().opens_at
    clock("2026-12-25 18:00")
    ada.solve(1)
    assert late(school, assignment) == [1]
    clock(corrected)

    set_zone(school, LOS_ANGELES, keeps_clock_times="on")

    assert late(school, assignment) == [0]
    assert Assignment.objects.get().opens_at == opened_at


def test_a_corrected_zone_closes_no_open_work(school, clock):
    ada = school.pupil()
    assignment = school.assign(1, opens_at="2026-12-25T09:30", due_at="2026-12-25T17:00")
    clock("2026-12-25 10:00")

    set_zone(school, LOS_ANGELES, keeps_clock_times="on")
    ada.solve(1)

    assert works(school, assignment)[0].score == 1
    assert times(school) == ["25 01:30", "25 17:00"]


def test_a_corrected_zone_makes_nothing_overdue_and_says_what_it_left(school, clock):
    school.pupil()
    past = school.assign(2, title="Over", due_at="2026-12-25T10:00")
    assignment = school.assign(1, title="Today", due_at="2026-12-25T17:00")
    clock("2026-12-25 12:00")

    set_zone(school, TOKYO, keeps_clock_times="on")

    assert "so it was not moved. Check: Today<" in school.teacher.page(f"{school.url}settings/")
    assert not works(school, assignment)[0].overdue
    assert on_the_clock(school, works(school, past)[0].due_at) == "25 19:00"


@pytest.mark.parametrize("is_extended", [False, True])
def test_a_past_due_time_does_not_move_earlier(school, clock, is_extended):
    ada = school.pupil()
    assignment = school.assign(1, due_at=f"2026-12-26T{12 if is_extended else 17}:00")
    if is_extended:
        extension = f"{assignment}students/{school.student(ADA).pk}/"
        school.teacher.submit(extension, {"due_at": "2026-12-26T17:00"})
    clock("2026-12-26 16:00")
    ada.solve(1)
    clock("2026-12-28 09:00")

    set_zone(school, TOKYO, keeps_clock_times="on")

    assert times(school)[1] == ("26 21:00" if is_extended else "27 02:00")
    assert late(school, assignment) == [0]


@pytest.mark.parametrize("zone", [LOS_ANGELES, TOKYO])
def test_a_newcomer_keeps_their_excuse_through_a_corrected_zone(school, clock, zone):
    assignment = school.assign(1, due_at="2026-12-25T12:00")
    clock("2026-12-25 14:00")
    school.add(ADA)
    clock("2026-12-30 09:00")

    set_zone(school, zone, keeps_clock_times="on")

    assert works(school, assignment)[0].is_excused


def test_work_that_opens_in_a_skipped_hour_is_still_due_afterwards(school, clock):
    school.assign(1, opens_at="2027-03-14T02:30", due_at="2027-03-14T03:15")

    set_zone(school, LOS_ANGELES, keeps_clock_times="on")

    assert times(school) == ["14 03:30", "14 04:15"]


def test_work_that_should_be_open_by_the_new_clock_opens_with_its_locked_levels(school, clock):
    ada = school.pupil()
    school.assign(30, opens_at="2026-12-25T17:00")
    assert ada.level(30)["locked"]

    set_zone(school, TOKYO, keeps_clock_times="on")

    assert not ada.level(30)["locked"]


@pytest.mark.parametrize(
    ("due", "solved", "is_late"),
    [("23:59", "18:29:40", False), ("23:59", "18:30:01", True), ("23:00", "17:30:20", True)],
)
def test_the_last_minute_of_a_day_is_in_time(db, clock, due, solved, is_late):
    school = School(zone="Asia/Kolkata")
    ada, assignment = school.pupil(), school.assign(1, due_at=f"2026-12-25T{due}")
    clock(f"2026-12-25 {solved}")

    assert works(school, assignment)[0].overdue is is_late
    ada.solve(1)
    assert late(school, assignment) == [is_late]
    clock("2026-12-29 09:00")
    set_zone(school, "Europe/Paris")
    assert edit(school, assignment, 1, due_at="2026-12-25T12:00").status_code == 302
    assert late(school, assignment) == [is_late]


def test_last_years_date_is_pointed_out(school, clock):
    school.pupil()
    form = school.assignment_form(1, due_at="2026-01-15T09:00")
    assert "That time has already passed" in school.submit("assignments/new/", form).text

    assignment = school.assign(1, opens_at="2026-01-12T09:00", due_at="2026-01-15T09:00")

    assert f"{NOW_OVERDUE} 1 student." in school.teacher.page(assignment)


def test_an_edit_that_makes_work_overdue_says_so_and_another_does_not(school, clock):
    ada, _bo = school.pupil(), school.pupil(BO)
    due = {"due_at": "2026-12-25T10:00"}
    assignment = school.assign(1, for_everyone="False", students=school.student(ADA).pk, **due)
    ada.solve(1)
    assert NOW_OVERDUE not in school.teacher.page(assignment)
    clock("2026-12-25 12:00")

    edit(school, assignment, 1, 2, **due)
    assert f"{NOW_OVERDUE} 2 students." in school.teacher.page(assignment)

    edit(school, assignment, 1, 2, title="Renamed", **due)
    assert NOW_OVERDUE not in school.teacher.page(assignment)


def test_work_that_fell_due_in_an_archived_class_is_not_overdue_once_it_is_restored(school, clock):
    school.pupil()
    before, during, after = (school.assign(1, due_at=f"2026-12-25T{h}:00") for h in (10, 12, 14))
    clock("2026-12-25 11:00")
    school.submit("archive/", {"archived": "yes"})
    clock("2026-12-25 13:00")
    school.submit("archive/", {"archived": "no"})
    clock("2026-12-25 15:00")

    assert [works(school, one)[0].grade for one in (before, during, after)] == [0, None, 0]


def test_the_assignments_page_lists_extensions(school, clock):
    school.add(f"{ADA}\n{BO}")
    assignment = school.assign(1, due_at="2026-12-26T09:00")
    assert "Extensions" not in school.teacher.page(assignment)

    extension = f"{assignment}students/{school.student(BO).pk}/"
    school.teacher.submit(extension, {"due_at": "2026-12-28T09:00"})

    page = unescape(school.teacher.page(assignment))
    assert "Extensions (1)" in page
    assert f"<bdi>{BO}</bdi>: Mon, Dec 28, 2026, 09:00 UTC" in page

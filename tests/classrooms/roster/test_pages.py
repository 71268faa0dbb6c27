"""An LMS's list of people, as a browser copies it. The people are invented sample data."""

import pytest

from puzzles.classrooms.roster import Reason, read_roster

from .support import names

PEOPLE = [
    ("Ada Voss", "", "Student"),
    ("Cy Holt", "", "Teacher"),
    ("Bo Reyes", " pending", "Student"),
    ("Di Wu", " inactive", "Student"),
    ("Ed O'Hara", " (He/Him)", "TA\nStudent"),
]
STUDENTS = ["Ada Voss", "Bo Reyes", "Ed O'Hara"]
CANVAS_TOP = "People\nProfile Picture\tName\t{}Section\tRole\tLast Activity\n"


def canvas(top, start, cell_end="\n"):
    text = top
    for place, (name, badge, role) in enumerate(PEOPLE):
        text += start.format(name=name, badge=badge, login=f"s{place}", id=20410 + place)
        text += cell_end.join(["MATH 101\nLab B", role, "Sep 7 at 2:21pm", f"Manage {name}", ""])
    return text


def moodle(label="Select '{}'", student="Student", teacher="Non-editing teacher"):
    text = "Select all\nFirst nameSort by First name Ascending\nRoles\nGroups\nStatus\n"
    for place, (name, badge, role) in enumerate(PEOPLE):
        role = teacher if role == "Teacher" else student
        cells = [label.format(name), f"XY{name}", f"s{place}@example.org", role, "No groups"]
        text += "\t".join(cells) + ("\t\nSuspended\n" if "inactive" in badge else "\t\nActive\n")
    return text


def left_out(roster):
    return [(row.text, row.reason) for row in roster.skipped]


@pytest.mark.parametrize("top", ["", CANVAS_TOP.format("Login ID\tSIS ID\t")])
@pytest.mark.parametrize("picture", ["", "{name}\n", "XY\n"])
@pytest.mark.parametrize("cell_end", ["\n", "\n\t\n", "\r\n"])
def test_canvas_gives_each_student_once_with_the_ids_that_grades_need(top, picture, cell_end):
    roster = read_roster(canvas(top, picture + "{name}{badge}\t{login}\t{id}\t\n", cell_end))

    assert [student.name for student in roster.students] == STUDENTS
    assert roster.students[1].identifiers == {"sis_login_id": "s2", "sis_user_id": "20412"}
    assert left_out(roster) == [("Cy Holt", Reason.NOT_A_STUDENT), ("Di Wu", Reason.INACTIVE)]
    assert roster.unused_names == []


@pytest.mark.parametrize(
    ("top", "cells", "identifiers"),
    [
        (CANVAS_TOP.format("SIS ID\t"), "{id}\t", {"sis_user_id": "20410"}),
        (CANVAS_TOP.format("Login ID\t"), "{login}\t", {"sis_login_id": "s0"}),
        (CANVAS_TOP.format(""), "", {}),
        ("", "{id}\t", {}),
    ],
)
def test_a_single_id_is_kept_only_if_its_heading_says_which_it_is(top, cells, identifiers):
    students = read_roster(canvas(top, "{name}{badge}\t" + cells + "\n")).students

    assert [student.name for student in students] == STUDENTS
    assert students[0].identifiers == identifiers


@pytest.mark.parametrize("text", [moodle(), moodle("「 {} 」を選択する", "学生", "教師")])
def test_moodle_gives_names_without_the_initials_of_their_pictures(text):
    roster = read_roster(text)

    assert [student.name for student in roster.students] == STUDENTS
    assert roster.students[1].identifiers == {"email": "s2@example.org"}
    assert left_out(roster) == [("Cy Holt", Reason.NOT_A_STUDENT), ("Di Wu", Reason.INACTIVE)]


def test_a_name_typed_below_the_page_is_offered():
    skipped = read_roster(moodle() + "Ada Vossen").skipped

    assert (skipped[-1].reason, skipped[-1].student.name) == (Reason.OTHER_TABLE, "Ada Vossen")


def test_a_name_typed_above_the_page_is_offered():
    assert read_roster("Flo Park\n" + moodle()).skipped[-1].student.name == "Flo Park"


@pytest.mark.parametrize("first", ["Ada Voss", "AVAda Voss"])
def test_a_selection_may_start_after_the_first_tick_box(first):
    assert names(first + moodle().partition("XYAda Voss")[2]) == STUDENTS


@pytest.mark.parametrize("gap", ["\t", "\n"])
def test_moodles_headings_say_which_cells_are_its_ids(gap):
    headings = ["Select all", "First name / Surname", "UsernameSort by Username", "ID number"]
    row = "Select 'Ada Voss'\tAda Voss\tavoss\t20410\tLearner\tLeft\tNever"

    [student] = read_roster(gap.join(headings) + "\n" + row).students

    assert student.identifiers == {"username": "avoss", "id_number": "20410"}


def test_a_page_may_be_saved_with_old_line_ends():
    assert names(canvas("", "{name}{badge}\t{login}\t{id}\t\n").replace("\n", "\r")) == STUDENTS


def test_a_badge_may_be_on_a_line_of_its_own():
    text = canvas("", "{name}{badge}\t{login}\t{id}\t\n").replace(" pending", "\npending")

    assert names(text) == STUDENTS


@pytest.mark.parametrize("rest", ["", "Student\n", "Adelaide Fox\n"])
def test_a_column_headed_student_is_no_such_page(rest):
    assert names(f"Year 7\nStudent\nAda Voss\t\nBo Reyes\t\n{rest}")[:2] == STUDENTS[:2]


def test_people_added_among_the_pages_rows_are_read_or_offered():
    typed = (
        moodle().replace("Select 'Bo", "Flo Park\nSelect 'Bo") + "Gus Lee\tg@example.org\tStudent"
    )
    roster = read_roster(typed)

    assert [student.name for student in roster.students] == [*STUDENTS, "Gus Lee"]
    assert left_out(roster)[-1] == ("Flo Park", Reason.OTHER_TABLE)

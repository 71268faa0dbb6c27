import re

import pytest

from puzzles.classrooms.models import Assignment
from puzzles.classrooms.views import results
from tests.classrooms.grading import ADA, BO, edit, override
from tests.classrooms.test_grid_and_grades import table

CY = "Cy Sample"


@pytest.fixture
def pupils(school):
    """Three students whom both Canvas and Moodle know. Cy has no ID number."""
    cards = school.add(f"{ADA}\n{BO}\n{CY}")
    for number, student in enumerate(school.classroom.students.order_by("pk"), start=1):
        student.identifiers = {"canvas_id": f"700{number}", "email": f"s{number}@example.org"}
        if student.name != CY:
            student.identifiers["id_number"] = f"S0{number}"
        student.save()
    return [card.signed_in() for card in cards]


def grades(school, query=""):
    """Each student's grades in the Canvas file, and in the Moodle file."""
    canvas, moodle = table(school, f"canvas.csv{query}"), table(school, f"moodle.csv{query}")
    return [row[3:] for row in canvas[2:]], [row[1:] for row in moodle[1:]]


def test_untouched_work_is_blank_until_it_is_overdue(school, clock, pupils):
    ada, bo, _cy = pupils
    school.assign(1, 2, 3, due_at="2026-12-25T12:00")
    ada.solve(1)
    ada.solve(2)
    bo.play(1, "CA")
    assert grades(school) == ([["2"], ["0"], [""]], [["66.67"], ["0"], [""]])

    clock("2026-12-25 12:01")

    assert grades(school) == ([["2"], ["0"], ["0"]], [["66.67"], ["0"], ["0"]])


def test_an_extension_or_a_comment_leaves_the_blank_and_a_teachers_zero_fills_it(
    school, clock, pupils
):
    first, second = school.assign(1, due_at="2026-12-25T12:00"), school.assign(2)
    school.teacher.submit(
        f"{first}students/{school.student(ADA).pk}/", {"due_at": "2026-12-26T12:00"}
    )
    override(school, second, ADA, "2", "", "Have a go")
    override(school, second, BO, "2", "False")

    clock("2026-12-25 12:01")

    assert grades(school)[0] == [["", ""], ["0", "0"], ["0", ""]]


def test_work_set_or_due_after_a_student_left_is_blank(school, clock, pupils):
    pupils[0].solve(3)
    school.assign(1, due_at="2026-12-25T10:00")
    school.assign(2, due_at="2026-12-25T12:00")
    clock("2026-12-25 11:00")
    school.act("remove", ADA)
    school.assign(3, due_at="2026-12-25T12:00", earlier_count="on")

    clock("2026-12-25 13:00")

    canvas, moodle = grades(school, "?former=1")
    assert canvas[:2] == moodle[:2] == [["0", "", ""], ["0", "0", "0"]]
    assert table(school, "grades.csv?former=1")[1][-4:] == ["", "", "0", "2"]


@pytest.mark.parametrize(
    ("levels", "of_leaver", "of_stayer"), [((1, 2), "100", "50"), ((2,), "", "")]
)
def test_a_level_added_after_a_student_left_is_not_owed(
    school, clock, pupils, levels, of_leaver, of_stayer
):
    assignment = school.assign(1)
    for pupil in pupils[:2] if of_leaver else ():
        pupil.solve(1)
    clock("2026-12-25 10:30")
    school.act("remove", ADA)
    clock("2026-12-25 11:00")

    assert edit(school, assignment, *levels).status_code == 302

    assert grades(school, "?former=1")[1][:2] == [[of_leaver], [of_stayer]]
    assert table(school, "grades.csv?former=1")[1][-1] == str(len(levels) - 1)
    school.act("restore", ADA)
    assert grades(school)[1][:2] == [[of_stayer], [of_stayer]]


def test_work_that_was_due_before_a_student_came_is_blank(school, clock):
    school.assign(1, due_at="2026-12-25T10:00")
    school.assign(2, due_at="2026-12-25T12:00")
    clock("2026-12-25 11:00")
    (card,) = school.add(f"Name,ID number\n{ADA},S01")
    clock("2026-12-25 13:00")
    assert grades(school)[1] == [["", "0"]]

    card.signed_in().solve(1)

    assert grades(school)[1] == [["100", "0"]]


def test_moodle_gets_full_marks_as_100_or_in_points_when_asked(school, pupils):
    school.assign(1, 2)
    pupils[0].solve(1)
    pupils[0].solve(2)

    assert table(school, "moodle.csv")[1][1] == "100"
    assert table(school, "moodle.csv?moodle_scale=points")[1][1] == "2"


def test_the_teacher_chooses_moodles_identifier_and_sees_who_lacks_it(school, pupils):
    school.assign(1)
    assert table(school, "moodle.csv")[3][0] == "s3@example.org"

    rows = table(school, "moodle.csv?moodle_id=id_number")

    assert [row[0] for row in rows] == ["ID number", "S01", "S02"]
    assert f"Left out: {CY}" in school.teacher.page(f"{school.url}gradebook/")


def test_the_next_moodle_file_is_made_as_the_last_was(school, pupils):
    school.assign(1, 2)
    pupils[0].solve(1)

    table(school, "moodle.csv?moodle_id=id_number&moodle_scale=points")
    table(school, "grades.csv?moodle_id=email&moodle_scale=percent")

    assert table(school, "moodle.csv")[1] == ["S01", "1"]
    assert 'value="id_number" checked' in school.teacher.get(f"{school.url}gradebook/").text
    assert table(school, "moodle.csv?moodle_scale=percent")[1] == ["S01", "50"]


def test_the_chosen_assignments_keep_the_headings_that_they_have_among_all(school, pupils):
    for level in (1, 2, 3):
        school.assign(level, title="A")
    pupils[0].solve(2)
    query = f"?assignment={Assignment.objects.order_by('pk')[1].pk}"

    assert [row[3:] for row in table(school, f"canvas.csv{query}")[:3]] == [["A #2"], ["1"], ["1"]]
    assert [row[1:] for row in table(school, f"moodle.csv{query}")[:2]] == [["A #2"], ["100"]]
    assert table(school, f"grades.csv{query}")[1][4:] == ["1", "0", "1", "1"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("choose=1", "Tick at least one assignment"),
        ("assignment=999999", "no longer there"),
        ("assignment=x%00", "no longer there"),
        ("moodle_id=shoe", "no longer there"),
    ],
)
def test_a_bad_choice_gives_its_cause_and_no_file(school, pupils, query, cause):
    school.assign(1)

    assert cause in school.teacher.page(f"{school.url}gradebook/moodle.csv?{query}")


def canvas_reads(heading_row):
    """The assignments that Canvas's importer finds in a heading row: title, its id, and column."""
    cells = []
    for cell in heading_row:
        if re.fullmatch(r"-?[0-9.,]+%?", cell):
            *whole, last = re.split("[,.]", cell)
            cell = f"{''.join(whole)}.{last}" if whole else last
        cells.append(cell)
    dropped = "(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)"
    found = []
    for cell in cells[3:]:
        if not re.search(dropped, cell):
            with_id = re.fullmatch(r"(.*)\s\((\d+)\)", cell)
            title, assignment_id = with_id.groups() if with_id else (cell, None)
            found.append((title, assignment_id, cells.index(cell)))
    return found


def test_canvas_reads_every_title_as_an_assignment_of_its_own(school, pupils):
    titles = {
        "Quiz (12)": "Quiz (12) (Hanoi)",
        "Final Score": "Final-Score",
        "Final-Score": "Final-Score #2",
        "My Current Grade check": "My Current-Grade check",
        "Override Status": "Override-Status",
        "ID": "ID (Hanoi)",
        "Student": "Student (Hanoi)",
        "Section": "Section (Hanoi)",
        "1,2,3": "1,2,3 (Hanoi)",
        "1.2.3": "1.2.3 (Hanoi)",
        "1.2": "1.2",
        "=1": "'=1",
        "'=1": "'=1 #2",
        "宿題 (1)": "宿題 (1) (Hanoi)",
        "Week (2) work": "Week (2) work",
    }
    for title in titles:
        school.assign(1, title=title)

    found = canvas_reads(table(school, "canvas.csv")[0])

    assert found == [(title, None, column) for column, title in enumerate(titles.values(), 3)]


def test_no_two_columns_share_a_heading(school, pupils):
    for title in ("A", "A", "A #2", "a", "Email address"):
        school.assign(1, title=title)
    headings = ["A", "A #2", "A #2 #2", "a #3"]

    assert table(school, "canvas.csv")[0][3:7] == headings
    assert table(school, "moodle.csv")[0] == ["Email address", *headings, "Email address (Hanoi)"]
    assert len(set(table(school, "grades.csv")[0])) == 4 + 2 * 5 + 2


def test_a_students_name_cannot_pass_for_canvass_row_of_points(school, pupils):
    school.assign(1)
    school.classroom.students.filter(name=ADA).update(name="Points Possible")

    names = [row[0] for row in table(school, "canvas.csv")]

    assert names[1:3] == ["Points Possible", "Points-Possible"]


def test_students_who_share_an_id_are_named_and_not_sent_under_it(school, pupils):
    school.assign(1)
    pupils[0].solve(1)
    school.classroom.students.filter(name=BO).update(identifiers=school.student(ADA).identifiers)

    assert [row[0] for row in table(school, "canvas.csv")[2:]] == [CY]
    assert table(school, "moodle.csv")[1:] == [["s3@example.org", ""]]
    assert f"leaves them out: {ADA}, {BO}" in school.teacher.page(f"{school.url}gradebook/")

    school.act("remove", BO)
    assert table(school, "canvas.csv?former=1")[2] == [ADA, "7001", "", "1"]


def test_a_column_stays_with_its_assignment_when_another_is_renamed_or_deleted(school, pupils):
    first, second = school.assign(1), school.assign(2)
    edit(school, first, 2)
    assert table(school, "canvas.csv")[0][3:] == ["Level 2 #2", "Level 2"]

    school.teacher.submit(f"{second}delete/")
    edit(school, first, 2, goal="optimal")

    assert table(school, "canvas.csv")[0][3:] == ["Level 2 #2"]


def test_a_grade_file_survives_an_assignment_deleted_meanwhile(school, monkeypatch):
    school.pupil()
    school.assign("1")
    doomed, read = school.assign("2"), results.gradebook

    def read_and_be_overtaken(*arguments):
        book = read(*arguments)
        school.teacher.submit(doomed + "delete/")
        return book

    monkeypatch.setattr(results, "gradebook", read_and_be_overtaken)

    assert school.teacher.get(f"{school.url}gradebook/grades.csv").status_code == 200

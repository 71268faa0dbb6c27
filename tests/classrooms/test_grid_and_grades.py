import csv
import io
from datetime import timedelta

import pytest
from openpyxl import load_workbook

from accounts.models import User
from puzzles.classrooms.models import Student
from puzzles.levels.models import Level
from puzzles.play import attempts
from puzzles.play.models import Player
from tests.classrooms.test_importing import ROSTERS
from tests.play.test_pages import count_queries
from tests.play.test_replay import MOVES
from tests.visitors import optimal_moves

ADA = "Ada Sample"


def table(school, name):
    content = school.teacher.get(f"{school.url}gradebook/{name}").content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_student_is_stuck_after_12_moves_no_closer_and_free_after_one_that_is(school):
    student, assignment = school.pupil(), school.assign(3)
    attempt = student.play(3, "AC", *["CA", "AC"] * 5, "CA")
    assert school.states(assignment) == {ADA: ["playing"]}
    assert "7 to go" in school.teacher.page(assignment)

    student.send(attempt, "AC")
    assert school.states(assignment) == {ADA: ["stuck"]}

    student.send(attempt, "AB")
    assert school.states(assignment) == {ADA: ["playing"]}


def test_a_student_is_stuck_after_3_minutes_no_closer(school, time_machine):
    student, assignment = school.pupil(), school.assign(3)
    student.play(3, "AC")

    time_machine.move_to(timedelta(minutes=3))

    assert school.states(assignment) == {ADA: ["stuck"]}


@pytest.mark.parametrize("due_at", ["", "2099-01-01T09:00"])
def test_the_grid_offers_more_time_only_where_there_is_a_due_time(school, due_at):
    page = school.teacher.page(school.assign("1", due_at=due_at))

    assert "change a mark" in page
    assert ("give more time" in page) == bool(due_at)


def test_the_grid_is_in_the_language_of_whoever_looks(school):
    student, assignment = school.pupil(), school.assign(3)
    student.play(3, "AC")
    assert "<b>Playing</b> <small>6 to go</small>" in school.teacher.page(assignment)

    school.teacher.submit("/accounts/settings/", {"language": "ja"})

    assert "あと6手" in school.teacher.page(assignment)


def test_the_commonest_first_mistake_counts_each_student_once(school):
    ada, bo, cy = (card.signed_in() for card in school.add(f"{ADA}\nBo Sample\nCy Sample"))
    assignment = school.assign(3)
    for _ in range(3):
        ada.play(3, "AB")
    bo.play(3, "AC", "CB")
    cy.play(3, "AC", "CA", "AB")

    page = school.teacher.page(f"{assignment}mistakes/")

    assert "first went wrong here: 2 of 3" in page
    assert "start=AAC&amp;goal=CCC" in page
    assert 'data-position="AAC"' in school.teacher.page(
        f"{assignment}mistakes/walkthrough/?start=AAC"
    )


def test_the_grid_and_gradebook_ask_as_much_of_the_database_for_200_as_for_5(school):
    def enrol(numbers):
        for number in numbers:
            user = User.objects.create(username=f"sample{number}")
            Student.objects.create(classroom_id=school.id, user=user, name=user.username)
            player = Player.objects.create(user=user)
            for level, moves in [("1", optimal_moves("BAC")), ("3", ["AC"])]:
                steps = [attempts.NewStep(next(p for p in MOVES if p.move == m)) for m in moves]
                attempt = attempts.start_attempt(player, Level.objects.get(id=level))
                attempts.record_steps(player, attempt.id, 0, steps)

    school.assign(program_disks=3, program_rules="classic")
    paths = [
        school.assign(1, 3),
        *(school.url + page for page in ("gradebook/", "gradebook/grades.csv", "")),
    ]
    enrol(range(5))
    school.teacher.page("/")
    few = [count_queries(school.teacher, path) for path in paths]
    enrol(range(5, 200))

    assert [count_queries(school.teacher, path) for path in paths] == few
    assert list(school.states(paths[0]).values()) == [["optimal", "playing"]] * 200


def test_the_spreadsheets_hold_the_grades_and_a_formula_stays_text(school):
    student, _other = school.joined_by("=1+1"), school.pupil()
    school.assign(1, 2, title="=cmd", for_everyone="False", students=school.student("=1+1").pk)
    student.solve(1)

    rows = table(school, "grades.csv")
    content = school.teacher.get(f"{school.url}gradebook/grades.xlsx").content
    sheet = load_workbook(io.BytesIO(content)).active

    assert [[row[1], *row[4:]] for row in rows] == [
        ["Name", "'=cmd (/2)", "'=cmd: late", "Total", "Out of"],
        ["'=1+1", "1", "0", "1", "2"],
        [ADA, "", "", "0", "0"],
    ]
    assert [(sheet[c].value, sheet[c].data_type) for c in ("B2", "E2")] == [("=1+1", "s"), (1, "n")]


def test_the_canvas_file_has_its_columns_in_order_and_its_own_ids(school):
    school.joined_by("Not In Canvas")
    cards = school.add((ROSTERS / "canvas-gradebook.csv").read_bytes())
    school.assign(1, 2, title="Hanoi")
    cards[0].signed_in().solve(2)

    assert table(school, "canvas.csv") == [
        ["Student", "ID", "Section", "Hanoi"],
        ["Points Possible", "", "", "2"],
        ["Renée Okafor", "7001", "Maths 7", "1"],
        ["Tomás O'Neil", "7002", "Maths 7", ""],
        ["Mei Lindqvist", "7003", "Maths 7", ""],
    ]


@pytest.mark.parametrize(
    ("roster", "identifiers"),
    [
        ((ROSTERS / "moodle-semicolons.csv").read_bytes(), ["ID number", "0041", "0042", "0043"]),
        (
            b"First name,Last name,Email address\nAda,Sample,a@example.org\n",
            ["Email address", "a@example.org"],
        ),
    ],
    ids=["id", "email"],
)
def test_the_moodle_file_has_one_identifier_and_only_rows_that_moodle_knows(
    school, roster, identifiers
):
    school.joined_by("Not In Moodle")
    school.add(roster)
    school.assign(1, title="Hanoi")

    rows = table(school, "moodle.csv")

    assert [row[0] for row in rows] == identifiers
    assert [row[1:] for row in rows[:2]] == [["Hanoi"], [""]]

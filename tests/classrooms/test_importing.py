import json
from io import StringIO
from pathlib import Path

import pytest
from django.core import serializers
from django.core.management import CommandError, call_command

from accounts.models import User
from puzzles.classrooms import roster
from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.membership import roster_wording
from puzzles.classrooms.models import Student
from tests.school import School, cards_on, hidden_fields

ROSTERS = Path(__file__).parents[1] / "data/rosters"
EXPECTED = json.loads((ROSTERS / "expected.json").read_text())


def listed(school, *fields):
    return list(
        school.classroom.students.order_by("pk").values_list(*fields, flat=len(fields) == 1)
    )


@pytest.mark.parametrize("name", EXPECTED)
def test_each_sample_is_imported_once_however_often_it_is_sent(db, name):
    school, data = School(language=EXPECTED[name]["language"]), (ROSTERS / name).read_bytes()

    assert [card.name for card in school.add(data)] == EXPECTED[name]["names"]
    assert school.add(data) == []
    assert listed(school, "name") == EXPECTED[name]["names"]


@pytest.mark.parametrize("name", EXPECTED)
def test_the_command_lists_the_same_people_without_a_database(name):
    out, language = StringIO(), EXPECTED[name]["language"]

    call_command("import_roster", ROSTERS / name, "--dry-run", language=language, stdout=out)

    students = json.loads(out.getvalue())["students"]
    assert [student["name"] for student in students] == EXPECTED[name]["names"]
    assert set(students[0]) == {"name", "number", "external_id"}


def test_the_command_names_what_is_wrong(tmp_path):
    (tmp_path / "list.pdf").write_bytes(b"%PDF-1.7\n")

    with pytest.raises(CommandError, match="a PDF"):
        call_command("import_roster", tmp_path / "list.pdf", "--dry-run")


def test_every_code_has_words():
    for words in (roster_wording.PROBLEMS, roster_wording.FILE_KINDS, roster_wording.REASONS):
        assert set(words) == set(type(next(iter(words))))
    assert set(roster_wording.USES) == set(roster.USES)
    assert set(roster_wording.ENCODING_NAMES) == set(roster.ENCODINGS)


def test_the_preview_says_who_is_added_kept_and_skipped_and_writes_nothing(school):
    school.add("Mei Lindqvist")

    page = school.preview((ROSTERS / "canvas-gradebook.csv").read_bytes())

    assert (len(page.context["plan"].added), len(page.context["plan"].kept)) == (2, 1)
    assert "Canvas&#x27;s test student" in page.text
    assert listed(school, "name") == ["Mei Lindqvist"]


def test_other_columns_are_dropped(school):
    school.add("Name,Phone,Guardian\nAda Sample,555-0100,Pat Sample\n")

    stored = serializers.serialize("json", [*Student.objects.all(), *User.objects.all()])
    assert "555-0100" not in stored
    assert "Pat Sample" not in stored


def test_a_change_of_columns_is_shown_before_it_can_be_confirmed(school):
    form = hidden_fields(school.preview("Name,Called\nAda Sample,Addie\nBo Sample,Bobo\n"))

    changed = school.submit("roster/preview/", form | {"column_1": "name"})
    assert listed(school, "name") == []

    school.submit("roster/preview/", hidden_fields(changed))
    assert listed(school, "name") == ["Addie", "Bobo"]


def test_the_teacher_can_correct_the_encoding(school):
    form = hidden_fields(school.preview("Renée Sample\n".encode("mac-roman")))
    form.pop("confirm", None)

    assert "Renée Sample" in school.submit("roster/preview/", form | {"encoding": "mac-roman"}).text


def test_confirming_twice_adds_nobody_twice(school):
    form = hidden_fields(school.preview("Ada Sample"))

    first, second = (school.submit("roster/preview/", form, follow=True) for _ in range(2))

    assert (len(cards_on(first)), Student.objects.count()) == (1, 1)
    assert cards_on(second) == cards_on(first)


def test_a_failure_part_way_writes_nothing(school, monkeypatch):
    monkeypatch.setattr(assignments, "sync_class", lambda classroom: 1 / 0)

    with pytest.raises(ZeroDivisionError):
        school.add("Ada Sample\nBo Sample")

    assert not User.objects.filter(managed=True).exists()


def test_a_renumbered_list_keeps_its_students_and_a_latecomer_may_share_a_name(school):
    school.add("No,Name\n1,Ada Sample\n2,Cy Sample\n")

    school.add("No,Name\n1,ada sample\n2,Bo Sample\n3,Cy Sample\n")
    school.add("No,Name\n4,Ada Sample\n")

    assert listed(school, "number", "name") == [
        ("1", "Ada Sample"),
        ("3", "Cy Sample"),
        ("2", "Bo Sample"),
        ("4", "Ada Sample"),
    ]


def test_a_latecomer_with_a_known_name_is_shown_beside_that_student(school):
    school.add("No,Name\n7,Ada Sample\n")

    page = school.preview("No,Name\n4,Ada Sample\n").text

    assert "Who are these?" in page
    assert "7 Ada Sample" in page


def test_the_teacher_can_say_that_a_match_is_a_namesake(school):
    school.add("Ada Sample")
    form = hidden_fields(school.preview("Ada Sample")) | {"namesake": "0"}

    shown = school.submit("roster/preview/", form)
    school.submit("roster/preview/", hidden_fields(shown) | {"namesake": "0"})

    assert listed(school, "name") == ["Ada Sample"] * 2


@pytest.mark.parametrize(
    ("data", "limit"),
    [(b"Ada Sample\n" * 2001, "2,000 rows"), (b"x" * 5_200_000, "5 MB")],
    ids=["rows", "bytes"],
)
def test_a_list_past_a_limit_is_refused_by_name(school, data, limit):
    assert f"The limit is {limit}" in school.preview(data).text


def test_a_column_can_still_be_chosen_by_the_field_of_the_first_release(school):
    form = hidden_fields(school.preview("Name,Called\nAda Sample,Addie\nBo Sample,Bobo\n"))

    changed = school.submit("roster/preview/", form | {"name": "1"})
    assert listed(school, "name") == []

    school.submit("roster/preview/", hidden_fields(changed))
    assert listed(school, "name") == ["Addie", "Bobo"]

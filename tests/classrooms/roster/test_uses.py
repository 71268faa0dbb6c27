"""What each column became, and changing it. The pupils are invented sample data."""

import pytest

from puzzles.classrooms.roster import Field, ListedStudent, Problem, read_roster

from .support import PAIR, names, refusal

CANVAS = (
    'Student,ID,SIS User ID,SIS Login ID,Section,Quiz\n"Okafor, Renée",7001,S01,rokafor,Maths,9'
)


@pytest.mark.parametrize(
    ("text", "uses"),
    [
        (CANVAS, "name canvas_id sis_user_id sis_login_id canvas_section unused"),
        ("First name,Surname,ID number\nMei,Voss,41", "given_name family_name id_number"),
        ("Name,SID,Email,Role\nMei Voss,41,m@example.org,student", "name school_id email role"),
        ("Name,Enabled\nMei Voss,true", "name status"),
        ("No,Name,No,Name\n1,Ada Voss,2,Bo Voss", "number name number name"),
        ("1\tMei Voss\tm@example.org\n2\tBo Voss\tb@example.org", "number name email"),
    ],
)
def test_each_column_says_what_it_became(text, uses):
    assert read_roster(text).uses == uses.split()


@pytest.mark.parametrize(
    ("text", "index", "use"),
    [
        ("Surname,Called\nOkafor,Renée\nLindqvist,Mei", 1, Field.GIVEN_NAME),
        ("Name,Sukunimi\nRenée,Okafor\nMei,Lindqvist", 1, Field.FAMILY_NAME),
        ("Okafor\tRenée\nLindqvist\tMei", 0, Field.FAMILY_NAME),
        ("Okafor\tRenée\nLindqvist\tMei", 1, Field.GIVEN_NAME),
        ("First,Last,Kid\nAda,Voss,Renée Okafor\nBo,Voss,Mei Lindqvist", 2, Field.NAME),
        ("Guardian name,Phone\nRenée Okafor,000\nMei Lindqvist,000", 0, Field.NAME),
        ("No,Name,No,Name\n1,Renée Okafor,1,Ada Voss\n2,Mei Lindqvist,2,Bo Voss", 3, Field.UNUSED),
    ],
)
def test_one_choice_mends_a_miss(text, index, use):
    roster = read_roster(text, uses={index: use})

    assert [student.name for student in roster.students] == PAIR
    assert roster.uses[index] == use


def test_identifiers_can_be_chosen_and_refused():
    text = "Name,Email,Code,Post\nMei Voss,parent@example.org,41,mei@example.org"
    uses = {1: Field.UNUSED, 2: Field.ID_NUMBER, 3: Field.EMAIL}

    assert read_roster(text, uses=uses).students == [
        ListedStudent(2, "Mei Voss", "", "41", {"email": "mei@example.org", "id_number": "41"})
    ]


def test_a_role_column_can_be_ignored():
    text = "Name,Role\nRenée Okafor,Coach\nMei Lindqvist,Runner"

    assert (names(text), names(text, uses={1: Field.UNUSED})) == (PAIR[1:], PAIR)


def test_middle_names_are_pointed_out_and_can_be_added():
    text = "Last name,First name,Middle name\nVoss,Ada,May\nVoss,Bo,"

    assert (names(text), read_roster(text).unused_names) == (["Ada Voss", "Bo Voss"], [2])
    assert names(text, uses={2: Field.MIDDLE_NAME}) == ["Ada May Voss", "Bo Voss"]


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("Surname,Called\nOkafor,Renée\nVoss,Ada", [1]),
        ("Name,Known as,Form\nOkafor,Renée,7B\nVoss,Ada,7B", [1]),
        ("Name,Nickname\nRenée Okafor,Rey\nAda Voss,Addie", []),
        ("氏名,ローマ字\n山田花子,Yamada Hanako\n佐藤太郎,Sato Taro", []),
        ("Name,Partner\nRenée Okafor,Bo Voss\nAda Voss,Cy Voss", [1]),
        ("Renée Okafor\tBo Voss\nAda Voss\tCy Voss", [1]),
        ("Name,First name\nRenée Okafor,Renée\nAda Voss,Ada", []),
        ("Name,Guardian,City\nRenée Okafor,Bo Voss,Leeds\nAda Voss,Cy Voss,York", []),
        ("Name,Monday\nRenée Okafor,present\nAda Voss,present", []),
        ("氏名,ふりがな\n佐藤 れん,さとう れん\n林 かい,はやし かい", []),
    ],
)
def test_a_column_of_names_is_never_dropped_without_a_word(text, unused):
    assert read_roster(text).unused_names == unused


@pytest.mark.parametrize("index", [-1, 2])
def test_a_column_that_is_not_there_cannot_be_chosen(index):
    error = refusal("No,Name\n1,Mei Voss", uses={index: Field.UNUSED})

    assert (error.problem, error.found.headings) == (Problem.NO_SUCH_COLUMN, ["No", "Name"])


def test_choosing_what_a_column_already_was_changes_nothing():
    text = "Name,Enabled\nRenée Okafor,true\nAda Voss,false\nMei Lindqvist,true"

    assert names(text, uses={1: Field.STATUS}) == PAIR

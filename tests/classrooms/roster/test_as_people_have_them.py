"""Lists copied from an e-mail, a PDF or a mark book. The pupils are invented sample data."""

import pytest

from puzzles.classrooms.roster import Problem, holds_more_than_a_name, read_roster

from .support import names, refusal

TWO = ["Ada Voss", "Bo Reyes"]
TWO_JAPANESE = ["青木 陽翔", "石川 結衣"]


def listed(text):
    return [(one.number, one.name, one.external_id) for one in read_roster(text).students]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hi Sam,\n\nAda Voss\nBo Reyes\n\nThanks,\nCy Holt\nSent from my iPhone", TWO),
        ("Thanks!\nAda Voss\nBo Reyes", TWO),
        (
            "中村先生\nお疲れ様です。\n青木 陽翔\n石川 結衣\nよろしくお願いします。\n鈴木",
            TWO_JAPANESE,
        ),
        ("お疲れ様です。\nよろしくお願いします。\n青木 陽翔\n石川 結衣\n", TWO_JAPANESE),
        ("Pupil,Test\nAda Voss,5\nBo Reyes,7\nHighest,7\nLowest,5\nTotal present,2", TWO),
        ("番号,氏名,国語\n1,青木 陽翔,80\n2,石川 結衣,70\n,最高点,80\n,受験者数,2", TWO_JAPANESE),
        ("番号,氏名\n1,青木 陽翔\n2,（転出）\n3,石川 結衣", TWO_JAPANESE),
        ("#氏名,#権限\n青木 陽翔,履修生\n石川 結衣,履修生\n中村 正,担当教員", TWO_JAPANESE),
        ("Name,Role\nAda Voss,Student\nBo Reyes,Student\nCy Voss,Observing: Ada Voss", TWO),
        ("Good morning,\nAda Voss\nBo Reyes\nBest,\nCy Holt", TWO),
        ("Last Name,First Name\nVoss,Ada\nReyes,Bo\nHolt_PreviewUser,Cy", TWO),
        ("Cy Holt\n  9:41 AM\nlab B:\n- Ada Voss\n- Bo Reyes", TWO),
        ("From: Cy Holt <cy@example.org>\n\nAda Voss\nBo Reyes\n\nCy\nSent from my iPhone", TWO),
        ("On Tue, Cy Holt wrote:\n> Ada Voss\n> Bo Reyes\n> Cheers\n> Cy", TWO),
        ("Participants (3)\nCy Holt (Host, me)\nAda Voss\nBo Reyes", TWO),
        ("中村 正（ホスト、自分）\n青木 陽翔\n石川 結衣", TWO_JAPANESE),
        ("## Trip list\n- [ ] Ada Voss\n- [x] Bo Reyes", TWO),
        ("```text\nAda Voss\nBo Reyes\n```", TWO),
        ("Spring trip\nWho is coming\nName: Ada Voss\nName: Bo Reyes", TWO),
        ("9X/Ma2\nAda Voss\nBo Reyes", TWO),
        ("Tutorial 4 (Wed 10am)\nAda Voss\nBo Reyes", TWO),
        ("氏名,備考\n青木 陽翔,転出予定\n林 凛,7/20転出\n石川 結衣,9月転入", TWO_JAPANESE),
        ("青木 陽翔 ※9月転入\n林 凛 ※7月転出\n石川 結衣", TWO_JAPANESE),
        ("Name,Notes\nAda Voss,left\nCy Holt,left 12/3\nBo Reyes,disabled", TWO),
        ("Period 1,Period 2\nAda Voss,Cy Holt\nBo Reyes,Di Holt", TWO),
    ],
)
def test_what_is_no_student_is_skipped_and_shown(text, expected):
    roster = read_roster(text)

    assert [student.name for student in roster.students] == expected
    assert roster.skipped


def test_names_that_resemble_those_words_stay():
    people = ["Hi Kim", "Max", "Dear Voss", "Ada Thanks", "Bo Left"]

    assert names("\n".join(people)) == people


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("氏名,コメント\n青木 陽翔,なし\n石川 結衣,よろしくお願いします", TWO_JAPANESE),
        ("番号 氏名 備考\n1 青木 陽翔\n2 石川 結衣", TWO_JAPANESE),
        ("Ada Voss\tMs Holt\t\nBo Reyes\tMs Holt\tnew student", TWO),
        ("Ada Voss,Ms Holt,\nBo Reyes,Ms Holt,new student", TWO),
        ("Ada Voss\nBo Reyes\nNo name\nCy Holt", [*TWO, "No name", "Cy Holt"]),
        ("Name Grade\nAda Voss,7\nBo Reyes,8", ["Name Grade", *TWO]),
    ],
)
def test_a_list_that_only_resembles_an_email_or_a_pdf_loses_nobody(text, expected):
    assert names(text) == expected


def test_a_row_with_a_blank_cell_among_spaces_gets_no_id_by_a_guess():
    text = "Name ID Grade\nAda Voss 2041 7\nBo Reyes 7\nCy Holt 7"

    assert listed(text) == [("", "Ada Voss", "2041"), ("", "Bo Reyes", ""), ("", "Cy Holt", "")]


def test_google_classrooms_spreadsheet_has_the_family_name_first():
    top = "Math 7,,,Sep 3\n,,,Fractions\nOpen Classroom,,,100\nClass average,,,85\n"

    assert names(f"{top}Voss,Ada,a@example.org,90\nReyes,Bo,b@example.org,80") == TWO


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_universitys_id_is_no_part_of_the_name(gap):
    text = f"26A1041{gap}青木 陽翔\n26A1044{gap}石川 結衣"

    assert listed(text) == [("", "青木 陽翔", "26A1041"), ("", "石川 結衣", "26A1044")]


def test_columns_parted_by_single_spaces_leave_the_name_whole():
    rows = ["1 2041 Voss, Ada 7", "2 2044 van der Berg, Mary Kate 7", "3 2045 Reyes, Bo"]
    text = "\n".join(["Year 7 list", "No. Student ID Name Grade", *rows, "Page 1 of 1"])

    assert listed(text) == [
        ("1", "Ada Voss", "2041"),
        ("2", "Mary Kate van der Berg", "2044"),
        ("3", "Bo Reyes", "2045"),
    ]
    assert listed("番号 氏名 性別\n1 青木 陽翔 男\n2 石川 結衣 女") == [
        ("1", "青木 陽翔", ""),
        ("2", "石川 結衣", ""),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ada Voss, Bo Reyes, Cy Holt,\nDi Holt, Ed Holt and Flo Holt.",
        "Ada Voss, Bo Reyes, Cy Holt,\nDi Holt, Ed Holt, Flo Holt,",
        "Ada Voss, Bo Reyes, Cy Holt, Di Holt, Ed Holt, and Flo Holt",
        "Group 1: Ada Voss, Bo Reyes, Cy Holt\nGroup 2: Di Holt, Ed Holt, Flo Holt",
        "1班：Ada Voss、Bo Reyes、Cy Holt\n2班：Di Holt、Ed Holt、Flo Holt",
    ],
)
def test_names_along_several_lines_are_all_read(text):
    assert names(text) == [*TWO, "Cy Holt", "Di Holt", "Ed Holt", "Flo Holt"]


def test_a_student_num_is_an_id_and_not_a_place_in_the_register():
    assert listed('Student Num,Student Name\n204517,"Voss, Ada"') == [("", "Ada Voss", "204517")]


def test_a_meetings_organizer_is_the_teacher_and_a_groups_is_a_student():
    four = [*TWO, "Di Wu", "Ed Park"]

    def with_roles(role):
        return "Name,Role\nCy Holt,Organizer\n" + "".join(f"{name},{role}\n" for name in four)

    assert names(with_roles("Attendee")) == four
    assert names(with_roles("Timekeeper")) == ["Cy Holt", *four]


def test_those_who_each_wrote_in_a_chat_all_stay():
    assert names("Ada Voss\n9:41 AM\nBo Reyes\n9:42 AM\nCy Holt\n9:42 AM") == [*TWO, "Cy Holt"]


def test_the_number_after_a_year_and_a_class_is_the_attendance_number():
    text = "1-2-1 青木 陽翔\n1-2-14 石川 結衣"

    assert listed(text) == [("1", "青木 陽翔", ""), ("14", "石川 結衣", "")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "青木 陽翔 あおきはると\n石川 さくら いしかわさくら\n林 凛 はやしりん",
            ["青木 陽翔", "石川 さくら", "林 凛"],
        ),
        (
            "青木陽翔 あおき はると\n石川さくら いしかわ さくら\n田中蓮 たなか れん",
            ["青木陽翔", "石川さくら", "田中蓮"],
        ),
        (
            "青木 陽翔\n田中 マリア エレナ\n林 凛 アレクサンドラ",
            ["青木 陽翔", "田中 マリア エレナ", "林 凛 アレクサンドラ"],
        ),
    ],
)
def test_a_reading_need_not_be_spaced_like_its_name(text, expected):
    assert names(text) == expected


@pytest.mark.parametrize(
    ("line", "has_ids"),
    [
        ("{name} ID: {id}", True),
        ("{name} (Student ID: {id})", True),
        ("{name}: {id}", True),
        ("Name: {name}, ID: {id}", True),
        ("Name: {name}\nStudent ID: {id}\nGrade: 7\n", True),
        ("氏名：{name}\u3000学籍番号：{id}", True),
        ("Name:\t{name}\tID:\t{id}", True),
        ("Name: {name} - ID: {id}", True),
        ("{name}（学籍番号：{id}）", True),
        ("{name} DOB: 03/01/2014", False),
        ("{name} (parent: Di Wu)", False),
        ('"Name: {name}, ID: {id}",', True),
        ("Name: {name}", False),
        ("{name} 10:31", False),
        ("{name} - 9:05 AM", False),
        ("{name}: present", False),
        ("{name}：85", False),
    ],
)
@pytest.mark.parametrize("title", ["", "Class 5B\n"])
def test_a_colon_on_every_line_makes_no_notes(title, line, has_ids):
    people = [(name, str(20411 + place)) for place, name in enumerate([*TWO, "Cy Holt"])]
    text = title + "\n".join(line.format(name=name, id=id_) for name, id_ in people)

    assert listed(text) == [("", name, id_ if has_ids else "") for name, id_ in people]


def test_labels_may_repeat_along_a_line():
    assert names("Name: Ada Voss\tName: Bo Reyes\nStudent: Cy Holt") == [*TWO, "Cy Holt"]


@pytest.mark.parametrize("labels", [("Pair 1", "Pair 2"), ("Line Leader", "Door Holder")])
def test_what_labels_a_name_is_no_student(labels):
    text = "{}: Ada Voss\n{}: Bo Reyes".format(*labels)

    assert refusal(text).problem is Problem.NO_NAME_COLUMN


@pytest.mark.parametrize(
    "people",
    [["Ada Voss (Set 1)", "Bo Reyes"], ["黒板 太郎", "青木 陽翔"], ["Ada B", "Cy", "Bo R"]],
)
def test_what_resembles_a_title_or_the_sender_stays(people):
    assert names("\n".join(["From: Cy Holt", *people])) == people


def test_a_password_after_a_username_is_not_kept():
    text = "Ada Voss Username: av Password: owl\nBo Reyes Username: br Password: elk"

    assert read_roster(text).students[0].identifiers == {"username": "av"}


@pytest.mark.parametrize(
    "text",
    [
        "ID: 20411\nName: Ada Voss\nName: Bo Reyes\nID: 20413\nName: Cy Holt",
        "ID: 20411\nName: Ada Voss\n\nName: Bo Reyes\n\nID: 20413\nName: Cy Holt",
        "Name: Ada Voss\nID: 20411, Class: 7B\nStudent: Bo Reyes\nname: Cy Holt\nID: 20413",
        "Name: Ada Voss, ID: 20411\nName: Bo Reyes\nName: Cy Holt, Grade: 7, ID: 20413",
        "Name: Ada Voss, ID: 20411\nName: Bo Reyes\nName: Cy Holt, ID: 20413",
    ],
)
def test_a_missing_label_gives_nobody_anothers_id(text):
    assert [id_ for _, _, id_ in listed(text)] == ["20411", "", "20413"]


@pytest.mark.parametrize(
    "text",
    [
        "Morning Sam\n\nYour class as promised\n\nAda Voss\nBo Reyes\n\nHave a good week\nJane",
        "Ada Voss*\nBo Reyes - EAL\n\n* no photos",
        "* Ada Voss\n* Bo Reyes",
        "Morning session\nAda Voss\n\nAfternoon session\nBo Reyes",
        "◎Ada Voss\n○Bo Reyes\n◎は学級委員、○は副委員",
        "First name,Surname\nReception,\nAda,Voss\nYear 1,\nBo,Reyes",
        "Name,Allergies\nAda Voss,\nBo Reyes,Nuts\n\nTeaching assistant,Mr Hill",
        "No.,Pupil,,Autumn,\n,First,Last,Test 1,Test 2\n1,Ada,Voss,12,14\n2,Bo,Reyes,12,14",
    ],
)
def test_what_a_teacher_writes_around_two_names_is_no_student(text):
    assert names(text) == ["Ada Voss", "Bo Reyes"]


@pytest.mark.parametrize("text", ["Student: Voss, Ada", "Name: Ada Voss", "氏名：Ada Voss"])
def test_one_name_may_have_a_label(text):
    assert names(text) == ["Ada Voss"]


def test_a_sentence_that_is_not_known_gets_a_warning():
    assert holds_more_than_a_name("Sorry for the delay")
    assert not holds_more_than_a_name("Ed van der berg")


@pytest.mark.parametrize(
    "line", ["See You Jin", "Morning Star", "○はると（班長）", "Di Wu (moved as requested)"]
)
def test_a_name_like_a_greeting_or_a_legend_is_kept(line):
    assert len(names(f"Name\nAda Voss\nBo Reyes\n{line}\nCy Holt")) == 4


@pytest.mark.parametrize("text", ["Ada Voss moved as requested\nBo Reyes", "**Ada**\n**Bo Reyes**"])
def test_a_first_or_last_name_with_more_beside_it_is_kept(text):
    assert len(names(text)) == 2


def test_bullets_below_a_starred_name_are_no_legend():
    assert names("Ada Voss*\n* Bo Reyes\n* Cy Holt") == ["Ada Voss", "Bo Reyes", "Cy Holt"]

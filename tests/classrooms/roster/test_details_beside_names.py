"""Details, readings and remarks in a name's line. The pupils are invented sample data."""

import pytest

from puzzles.classrooms.membership.roster_wording import warnings
from puzzles.classrooms.roster import Reason, read_roster

from .support import names, skips

THREE = ["Ada Voss", "Bo Reyes", "Mary Kate van der Berg"]
HALVES = [("Ada", "Voss"), ("Bo", "Reyes"), ("Mary Kate", "van der Berg")]
JAPANESE = [
    ("青木 陽翔", "あおき はると"),
    ("石川 さくら", "いしかわ さくら"),
    ("林 凛", "はやし りん"),
]


def listed(text):
    return [(one.number, one.name, one.external_id) for one in read_roster(text).students]


def english(line, top=""):
    rows = (
        line.format(n=n, id=20410 + n, name=f"{given} {family}", given=given, family=family)
        for n, (given, family) in enumerate(HALVES, 1)
    )
    return "\n".join([top, *rows])


def japanese(line, top=""):
    rows = (line.format(n=n, name=name, kana=kana) for n, (name, kana) in enumerate(JAPANESE, 1))
    return "\n".join([top, *rows])


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("", "{n} {id} {family}, {given} 7"),
        ("", "{n}. {name} ({id})"),
        ("", "{n}.{name}    {id}   F  09/03/2015"),
        ("Year 7 list", "{n} {family}, {given} {id} 7 M"),
        ("Teacher: Cy Holt\n# Student Name Student ID Gender", "{n} {family}, {given} {id} F"),
        ("No. Name ID Reg", "{n} {name} {id} 4B"),
        ("No. Surname Forename ID", "{n} {family} {given} {id}"),
        ("No.\nName\nID\nGender", "{n}\n{name}\n{id}\nF"),
        ("No.,What is your name?,Please enter your student ID", "{n},{name},{id}"),
        ("ID,出席番号,名前を書いてください,学籍番号を入力してください", "9{n},{n},{name},{id}"),
        ("Year 7 Pupils", "{n}. {id} {name}"),
        ("", "{n}. {name} (ID {id})"),
        ("", "{n}. {name} #{id}"),
        ("\tName\tID", "{n}\t{name}\t{id}"),
        ("No.,Surname Forename,ID", "{n},{family} {given},{id}"),
    ],
)
def test_numbers_and_ids_are_parted_from_names(top, line):
    text = english(line, top)

    assert listed(text) == [(str(n), name, str(20410 + n)) for n, name in enumerate(THREE, 1)]
    assert warnings(read_roster(text)) == []


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("", "{name}, Grade 5"),
        ("", "{name} - Year 4"),
        ("", "{name} (Year 4)"),
        ("", "5B {name}"),
        ("Math 7", "{name} 7"),
        ("Name Reg", "{name} 4B"),
        ("", "{name} 2015-03-0{n}"),
        ("", "{name} <p{n}@school.example>,"),
        ("", "{name} p{n}@school.example"),
        ("", "{name} (new)"),
        ("", "{given}, {family}, 7"),
        ("[08/09/2025, 08:12] Cy Holt: Here you go", "{name}"),
        ("Chess club", "{name}"),
        ("What is your full name?,Child's name", "Parent {family},{name}"),
        ("Maths extension group", "a) {name}"),
        ("9:41 AM", "- [x] {name}"),
        ("12 students\nActions\nSort by last name", "> {name}"),
        ("Class\nName", "{name}"),
    ],
)
def test_other_details_are_left_out(top, line):
    assert names(english(line, top)) == THREE


@pytest.mark.parametrize(
    ("top", "line"),
    [
        ("", "{n} {name} {kana} 女"),
        ("", "{n}．{name}（{kana}）"),
        ("", "{n} {name}さん"),
        ("", "5年2組{n}番 {name}"),
        ("", "{kana}\n{n} {name}"),
        ("番号\n氏名", "{n}\n{name}"),
        ("番号 氏名 ふりがな 所属 学年", "{n} {name} {kana} 工学部 1"),
        ("各位\n記", "{n}．{name}"),
        ("おつかれさまです！明日のメンバーです", "{n} {name}"),
    ],
)
def test_a_japanese_name_is_parted_from_its_reading_and_the_rest(top, line):
    expected = [(str(n), name, "") for n, (name, _) in enumerate(JAPANESE, 1)]

    assert listed(japanese(line, top)) == expected


@pytest.mark.parametrize(
    "people",
    [
        ["Pupil 1", "Pupil 2", "Pupil 3"],
        ["Ada Voss 1", "Bo Reyes 2", "Cy Holt 3"],
        ["Team 1", "Team 2", "Team 3"],
        ["Ada M", "Bo F", "Cy M"],
        ["Alex (boy)", "Alex (girl)", "Bo Reyes"],
        ["さくら", "はっさん", "れん"],
        ["佐々木 アレクサンダー", "長谷川 エリザベス"],
        ["さとう れん", "山田 花", "たなか あい", "木村 空"],
    ],
)
def test_what_may_be_part_of_a_name_stays(people):
    assert names("\n".join(people)) == people


def test_an_initial_stays_in_a_name_beside_details():
    people = ["Ada F Voss", "Bo Reyes", "Cy Holt", "Mary Kate M Holt"]

    assert names("\n".join(f"{name} 7" for name in people)) == people


def test_numbered_stand_ins_are_not_totals():
    assert names("1 Student A\n2 Student B\n2 students") == ["Student A", "Student B"]


def test_two_numbered_columns_are_one_list():
    assert names("1. Ada Voss 3. Cy Holt\n2. Bo Reyes 4. Di Holt") == [
        *THREE[:2],
        "Cy Holt",
        "Di Holt",
    ]


def test_two_names_to_a_wrapped_line_are_two_students():
    assert names("Ada Voss, Bo Reyes,\nCy Holt, Di Holt") == [*THREE[:2], "Cy Holt", "Di Holt"]


def test_a_comma_at_the_end_of_every_line_does_not_part_a_name():
    assert names("Garcia Lopez, Maria Jose,\nRuiz Diaz, Juan Carlos,\n") == [
        "Maria Jose Garcia Lopez",
        "Juan Carlos Ruiz Diaz",
    ]


def test_names_that_may_each_be_two_students_get_a_warning():
    (warning,) = warnings(read_roster("Ada Voss, Bo Reyes,\nCy Holt, Di Holt,\n"))

    assert "one name on each line" in warning


@pytest.mark.parametrize(
    "name", ["Ana Sofia de las Heras", "Nur Aina binti Hassan", "Gian Luca della Rosa", THREE[2]]
)
def test_a_names_own_small_words_are_no_remark(name):
    assert list(warnings(read_roster(f"Ada Voss\n{name}\nCy Holt"))) == []


@pytest.mark.parametrize("titles", ["Spring term\n", "Exported from Sample\nSpring term\n\n"])
def test_titles_above_ids_and_names_with_no_headings(titles):
    rows = "S1001,Ada Voss\nS1002,Bo Reyes\nS1003,Cy Holt\n"

    assert listed(titles + rows) == listed(rows)
    assert listed(rows)[0] == ("", "Ada Voss", "S1001")


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_file_of_plain_letters_is_said_to_be_utf_8(language):
    assert read_roster(b"Ada Voss\nBo Reyes\n", language=language).encoding == "utf-8"


def test_a_leaver_is_skipped_and_shown():
    assert skips("Ada Voss\nBo Reyes (withdrawn)\n青木 陽翔（転出）") == [
        (2, Reason.INACTIVE),
        (3, Reason.INACTIVE),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Bo Reyes (sits in front)",
        "Bo Reyes - away",
        "Bo 7 Reyes",
        "Bo Reyes needs glasses",
        "Bo Reyes is away",
        "Bo Reyes absent",
    ],
)
def test_any_other_remark_stays_with_a_warning(line):
    roster = read_roster(f"Ada Voss\n{line}\nCy Holt")

    assert roster.students[1].name == line
    assert [line in warning for warning in warnings(roster)] == [True]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("4 Di Holt 20414 (new)", ("4", "Di Holt", "20414")),
        ("4 Di Holt 20414 5B", ("4", "Di Holt", "20414")),
        ("4 Di Holt 5B", ("4", "Di Holt", "")),
        ("4 Holt, Di M 20414", ("4", "Di M Holt", "20414")),
        ("4 Di Mae M Holt", ("4", "Di Mae M Holt", "")),
        ("4 Di Holt 2 20414", ("4", "Di Holt 2", "20414")),
        ("4 Di Block 20414", ("4", "Di Block", "20414")),
    ],
)
def test_an_odd_line_keeps_its_whole_name_and_gets_no_wrong_id(line, expected):
    assert listed(f"{english('{n} {name} {id}')}\n{line}")[-1] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("番号 氏名 性別\n1 スミス ジョン 太郎 男\n2 林 凛 女", ["スミス ジョン 太郎", "林 凛"]),
        ("番号 性別 氏名\n1 男 青木 陽翔\n2 女 林 凛", ["青木 陽翔", "林 凛"]),
        ("Name Role\nAda Voss Student\nBo Reyes Student\nCy Holt Teacher", THREE[:2]),
        ("Name Class ID\nAda Voss B STU_001\nBo Reyes A STU_002", THREE[:2]),
        ("Surname Forename\n1. Voss Ada\n2. REYES SOTO Bo", ["Ada Voss", "Bo REYES SOTO"]),
        ("Student,Mark\nAda Voss (2041107),5\nBo Reyes (2041108),6", THREE[:2]),
        ("Ada Voss ______\nBo Reyes ______", THREE[:2]),
        ("Ada 1\nAda 2\nBo 1\nCy 1\nDi 1", ["Ada 1", "Ada 2", "Bo", "Cy", "Di"]),
        ("Ada 101\nAda 102\nBo 103\nCy 104", ["Ada 101", "Ada 102", "Bo", "Cy"]),
        ("Name List\nAda V\nBo K", ["Ada V", "Bo K"]),
        ("Voss, Ada M\nReyes, Bo F\nHolt, Cy K", ["Ada M Voss", "Bo F Reyes", "Cy K Holt"]),
        ("Students\nFirst name\nAda\nBo\nCy\nDi", ["Ada", "Bo", "Cy", "Di"]),
        ("生徒\n氏名\n青木 陽翔\n林 凛", ["青木 陽翔", "林 凛"]),
        ("番号 氏名 ふりがな\n1 森蓮 もりれん\n2 林凛 はやしりん", ["森蓮", "林凛"]),
        ("Name\nAda (CS2030)\nBo (CS2030)", ["Ada (CS2030)", "Bo (CS2030)"]),
        ("王 麗君\n李 文君\n陳 明", ["王 麗君", "李 文君", "陳 明"]),
        (
            "陽翔\nさくら\n凛\nひなた\n翔\nあおい",
            ["陽翔", "さくら", "凛", "ひなた", "翔", "あおい"],
        ),
    ],
)
def test_no_part_of_a_name_is_lost_and_no_detail_is_kept(text, expected):
    assert names(text) == expected


def test_a_long_name_in_katakana_is_not_a_name_and_its_reading():
    text = f"{japanese('{name} {kana}')}\nグエン ティ ミン アン\nスミス エマ すみす えま"

    assert names(text)[-3:] == ["林 凛", "グエン ティ ミン アン", "スミス エマ"]


@pytest.mark.parametrize(
    "text",
    [
        "Red Table\nAda Voss\nBlue Table\nBo Reyes",
        "Oak School\nAda Voss\nPage 1 of 2\nOak School\nBo Reyes",
        "Class 5B @ Oak School\nAda Voss\nBo Reyes\n1 student absent",
        "Name\tMon\nAda Voss\tP\nBo Reyes\tA\nPresent\t1",
        "Ada Voss\nBo Reyes\nLet me know if anyone is missing.",
    ],
)
def test_lines_around_the_names_are_skipped(text):
    assert names(text) == THREE[:2]


def test_a_remark_does_not_make_the_first_student_a_title():
    assert names("Ada Voss (chess club)\nBo Reyes") == ["Ada Voss (chess club)", "Bo Reyes"]


@pytest.mark.parametrize(
    ("heading", "line", "has_ids"),
    [
        ("", "{name} {id} 8:0{n}", True),
        ("", "{name} 8:0{n} {id}", True),
        ("", "{name} {id} 8:0{n} a.m. - 3:15 p.m.", True),
        ("", "8:0{n} {name}", False),
        ("", "3:0{n}-3:15 {name}", False),
        ("", "8:0{n}～8:15 {name}", False),
        ("", "{name} Mon 8:0{n}", False),
        ("", "{name} joined at 8:0{n}", False),
        ("Reading Time\n", "4:1{n} {name}", False),
        ("Sign-in sheet\n", "{name} {id} 8:0{n} AM", True),
        ("Name Time\n", "{name} 8:0{n}", False),
        ("Name Time In Time Out\n", "{name} 8:0{n} 15:10", False),
        ("Time Name ID\n", "8:0{n}:59 {name} {id}", True),
        ("Name ID Time\n", "{name} {id} 8:0{n}", True),
    ],
)
def test_times_beside_names_are_dropped(heading, line, has_ids):
    people = [(name, str(20411 + n)) for n, name in enumerate(THREE)]
    lines = [line.format(name=name, id=id_, n=n) for n, (name, id_) in enumerate(people)]

    found = listed(heading + "\n".join(lines))

    assert found == [("", name, id_ if has_ids else "") for name, id_ in people]


def test_someone_who_has_not_signed_in_is_still_listed():
    assert names("Sign-in sheet\nAda Voss 8:05\nBo Reyes 8:07\nMary Kate van der Berg") == THREE


@pytest.mark.parametrize(
    "remark",
    [
        " - absent",
        " – New student",
        " (IEP)",
        " - absent (IEP)",
        " - EAL, FSM",
        " (504)",
        " (EAL, SEN)",
        "（通級）",
    ],
)
def test_a_usual_remark_or_a_support_plan_is_not_kept(remark):
    assert names(f"Ada Voss\nBo Reyes{remark}\nMary Kate van der Berg") == THREE


@pytest.mark.parametrize(
    "name", ["Senthil Rao (Sen)", "Ada Voss - Late Reyes", "Bo Smith - Jones", "Bo Reyes - left"]
)
def test_what_may_be_part_of_a_name_is_kept(name):
    assert names(f"Cy Holt\n{name}") == ["Cy Holt", name]


def test_a_leaver_may_be_marked_after_a_dash():
    assert names("Ada Voss\nCy Holt - left school\nBo Reyes\nMary Kate van der Berg") == THREE


@pytest.mark.parametrize("start", ["BM", "MZ", "ID3", "OTTO"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_an_id_may_start_as_a_binary_file_does(start, encoding):
    people = [("", name, f"{start}204{n}") for n, (name, _reading) in enumerate(JAPANESE)]
    text = "".join(f"{id_},{name}\n" for _number, name, id_ in people)

    assert listed(text.encode(encoding)) == people


@pytest.mark.parametrize("line", ["Bo Reyes 8:07 Late", "Bo Reyes, 8:07", "Bo Reyes: absent"])
def test_one_odd_line_of_a_sign_in_sheet_loses_nobody(line):
    assert names(f"Ada Voss 8:05\n{line}\nMary Kate van der Berg 8:10") == THREE


def test_the_days_of_a_rota_are_not_students():
    assert names("Monday 3:30\nAda Voss\nTuesday 3:30\nBo Reyes") == THREE[:2]

"""The line or two that a teacher pastes for a late arrival."""

import pytest

from puzzles.classrooms.membership.roster_wording import warnings
from puzzles.classrooms.roster import read_roster

from .support import names

MEI, AOI = "Mei Lindqvist", "中村 葵"


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Mei\tLindqvist\tF", MEI),
        ("Mei\tLindqvist\tFemale\tYear 5\tOak", MEI),
        ("Mei\tLindqvist\t\t\tY\tN", MEI),
        ("Mei,Lindqvist,F", MEI),
        ("Lindqvist, M", "M Lindqvist"),
        ("Male, Mei", "Mei Male"),
        ("Mei Lindqvist\tNut allergy", MEI),
        ("Mei Lindqvist 204871", MEI),
        ("Mei Lindqvist 14/03/2016", MEI),
        ("Mei Lindqvist, DOB 14/03/2016", MEI),
        ("Mei Lindqvist EAL", MEI),
        ("伊藤太郎 いとうたろう", "伊藤太郎"),
        ("\nNew student: Mei Lindqvist", MEI),
        ("New starters\nMei Lindqvist", MEI),
        ("中村\t葵\t女", AOI),
        ("中村\t葵\tナカムラ\tアオイ", AOI),
        ("中村葵\tなかむらあおい\t女", "中村葵"),
        ("中村葵,なかむらあおい,女", "中村葵"),
        ("中村葵、なかむらあおい", "中村葵"),
        ("なかむら あおい\t中村 葵", AOI),
        ("転入\t中村 葵\tなかむら あおい\t女", AOI),
        ("中村 葵\tナカムラ アオイ", AOI),
        ("中村 葵\tNakamura Aoi", AOI),
        ("中村 葵 なかむら あおい", AOI),
        ("31 中村 葵 なかむら あおい 女", AOI),
        ("5年2組 31 中村 葵", AOI),
        ("中村 葵 転入生", AOI),
        ("中村 葵さん", AOI),
        ("転入生：中村 葵", AOI),
    ],
)
def test_one_childs_row_is_one_name(line, name):
    assert names(line) == [name]


@pytest.mark.parametrize(
    "name",
    [
        "Mei Lindqvist 2",
        "Mei Lindqvist 5B",
        "Mei F",
        "Anjali PP",
        "Pupil 1001",
        "Mei Grace Male",
        "佐々木 けんいちろう",
        "山田 花子 マリア ルイサ",
        "中村 優 アレハンドロ",
        "鈴木 一 男",
        "佐々木・健太郎",
        "佐々木 こうたろう",
        "佐々木 アレクサンダー",
        "林 アレクサンドラ",
        "鈴 木 一 男",
        "キム・ミンジュン",
    ],
)
def test_what_may_be_part_of_a_name_stays(name):
    assert names(name) == [name]
    assert names(f"Bo Reyes\n{name}\n林 蓮")[1] == name


@pytest.mark.parametrize("between", ["\t", "、"])
def test_a_long_given_name_is_no_reading(between):
    assert names(f"佐々木{between}りゅうのすけ") == ["佐々木 りゅうのすけ"]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("蓮、陽翔、さくら、ひなた", ["蓮", "陽翔", "さくら", "ひなた"]),
        ("山田 花子、たなか ゆうと", ["山田 花子", "たなか ゆうと"]),
        ("Group 1\tAda\tBo\tCy", ["Ada", "Bo", "Cy"]),
        ("山田花子、田中蓮", ["山田花子", "田中蓮"]),
        ("山田花子・田中蓮・林あおい", ["山田花子", "田中蓮", "林あおい"]),
        ("Mei, Leo and Priya", ["Mei", "Leo", "Priya"]),
        ("Mei Lindqvist and Ada Voss", [MEI, "Ada Voss"]),
        ("Mei Lindqvist, Bo Reyes, Ada Voss.", [MEI, "Bo Reyes", "Ada Voss"]),
    ],
)
def test_a_few_children_on_one_line_are_parted(line, expected):
    assert names(line) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Mei Lindqvist, Ada Voss",
        "山田花子 田中蓮",
        "青木 蓮\tマリア サントス",
        "Mei Voss SEN",
        "31 Mei Voss F",
        "山田花子 ヤマダハナコ",
        "青木陽菜あおきひな\n石川蓮いしかわれん",
        "1班 青木 石川 上田",
    ],
)
def test_a_line_that_may_hold_more_than_a_name_is_pointed_out(line):
    assert len(warnings(read_roster(line))) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Juan de la Cruz",
        "中村 葵\tなかむら あおい\n林 蓮\tはやし れん\n森 凛\tもり りん",
    ],
)
def test_a_long_name_or_a_column_of_readings_needs_no_warning(text):
    assert warnings(read_roster(text)) == []


@pytest.mark.parametrize(
    "text",
    [
        "1班 中村 葵\n2班 林 蓮",
        "◎中村 葵\n○林 蓮\n◎班長 ○副班長",
        "中村 葵*\n林 蓮\n* = no photo",
        "2 人の生徒\n中村 葵\n林 蓮",
        "番号\t氏名\t性別\n1\t中村 葵\t女\n2\t林 蓮\t男\n\t男\t1\n\t女\t1",
        "1\t中村 葵\t\n2\t森 凛\t7月転出\n3\t林 蓮\t",
        "氏名,在籍状態\n中村 葵,在籍\n森 凛,転出\n林 蓮,在籍",
        "ユーザー名,ふりがな\n中村 葵,なかむら あおい\n林 蓮,はやし れん",
        "中村 葵\n林 蓮\n転入生：未定",
        "Username,Nickname\n児童01,中村 葵\n児童02,林 蓮",
        "クラスメイト\n中村 葵\n林 蓮",
        "1班 中村 葵 なかむら あおい\n2班 林 蓮 はやし れん",
        "NA\n中村 葵\nMember\n林 蓮\nMember",
    ],
)
def test_what_stands_around_two_names_is_left_out(text):
    assert names(text) == [AOI, "林 蓮"]


def test_a_sex_on_every_line_goes_from_a_short_name_too():
    found = read_roster(
        "あおき ひな\n1 青木 陽菜 女\nいしかわ れん\n2 石川 蓮 男\nもり りん\n3 森 凛 女"
    )

    assert [student.name for student in found.students] == ["青木 陽菜", "石川 蓮", "森 凛"]


def test_a_long_given_name_in_kana_is_not_pointed_out():
    assert warnings(read_roster("佐々木 りゅうのすけ\n長谷川さくらこ\n小野寺 アレクサンダー")) == []


def test_a_given_name_of_six_beats_is_no_reading():
    found = read_roster("佐々木 けんじゅうろう\n田中 蓮\n鈴木 花子")

    assert found.students[0].name == "佐々木 けんじゅうろう"


def test_a_second_child_on_a_groups_line_is_not_dropped_as_a_reading():
    found = read_roster("1班 山田 たろう すずき はなこ\n2班 佐藤 あおい もり ひな")

    assert warnings(found)


@pytest.mark.parametrize(
    "text", ["1班 ：\n山田 太郎\n鈴木 花子", "1班 山田 太郎\n2班 -\n3班 鈴木 花子"]
)
def test_a_groups_line_may_hold_no_name(text):
    names = " ".join(student.name for student in read_roster(text).students)

    assert "山田 太郎" in names
    assert "鈴木 花子" in names

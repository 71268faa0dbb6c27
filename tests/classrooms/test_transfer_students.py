"""A child who joins a Japanese class part-way through the year, and the lists that show it."""

import pytest

from puzzles.classrooms.roster import Reason, read_roster
from tests.school import hidden_fields

CLASS = (
    "出席番号\t氏名\tふりがな\n1\t青木　蓮\tあおき　れん\n"
    "2\t石川　陽翔\tいしかわ　はると\n3\t伊藤　陽葵\tいとう　ひまり\n"
)
SIDE_BY_SIDE = "1\t青木　蓮\t21\t伊藤　陽葵\n2\t石川　陽翔\t22\t加藤　咲良\n"


def read(text):
    return [(student.number, student.name) for student in read_roster(text).students]


@pytest.mark.parametrize(
    ("choice", "newcomer"), [({"column_2": "name"}, "なかむら　あおい"), ({}, "中村　葵")]
)
def test_a_later_list_is_read_by_the_column_that_the_class_was_made_from(school, choice, newcomer):
    preview = school.preview(CLASS)
    if choice:
        form = hidden_fields(preview) | choice
        del form["confirm"]
        preview = school.submit("roster/preview/", form)
    school.confirm(preview)

    cards = school.add(CLASS + "4\t中村　葵\tなかむら　あおい\n")

    assert [card.name for card in cards] == [newcomer]


@pytest.mark.parametrize(
    "header",
    ["番号\t男子氏名\t番号\t女子氏名\n", "No\t男子\tNo\t女子\n", "No\tBoys\tNo\tGirls\n", ""],
)
def test_boys_and_girls_side_by_side_keep_their_own_numbers(header):
    assert sorted(read(header + SIDE_BY_SIDE)) == [
        ("1", "青木　蓮"),
        ("2", "石川　陽翔"),
        ("21", "伊藤　陽葵"),
        ("22", "加藤　咲良"),
    ]


@pytest.mark.parametrize("rest", ["なかむら　あおい\t女", "なかむら　あおい", "女"])
def test_one_pasted_row_is_one_child(rest):
    assert read(f"中村　葵\t{rest}") == [("", "中村　葵")]


def test_notes_of_coming_and_going_are_not_names_or_numbers():
    text = (
        "番号\t氏名\t転出日\n1\t青木　蓮\t-\n2\t石川　陽翔\t12/20\n"
        "転入\t中村　葵\t\n4\t小林　蒼（1/8転入）\t\n"
    )

    assert read(text) == [("1", "青木　蓮"), ("", "中村　葵"), ("4", "小林　蒼")]
    assert [row.reason for row in read_roster(text).skipped] == [Reason.INACTIVE]


def test_work_that_fell_due_before_a_child_came_is_neither_owed_nor_late(school, clock):
    ada = school.add("Ada Sample")[0]
    school.assign("1", due_at="2026-12-25T12:00")
    clock("2026-12-25 13:00")
    bo = school.add("Bo Sample")[0]
    rows = school.teacher.get(school.url + "gradebook/").context["book"].rows
    assert [row.possible for row in rows] == [1, 0]

    for card in (ada, bo):
        card.signed_in().solve(1)

    rows = school.teacher.get(school.url + "gradebook/").context["book"].rows
    assert [(row.score, row.possible, row.works[0].late) for row in rows] == [(1, 1, 1), (1, 1, 0)]

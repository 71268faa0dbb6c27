"""A child who joins a Japanese class part-way through the year, and the lists that show it."""

import pytest

from puzzles.classrooms.membership import merging
from puzzles.classrooms.roster import read_roster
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


@pytest.mark.parametrize("text", ["男子\t青木　蓮\t石川　陽翔", "青木 蓮\tマリー スミス"])
def test_a_line_of_children_is_not_taken_for_one(text):
    assert len(read(text)) >= 2


@pytest.mark.parametrize(
    "others",
    [("21", "あおき　れん", "22", "いしかわ　はると"), ("101", "青木　誠", "102", "石川　恵")],
)
def test_a_second_run_of_numbers_invents_nobody(others):
    text = "1\t青木　蓮\t{}\t{}\n2\t石川　陽翔\t{}\t{}\n".format(*others)

    assert read(text) == [("1", "青木　蓮"), ("2", "石川　陽翔")]


def test_a_note_of_coming_is_no_name_or_number():
    text = "番号\t氏名\n1\t青木　蓮\n転入\t中村　葵\n4\t小林　蒼（1/8転入）\n"

    assert read(text) == [("1", "青木　蓮"), ("", "中村　葵"), ("4", "小林　蒼")]


def test_a_column_of_partners_is_not_taken_for_the_names(school):
    school.add("Ada Sample\nBo Sample")

    cards = school.add("Name\tBuddy\nCy Sample\tAda Sample\nDi Sample\tBo Sample")

    assert [card.name for card in cards] == ["Cy Sample", "Di Sample"]


@pytest.mark.parametrize("second", ["by code", "merged"])
def test_joining_or_a_second_card_after_the_due_time_is_still_late(school, clock, second):
    school.add("Ada Sample")
    school.assign("1", due_at="2026-12-25T12:00")
    clock("2026-12-25 13:00")
    if second == "by code":
        school.joined_by().solve(1)
    else:
        school.pupil("Ada Again").solve(1)
        merging.merge(
            school.student("Ada Sample"), school.student("Ada Again"), school.teacher.user
        )

    rows = school.teacher.get(school.url + "gradebook/").context["book"].rows
    assert sum(row.works[0].late for row in rows) == 1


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

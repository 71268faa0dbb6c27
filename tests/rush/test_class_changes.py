"""A class's race, while the class changes."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.classrooms.membership import merging
from tests.classrooms.grading import ADA, BO
from tests.rush.support import Runner
from tests.rush.test_races import act, invitation, standing, start
from tests.school import School
from tests.visitors import Visitor


def test_a_forgotten_lobby_in_another_class_does_not_hide_this_race(school, wait):
    ada, second = school.pupil(), School(school.teacher, name="Second")
    school.act("copy", ADA, target=second.id)
    school.submit("race/")
    wait(45 * 60)
    race = second.submit("race/").url
    start(second.teacher, race, wait)
    assert invitation(ada) == race


def test_rematch_on_an_older_race_opens_a_new_one(school, wait):
    first = school.submit("race/").url
    start(school.teacher, first, wait)
    wait(86400)
    start(school.teacher, school.submit("race/").url, wait)
    wait(86400)
    assert 'value="rematch"' in school.teacher.page(f"{first}projector/")
    reply = act(school.teacher, first, "rematch", projecting="yes")
    assert standing(reply.url)["phase"] == "lobby"


def test_a_child_moved_back_is_back_in_the_race(school, wait):
    ada, second = school.pupil(), School(school.teacher, name="Second")
    race = school.submit("race/").url
    Runner.joining(ada, race)
    school.act("move", ADA, target=second.id)
    second.act("move", ADA, target=school.id)
    assert school.student(ADA).removed_at is None
    assert "taken you out" not in ada.page(race)


def test_a_student_removed_from_the_class_cannot_be_let_back_in(school, wait):
    ada, race = school.pupil(), school.submit("race/").url
    Runner.joining(ada, race)
    school.act("remove", ADA)
    assert 'name="let_in"' not in school.teacher.page(race)
    act(school.teacher, race, let_in=0)
    assert (ada.get(race).status_code, standing(race)["racers"]) == (404, 0)


def test_a_later_arrival_is_not_listed_as_absent(school, wait):
    ada, race = school.pupil(), school.submit("race/").url
    Runner.joining(ada, race)
    start(school.teacher, race, wait)
    wait(7 * 86400)
    school.add(BO)
    assert school.teacher.get(f"{race}report/").context["absent"] == []


def test_a_merge_keeps_the_result_of_the_one_who_raced(school, wait):
    school.add(ADA)
    own, race = school.joined_by("Ada at home"), school.submit("race/").url
    runner = Runner.joining(own, race)
    start(school.teacher, race, wait)
    runner.read().solve(3)
    wait(120)
    merging.merge(school.student(ADA), school.student("Ada at home"), school.teacher.user)
    page = school.teacher.get(f"{race}report/").context
    assert ([racer.name for racer in page["racers"]], page["absent"]) == ([ADA], [])


def test_a_merge_keeps_the_run_that_was_played(school, wait):
    pupils = [card.signed_in() for card in school.add(f"{ADA}\n{BO}")]
    race = school.submit("race/").url
    _idle, played = (Runner.joining(pupil, race) for pupil in pupils)
    start(school.teacher, race, wait)
    played.read().solve(3)
    wait(120)
    merging.merge(school.student(ADA), school.student(BO), school.teacher.user)
    assert standing(race)["total"] == 3


def test_a_merge_in_the_lobby_leaves_one_racer(school, wait):
    pupils, race = [school.pupil(), school.joined_by(BO)], school.submit("race/").url
    for pupil in pupils:
        Runner.joining(pupil, race)

    merging.merge(school.student(ADA), school.student(BO), school.teacher.user)

    assert standing(race)["racers"] == 1


def test_a_merge_with_someone_who_was_removed_takes_nobody_out(school, wait):
    ada, double, race = school.pupil(), school.joined_by(BO), school.submit("race/").url
    runner = Runner.joining(double, race)
    start(school.teacher, race, wait, minutes=5)
    runner.read().solve(1)
    school.act("remove", BO)
    Runner.joining(ada, race)

    merging.merge(school.student(ADA), school.student(BO), school.teacher.user)

    assert "taken you out" not in ada.page(race)


@pytest.mark.postgres
def test_a_merge_locks_the_player_before_the_students_as_a_solve_does(school):
    school.pupil()
    Runner.joining(school.joined_by(BO), school.submit("race/").url)

    with CaptureQueriesContext(connection) as queries:
        merging.merge(school.student(ADA), school.student(BO), school.teacher.user)

    locks = [query["sql"] for query in queries if "KEY UPDATE" in query["sql"]]
    tables = [re.search(r'FROM "(\w+)"', sql)[1] for sql in locks]
    assert tables.index("play_player") < tables.index("classrooms_student")


def test_a_lobby_lasts_while_it_is_on_the_projector(school, wait):
    ada, race = school.pupil(), school.submit("race/").url
    wait(61 * 60)
    assert not invitation(ada)

    school.teacher.page(f"{race}projector/")
    wait(59 * 60)
    assert invitation(ada) == race


def test_a_child_who_is_two_races_behind_joins_the_latest(school):
    ada, first = school.pupil(), school.submit("race/").url
    second = act(school.teacher, first, "rematch").url
    third = act(school.teacher, second, "rematch").url

    assert ada.submit(second).url == third
    assert standing(third)["racers"] == 1


def test_a_race_that_is_ended_in_its_countdown_was_called_off(school):
    ada, race = school.pupil(), school.submit("race/").url
    Runner.joining(ada, race)
    act(school.teacher, race, "start")

    act(school.teacher, race, "end")

    assert "called off" in ada.page(race)
    assert "called off" in school.teacher.page(f"{race}projector/")


def test_the_result_of_a_friends_race_still_invites_to_the_classs(school):
    ada, friend = school.pupil(), Visitor().signed_up()
    race = friend.submit("/race/").url
    Runner.joining(ada, race)
    act(friend, race, "end")

    assert 'id="class-race"' in ada.page(race)

"""Races among friends, and in a class. All names are samples."""

import re
from html import unescape
from io import StringIO

import pytest
from django.core.management import call_command

from accounts.models import User
from puzzles.classrooms.models import Classroom, Mark
from puzzles.rush.models import Race, Rush, RushBest
from puzzles.rush.races.audience import generated_name
from tests.rush.support import Runner, best_move, code_of, slip
from tests.school import School
from tests.visitors import Visitor

SETTINGS = {"mode": "race", "minutes": 1, "difficulty": "easy"}


def act(host, race, action="", **fields):
    return host.submit(f"{race}act/", {"action": action, **fields})


def start(host, race, wait, **settings):
    act(host, race, "start", **SETTINGS | settings)
    wait(5)


def standing(race):
    return Visitor().get(f"/api/races/{race.split('/')[2]}").json()


def invitation(pupil):
    asks = re.search(r'data-asks="([^"]+)', pupil.page("/"))[1]
    return Visitor().get(unescape(asks)).json()["url"]


@pytest.fixture
def race(member, wait):
    return member.submit("/race/").url


@pytest.fixture
def pupils(school, wait):
    return [card.signed_in() for card in school.add("Ada Sample\nBo Sample\nCy Sample")]


def test_nothing_counts_or_shows_before_the_start_and_nothing_counts_after_the_end(
    member, race, wait
):
    friend = Runner.joining(Visitor().signed_up(), race)
    assert (friend["position"], friend["upcoming"], standing(race)["phase"]) == ("", [], "lobby")
    assert code_of(friend.send("AB")) == (409, "not_started")

    act(member, race, "start", **SETTINGS)
    assert code_of(friend.send(best_move(friend.read()))) == (409, "not_started")
    assert (standing(race)["phase"], standing(race)["ms_to_start"]) == ("countdown", 5000)
    wait(5)
    friend.solve(4).send(slip(friend))
    assert friend["ms_left"] == standing(race)["ms_left"] == 60_000
    wait(60)

    assert code_of(friend.send(best_move(friend))) == (409, "time_up")
    assert (standing(race)["phase"], standing(race)["leaders"]) == ("over", [[1, 4]])
    assert not RushBest.objects.exists()


def test_a_latecomer_joins_on_the_same_clock_and_a_dropped_device_comes_back(member, race, wait):
    start(member, race, wait)
    wait(20)
    late = Runner.joining(Visitor().signed_up("late"), race).solve(2)
    second_device = Visitor()
    second_device.sign_in("late")

    back = Runner.joining(second_device, race)

    assert (back["id"], back["score"], back["ms_left"]) == (late["id"], 2, 40_000)
    assert standing(race)["racers"] == 2


def test_starting_twice_does_not_start_again(member, race, wait):
    start(member, race, wait)
    start(member, race, wait, minutes=10)

    assert standing(race)["ms_left"] == 55_000


def test_guests_and_students_have_generated_names(member, race, school):
    for visitor in (Visitor(), school.pupil(), school.joined_by(), Visitor().signed_up("friend")):
        Runner.joining(visitor, race)

    names = list(member.get(f"{race}names/").json().values())

    assert names == [
        "member",
        *(generated_name(Race.objects.get(), n) for n in (1, 2, 3)),
        "friend",
    ]
    assert len({generated_name(Race.objects.get(), seat) for seat in range(200)}) == 200


def test_only_the_host_removes_ends_and_calls_a_rematch(member, race, wait):
    other = Visitor().signed_up()
    rude, kept = Runner.joining(other, race), Runner.joining(Visitor(), race)
    start(member, race, wait, difficulty="hard")
    rude.read().solve()
    assert act(other, race, "end").status_code == 404

    act(member, race, remove="1")
    other.submit(race)
    assert code_of(rude.send(best_move(rude))) == (409, "time_up")
    assert ("taken you out" in other.page(race), standing(race)["total"]) == (True, 0)

    act(member, race, "end")
    assert code_of(kept.send(best_move(kept.read()), ms=1)) == (409, "time_up")
    first, second = (act(member, race, "rematch").url for _ in range(2))
    assert first == second == f"/race/{standing(race)['rematch']}/"
    assert Race.objects.get(ends_at=None).difficulty == "hard"
    assert standing(first)["racers"] == 1


def test_a_race_that_is_called_off_or_unknown_says_so(member, race, guest):
    act(member, race, "end")

    assert "called off" in member.page(race)
    assert "is over" in guest.page(guest.submit(race).url)
    assert (
        guest.get("/race/NOTHING/").status_code
        == guest.get("/api/races/NOTHING").status_code
        == 404
    )


def test_a_class_plays_together_by_default_and_nobody_is_ranked(school, pupils, wait):
    school.assign("1", "2", "3")
    assert invitation(pupils[0]) is None
    race = school.submit("race/").url
    assert school.submit("race/").url == invitation(pupils[0]) == race
    runners = [Runner.joining(pupil, race) for pupil in pupils]

    start(school.teacher, race, wait, mode=Race.objects.get().mode)
    for count, runner in enumerate(runners):
        runner.read().solve(count)

    shown = standing(race)
    assert (shown["total"], shown["goal"], shown["leaders"], shown["scores"]) == (3, 9, [], [])
    assert "Ada Sample" not in school.teacher.page(race)
    wait(60)
    assert (invitation(pupils[0]), Mark.objects.count()) == (None, 0)


def test_a_class_race_shows_its_leaders_and_real_names_only_by_choice(school, pupils, wait):
    race = school.submit("race/").url
    runners = [Runner.joining(pupil, race) for pupil in pupils]
    start(school.teacher, race, wait, real_names="on")
    for count, runner in enumerate(runners, 1):
        runner.read().solve(count)

    assert (standing(race)["leaders"], standing(race)["scores"]) == ([[2, 3]], [3, 2, 1])
    assert school.teacher.get(f"{race}names/").json()["2"] == "Cy Sample"
    assert "Sample" not in str(standing(race))


def test_a_class_race_is_for_that_class_alone_and_so_is_its_rematch(school, pupils, member):
    first = school.submit("race/").url
    school.submit("teachers/", {"username": "member"})
    rematch = act(member, first, "rematch").url
    school.act("remove", "Cy Sample")

    for outsider in (School().teacher, pupils[2]):
        assert {outsider.get(rematch + page).status_code for page in ("", "names/", "report/")} == {
            404
        }
        assert outsider.submit(rematch).status_code == 404
    assert "/login/" in Visitor().get(rematch).url
    assert (invitation(pupils[0]), pupils[0].get(f"{rematch}report/").status_code) == (rematch, 404)
    assert Visitor().get("/class-races/", {"classes": f"[{school.id}]"}).status_code == 404


def test_a_student_who_leaves_the_class_leaves_its_race_until_brought_back(school, pupils, wait):
    race = school.submit("race/").url
    ada, bo, _cy = (Runner.joining(pupil, race) for pupil in pupils)
    start(school.teacher, race, wait)
    ada.read().solve()
    bo.read().solve(2)

    school.act("remove", "Bo Sample")
    assert code_of(bo.send(best_move(bo))) == (409, "time_up")
    assert (standing(race)["racers"], standing(race)["total"]) == (2, 1)

    school.act("restore", "Bo Sample")
    bo.read().solve()
    assert (standing(race)["racers"], standing(race)["total"]) == (3, 4)


def test_afterwards_the_teacher_sees_who_found_what_hard(school, pupils, wait):
    race = school.submit("race/").url
    ada, bo, _cy = (Runner.joining(pupil, race) for pupil in pupils)
    start(school.teacher, race, wait)
    ada.read().solve(3)
    bo.read().solve().send(slip(bo))
    wait(60)

    report = school.teacher.get(f"{race}report/").context

    assert [(one.name, one.hardest and one.hardest.number) for one in report["racers"]] == [
        ("Cy Sample", None),
        ("Bo Sample", 2),
        ("Ada Sample", None),
    ]
    assert [(one.example.number, one.slipped, one.tried) for one in report["stumbles"]] == [
        (2, 1, 2)
    ]
    assert "Better" in school.teacher.page(f"{bo.page}2/")
    assert pupils[0].get(f"{bo.page}2/").status_code == 404
    assert f"{race}report/" in school.teacher.page(f"{school.url}leaderboard/")
    school.submit("archive/", {"archived": "yes"})
    assert "Bo Sample" in school.teacher.page(f"{race}report/")
    assert act(school.teacher, race, "rematch").status_code == 409


def test_races_go_with_their_class_and_with_age(school, pupils, race, wait):
    Runner.joining(school.joined_by(), school.submit("race/").url)
    school.submit("archive/", {"archived": "yes"})
    school.submit("delete/", {"name": "Sample class", "confirm": "yes", "confirmed": "yes"})
    assert [one.get_absolute_url() for one in Race.objects.all()] == [race]

    wait(91 * 24 * 3600)
    call_command("prune", stdout=StringIO())
    assert (Race.objects.count(), Rush.objects.count()) == (0, 0)


def test_a_move_on_its_way_when_the_host_ends_the_race_counts(member, race, wait):
    friend = Runner.joining(Visitor(), race)
    start(member, race, wait)
    friend.read()
    wait(20)
    act(member, race, "end")
    wait(1)

    assert friend.send(*friend.solution(), ms=19_000).status_code == 200
    assert code_of(friend.send(best_move(friend), ms=20_500)) == (409, "time_up")
    assert standing(race)["total"] == 1


def test_a_class_has_one_race_at_a_time_and_each_leads_to_the_next(school, pupils, wait):
    first = school.submit("race/").url
    start(school.teacher, first, wait)
    wait(60)

    second = school.submit("race/").url

    assert second == f"/race/{standing(first)['rematch']}/"
    assert act(school.teacher, first, "rematch").url == invitation(pupils[0]) == second


def test_the_goal_grows_with_those_who_join_after_the_start(school, pupils, wait):
    race = school.submit("race/").url
    start(school.teacher, race, wait, mode="together", minutes=2)
    goals = []
    for pupil, seconds in zip(pupils, (0, 0, 60), strict=True):
        wait(seconds)
        Runner.joining(pupil, race)
        goals.append(standing(race)["goal"])

    assert goals == [6, 12, 15]


def test_a_player_who_is_hidden_later_loses_their_name_in_a_race(member, race, guest):
    User.objects.update(hidden=True)

    assert "member" not in guest.page(f"{race}names/")


def test_a_lobby_goes_with_its_host(member, race):
    member.user.delete()

    assert standing(race)["phase"] == "over"


@pytest.mark.parametrize("removed_in_lobby", [True, False])
def test_someone_removed_by_mistake_is_let_back_in(member, race, wait, removed_in_lobby):
    friend = Runner.joining(Visitor(), race)
    if removed_in_lobby:
        act(member, race, remove="1", **SETTINGS | {"difficulty": "hard"})
        assert standing(race)["difficulty"] == "hard"
    start(member, race, wait)
    act(member, race, remove="1")

    act(member, race, let_in="1")

    assert friend.read().solve()["ms_left"] == 60_000
    assert (standing(race)["total"], standing(race)["goal"]) == (1, 6)


def test_a_racer_who_is_removed_takes_their_share_of_the_goal(school, pupils, wait):
    race = school.submit("race/").url
    runners = [Runner.joining(pupil, race) for pupil in pupils]
    start(school.teacher, race, wait, mode="together", minutes=2)
    runners[1].read().solve(2)
    wait(60)
    figures = []

    for change in ("remove", "remove", "let_in"):
        act(school.teacher, race, **{change: "1"})
        figures.append((standing(race)["total"], standing(race)["goal"]))

    assert figures == [(0, 12), (0, 12), (2, 18)]


def test_a_latecomer_who_is_removed_takes_only_what_they_added(school, pupils, wait):
    race = school.submit("race/").url
    for pupil in pupils[:2]:
        Runner.joining(pupil, race)
    start(school.teacher, race, wait, mode="together", minutes=3)
    wait(160)
    Runner.joining(pupils[2], race)
    assert standing(race)["goal"] == 19

    act(school.teacher, race, remove="2")

    assert standing(race)["goal"] == 18


def test_the_rush_page_leads_back_to_a_race_until_it_is_over(member, race, wait):
    friend = Visitor()
    friend.submit(race)

    def offered():
        return [race in one.page("/rush/") for one in (member, friend, Visitor())]

    assert offered() == [True, True, False]
    start(member, race, wait)
    assert offered() == [True, True, False]
    wait(61)
    assert offered() == [False, False, False]


def test_a_rematch_that_was_called_off_is_not_offered(member, race):
    second = act(member, race, "rematch").url
    assert standing(race)["rematch_is_open"]

    act(member, second, "end")
    assert not standing(race)["rematch_is_open"]

    third = act(member, second, "rematch").url
    assert standing(race)["rematch_is_open"]

    act(member, third, "end")
    assert not standing(race)["rematch_is_open"]


def test_the_projector_speaks_to_the_class_in_its_language(school, wait):
    Classroom.objects.update(language="ja-hira")
    pupil, race = school.pupil(), school.submit("race/").url.removesuffix("projector/")
    pupil.submit(race)

    projected = school.teacher.page(f"{race}projector/")

    assert ("Call it off" in projected, "「はいる」" in projected) == (True, True)
    assert school.teacher.get(f"{race}names/").json() == pupil.get(f"{race}names/").json()


def test_a_student_who_was_removed_is_not_reported_as_absent(school, pupils, wait):
    race = school.submit("race/").url.removesuffix("projector/")
    for pupil in pupils[:2]:
        pupil.submit(race)
    start(school.teacher, race, wait)
    act(school.teacher, race, remove=0)
    act(school.teacher, race, "end")

    page = school.teacher.page(f"{race}report/")

    assert "Did not take part: Cy Sample<" in page
    assert "Removed from the race: Ada Sample<" in page


@pytest.mark.parametrize("simple", [False, True])
def test_simple_mode_shows_no_place(school, pupils, wait, simple):
    Classroom.objects.update(simple_mode=simple)
    race = school.submit("race/").url.removesuffix("projector/")
    pupils[0].submit(race)
    start(school.teacher, race, wait)

    assert ('data-live="place"' in pupils[0].page(race)) is not simple

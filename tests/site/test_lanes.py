"""Requests wait in order, and one that finds no room is told so kindly and changes nothing."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from hanoi_site.serving import health
from puzzles.classrooms.membership import card_progress, managed
from puzzles.classrooms.models import Classroom
from puzzles.guards import heavy_work, lanes
from puzzles.guards.lanes import Lane
from tests.school import School
from tests.site.test_faults import wait_until
from tests.visitors import Visitor


@pytest.fixture
def pool():
    with ThreadPoolExecutor(8) as threads:
        yield threads


def join_queue(pool, lane, allowance=1):
    ahead = lane.waiting
    outcome = pool.submit(lane.enter, allowance)
    wait_until(lambda: lane.waiting > ahead)
    return outcome


def test_a_lane_calls_those_who_wait_in_their_order(pool):
    lane = Lane(1, room=3, patience=30)
    assert lane.enter()
    waiting = [join_queue(pool, lane) for _ in range(3)]

    for place, outcome in enumerate(waiting, start=1):
        lane.leave()
        assert outcome.result()
        assert lane.waiting == 3 - place


def test_a_full_queue_turns_pages_away_before_forms(pool):
    lane = Lane(1, room=1, patience=30)
    lane.enter()
    page = join_queue(pool, lane)

    assert not lane.enter()
    form = join_queue(pool, lane, allowance=2)
    assert not lane.enter(allowance=2)
    lane.leave()
    lane.leave()
    assert page.result()
    assert form.result()


def test_one_who_gave_up_takes_no_place():
    lane = Lane(1, room=1, patience=0.01)
    lane.enter()

    assert not lane.enter()
    lane.leave()
    assert lane.waiting == 0
    assert lane.enter()


def test_pages_go_one_at_a_time_while_a_move_waits(pool):
    moves = Lane(1, room=1, patience=30)
    pages = Lane(2, room=0, patience=0, gives_way_to=moves)
    moves.enter()
    move = join_queue(pool, moves)

    assert [pages.enter(), pages.enter()] == [True, False]
    moves.leave()
    assert move.result()
    assert pages.enter()


@pytest.fixture
def fill(monkeypatch):
    monkeypatch.setattr(health, "_failed_at", float("-inf"))

    def leave_no_room(lane):
        monkeypatch.setattr(lane, "width", 0)
        monkeypatch.setattr(lane, "room", 0)

    return leave_no_room


@pytest.mark.parametrize(("language", "words"), [("en", "Working…"), ("ja", 'lang="ja"')])
def test_a_page_with_no_room_comes_back_by_itself_and_needs_no_database(
    member, fill, django_assert_num_queries, language, words
):
    fill(lanes.PAGES)

    with django_assert_num_queries(0):
        reply = member.get("/", headers={"Accept-Language": language})

    assert reply.status_code == 503
    assert words in reply.text
    assert 2 <= int(reply["Refresh"]) == int(reply["Retry-After"]) <= 5
    assert "no-store" in reply["Cache-Control"]


def test_a_form_with_no_room_does_nothing_and_is_not_refreshed_into_a_get(member, fill):
    fill(lanes.PAGES)

    reply = member.submit("/classes/", {"name": "Sample", "time_zone": "UTC", "language": "en"})

    assert reply.status_code == 503
    assert "Refresh" not in reply
    assert "data-posted" in reply.text
    assert not Classroom.objects.exists()


@pytest.mark.parametrize(("origin", "held"), [("http://testserver", 1), ("http://example.org", 0)])
def test_the_busy_page_holds_a_form_to_send_again_only_if_it_was_ours(guest, fill, origin, held):
    fill(lanes.PAGES)
    kind = "application/x-www-form-urlencoded"

    reply = guest.submit("/card/", 'token="><b>', content_type=kind, headers={"Origin": origin})

    assert reply.text.count('name="token" value="&quot;&gt;&lt;b&gt;"') == held


def test_play_and_the_health_check_go_on_when_no_page_has_room(member, fill):
    fill(lanes.PAGES)
    fill(lanes.SLOW_WORK)

    assert member.play(1, "AB")["moves"] == 1
    assert member.get("/healthz").status_code == 200
    assert member.get("/card/").status_code == 200
    assert member.get("/api/me").json()["error"]["code"] == "busy"


def test_a_queue_that_an_outage_has_filled_names_the_outage(guest, fill):
    fill(lanes.PAGES)
    health.note_outage()

    assert "cannot reach its database" in guest.get("/").text
    assert guest.get("/api/me").json()["error"]["code"] == "unavailable"


def test_only_a_long_check_needs_the_slow_lane(guest, fill, monkeypatch):
    # Nothing queues inside a transaction, and this test has one around it.
    monkeypatch.setattr(heavy_work, "connection", SimpleNamespace(in_atomic_block=False))
    fill(lanes.SLOW_WORK)

    short, long = (guest.submit("/check/", {"text": "A -> C\n" * lines}) for lines in (1, 2000))

    assert short.status_code == 200
    assert long.status_code == 429
    assert long["X-Hanoi-Busy"]


@pytest.fixture
def school(member, monkeypatch):
    monkeypatch.setattr(heavy_work, "connection", SimpleNamespace(in_atomic_block=False))
    monkeypatch.setattr(managed, "MOST_CARDS_AS_SLOW_WORK", 1)
    return School(member)


def test_slow_work_has_its_lane_while_many_cards_are_made(school, monkeypatch, pool):
    monkeypatch.setattr(lanes.SLOW_WORK, "room", 0)
    let_in = []

    def do_slow_work():
        let_in.append(lanes.enter(lanes.SLOW_WORK))
        lanes.leave()

    monkeypatch.setattr(card_progress, "note", lambda *_: pool.submit(do_slow_work).result())

    assert len(school.add("Ada Sample\nBen Sample")) == 2
    assert let_in == [True, True]


def test_cards_that_have_been_made_are_shown_even_if_the_slow_lane_has_filled(
    school, monkeypatch, fill
):
    monkeypatch.setattr(card_progress, "note", lambda *_: fill(lanes.SLOW_WORK))

    assert len(school.add("Ada Sample\nBen Sample")) == 2


@pytest.mark.parametrize("path", ["/", "/no-such-page/", "/api/levels/none", "/classes/"])
def test_every_kind_of_reply_gives_its_place_back(db, monkeypatch, path):
    monkeypatch.setattr(lanes.PAGES, "width", 1)
    monkeypatch.setattr(lanes.PAGES, "room", 0)

    Visitor().get(path)

    assert Visitor().get("/").status_code == 200

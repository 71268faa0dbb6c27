from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from itertools import pairwise

import pytest

from puzzles.daily.services import level_of
from puzzles.engine.position import is_tower
from puzzles.levels.days import site_day
from puzzles.levels.models import Level
from tests.visitors import RemoteVisitor, Visitor, optimal_moves

TODAY = "daily-2026-12-25"


def start(visitor, path="/daily/"):
    url = visitor.submit(path).headers["Location"]
    return visitor.get(f"/api/attempts/{url.split('=')[1]}").json()


def finish(visitor, attempt, extra=0):
    moves = optimal_moves(attempt["position"], visitor.level(attempt["level"])["goal"])
    visitor.send(attempt, *[moves[0], "undo"] * extra, *moves, gap_ms=100)
    assert attempt["solved"]
    return attempt


def ranked(visitor, level=TODAY):
    return visitor.get(f"/api/leaderboards/levels/{level}").json()["rows"]


def test_the_week_gets_harder_and_both_ends_are_scattered(db):
    week = [level_of(date(2026, 12, 14) + timedelta(days)) for days in range(7)]

    assert all(easier.optimal < harder.optimal for easier, harder in pairwise(week))
    assert not any(is_tower(level.start) or is_tower(level.goal) for level in week)


def test_the_date_does_not_decide_the_puzzle(db):
    drawn = set()
    for _ in range(3):
        drawn.add(level_of(date(2026, 12, 20)).puzzle)
        Level.objects.exclude(day=None).delete()

    assert len(drawn) == 3


def test_many_processes_get_one_puzzle_and_one_player_one_attempt(site):
    people, one = [RemoteVisitor(site.url) for _ in range(6)], RemoteVisitor(site.url).signed_up()
    day = f"/daily/{site_day() - timedelta(100)}/"

    with ThreadPoolExecutor(6) as pool:
        assert (
            len({a["position"] for a in pool.map(lambda person: start(person, day), people)}) == 1
        )
        assert len({a["id"] for a in pool.map(lambda _: start(one), range(6))}) == 1


def test_the_day_is_the_sites_and_not_the_players(member, settings, clock):
    settings.TIME_ZONE = "Asia/Tokyo"
    member.submit("/accounts/settings/", {"time_zone": "America/Los_Angeles"})
    clock("2026-12-25 15:30")

    assert start(member)["level"] == "daily-2026-12-26"
    assert member.get("/daily/2026-12-27/").status_code == 404


def test_nothing_shows_the_position_before_start(member, clock):
    page = member.page("/daily/")

    assert "data-disk" not in page
    assert member.get(f"/levels/{TODAY}/").url == "/daily/2026-12-25/"
    assert member.get(f"/api/levels/{TODAY}").status_code == 404
    assert member.get(f"/levels/{TODAY}/walkthrough/?frames").status_code == 403
    assert TODAY not in member.get("/api/levels").text


def test_the_clock_runs_from_start(member, clock):
    attempt = start(member)
    clock("2026-12-25 09:02")

    assert member.get(f"/levels/{TODAY}/").context["data"]["board"]["clock_ms"] > 100_000
    finish(member, attempt)
    assert 100_000 < ranked(member)[0]["ms"] < 140_000


def test_only_a_signed_in_players_first_attempt_is_ranked(member, guest, clock):
    first = finish(member, start(member), extra=2)
    finish(member, start(member))
    finish(guest, start(guest))
    guest.signed_up("peeked")
    finish(guest, start(guest))

    assert [(row["name"], row["moves"]) for row in ranked(guest)] == [("member", first["moves"])]
    assert member.me()["points"] == 0


def test_the_walkthrough_opens_on_solving_or_when_the_day_ends(member, guest, clock):
    walkthrough = f"/levels/{TODAY}/walkthrough/"
    finish(member, start(member))
    assert [person.get(walkthrough).status_code for person in (member, guest)] == [200, 403]

    clock("2026-12-26 00:01")
    assert guest.get(walkthrough).status_code == 200


def test_an_attempt_that_crosses_midnight_belongs_to_the_day_it_began(member, clock):
    clock("2026-12-25 23:59")
    attempt = start(member)
    clock("2026-12-26 00:05")
    late = Visitor().signed_up()

    finish(member, attempt)
    finish(late, start(late, "/daily/2026-12-25/"))

    assert [row["name"] for row in ranked(member)] == ["member"]
    assert [person.get("/daily/").context["streak"] for person in (member, late)] == [1, 0]


def test_a_streak_counts_days_in_a_row_and_a_missed_day_ends_it(member, clock):
    streaks = []
    for day in (25, 26, 28):
        clock(f"2026-12-{day} 10:00")
        finish(member, start(member))
        streaks.append(member.get("/daily/").context["streak"])

    assert streaks == [1, 2, 1]


def test_the_shared_result_gives_nothing_away(member, clock):
    finish(member, start(member), extra=1)

    shared = member.page("/daily/").split('id="share"')[1].split("</textarea>")[0]

    assert "★★ Optimal +1" in shared
    assert member.level(TODAY)["start"] not in shared


def test_a_second_attempt_opens_no_help_while_the_ranked_one_is_unfinished(member, clock):
    start(member)

    finish(member, member.start(TODAY))

    assert member.get(f"/levels/{TODAY}/walkthrough/").status_code == 403


def test_a_restart_does_not_reset_the_clock_that_is_ranked(member, clock):
    attempt = start(member)
    clock("2026-12-25 09:02")

    member.send(attempt, "restart")

    assert member.get(f"/api/attempts/{attempt['id']}/board").json()["clock_ms"] > 100_000


def test_the_new_days_page_leads_to_yesterdays_attempt_while_its_grace_lasts(member, clock):
    clock("2026-12-25 23:50")
    address = member.submit("/daily/").url

    clock("2026-12-26 00:10")
    assert address in member.page("/daily/")

    clock("2026-12-26 00:31")
    assert address not in member.page("/daily/")


def test_help_that_opens_during_the_grace_comes_with_a_warning(member, clock):
    warning = "With a hint or the walkthrough, it is not ranked."
    clock("2026-12-25 23:50")
    address = member.submit("/daily/").url
    assert warning not in member.page(address)

    clock("2026-12-26 00:10")
    assert warning in member.page(address)

    clock("2026-12-26 00:31")
    assert warning not in member.page(address)


def test_the_streak_stands_during_the_grace(member, clock):
    finish(member, start(member))
    clock("2026-12-26 23:55")
    start(member)
    clock("2026-12-27 00:05")
    page = member.get("/daily/").context
    assert page["yesterdays"]
    assert page["streak"] == 1

    finish(member, start(member))
    assert member.get("/daily/").context["streak"] == 2


@pytest.mark.parametrize(
    ("day", "status"),
    [("2026-12-25", 201), ("2026-12-20", 201), ("2026-12-26", 404), ("2026-02-30", 404)],
)
def test_the_api_starts_a_day_whose_page_nobody_has_opened(member, clock, day, status):
    assert member.post_json("/api/attempts", {"level": f"daily-{day}"}).status_code == status
    assert Level.objects.exclude(day=None).count() == (status == 201)

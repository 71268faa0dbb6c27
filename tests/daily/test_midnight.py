"""The grace after midnight, pages left open past it, and who is promised a rank."""

import re
from importlib import import_module

import pytest
from django.apps import apps

from accounts.models import User
from puzzles.play.models import Attempt
from puzzles.play.scores import results
from tests.daily.test_daily import TODAY, finish, ranked, start
from tests.forms import form_with
from tests.play.support import rebuild, result

DAY = "/daily/2026-12-25/"
PROMISES = ("Only your first attempt is ranked", "This attempt is ranked", "To be ranked")


def streak(visitor):
    return visitor.get("/daily/").context["streak"]


def promises_rank(page):
    return any(promise in page for promise in PROMISES)


@pytest.mark.parametrize(
    ("solved", "in_time"), [("26 00:29", True), ("26 00:31", False), ("29 10:00", False)]
)
def test_rank_and_streak_need_a_solve_within_the_grace(member, clock, solved, in_time):
    attempt = start(member)
    clock(f"2026-12-{solved}")
    pages = [member.page(DAY), member.page(f"/levels/{TODAY}/")]
    assert [promises_rank(page) for page in pages] == [in_time, in_time]
    assert ("unranked" in pages[0]) != in_time

    finish(member, attempt)

    assert (len(ranked(member)), streak(member)) == (in_time, in_time)
    assert ("more than 30 minutes after" in result(member, attempt)) != in_time
    assert rebuild() == "Nothing changed."


def test_a_late_solve_does_not_repair_a_guests_streak_either(guest, clock):
    abandoned = start(guest)
    clock("2026-12-26 10:00")
    finish(guest, start(guest))

    finish(guest, abandoned)

    assert streak(guest) == 1


def test_the_grace_follows_the_sites_midnight_as_it_was_at_the_start(member, settings, clock):
    settings.TIME_ZONE = "Asia/Tokyo"
    attempt = start(member)
    settings.TIME_ZONE = "UTC"
    clock("2026-12-25 15:31")

    finish(member, attempt)

    assert ranked(member) == []


def test_upgrading_keeps_a_late_solves_rank_and_gives_open_attempts_a_deadline(
    member, guest, clock
):
    solved, unfinished = start(member), start(guest.signed_up("open"))
    Attempt.objects.update(due_at=None)
    clock("2026-12-26 10:00")
    finish(member, solved)

    import_module("puzzles.play.migrations.0003_open_daily_deadlines").set_deadlines(apps, None)
    finish(guest, unfinished)

    assert [row["name"] for row in ranked(member)] == ["member"]
    assert (streak(member), streak(guest), rebuild()) == (1, 0, "Nothing changed.")


@pytest.mark.parametrize("started", [True, False])
def test_a_page_left_open_past_midnight_does_not_spend_the_new_day(member, clock, started):
    first = start(member) if started else None
    action = re.search('<form class="row" method="post" action="(.*?)"', member.page("/daily/"))[1]
    clock("2026-12-26 00:10")

    attempt = start(member, action)

    assert (attempt["level"], attempt == first) == (TODAY, started)
    assert promises_rank(member.page(f"/levels/{TODAY}/")) == started
    finish(member, start(member))
    assert len(ranked(member, "daily-2026-12-26")) == 1


@pytest.mark.parametrize("how", ["branch", "salvage", "resuming"])
def test_kept_play_is_never_a_second_ranked_attempt(member, clock, how):
    first = start(member)
    options = {"branch": {"attempt": first["id"], "seq": 0}, "salvage": {}, "resuming": True}

    finish(member, member.start(TODAY, **{how: options[how]}))

    assert (ranked(member), streak(member)) == ([], 1)
    assert start(member)["id"] == first["id"]


def test_a_branch_has_its_origins_deadline(member, clock):
    first = start(member)
    clock("2026-12-26 10:00")

    finish(member, member.start(TODAY, branch={"attempt": first["id"], "seq": 0}))

    assert streak(member) == 0


def test_a_rank_is_promised_only_to_someone_who_can_get_one(member, guest, school, clock):
    (card,) = school.add("Ada Sample")
    assert [promises_rank(person.page("/daily/")) for person in (member, guest)] == [True, True]

    start(guest)
    assert not promises_rank(guest.page("/daily/"))
    guest.signed_up("peeked")
    member.submit("/accounts/settings/", {"on_leaderboards": ""})

    for person in (member, guest, card.signed_in()):
        assert not promises_rank(person.page("/daily/"))
        start(person)
        assert not promises_rank(person.page("/daily/") + person.page(f"/levels/{TODAY}/"))
    assert "be the first" not in guest.page("/leaderboards/daily/2026-12-24/")


def test_the_open_board_route_does_not_uncover_the_puzzle(member, clock):
    member.page("/daily/")

    assert member.get(f"/api/levels/{TODAY}/board").status_code == 404


def test_a_voided_daily_shows_as_voided_with_nothing_to_share(member, clock):
    finish(member, start(member))

    results.set_voided(Attempt.objects.get(), True)

    page = member.page("/daily/")
    assert "Voided" in page
    assert member.get("/daily/").context["streak"] == 0
    assert 'id="share"' not in page


@pytest.mark.parametrize(("zone", "is_told"), [("America/Los_Angeles", True), ("UTC", False)])
def test_the_deadline_is_given_by_the_players_own_clock(member, clock, zone, is_told):
    User.objects.filter(pk=member.user.pk).update(time_zone=zone)
    told = "By yours, you have until Fri, Dec 25, 2026, 16:30."

    assert (told in member.page(DAY)) is is_told
    board = member.submit(DAY).url
    assert (told in member.page(board)) is is_told
    clock("2026-12-26 00:10")
    assert (told in member.page("/daily/")) is is_told
    assert ("By yours" in member.page("/daily/")) is is_told


@pytest.mark.parametrize(("pressed", "told"), [("25 23:59", False), ("26 00:01", True)])
def test_a_page_left_open_past_midnight_says_that_the_day_has_changed(member, clock, pressed, told):
    form = form_with("was_today", member.page("/daily/"))
    clock(f"2026-12-{pressed}")

    assert ("A new day has begun" in member.submit(DAY, form, follow=True).text) is told


def test_the_walkthrough_is_offered_in_the_grace_with_what_it_costs(member, clock):
    start(member)
    assert "it is not ranked" not in member.page(DAY)

    clock("2026-12-26 00:10")

    assert "With a hint or the walkthrough, it is not ranked." in member.page(DAY)

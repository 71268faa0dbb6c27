"""New bests, the ghost, badges and the profile's chart."""

from datetime import date

from django.utils.html import strip_tags

from puzzles.play.models import Attempt
from puzzles.play.scores import results
from tests.visitors import optimal_moves


def result(visitor, attempt):
    return strip_tags(visitor.page(f"/attempts/{attempt['id']}/result/"))


def badges(visitor):
    shown = visitor.get("/profile/").context["badges"]
    return {badge.name: (badge.progress.done, badge.progress.needed) for badge in shown}


def won(visitor):
    return {name for name, (done, needed) in badges(visitor).items() if done == needed}


def test_a_new_best_says_what_it_gained(member):
    first = member.solve(3, extra=3)
    fewer = member.solve(3, extra=1, gap_ms=2000)
    worse = member.solve(3, extra=2, gap_ms=100)
    faster = member.solve(3, extra=1, gap_ms=1500)
    same = member.solve(3, extra=1, gap_ms=1500)

    assert "New best! 2 moves fewer" in result(member, fewer)
    assert "New best! 4.0 s faster" in result(member, faster)
    for attempt in (first, worse, same):
        assert "New best" not in result(member, attempt)


def test_the_ghost_is_the_best_run_without_help(member):
    assert member.get("/api/levels/3/ghost").json() == {"frames": []}
    member.solve(3, before=["hint"])
    member.solve(3, extra=2)
    member.solve(3, extra=1)

    frames = member.get("/api/levels/3/ghost").json()["frames"]

    assert frames[:2] == [
        {"ms": 0, "position": "AAC", "moves": 1},
        {"ms": frames[1]["ms"], "position": "AAA", "moves": 1},
    ]
    assert frames[-1] == {"ms": 8000, "position": "CCC", "moves": 8}
    assert [frame["ms"] for frame in frames] == sorted(frame["ms"] for frame in frames)


def test_an_undo_in_a_run_that_arrived_all_at_once_keeps_its_place_in_time(member):
    member.play(3, "AB", "BC", "undo", "undo", *optimal_moves("AAA"))

    frames = member.get("/api/levels/3/ghost").json()["frames"]

    assert [frame["ms"] for frame in frames[:5]] == [0, 1000, 1000, 1000, 4000]


def test_there_is_no_ghost_of_someone_else_or_where_help_is_off(school, guest):
    pupil = school.pupil()
    pupil.solve(3)
    school.assign("3", help_allowed=False)

    assert guest.get("/api/levels/3/ghost").json() == {"frames": []}
    assert pupil.get("/api/levels/3/ghost").json()["error"]["code"] == "help_withheld"


def test_a_newcomer_has_a_dozen_badges_to_win(member):
    assert len(badges(member)) == 12
    assert won(member) == set()


def test_a_chapter_s_badges_come_with_the_solve_that_wins_them(member):
    member.solve(1, extra=1)
    member.solve(2)
    assert badges(member)["Chapter done"] == (2, 3)

    last_level = member.solve(3)
    third_star = member.solve(1)

    assert "Chapter done" in result(member, last_level)
    assert "Perfect chapter" not in result(member, last_level)
    assert "Perfect chapter" in result(member, third_star)
    assert "Better than before" in result(member, third_star)
    assert "New badge" not in result(member, member.solve(1))


def test_the_whole_journey_wins_every_badge_of_the_map(member):
    member.solve(1, extra=1)
    for level in range(1, 31):
        member.submit(f"/levels/{level}/unlock/")
        member.solve(level)
    assert badges(member)["Every rule set"] == (1, 4)
    for rules in ("cyclic", "adjacent", "four-pegs"):
        member.solve(f"{rules}-1")

    assert set(badges(member)) - won(member) == {"Daily solver", "A week's streak"}


def test_a_voided_run_wins_nothing(member):
    member.solve(1)
    assert won(member) == {"First tower", "No move wasted"}

    results.set_voided(Attempt.objects.get(), True)

    assert won(member) == set()


def test_a_week_s_streak_needs_seven_days_in_a_row_and_then_stays(clock, member):
    def solve_on(day):
        clock(f"2027-01-{day:02} 09:00")
        member.submit("/daily/")
        return member.solve(f"daily-2027-01-{day:02}")

    for day in (1, 2, 4, 5, 6, 7, 8, 9):
        solve_on(day)
    assert badges(member)["A week's streak"] == (6, 7)

    assert "A week&#x27;s streak" in result(member, solve_on(10))
    clock("2027-02-01 09:00")
    assert {"Daily solver", "A week's streak"} <= won(member)


def test_the_profile_has_best_times_and_a_chart_by_day(clock, member):
    member.solve(2, extra=1)
    member.solve(1)
    clock("2026-12-27 09:00")
    member.solve(2, gap_ms=500)

    profile = member.get("/profile/")

    assert [(bar.day, bar.solved, bar.perfect) for bar in profile.context["bars"]] == [
        (date(2026, 12, 25), 2, 1),
        (date(2026, 12, 27), 2, 2),
    ]
    assert [best.level_id for best in profile.context["bests"]] == ["1", "2"]
    assert "0:04.000" in profile.text

from io import StringIO

import pytest
from django.core.management import call_command

from accounts.models import User
from puzzles.leaderboards import queries
from puzzles.play.models import Attempt, BestResult, Total
from tests.leaderboards.test_level_board import board, ranking
from tests.visitors import Visitor


def rows(visitor, path):
    return [(row.rank, row.name) for row in visitor.get(path).context["board"].rows]


def rebuild():
    out = StringIO()
    call_command("rebuild_results", stdout=out)
    return out.getvalue().strip()


def test_overall_is_by_points_ever_earned_then_extra_moves_then_time(guest):
    runs = {"slow": (1, 900), "wasteful": (2, 100), "quick": (1, 500), "twin": (1, 500)}
    for name, (extra, gap_ms) in runs.items():
        Visitor().signed_up(name).solve(1, extra, gap_ms=gap_ms)
    spender = Visitor().signed_up("spender")
    spender.solve(1)
    spender.solve(2)
    spender.post_json("/api/levels/25/unlock")

    assert rows(guest, "/leaderboards/") == [
        (1, "spender"),
        (2, "quick"),
        (2, "twin"),
        (4, "slow"),
        (5, "wasteful"),
    ]


def test_an_impossibly_fast_run_wins_no_tie(member, guest):
    guest.signed_up("bot").solve(16, gap_ms=1)
    member.solve(16)

    assert rows(guest, "/leaderboards/") == [(1, "member"), (2, "bot")]


def test_this_week_begins_on_monday_in_the_sites_zone(member, guest, settings, clock):
    settings.TIME_ZONE = "Asia/Tokyo"
    clock("2026-12-27 14:50")
    member.solve(1)
    guest.signed_up("idle").solve(1)
    clock("2026-12-27 15:10")
    member.solve(2, extra=1)

    (row,) = member.get("/leaderboards/week/").context["board"].rows

    assert (row.name, row.points, row.moves) == ("member", 10, 1)


@pytest.mark.parametrize(
    "path", ["/leaderboards/", "/leaderboards/week/", "/leaderboards/levels/1/"]
)
def test_pages_and_around_me_agree_with_the_whole_ranking_through_ties(db, monkeypatch, path):
    people = [Visitor().signed_up(f"p{number}") for number in range(11)]
    for number, person in enumerate(people):
        person.solve(1, gap_ms=1000 + number // 4 * 100)
    whole = [(1 + number // 4 * 4, f"p{number}") for number in range(11)]
    monkeypatch.setattr(queries, "PAGE_ROWS", 3)
    monkeypatch.setattr(queries, "NEIGHBOURS", 2)

    assert [row for page in range(1, 6) for row in rows(people[0], f"{path}?page={page}")] == whole
    for number, person in enumerate(people):
        assert rows(person, f"{path}?around=me") == whole[max(number - 2, 0) : number + 3]
        assert person.get(path).context["board"].you.rank == whole[number][0]


def test_a_row_opens_its_replay_once_you_have_solved_the_level(member, guest):
    replay = f"/replays/{member.solve(1)['id']}/"
    assert replay not in guest.page("/leaderboards/levels/1/")
    assert guest.get(replay).status_code == 403

    guest.solve(1, extra=3)

    assert replay in guest.page("/leaderboards/levels/1/")
    assert guest.get(replay).status_code == 200


def test_opting_out_takes_a_player_off_every_board_until_they_opt_in(member, guest):
    replay = f"/replays/{member.solve(1)['id']}/"
    guest.solve(1)

    member.submit("/accounts/settings/", {"language": ""})
    member.solve(2)
    assert (ranking(guest, 1), ranking(guest, 2), rows(guest, "/leaderboards/")) == ([], [], [])
    assert guest.get(replay).status_code == 404

    member.submit("/accounts/settings/", {"on_leaderboards": "on"})
    assert ranking(guest, 2) == rows(guest, "/leaderboards/week/") == [(1, "member")]


def test_an_admin_hides_a_player_who_cannot_undo_it(member, admin_client):
    member.solve(1)
    form = {"username": "member", "is_active": "on", "on_leaderboards": "on", "hidden": "on"}

    admin_client.post(f"/admin/accounts/user/{member.user.pk}/change/", form)
    member.submit("/accounts/settings/", {"on_leaderboards": "on", "hidden": ""})

    assert User.objects.get(username="member").hidden
    assert (ranking(member), rows(member, "/leaderboards/")) == ([], [])


def test_a_voided_result_gives_way_to_the_next_best(member, admin_client):
    member.solve(1, extra=2)
    chosen = {"_selected_action": member.solve(1)["id"]}

    admin_client.post("/admin/play/attempt/", {"action": "void", **chosen})
    assert (board(member)["you"]["moves"], rebuild()) == (7, "Nothing changed.")

    admin_client.post("/admin/play/attempt/", {"action": "reinstate", **chosen})
    assert board(member)["you"]["moves"] == 5


def test_the_demo_works_where_teachers_need_approval(db, settings):
    settings.HANOI_TEACHERS_NEED_APPROVAL = True
    printed = StringIO()

    call_command("demo", stdout=printed)

    assert "Sample student" in printed.getvalue()


def test_rebuilding_changes_nothing_on_a_healthy_site(db):
    call_command("demo", stdout=StringIO())
    player = Visitor()
    player.solve(1, before=["hint"])
    player.play(3, "AB", "restart", "AC", "undo")
    player.signed_up().solve("cyclic-2", extra=1)
    player.submit("/daily/")
    before = [list(model.objects.order_by("pk").values()) for model in (Attempt, BestResult, Total)]

    assert rebuild() == "Nothing changed."
    assert [list(m.objects.order_by("pk").values()) for m in (Attempt, BestResult, Total)] == before


def test_rebuilding_mends_what_is_wrong_from_the_logs(member):
    member.solve(1, extra=1)
    Attempt.objects.update(moves=5)
    BestResult.objects.all().delete()
    Total.objects.update(score=0)

    assert rebuild() == "Mended attempts: 1, best results: 1, totals: 1."
    assert board(member)["you"]["moves"] == 6


def test_help_wins_no_tie_and_a_voided_run_earns_no_rank(member, guest, admin_client):
    guest.signed_up("helped").solve(1, before=["hint"])
    unaided = member.solve(1, extra=1)
    assert rows(guest, "/leaderboards/") == [(1, "member"), (2, "helped")]

    admin_client.post("/admin/play/attempt/", {"action": "void", "_selected_action": unaided["id"]})

    assert rows(guest, "/leaderboards/") == rows(guest, "/leaderboards/week/") == [(1, "helped")]


@pytest.mark.parametrize("day", ["2000-01-01", "2999-01-01", "2026-02-30"])
def test_a_day_without_a_puzzle_has_no_board(guest, day):
    assert guest.get(f"/leaderboards/daily/{day}/").status_code == 404

from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.play.models import Attempt, Player
from tests.visitors import Visitor


def count_queries(visitor, path):
    with CaptureQueriesContext(connection) as queries:
        visitor.page(path)
    return len(queries)


def test_viewing_pages_creates_no_attempt_and_no_guest(guest):
    for path in ("/", "/levels/1/", "/levels/6/", "/leaderboards/", "/api/levels"):
        guest.page(path)

    assert (Attempt.objects.count(), Player.objects.count()) == (0, 0)


def test_an_unfinished_attempt_resumes_on_another_device(member):
    member.play(3, "AC", "AB")
    tablet = Visitor()
    tablet.sign_in("member")

    assert 'data-position="ABC"' in tablet.page("/levels/3/")


def test_a_solved_level_opens_at_its_start(member):
    member.play(1, "CA")
    member.solve(1)

    assert 'data-position="BAC"' in member.page("/levels/1/")


def test_the_map_continues_with_the_unfinished_game_or_else_the_next_level(member):
    member.solve(1)
    assert member.get("/").context["next"].level.id == "2"

    member.play(8, "AB")
    assert member.get("/").context["next"].level.id == "8"


def test_the_map_and_profile_ask_no_more_of_the_database_as_play_goes_on(member):
    member.solve(1)
    assert "more levels are open" in member.page("/")
    before = [count_queries(member, path) for path in ("/", "/profile/")]
    for level in range(2, 9):
        member.solve(level)

    assert [count_queries(member, path) for path in ("/", "/profile/")] == before


def test_the_profile_leads_to_each_attempts_moves(member):
    attempt = member.play(3, "AC", "undo")

    assert f"/attempts/{attempt['id']}/" in member.page("/profile/")
    history = member.page(f"/attempts/{attempt['id']}/")
    assert "Disk 1 from A to C." in history
    assert "Undo" in history


def test_the_result_says_why_a_run_is_not_ranked(member):
    def result(attempt):
        return member.page(f"/attempts/{attempt['id']}/result/")

    assert "because it used help" in result(member.solve(1, before=["hint"]))
    assert "over 15 moves a second" in result(member.solve(16, gap_ms=1))
    assert "Your rank on this level: 1" in result(member.solve(1))


def test_a_form_sent_twice_moves_once(guest):
    page = guest.get("/levels/3/").context
    form = {
        "player": page["data"]["player"],
        "attempt": page["attempt"].id,
        "fresh": page["fresh_id"],
        "seq": 0,
        "held": "A",
        "peg": "C",
    }

    guest.submit("/levels/3/press/", form)
    guest.submit("/levels/3/press/", form)

    assert (Attempt.objects.get().position, Attempt.objects.get().moves) == ("AAC", 1)

import json
from io import StringIO

import pytest
from django.core.management import call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import User
from puzzles.engine.rulesets import CLASSIC
from puzzles.play.fast_move import shortcut
from puzzles.rush import bests, rules, runs, upkeep
from puzzles.rush.models import DERIVED_FIELDS, Rush
from tests.play.test_concurrency import at_once
from tests.rush.support import Runner, best_move, code_of, slip
from tests.site.test_kana import hard_kanji, in_kana
from tests.visitors import PASSWORD, RemoteVisitor, Visitor, optimal_moves


def ran(visitor, wait, score, slips=0):
    runner = Runner(visitor)
    wait(60)
    for _ in range(slips):
        runner.send(slip(runner))
    return runner.solve(score).finish()


def board(period=""):
    rows = Visitor().get(f"/leaderboards/rush/{period}").context["board"].rows
    return [(row.rank, row.name, row.points) for row in rows]


def test_a_combo_adds_time_and_a_slip_costs_it(guest, wait):
    runner = Runner(guest)
    assert (runner["seq"], runner["score"], runner["ms_left"], runner["over"]) == (
        0,
        0,
        180_000,
        False,
    )

    wait(10)
    runner.solve(3)
    assert (runner["score"], runner["combo"], runner["ms_left"]) == (3, 8, 172_000)
    runner.send(slip(runner))
    assert (runner["score"], runner["combo"], runner["ms_left"]) == (3, 0, 169_000)


@pytest.mark.parametrize("by_short_path", [True, False])
def test_repeats_gaps_and_illegal_moves_are_answered_as_on_an_attempt(
    guest, monkeypatch, by_short_path
):
    if not by_short_path:
        monkeypatch.delitem(shortcut.games, "rushes")
    runner = Runner(guest)
    first, other = runner.solution(), slip(runner)

    assert [runner.send(*first, seq=0).status_code for _ in range(2)] == [200, 200]
    assert code_of(runner.send(other, seq=0)) == (409, "out_of_sync")
    assert code_of(runner.send(best_move(runner), seq=3)) == (409, "out_of_sync")
    assert code_of(runner.send(best_move(runner), "AA", "AB")) == (422, "same_peg")
    undo = guest.post_json(f"{runner.url}/steps", {"seq": 3, "steps": [{"action": "undo"}]})
    assert (undo.status_code, runner.read()["seq"], runner["score"]) == (400, 3, 1)


def test_a_run_is_its_players_alone(guest, member):
    runner = Runner(member)
    body = {"seq": 0, "steps": [{"action": "move", "move": best_move(runner)}]}

    replies = [
        guest.get(runner.url),
        guest.get(runner.page),
        guest.post_json(f"{runner.url}/steps", body),
    ]

    assert [reply.status_code for reply in replies] == [404] * 3
    assert Rush.objects.get().seed not in member.page(runner.page)


@pytest.mark.parametrize(
    ("arrives", "made_ms", "counts"),
    [
        (179.9, None, True),
        (180, None, False),
        (184.9, 179_000, True),
        (181, 180_500, False),
        (185, 1, False),
    ],
)
def test_how_late_a_move_may_arrive(guest, wait, arrives, made_ms, counts):
    runner = Runner(guest)
    wait(arrives)

    reply = runner.send(*runner.solution(), ms=made_ms)

    assert runner["score"] == counts
    assert reply.status_code == 200 if counts else code_of(reply) == (409, "time_up")


def test_a_result_that_was_shown_is_final_but_a_repeat_is_still_accepted(guest, wait):
    runner = Runner(guest)
    moves = runner.solution()
    runner.send(*moves)
    wait(181)

    assert (runner.read()["over"], runner["ms_left"]) == (True, 0)
    assert code_of(runner.send(best_move(runner), ms=100)) == (409, "time_up")
    assert runner.send(*moves, seq=0).status_code == 200


def test_no_move_counts_in_the_countdown_and_the_page_resumes_the_run(guest, wait):
    page = guest.submit("/rush/").url
    runner = Runner(guest, page.split("/")[2])

    assert code_of(runner.send(best_move(runner))) == (409, "not_started")
    assert guest.submit("/rush/").url == guest.get("/rush/").url == page
    wait(3)
    assert runner.solve()["ms_left"] == 180_000


ACTIONS = st.lists(
    st.tuples(
        st.sampled_from([0, 0, 1, 20, 70]), st.integers(0, 9), st.integers(-2, 1), st.booleans()
    ),
    max_size=25,
)


@settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck), derandomize=True)
@given(actions=ACTIONS)
def test_the_log_gives_the_score_and_clock_whatever_two_tabs_send(guest, wait, actions):
    tabs = [Runner(guest)]
    tabs.append(Runner(guest, tabs[0]["id"]))
    elapsed = 0
    for seconds, choice, seq_error, second_tab in actions:
        tab, before = tabs[second_tab], Rush.objects.get(pk=tabs[0]["id"])
        options = [one.move for one in CLASSIC.options(tab["position"])]
        moves = tab.solution()[: choice - 2] if choice > 2 else [options[choice % len(options)]]
        wait(seconds)
        elapsed += 1000 * seconds
        reply = tab.send(*moves, seq=max(0, tab["seq"] + seq_error * (choice == 9)))

        stored = Rush.objects.get(pk=tab["id"])
        again, puzzles = rules.replay(stored)
        assert all(getattr(again, name) == getattr(stored, name) for name in DERIVED_FIELDS)
        assert stored.log.startswith(before.log)
        assert elapsed < before.ends_ms or stored.log == before.log
        assert reply.status_code != 200 or "".join(moves) in stored.log
        solved = sum(ends_on_goal(played) for played in puzzles)
        left = 180_000 + stored.added_ms - 3000 * sum(len(one.slips) for one in puzzles) - elapsed
        assert (tab["score"], tab["ms_left"]) == (solved, max(0, left))


def ends_on_goal(played):
    position = played.puzzle.start
    for move in played.moves:
        position = CLASSIC.play(position, move)
    return position == played.puzzle.goal


def test_tabs_that_send_at_the_same_moment_cannot_double_a_score(site):
    runner = Runner(RemoteVisitor(site.url))
    for score in range(1, 6):
        body = {
            "seq": runner["seq"],
            "steps": [{"action": "move", "move": m} for m in runner.solution()],
        }

        replies = at_once(
            6, lambda _, body=body: runner.visitor.post_json(f"{runner.url}/steps", body)
        )

        assert {reply.json()["score"] for reply in replies} == {runner.read()["score"]} == {score}


def test_the_same_score_is_a_new_best_only_with_fewer_slips(member, wait):
    runs = [ran(member, wait, 2, slips=slips) for slips in (1, 0, 0)]

    assert "New best!" in member.page(runs[1].page)
    assert "New best!" not in member.page(runs[2].page)


def test_the_result_compares_with_the_best_and_opens_each_slip(member, wait):
    ran(member, wait, 2)
    better = ran(member, wait, 3, slips=1)
    worse = ran(member, wait, 1)

    page = member.page(better.page)
    review = member.page(f"{better.page}1/?step=0")

    assert "New best! +1" in page
    assert f"{better.page}1/?step=0" in page
    assert ("Better" in review, "Your best: 3" in member.page(worse.page)) == (True, True)
    assert Visitor().get(f"{better.page}1/").status_code == 404
    assert member.get(f"{Runner(member).solve().page}1/").status_code == 404


def test_the_boards_turn_over_at_midnight_and_on_monday(member, wait):
    other = Visitor().signed_up("other")
    ran(member, wait, 3)
    ran(other, wait, 3, slips=1)
    assert board() == [(1, "member", 3), (2, "other", 3)]

    wait(24 * 3600)
    ran(member, wait, 1)
    assert (board(), board("week/")[0]) == ([(1, "member", 1)], (1, "member", 3))
    wait(48 * 3600)
    assert (board(), board("week/"), len(board("all/"))) == ([], [], 2)


def test_a_run_whose_page_was_shut_still_reaches_the_board(member, wait):
    runner = Runner(member)
    wait(20)
    runner.solve(2)
    assert board() == []

    wait(170)
    assert board() == [(1, "member", 2)]


def test_the_boards_follow_pace_opting_out_hiding_voiding_and_managed_accounts(
    member, school, wait
):
    ran(school.pupil(), wait, 5)
    too_fast = Runner(member).solve(6).finish()
    ran(member, wait, 2)
    best = ran(member, wait, 4)
    assert (board(), "not ranked" in member.page(too_fast.page)) == ([(1, "member", 4)], True)

    admin = Visitor()
    admin.client.force_login(User.objects.create_superuser("sample-admin"))
    assert admin.get(f"/admin/rush/rush/{best['id']}/change/").status_code == 200
    admin.submit("/admin/rush/rush/", {"action": "void", "_selected_action": best["id"]})
    assert (board(), "voided" in member.page(best.page)) == ([(1, "member", 2)], True)

    member.submit("/accounts/settings/", {"language": ""})
    assert board() == []
    member.submit("/accounts/settings/", {"on_leaderboards": "on"})
    assert len(board()) == 1
    user = member.user
    user.hidden = True
    user.save()
    assert board() == []


def test_a_guest_keeps_their_best_at_sign_up_and_at_sign_in(member, wait):
    new, returning = Visitor(), Visitor()
    ran(new, wait, 2)
    ran(returning, wait, 3)

    new.signed_up("new")
    returning.sign_in("member")
    assert "Rushes and races: 1." in returning.page("/")
    returning.submit("/profile/guest-progress/", {"answer": "mine"})

    assert board() == [(1, "member", 3), (2, "new", 2)]


def test_runs_do_not_pile_up_but_the_best_stays(member, wait, monkeypatch):
    monkeypatch.setattr(bests, "LATEST_KEPT", 3)
    monkeypatch.setattr(bests, "BEST_KEPT", 1)
    for score in (4, 1, 2, 0, 1):
        ran(member, wait, score)
    assert sorted(Rush.objects.values_list("score", flat=True)) == [0, 1, 2, 4]

    wait(31 * 24 * 3600)
    call_command("prune", stdout=StringIO())
    assert sorted(Rush.objects.values_list("score", flat=True)) == [1, 2, 4]


def test_runs_are_rebuilt_exported_and_deleted_with_the_account(member, wait):
    ran(member, wait, 2)
    Rush.objects.update(score=9)

    call_command("rebuild_results", stdout=StringIO())
    (exported,) = json.loads(member.get("/accounts/data/").text)["rushes"]

    assert board() == [(1, "member", 2)]
    assert [len(puzzle["moves"]) for puzzle in exported["puzzles"]] == [2, 3]
    member.submit("/accounts/delete/", {"password": PASSWORD})
    assert (Rush.objects.count(), board()) == (0, [])


def test_the_pages_are_in_kana(db, wait):
    pupil = in_kana().signed_up()
    done = ran(pupil, wait, 2, slips=1)
    race = pupil.submit("/race/").url
    paths = [
        "/rush/",
        done.page,
        f"{done.page}1/",
        "/leaderboards/rush/",
        race,
        f"{race}projector/",
    ]
    pages = [pupil.page(path) for path in paths] + [pupil.page(Runner(pupil).page)]

    assert [hard_kanji(page) for page in pages] == [""] * len(pages)


@pytest.mark.parametrize(("arrives", "counts"), [(186, True), (240, False)])
def test_waiting_moves_may_use_the_seconds_that_they_earned(guest, wait, arrives, counts):
    runner, moves = Runner(guest), []
    for start, goal in [(runner["position"], runner["goal"]), *runner["upcoming"][:9]]:
        moves += optimal_moves(start, goal)
    wait(arrives)

    runner.send(*moves, ms=179_000)

    assert runner["score"] == 10 * counts


def test_asking_with_no_moves_long_after_the_end_finds_it_over(guest, wait):
    runner = Runner(guest)
    wait(185)

    assert runner.send().json()["over"]


def test_a_move_that_was_read_before_the_run_closed_is_not_stored(guest):
    runner = Runner(guest)
    as_read = Rush.objects.get()
    move = best_move(runner)
    runner.finish()

    rush, refused = runs.record(as_read, 0, [runs.NewMove(move)])

    assert (rush.log, refused.code) == ("", "time_up")


def test_a_voided_run_is_kept_so_that_it_can_be_reinstated(member, wait, monkeypatch):
    monkeypatch.setattr(bests, "LATEST_KEPT", 1)
    best = Rush.objects.get(pk=ran(member, wait, 4)["id"])
    ran(member, wait, 2)
    wait(31 * 24 * 60 * 60)

    bests.set_voided(best, True)
    upkeep.prune_runs(dry_run=False)
    bests.set_voided(best, False)

    assert bests.best_of(bests.finished_runs(best.player)) == best

"""Unsent play, a second device, help that was not shown, and keeping one's place."""

import json
import time
import uuid
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.test_board_network import attempts_of, cut_off, reconnect
from tests.browser.test_lab_sequences import cut_off as cut_off_page
from tests.browser.test_lab_sequences import hold_next, wait_for
from tests.play.support import save_level
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser

MOVES = optimal_moves("AAA")
KEPT = "kept as an attempt of their own"
# Moves that were made a tenth of a second apart, and are handled all at once.
PLAY_FROZEN = """async (pegs) => {
  const presses = [];
  for (const peg of pegs) {
    const code = `Digit${"ABC".indexOf(peg) + 1}`;
    presses.push(new KeyboardEvent("keydown", { code, bubbles: true }));
    const made = performance.now();
    while (performance.now() < made + 50);
  }
  presses.forEach((press) => document.body.dispatchEvent(press));
}"""
# A tab hears of another's writes to storage only between tasks, and this is all one task.
PLAY_AFTER_A_STALL = """(pegs) => void setTimeout(() => {
  localStorage.length;
  const stall = new XMLHttpRequest();
  stall.open("GET", "/stall", false);
  stall.send();
  for (const peg of pegs) {
    const code = `Digit${"ABC".indexOf(peg) + 1}`;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
  }
})"""
FILL_STORAGE = """(free) => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.filler = filler + "x".repeat(size);
      filler = localStorage.filler;
    } catch {}
  }
  localStorage.filler = filler.slice(free);
}"""


@pytest.fixture
def player(site, tab):
    visitor = RemoteVisitor(site.url).signed_up()
    tab.become(visitor)
    return visitor


def come_back_to(tab):
    tab.page.evaluate("dispatchEvent(new Event('focus'))")


@contextmanager
def stalled(tab, pegs):
    """Keep a tab busy for as long as the block lasts, and then have it press these pegs."""
    held = hold_next(tab.page, "**/stall")
    tab.page.evaluate(PLAY_AFTER_A_STALL, pegs)
    request = wait_for(tab.page, held)
    yield
    request.fulfill(body="")


def stored_games(tab):
    return tab.page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':game:'))")


def queue_as_released(tab, level, start, points, **fields):
    """Leave a game in storage exactly as version 0.1 did."""
    pending = [{"step": step, "position": at, "moves": moves} for step, at, moves in points]
    now = time.time() * 1000
    game = {
        "id": str(uuid.uuid4()),
        "player": json.loads(tab.page.locator("#board-data").text_content())["player"],
        "level": level,
        "start": start,
        "stored": False,
        "seq": 0,
        "saved": {"position": start, "moves": 0},
        "pending": pending,
        "position": pending[-1]["position"],
        "moves": pending[-1]["moves"],
        "trail": [step["move"] for step, _at, _moves in points if "move" in step],
        "startedAt": now,
        "clockAt": now,
        "stoppedAt": None,
        "keptAt": now,
        **fields,
    }
    tab.page.evaluate("(g) => localStorage.setItem(`hanoi:game:${g.id}`, JSON.stringify(g))", game)


def move(route, position, moves):
    return {"action": "move", "move": route, "ms": moves * 500}, position, moves


def test_a_solve_made_offline_survives_an_undo_elsewhere_and_keeps_its_place(tab, player):
    attempt = player.play(3, *MOVES[:2])
    cut_off(tab.open_level(3))
    tab.keys(*MOVES[2:])
    expect(tab.page.locator("#message")).to_be_focused()
    player.send(attempt, "undo")

    reconnect(tab)

    tab.says("Solved perfectly!")
    tab.says(KEPT)
    assert attempts_of(player) == [[*MOVES[:2], "undo"], MOVES]
    tab.link("Review").click()
    tab.page.go_back()
    tab.solved()
    tab.page.get_by_role("button", name="日本語").click()
    expect(tab.page.locator("html")).to_have_attribute("lang", "ja")
    tab.solved()


def test_an_open_board_catches_up_and_a_stray_move_displaces_nothing(tab, player):
    stale = tab.open_level(3).another()
    stale.page.clock.install(time=0)
    stale.page.clock.pause_at(time.time())
    stale.open_level(3)
    attempt = player.play(3, "AC", "AB")

    come_back_to(tab)
    tab.shows("ABC", 2)
    stale.keys("AB")

    stale.says(KEPT)
    stale.shows("ABC", 2)
    assert attempts_of(player) == [["AC", "AB"], ["AB"]]
    player.send(attempt, *MOVES[2:])
    come_back_to(tab)
    tab.solved()


def test_a_board_left_in_view_catches_up_by_itself(tab, player):
    tab.page.clock.install()
    tab.open_level(3)
    player.play(3, "AC")

    tab.page.clock.fast_forward(10_000)

    tab.shows("AAC", 1)


@pytest.mark.parametrize("stalls", [False, True])
def test_two_offline_tabs_that_are_closed_both_keep_their_moves(tab, player, stalls):
    player.play(3, "AC")
    first, second = tab.another().open_level(3), tab.another().open_level(3)
    cut_off_page(first.page)
    cut_off_page(second.page)
    if stalls:
        with stalled(second, "CB"):
            first.keys("AB")
    else:
        first.keys("AB")
        second.keys("CB")
    first.shows("ABC", 2)
    second.shows("AAB", 2)
    first.page.close()
    second.page.close()
    assert attempts_of(player) == [["AC"]]

    tab.page.goto("/")

    tab.says(KEPT)
    # A stall may end before the other tab has moved.
    attempts = sorted(attempts_of(player)) if stalls else attempts_of(player)
    assert (attempts, stored_games(tab)) == ([["AC", "AB"], ["AC", "CB"]], [])


def test_moves_are_kept_where_storage_has_room_for_only_one_copy(tab, player):
    player.play(3, "AC")
    cut_off_page(tab.open_level(3).page)
    tab.keys("AB")
    tab.page.evaluate(FILL_STORAGE, 500)
    tab.keys("CB", "AC")

    tab.open_level(3).saved()

    assert (attempts_of(player), stored_games(tab)) == ([MOVES[:4]], [])


def test_two_tabs_that_share_one_copy_in_full_storage_both_keep_their_moves(tab, player):
    player.play(3, "AC")
    first, second = tab.another(), tab.another()
    for board in (first, second):
        board.page.route("**/api/**", lambda route: route.abort())
    first.open_level(3).keys("AB")
    second.open_level(3).shows("ABC", 2)
    first.page.evaluate(FILL_STORAGE, 500)
    with stalled(second, "CB"):
        first.keys("CA")
        first.shows("ABA", 3)
    second.shows("ABB", 3)
    first.page.wait_for_function("Object.keys(localStorage).filter((k) => /:game:/.test(k))[1]")
    first.keys("AB", "BA")  # There is no room for these, and they must not cost the others.
    first.page.close()
    second.page.close()

    tab.page.goto("/")

    tab.says(KEPT)
    assert sorted(attempts_of(player)) == [["AC", "AB", "CA"], ["AC", "AB", "CB"]]


def test_a_tab_of_the_first_release_may_add_to_a_queue_that_another_is_sending(tab, player):
    ids, moves = {"id": str(uuid.uuid4())}, [move("AC", "AAC", 1), move("AB", "ABC", 2)]
    queue_as_released(tab.open_level(3), "3", "AAA", moves[:1], **ids)
    held = hold_next(tab.page, "**/steps")
    tab.page.reload()
    request = wait_for(tab.page, held)
    queue_as_released(tab, "3", "AAA", moves, **ids)
    request.continue_()
    tab.saved()

    tab.open_level(3).shows("ABC", 2)
    tab.saved()

    assert (attempts_of(player), stored_games(tab)) == ([["AC", "AB"]], [])


def test_what_the_first_release_queued_is_sent_whole_without_its_unseen_hint(tab, player):
    attempt, level = player.play(1, "CA"), save_level(player, "AA", "CC")
    save_level(player, "AA", "BB", level)
    tab.open_level(2)
    hint, undo = ({"action": "hint"}, "AAC", 1), ({"action": "undo"}, "AAC", 2)
    queue_as_released(tab, "3", "AAA", [move("AC", "AAC", 1), hint, move("AB", "ABC", 2), undo])
    saved = {
        "id": attempt["id"],
        "stored": True,
        "seq": 1,
        "saved": {"position": "BAA", "moves": 1},
    }
    queue_as_released(tab, "1", "BAC", [move("BC", "CAA", 2)], **saved)
    solve = [move("AB", "AB", 1), move("AC", "CB", 2), move("BC", "CC", 3)]
    queue_as_released(tab, level, "AA", solve, stoppedAt=1)

    tab.page.reload()

    tab.link("Open that attempt").click()
    tab.solved()
    assert attempts_of(player) == [["CA", "BC"], ["AC", "AB", "undo"], ["AB", "AC", "BC"]]


def test_play_is_salvaged_when_its_attempt_is_gone_and_waits_when_its_level_is_locked(tab, player):
    tab.open_level(2)
    gone = {"stored": True, "seq": 3, "trail": ["AC", "AB"]}
    queue_as_released(tab, "3", "AAA", [move("AB", "ABC", 3)], **gone)
    queue_as_released(tab, "25", "AAAAAA", [move("AB", "AAAAAB", 1)])

    tab.page.reload()

    tab.says("could not be added to their attempt")
    tab.says("Your moves are kept on this device")
    assert attempts_of(player) == [["AC", "undo", "AC", "AB"]]
    player.solve(1)
    player.solve(2)
    player.post_json("/api/levels/25/unlock")
    tab.open_level(25).saved()
    assert (attempts_of(player)[-1], stored_games(tab)) == (["AB"], [])


def test_a_guests_unsent_moves_come_along_with_their_games(tab, site):
    owner = RemoteVisitor(site.url).signed_up()
    tab.open_level(3).keys("AC")
    tab.saved()
    cut_off(tab)
    tab.keys("AB")
    tab.sign_in(owner.name)
    reconnect(tab)

    tab.button("Yes, add those games").click()

    tab.open_level(3).shows("ABC", 2)
    tab.keys("CB")
    tab.saved()
    assert attempts_of(owner) == [["AC", "AB", "CB"]]


@pytest.mark.parametrize("change", ["changed", "deleted"])
def test_a_friend_gets_a_result_whatever_the_author_does(tab, site, change):
    author = RemoteVisitor(site.url).signed_up()
    level = save_level(author, "AA", "CC")
    tab.open_level(level)
    if change == "changed":
        save_level(author, "AA", "BB", level)
    else:
        author.submit(f"/editor/{level}/delete/")

    tab.keys(*optimal_moves("AA"))

    tab.solved()
    tab.page.reload()
    tab.solved()
    tab.says(f"The author {change} this level")


def test_a_hint_that_could_not_be_shown_costs_nothing(tab, player):
    cut_off(tab.open_level(3))
    tab.keys(MOVES[0])
    tab.button("Hint").click()
    tab.says("A hint needs a connection")

    reconnect(tab)
    tab.keys(*MOVES[1:])

    tab.says("Solved perfectly!")
    assert attempts_of(player) == [MOVES]


def test_a_hint_whose_reply_was_lost_is_shown_after_all(tab, player):
    def lose_the_reply(route):
        route.fetch()
        route.abort()
        tab.keys("AC")

    tab.open_level(3).page.route("**/steps", lose_the_reply, times=1)

    tab.button("Hint").click()

    tab.says("Think about disk 3")
    tab.says("This hint is for an earlier position")
    tab.saved()
    assert attempts_of(player) == [["hint", "AC"]]


def test_the_board_shows_a_walkthroughs_mark_and_new_attempt_clears_it(tab):
    mark = tab.open_level(3).page.locator("#helped")
    tab.another().page.goto("/levels/3/walkthrough/")
    come_back_to(tab)
    expect(mark).to_have_text("with help")

    tab.open_menu().button("New attempt").click()
    tab.keys(*MOVES)

    tab.says("Solved perfectly!")
    expect(mark).to_be_hidden()


def test_presses_that_wait_for_a_frozen_page_keep_their_own_times(tab, player):
    tab.open_level(3).page.evaluate(PLAY_FROZEN, "".join(MOVES))

    tab.says("Your rank on this level")
    (attempt,) = player.get("/accounts/data/").json()["attempts"]
    assert attempt["steps"][-1]["ms"] >= 590


def test_a_leaderboards_tab_survives_a_change_of_language_and_going_back(tab):
    current = tab.page.locator(".tabs [aria-current=page]")
    tab.page.goto("/leaderboards/")
    for name in ("week", "daily"):
        tab.page.click(f"#tab-{name}")
        expect(current).to_have_id(f"tab-{name}")

    tab.page.get_by_role("button", name="日本語").click()
    expect(tab.page.locator("html")).to_have_attribute("lang", "ja")
    expect(current).to_have_id("tab-daily")

    tab.page.go_back()
    expect(current).to_have_id("tab-daily")
    # The page answers this step with a reload, which can abort Playwright's own wait.
    tab.page.evaluate("setTimeout(() => history.back())")
    expect(current).to_have_id("tab-week")

import pytest
from playwright.sync_api import expect

from puzzles.engine.position import carry
from tests.visitors import PASSWORD, RemoteVisitor, optimal_moves, unique_name

pytestmark = pytest.mark.browser

PLAY_AND_WATCH = """async (moves) => {
  const seen = [];
  for (const move of moves) {
    for (const peg of move) {
      const code = `Digit${"ABC".indexOf(peg) + 1}`;
      document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
    const byNextFrame = board.dataset.position;
    await new Promise((resolve) => setTimeout(resolve, 85));
    seen.push([byNextFrame, board.dataset.position]);
  }
  return seen;
}"""


def slow_down(tab, latency_ms):
    network = tab.page.context.new_cdp_session(tab.page)
    network.send("Network.enable")
    unlimited = {"downloadThroughput": -1, "uploadThroughput": -1}
    conditions = {"offline": False, "latency": latency_ms, **unlimited}
    network.send("Network.emulateNetworkConditions", conditions)


def cut_off(tab):
    tab.page.context.route("**/api/**", lambda route: route.abort())


def reconnect(tab):
    tab.page.context.unroute("**/api/**")


def attempts_of(player):
    rows = player.get("/accounts/data/").json()["attempts"]
    return [[step["move"] or step["action"] for step in row["steps"]] for row in rows]


@pytest.fixture
def player(site, tab):
    visitor = RemoteVisitor(site.url).signed_up()
    tab.become(visitor)
    return visitor


def test_fast_moves_on_a_slow_network_show_at_once_and_never_snap_back(tab, player):
    player.solve(1)
    player.solve(2)
    player.post_json("/api/levels/30/unlock")
    slow_down(tab.open_level(30), 300)
    moves, position, expected = optimal_moves("A" * 7), "A" * 7, []
    for move in moves:
        position = carry(position, move)
        expected.append([position, position])

    assert tab.page.evaluate(PLAY_AND_WATCH, moves) == expected

    tab.says("Solved perfectly!")
    assert attempts_of(player)[-1] == moves


def test_unsent_moves_survive_a_reload_and_nothing_is_solved_until_saved(tab, player):
    moves = optimal_moves("BAC")
    cut_off(tab.open_level(1))
    tab.keys(*moves[:3])
    tab.saved("offline")

    tab.page.reload()
    tab.ready().keys(*moves[3:])
    tab.shows("CCC", 5)
    tab.saved("offline")
    expect(tab.page.locator(".result")).to_have_count(0)

    reconnect(tab)
    tab.solved()
    assert attempts_of(player) == [moves]


def test_a_hint_that_fails_blames_the_connection_only_when_no_reply_came(tab, player):
    tab.open_level(1).page.route("**/api/**", lambda route: route.fulfill(status=502))
    tab.button("Hint").click()
    tab.says("No hint just now")
    tab.keys(*optimal_moves("BAC")[:1])

    tab.page.route("**/api/**", lambda route: route.abort())
    tab.button("Hint").click()
    tab.says("A hint needs a connection")


def test_a_lost_reply_does_not_count_a_move_twice(tab, player):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    tab.open_level(3).page.route("**/steps", lose_the_reply, times=2)

    tab.keys("AC", "AB")

    tab.saved()
    assert attempts_of(player) == [["AC", "AB"]]


def test_a_pending_move_stays_in_its_own_attempt(tab, player):
    cut_off(tab.open_level(3))
    tab.keys("AC", "AB")
    tab.open_menu().button("New attempt").click()
    tab.keys("AB")

    reconnect(tab)

    tab.saved()
    tab.shows("AAB", 1)
    assert attempts_of(player) == [["AC", "AB"], ["AB"]]


def test_two_tabs_cannot_corrupt_one_attempt(tab, player):
    player.play(3, "AC")
    other = tab.open_level(3).another().open_level(3)
    tab.keys("AB")
    tab.saved()

    other.keys("CB")

    other.says("also played somewhere else")
    other.shows("ABC", 2)
    other.keys("CB")
    other.saved()
    assert attempts_of(player) == [["AC", "AB", "CB"], ["AC", "CB"]]


def test_a_queued_move_waits_for_its_owner_and_never_goes_to_the_next_person(tab, player, site):
    newcomer = RemoteVisitor(site.url).signed_up()
    cut_off(tab.open_level(3))
    tab.keys("AC")
    other = tab.another()
    other.page.goto("/")
    other.sign_out()
    other.sign_in(newcomer.name)

    reconnect(tab)

    expect(tab.page.locator("#stopped")).to_be_visible()
    other.open_level(3).shows("AAA", 0)
    assert attempts_of(newcomer) == []
    other.sign_out()
    other.sign_in(player.name)
    other.open_level(3).shows("AAC", 1)


def test_a_page_drawn_just_before_a_queued_move_is_saved_still_shows_it(tab, player):
    cut_off(tab.open_level(3))
    tab.keys("AC")
    tab.open_level(1).keys("CA")
    other, held_back = tab.another(), []
    other.page.route("**/js/play/page.*.js", lambda route: held_back.append(route), times=1)
    with other.page.expect_request("**/js/play/page.*.js"):
        other.page.goto("/levels/3/", wait_until="commit")
    reconnect(tab)
    tab.saved()

    held_back[0].continue_()

    other.ready().shows("AAC", 1)


def test_a_double_tap_on_sign_up_makes_one_account_and_keeps_the_stars(tab):
    tab.open_level(1).keys(*optimal_moves("BAC"))
    tab.solved()
    tab.page.goto("/accounts/signup/")
    for field, value in {
        "username": unique_name(),
        "password1": PASSWORD,
        "password2": PASSWORD,
    }.items():
        tab.page.fill(f"[name={field}]", value)
    slow_down(tab, 300)

    tab.button("Sign up").evaluate("(b) => { b.click(); setTimeout(() => b.click(), 150); }")

    expect(tab.page.locator("#points")).to_have_text("Points 20")


def test_an_outage_is_named_in_the_pages_language_and_only_while_it_is_the_cause(device):
    tab = device(locale="ja").open_level(1)
    message = tab.page.locator("#message")
    reply = {"error": {"code": "unavailable", "message": "In English"}, "disk_full": True}
    tab.page.route("**/api/**", lambda route: route.fulfill(status=503, json=reply))
    tab.keys(optimal_moves("BAC")[0])
    expect(message).to_contain_text("ディスクがいっぱい")

    tab.page.route("**/api/**", lambda route: route.abort())

    expect(message).to_have_text("まだ保存できていません。そのまま遊べます。")

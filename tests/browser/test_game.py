"""How the game looks and feels: its layout, hints, the win, sound, sharing and the ghost."""

import pytest
from playwright.sync_api import expect

from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser

COUNT_SOUNDS = """
window.felt = { tones: 0, vibrations: 0 };
navigator.vibrate = () => (felt.vibrations += 1);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { felt.tones += 1; start.call(this, when); };
"""
COUNT_ANIMATIONS = """
window.animated = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (...how) {
  animated.push(this.getAttribute("class"));
  return animate.apply(this, how);
};
"""


def box(tab, selector):
    return tab.page.locator(selector).first.bounding_box()


def is_on_screen(tab, selector):
    found, size = box(tab, selector), tab.page.viewport_size
    right, bottom = found["x"] + found["width"], found["y"] + found["height"]
    return min(found["x"], found["y"]) >= 0 and right <= size["width"] and bottom <= size["height"]


def overlap(one, other):
    sides = [("x", "width"), ("y", "height")]
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size] for at, size in sides
    )


@pytest.mark.parametrize(
    ("size", "locale"),
    [((360, 640), "en"), ((360, 640), "ja-Hira"), ((1024, 768), "ja"), ((1366, 650), "en")],
)
def test_the_game_fits_the_screen_and_nothing_covers_the_board(device, size, locale):
    tab = device(*size, locale=locale).open_level(3)
    tab.page.evaluate("document.fonts.ready")
    board = box(tab, "#board")

    tab.page.click("[value=hint]")
    expect(tab.page.locator(".hint")).to_be_visible()

    for part in ("#board", "#moves", "[value=undo]", "[value=hint]", "#game-menu", ".hint"):
        assert is_on_screen(tab, part), part
    assert tab.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not overlap(box(tab, ".bubble"), board)
    assert not overlap(box(tab, ".bubble"), box(tab, "[value=hint]"))

    tab.keys(*optimal_moves("AAA"))
    tab.solved()

    assert box(tab, "#board") == board
    assert not overlap(box(tab, "#result"), board)
    tab.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    for part in ("#result .primary", "#result [value=new]", "#result .stars", ".new-badge"):
        assert is_on_screen(tab, part), part
    assert not overlap(box(tab, "#result .stars"), box(tab, '#board [data-disk="1"] .disk'))


def test_the_home_page_is_about_three_phone_screens(phone):
    phone.page.goto("/")

    assert phone.page.evaluate("document.documentElement.scrollHeight") < 3.3 * 640
    assert is_on_screen(phone, ".hero .primary")


def test_a_held_disk_lights_the_pegs_that_can_take_it_and_a_wrong_one_shakes_it(tab):
    tab.page.add_init_script(COUNT_ANIMATIONS)
    tab.open_level(3).keys("AC", "A")
    expect(tab.page.locator(".peg.takes")).to_have_attribute("data-peg", "B")
    assert "body" not in tab.page.evaluate("animated")

    tab.keys("C")

    expect(tab.page.locator(".takes")).to_have_count(0)
    assert "body" in tab.page.evaluate("animated")


def test_a_hand_shows_the_first_move_and_goes_once_it_is_made(phone):
    hand = phone.open_level(3).board.locator(".hand")
    expect(hand).to_be_visible()

    phone.taps("A")
    assert overlap(hand.bounding_box(), phone.peg("C").bounding_box())
    phone.taps("C")

    expect(hand).to_have_count(0)
    expect(phone.page.locator("#helped")).to_be_hidden()


def test_a_hint_is_an_arrow_and_then_a_ghost_move(tab):
    arrow, ghost = (tab.open_level(3).board.locator(name) for name in (".arrow", ".ghost"))
    tab.keys("AC")

    tab.page.keyboard.press("h")
    expect(arrow).to_be_visible()
    expect(ghost).to_have_count(0)
    assert overlap(tab.board.locator(".place").bounding_box(), tab.peg("C").bounding_box())
    tab.page.keyboard.press("h")
    expect(ghost).to_be_visible()
    tab.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    assert overlap(ghost.bounding_box(), tab.peg("B").bounding_box())

    tab.keys("AB")
    expect(arrow.or_(ghost)).to_have_count(0)


def test_the_menu_explains_its_items_and_closes_after_one(tab):
    tab.open_level(3).keys("AC")
    expect(tab.button("Restart")).to_be_hidden()

    tab.open_menu().is_accessible()
    tab.button("Restart All disks back. Count stays.").click()

    tab.shows("AAA", 1)
    expect(tab.button("Restart")).to_be_hidden()
    tab.page.keyboard.press("n")
    tab.shows("AAA", 0)


def test_the_key_for_a_new_attempt_does_not_throw_away_a_ranked_daily(tab):
    tab.sign_up()
    tab.page.goto("/daily/")
    tab.button("Start").click()
    attempt = tab.ready().page.url

    tab.page.keyboard.press("n")

    assert tab.page.url == attempt

    level = tab.api().level(attempt.split("/")[4])
    tab.keys(*optimal_moves(level["start"], level["goal"]))
    tab.page.locator("#result [value=new]").click()

    tab.shows(level["start"], 0)
    expect(tab.peg("A")).to_be_focused()


def test_the_second_tap_of_a_double_tap_on_next_level_asks_for_no_hint(phone):
    phone.open_level(1).keys(*optimal_moves("BAC"))
    next_level, hint = phone.link("Next level"), phone.page.locator("[value=hint]")
    place = next_level.bounding_box()
    x, y = place["x"] + place["width"] / 2, place["y"] + place["height"] - 3
    phone.page.clock.set_fixed_time("2026-12-25T09:00:00")

    phone.page.touchscreen.tap(x, y)
    phone.page.wait_for_url("/levels/2/")
    phone.ready().page.touchscreen.tap(x, y + 15)
    assert overlap(hint.bounding_box(), {"x": x, "y": y + 15, "width": 1, "height": 1})
    assert phone.page.locator("#save-state").get_attribute("data-state") is None

    phone.page.clock.set_fixed_time("2026-12-25T09:00:02")
    phone.page.touchscreen.tap(x, y + 15)
    expect(phone.page.locator(".hint")).to_be_visible()


def test_the_win_has_confetti_and_a_new_best_and_shares_by_the_device_s_sheet(tab):
    tab.page.add_init_script(COUNT_ANIMATIONS + "navigator.share = async (x) => (window.sent = x);")
    tab.open_level(3).keys("AB", "BA", *optimal_moves("AAA"))
    tab.says("+10 points")
    tab.button("New attempt").click()

    tab.keys(*optimal_moves("AAA"))
    tab.says("New best! 2 moves fewer")
    tab.button("Share").click()

    assert "confetti c1" in tab.page.evaluate("animated")
    assert tab.page.evaluate("sent.text").endswith(f"★★★ Moves: 7. Your turn! {tab.url}/levels/3/")


def test_without_a_share_sheet_the_result_is_copied(device):
    tab = device(permissions=["clipboard-read", "clipboard-write"])
    tab.open_level(3).keys(*optimal_moves("AAA"))

    tab.button("Share").click()

    tab.says("Copied")
    assert "Level 3: ★★★" in tab.page.evaluate("navigator.clipboard.readText()")


def test_nothing_moves_for_someone_who_asked_for_less_motion(device):
    tab = device(reduced_motion="reduce")
    tab.page.add_init_script(COUNT_ANIMATIONS)

    tab.open_level(3).keys("AC", "AC", *optimal_moves("AAC"))
    tab.solved()

    assert tab.page.evaluate("[animated, document.getAnimations()]") == [[], []]


def test_sound_and_vibration_can_be_muted_and_stay_muted(tab):
    tab.page.add_init_script(COUNT_SOUNDS)
    tab.open_level(3).keys("AC")
    tab.page.wait_for_function("() => felt.tones && felt.vibrations")

    tab.open_menu().page.get_by_label("Sound and vibration").uncheck()
    tab.saved()
    tab.page.reload()
    tab.ready().keys(*optimal_moves("AAC"))
    tab.solved()

    assert tab.page.evaluate("felt") == {"tones": 0, "vibrations": 0}


def test_the_ghost_plays_the_best_run_beside_the_game(tab, site):
    player = RemoteVisitor(site.url).signed_up()
    player.solve(3, gap_ms=100)
    ghost = tab.become(player).open_level(3).page.locator(".ghost-board")
    expect(ghost).to_be_hidden()

    tab.open_menu().page.get_by_label("Ghost").check()
    expect(ghost).to_have_attribute("data-position", "AAA")
    tab.keys("AB")

    expect(ghost).to_have_attribute("data-position", "CCC")
    tab.shows("AAB", 1)


def test_playback_has_slower_faster_and_a_full_screen(tab):
    page = tab.page
    page.goto("/solver/?interval=450")
    expect(page.locator("#player")).to_have_attribute("data-ready", "")

    tab.button("Slower").click()
    expect(page.locator("#interval")).to_have_value("600")
    tab.button("Faster").click(click_count=5)
    expect(page.locator("#interval")).to_have_value("100")

    tab.button("Full screen").click()
    assert box(tab, "#board")["width"] > 0.95 * page.viewport_size["width"]
    page.keyboard.press("PageDown")
    tab.shows("AAC")
    page.keyboard.press("Escape")
    expect(tab.button("Full screen")).to_have_attribute("aria-pressed", "false")

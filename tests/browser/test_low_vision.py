"""Zoomed in, held sideways, in forced colours or read aloud, the game still says what matters."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.test_game import box, is_on_screen, overlap
from tests.browser.test_next_child import scan
from tests.editor.test_editor import save
from tests.school import School
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("size", [(640, 360), (683, 325)])
def test_nothing_covers_the_daily_goal_on_a_low_screen(device, site, size):
    player = RemoteVisitor(site.url).signed_up()
    player.submit("/accounts/settings/", {"time_zone": "Asia/Tokyo", "on_leaderboards": "on"})
    tab = device(*size).become(player)

    tab.page.goto(player.submit("/daily/").headers["Location"])

    tab.ready().says("By yours")
    goal, bubble = box(tab, ".game-notes .goal:not(#ghost)"), box(tab, ".bubble")
    assert not overlap(goal, bubble)
    assert not overlap(bubble, box(tab, ".controls"))
    assert is_on_screen(tab, ".controls")


def test_unsaved_moves_show_at_320_px_and_their_saving_is_announced(device):
    tab = device(320, 640).open_level(3)
    tab.button("Hint").click()
    tab.saved()
    tab.page.route("**/steps", lambda route: route.abort())

    tab.keys("AC")
    tab.saved("offline")
    tab.keys("AB")

    label = tab.page.locator("#save-state")
    assert label.evaluate("(label) => label.scrollWidth <= label.clientWidth")
    tab.page.unroute("**/steps")
    expect(tab.page.locator("#announcer")).to_have_text("Saved")


def test_a_review_fits_320_px(device):
    tab = device(320, 640).open_level(1)
    tab.keys(*optimal_moves("BAC"))

    tab.link("Review").click()

    expect(tab.page.locator(".transport [data-do=play]")).to_be_visible()
    tab.page.wait_for_load_state()
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_undo_in_the_course_says_so(tab):
    tab.page.goto("/course/be-the-helper/")
    tab.page.wait_for_load_state()
    tab.keys("AC")

    tab.button("Undo").click()

    expect(tab.page.locator("#board-message")).to_have_text("One move taken back. Moves: 0")


def test_the_current_tab_is_marked_in_forced_colours(device):
    page = device(forced_colors="active").page

    page.goto("/leaderboards/")

    expect(page.locator("main [aria-current]").first).to_have_css("outline-style", "double")


@pytest.mark.parametrize("size", [(667, 331), (740, 280), (568, 270)], ids=str)
def test_a_pupil_sideways_has_the_goal_the_controls_and_the_earlier_attempt(device, site, size):
    school = School(RemoteVisitor(site.url).signed_up())
    (card,) = school.add("Ada Sample")
    title = "A title that is long enough to need a second line"
    level = save(school.teacher, title=title).headers["Location"].split("/")[2]
    tab = scan(device(*size), card)
    tab.api().play(level, "CB")
    school.assign(level)

    tab.open_level(level)

    parts = [".site-header", ".game-top", "#goal", ".bubble", ".controls"]
    for one, other in combinations(parts, 2):
        assert not overlap(box(tab, one), box(tab, other)), (one, other)
    assert all(is_on_screen(tab, part) for part in [*parts, ".who", ".sign-out"])
    tab.link("Open that attempt").click()
    tab.page.wait_for_url("**attempt=*")


@pytest.mark.parametrize("size", [(667, 331), (740, 280)], ids=str)
def test_an_assigned_step_sideways_shows_the_whole_board_and_its_message(device, site, size):
    school = School(RemoteVisitor(site.url).signed_up())
    (card,) = school.add("Ada Sample")
    school.assign_parts("lessons", "without-code")
    tab = scan(device(*size), card)
    tab.page.goto("/course/two-disks/")

    parts = [".board", "#board-message", ".from-teacher", ".prompt"]
    assert all(is_on_screen(tab, part) for part in parts)
    assert not overlap(box(tab, ".board"), box(tab, ".step-top"))


@pytest.mark.parametrize("size", [(740, 280), (568, 280), (360, 560)])
def test_the_lab_on_a_phone_shows_the_board_with_the_result(device, size):
    tab = device(*size)
    tab.page.goto("/lab/")

    tab.button("Run").click()

    expect(tab.page.locator("#outcome .notice")).to_be_in_viewport()
    expect(tab.page.locator("#board")).to_be_in_viewport(ratio=0.9)
    expect(tab.page.locator("#draft-state")).to_have_text("Saved")
    expect(tab.page.locator("[data-do=play]")).to_be_in_viewport(ratio=0.9)


def test_the_way_back_to_earlier_code_is_beside_the_code(phone):
    phone.page.goto("/lab/")

    phone.page.locator("[data-ready] #source").evaluate("(code) => code.scrollIntoView()")

    expect(phone.link("Earlier versions")).to_be_in_viewport(ratio=1)
    expect(phone.link("Reset the code")).to_be_in_viewport(ratio=1)
    phone.is_accessible()


@pytest.mark.parametrize("language", ["en", "ja", "ja-hira"])
def test_the_labs_links_are_on_one_line_and_large_enough_for_a_finger(device, site, language):
    tab = device(320, 568, has_touch=True, is_mobile=True)
    cookie = {"name": "django_language", "value": language, "url": site.url}
    tab.page.context.add_cookies([cookie])

    tab.page.goto("/lab/")

    earlier, reset = (link.bounding_box() for link in tab.page.locator(".draft-line a").all())
    assert earlier["y"] == reset["y"]
    assert min(earlier["height"], reset["height"]) >= 44


def test_a_phone_shows_the_run_that_ends_in_an_illegal_move(phone):
    phone.page.goto("/lab/mend/")

    phone.page.locator("[data-ready] #run").tap()

    expect(phone.page.locator("#outcome .notice")).to_be_in_viewport()
    expect(phone.page.locator("#board")).to_be_in_viewport(ratio=0.9)


def test_a_run_sideways_brings_the_board_back(device):
    page = device(740, 300).page
    page.goto("/lab/mend/")
    page.locator("[data-ready] #tree").focus()
    expect(page.locator("#board")).not_to_be_in_viewport()

    page.click("#run")

    expect(page.locator("#board")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("size", [(740, 300), (360, 560)])
def test_passing_a_step_on_a_phone_shows_the_way_on(device, size):
    tab = device(*size, has_touch=True, is_mobile=True)
    tab.page.goto("/course/tower/")
    tab.page.locator("[data-ready] #source").fill(
        "def hanoi(n, a, c, b):\n"
        "    if n:\n        hanoi(n - 1, a, b, c); move(a, c); hanoi(n - 1, b, c, a)"
    )

    tab.button("Run").click()

    expect(tab.page.locator("#learnt a")).to_be_in_viewport(ratio=0.9)
    expect(tab.page.locator("#outcome .notice")).to_be_in_viewport(ratio=0.9)
    expect(tab.page.locator("[data-do=play]")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(("column", "caret"), [(4, 3), (20, 17), (35, 32)])
def test_the_first_tap_on_small_code_puts_the_caret_under_the_finger(phone, column, caret):
    phone.page.goto("/lab/")
    source = phone.page.locator("[data-ready] #source")
    source.fill("  \tx = 1\ty = 2  # a comment that is long enough")
    source.blur()
    source.evaluate("field => field.scrollTo(0, 0)")
    size = source.evaluate("field => parseFloat(getComputedStyle(field).fontSize)")
    # A character of DejaVu Sans Mono is 0.602 em wide.
    source.tap(position={"x": column * 0.602 * size, "y": 12})

    expect(source).to_have_css("font-size", "16px")
    assert source.evaluate("field => field.selectionStart") == caret
    source.blur()
    assert source.evaluate("field => field.scrollLeft") == 0


def test_a_forms_error_is_brought_on_to_a_small_screen(device):
    tab = device(740, 280)
    tab.page.goto("/accounts/signup/")
    for name, value in {"username": "sample", "password1": "1", "password2": "2"}.items():
        tab.page.fill(f"[name={name}]", value)

    tab.page.press("[name=password2]", "Enter")

    expect(tab.page.locator(".errorlist").first).to_be_in_viewport(ratio=1)

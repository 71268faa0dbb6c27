import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_an_illegal_move_changes_nothing_and_says_why(tab):
    tab.open_level(3).keys("AC", "AC")

    tab.shows("AAC", 1)
    tab.says("A bigger disk cannot go on a smaller one.")


def test_undo_restart_and_new_attempt_differ_in_the_count(tab):
    tab.open_level(3).keys("AC", "AB")

    tab.page.keyboard.press("u")
    tab.shows("AAC", 2)
    tab.page.keyboard.press("r")
    tab.shows("AAA", 2)
    expect(tab.page.locator("#clock")).to_have_text("0:00")
    tab.open_menu().button("New attempt").click()
    tab.shows("AAA", 0)


def test_arrows_and_enter_move_a_disk_and_a_screen_reader_hears_it(tab):
    tab.open_level(3)

    for key in ("Enter", "ArrowRight", "ArrowRight", "Enter"):
        tab.page.keyboard.press(key)

    expect(tab.page.locator("#announcer")).to_have_text("Disk 1 from A to C. Moves: 1.")
    expect(tab.peg("A")).to_have_accessible_name("Peg A, from the top: 2, 3")


def test_digits_go_by_physical_key(tab):
    tab.open_level(3)

    for key, code in (("&", "Digit1"), ("é", "Digit2")):
        tab.page.dispatch_event("body", "keydown", {"key": key, "code": code})

    tab.shows("AAB", 1)


def test_disk_numbers_can_be_turned_on_and_stay_on(tab):
    number = tab.open_level(3).board.locator(".disk text").first
    expect(number).to_be_hidden()

    tab.open_menu().page.get_by_label("Disk numbers").check()
    tab.page.reload()

    expect(number).to_be_visible()


def test_the_page_does_not_scroll_during_a_drag(phone):
    phone.page.set_viewport_size({"width": 320, "height": 400})
    touch = phone.open_level(3).page.context.new_cdp_session(phone.page)
    (x, y), (end_x, _) = phone.centre("A"), phone.centre("C")
    assert phone.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    upwards = [(x, y - rise) for rise in range(0, 121, 15)]

    for index, (x, y) in enumerate([*upwards, (end_x, upwards[-1][1])]):
        kind = "touchMove" if index else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    phone.shows("AAC", 1)
    assert phone.page.evaluate("scrollY") == 0


def test_a_drag_released_outside_the_board_puts_the_disk_back(tab):
    disk, mouse = tab.open_level(3).board.locator("[data-disk='1']"), tab.page.mouse
    home = disk.get_attribute("x")

    mouse.move(*tab.centre("A"))
    mouse.down()
    mouse.move(1090, 5, steps=5)
    mouse.up()
    mouse.move(*tab.centre("B"))

    expect(tab.peg("A")).to_have_attribute("aria-pressed", "false")
    assert float(disk.get_attribute("x")[:-1]) == pytest.approx(float(home[:-1]), abs=0.01)
    tab.shows("AAA", 0)


def test_a_double_press_counts_once(phone):
    phone.open_level(3).taps("AC")
    phone.shows("AAC", 1)

    phone.peg("A").click()
    phone.peg("B").dblclick()
    phone.page.keyboard.press("Escape")
    phone.shows("ABC", 2)

    for _ in range(3):
        phone.page.keyboard.down("u")
    phone.saved()
    phone.page.reload()
    phone.shows("AAC", 2)


def test_a_background_tab_does_not_change_the_time(tab):
    tab.page.clock.install()
    tab.open_level(3).keys("AC")
    tab.saved()

    # A hidden tab's timers fire once for the whole stretch.
    tab.page.clock.fast_forward("10:00")

    expect(tab.page.locator("#clock")).to_contain_text("10:0")


def test_a_press_released_on_the_move_leaves_the_disk_lifted(tab):
    x, y = tab.open_level(3).centre("A")

    tab.page.mouse.move(x, y)
    tab.page.mouse.down()
    tab.page.mouse.move(x + 80, y, steps=3)
    tab.page.mouse.up()
    tab.peg("C").click()

    tab.shows("AAC", 1)


def test_enter_after_digit_keys_does_not_press_the_last_button_again(tab):
    tab.open_level(3).open_menu().button("New attempt").click()
    tab.keys("AC", "AB")

    tab.page.keyboard.press("Enter")

    tab.shows("ABC", 2)

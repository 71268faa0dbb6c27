import pytest
from playwright.sync_api import expect

from tests.lab.programs import TEXTBOOK

pytestmark = pytest.mark.browser


@pytest.fixture
def lab(device):
    tab = device(1366, 650)
    tab.page.goto("/lab/")
    tab.source = tab.page.locator("#source")
    return tab


def marked_line(page):
    return page.locator(".band").evaluate("(band) => band.style.getPropertyValue('--at')")


def is_saved(page):
    expect(page.locator("#draft-state")).to_have_text("Saved")


def test_the_line_the_calls_and_the_board_step_together(lab):
    page = lab.page
    lab.source.fill(TEXTBOOK)
    lab.source.press("Control+Enter")
    lab.says("It works!")
    lab.button("Stop, and go to the start").click()
    page.locator("[type=range]").fill("14")

    expect(page.locator("#film-caption")).to_have_text("Next: line 5.")
    lab.button("One step forward").click()
    lab.shows("AAC")
    expect(page.locator("#stack li")).to_have_text(
        [
            'hanoi(3, "A", "C", "B")Line 4',
            'hanoi(2, "A", "B", "C")Line 4',
            'hanoi(n=1, source="A", target="C", spare="B")Line 5',
        ]
    )
    expect(page.locator("#tree [aria-current]")).to_have_text('hanoi(1, "A", "C", "B")')
    assert (marked_line(page), page.locator(".lit").get_attribute("data-disk")) == ("5", "1")
    lab.button("One step back").click()
    lab.shows("AAA")
    for part in ("#run", "#board", "#stack", "#outcome"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_a_run_stops_at_the_illegal_move_on_its_line(lab):
    lab.page.goto("/lab/mend/")
    lab.button("Run").click()

    expect(lab.page.locator("#film-caption")).to_contain_text("Stopped at line 5")
    lab.shows("CB")
    assert marked_line(lab.page) == "5"


def test_the_editor_indents_and_never_traps_the_keyboard(lab):
    keyboard = lab.page.keyboard
    lab.source.fill("")
    keyboard.type("def f(n):\nif n:\nreturn\nx")
    keyboard.press("Tab")
    expect(lab.source).to_have_value("def f(n):\n    if n:\n        return\n        x")
    keyboard.press("Control+A")
    keyboard.press("Shift+Tab")
    expect(lab.source).to_have_value("def f(n):\nif n:\n    return\n    x")
    expect(lab.page.locator(".gutter")).to_have_text("1 2 3 4")

    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(lab.page.locator("#run")).to_be_focused()


def test_curly_quotes_and_full_width_signs_are_mended_in_one_tap_but_not_in_texts(lab):
    lab.source.fill(
        "def f（n）：\n\u3000if n ー １：  # 「注」：\n"
        '\u3000\u3000print(“円盤（１）”、"it’s："，‘A’，"B”)'
    )
    expect(lab.page.locator("#odd")).to_contain_text("Line 1")

    lab.button("Mend them").click()

    expect(lab.source).to_have_value(
        'def f(n):\n    if n - 1:  # 「注」：\n        print("円盤（１）","it’s：",\'A\',"B")'
    )
    expect(lab.page.locator("#odd")).to_be_hidden()


def test_a_saved_endless_loop_does_not_run_on_load_and_a_blank_editor_loses_nothing(lab):
    page, runs, endless = lab.page, [], "while True:\n    pass"
    page.on("request", lambda request: request.url.endswith("/run") and runs.append(request))
    lab.source.fill(endless)
    is_saved(page)
    lab.source.fill("")

    page.reload(wait_until="networkidle")

    expect(lab.source).to_have_value(endless)
    assert runs == []
    lab.button("Run").click()
    lab.says("still running after 0.5 seconds")


def test_typing_outlasts_an_outage_a_change_of_language_and_starting_again(lab):
    page = lab.page
    page.route("**/api/programs/**", lambda route: route.abort())
    lab.source.fill("# typed with no connection")
    lab.button("Run").click()
    lab.says("Your code is still here")
    page.unroute("**/api/programs/**")

    page.click("#language-switch [value=ja]")
    expect(page.locator("#draft-state")).to_have_text("保存済み")
    expect(lab.source).to_have_value("# typed with no connection")

    page.goto("/lab/tower/?version=start")
    lab.source.fill("# afresh")
    expect(page.locator("#draft-state")).to_have_text("保存済み")
    page.reload()
    expect(lab.source).to_have_value("# afresh")
    page.goto("/lab/tower/versions/")
    lab.says("# typed with no connection")

"""The main journey in Firefox and WebKit, and what the oldest supported browsers lack."""

import re
from pathlib import Path

import pytest

from tests.browser.other_browsers import FIREFOX, WEBKIT, firefox, webkit
from tests.school import School
from tests.visitors import PASSWORD, RemoteVisitor, optimal_moves, unique_name

STATIC = Path(__file__).parents[2] / "static"
# Each is newer than Safari 15.0 or Chrome 90, and a page that leant on it would break there.
TOO_NEW = {
    "css": r"\d[sdl]vh|\(width [<>]|color-mix|@container|@layer|[ ;{](translate|scale|rotate):|&",
    "js": r"(?<!frames)\.at\(|findLast|structuredClone|hasOwn\(|requestSubmit\(|toSorted|\(\?<[=!]",
}

PLACED = ["#result .stars", "#board"]


def needs(program, name):
    return pytest.mark.skipif(not program, reason=f"Left out: {name} is not installed.")


OTHER_BROWSERS = [
    pytest.param(firefox, marks=needs(FIREFOX, "Firefox")),
    pytest.param(webkit, marks=needs(WEBKIT, "webkit2gtk-driver or xvfb")),
]


@pytest.mark.browser
@pytest.mark.parametrize("browser", OTHER_BROWSERS)
def test_a_guest_wins_signs_up_and_plays_on(browser, site, tmp_path):
    with browser(tmp_path) as window:
        window.go(site.url)
        window.click(".hero .primary")
        window.shows("#board[data-ready] .hand")
        assert window.value("document.getElementById('board').clientHeight") > 250
        for source, target in optimal_moves("BAC"):
            window.drag(f"[data-peg={source}]", f"[data-peg={target}]")
        window.shows("#result [aria-label='3 of 3 stars']")
        stars, board = (
            f"document.querySelector('{one}').getBoundingClientRect()" for one in PLACED
        )
        assert window.value(f"{stars}.top > {board}.top && {stars}.right <= {board}.right + 1")
        window.click("#result .primary")

        window.shows("#board[data-ready][data-position=ACA]")
        window.click("[value=hint]")
        window.shows("#board .arrow")
        window.click("[data-peg=A]")
        window.click("[data-peg=B]")
        window.shows("[data-position=ACB]")
        window.click("[value=undo]")
        window.shows("[data-position=ACA]")
        window.shows("#save-state[data-state=saved]")

        window.go(f"{site.url}/accounts/signup/?next=/levels/6/")
        typed = {"username": unique_name(), "password1": PASSWORD, "password2": PASSWORD}
        for name, text in typed.items():
            window.click(f"[name={name}]")
            window.type(text)
        window.click("main [type=submit]")
        window.shows("#board[data-ready]")
        window.type("".join(optimal_moves("AACB")).translate(str.maketrans("ABC", "123")))

        window.wait_for("document.getElementById('points').textContent.endsWith(' 40')")


@pytest.mark.browser
@pytest.mark.parametrize("browser", OTHER_BROWSERS)
def test_back_forgets_a_saved_form_behind_the_service_worker(browser, site, tmp_path):
    school = School(RemoteVisitor(site.url).signed_up())
    with browser(tmp_path) as window:
        window.go(f"{site.url}/accounts/login/?next=/levels/1/")
        for name, text in {"login": school.teacher.name, "password": PASSWORD}.items():
            window.click(f"[name={name}]")
            window.type(text)
        window.click("main [type=submit]")
        window.wait_for("Boolean(navigator.serviceWorker.controller)")
        window.go(f"{site.url}{school.url}assignments/new/?level=1")
        window.click("[name=title]")
        window.type("Homework")
        window.value("document.querySelector('main form button.primary').click() ?? 1")
        window.arrives("document.title.startsWith('Homework')")

        window.value("history.back() ?? 1")

        window.arrives("document.querySelector('[name=title]')?.value === ''")


@pytest.mark.parametrize("kind", TOO_NEW)
def test_no_style_or_script_needs_a_newer_browser(kind):
    found = []
    for path in STATIC.rglob(f"*.{kind}"):
        text = re.sub(r"@supports \(height: 1svh\) \{.*?\n\}", "", path.read_text(), flags=re.S)
        found += [(path.name, match[0]) for match in re.finditer(TOO_NEW[kind], text)]

    assert found == []


@pytest.mark.browser
def test_the_game_plays_in_a_browser_without_svh_has_or_popovers(device):
    def as_an_old_browser_reads_it(route):
        reply = route.fetch()
        unknown = re.sub(r"svh|(?<=:)has|(?<=:)popover-open", "unknown", reply.text())
        route.fulfill(response=reply, body=unknown)

    tablet = device(768, 1024, has_touch=True, service_workers="block")
    tablet.page.route("**/*.css", as_an_old_browser_reads_it)

    tablet.open_level(3).taps(*optimal_moves("AAA"))

    tablet.says("Solved perfectly!")
    assert tablet.board.bounding_box()["height"] > 500
    assert tablet.page.get_by_role("link", name="Daily").is_visible()


@pytest.mark.browser
@needs(FIREFOX, "Firefox")
def test_firefoxs_memory_does_not_show_the_last_childs_page(site, tmp_path):
    ada, ben = School(RemoteVisitor(site.url).signed_up()).add("Ada Sample\nBen Sample")
    shows = "document.querySelector('a.who')?.textContent.includes('{}') && !window.card"

    with firefox(tmp_path) as window:
        window.go(f"{site.url}/levels/1/")
        window.wait_for("Boolean(navigator.serviceWorker.controller)")
        window.go(f"{site.url}/card/#{ben.token}")
        window.wait_for(shows.format("Ben"))
        window.click(".hero .primary")
        window.shows("#board[data-ready]")
        window.go(f"{site.url}/card/#{ada.token}")
        window.arrives(shows.format("Ada"))

        window.value("setTimeout(() => history.back())")

        window.wait_for(f"location.pathname.startsWith('/levels/') && {shows.format('Ada')}")

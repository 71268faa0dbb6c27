"""The other rule sets, the daily puzzle, the leaderboards and the editor."""

import re

import pytest
from playwright.sync_api import expect

from tests.school import School
from tests.visitors import PASSWORD, RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser


def moves_for(player, level):
    puzzle = player.level(level)
    return optimal_moves(puzzle["start"], puzzle["goal"], puzzle["rules"])


@pytest.mark.parametrize(
    ("rules", "signs"), [("four-pegs", ""), ("cyclic", "→→→→"), ("adjacent", "⇄⇄")]
)
def test_a_level_of_each_rule_set_is_solved_by_touch_on_a_phone(phone, site, rules, signs):
    player = RemoteVisitor(site.url).signed_up()
    phone.become(player).open_level(f"{rules}-2").is_accessible()
    assert "".join(phone.board.locator(".way").all_text_contents()) == signs

    phone.taps(*moves_for(player, f"{rules}-2"))

    phone.says("Solved perfectly!")


def test_a_forbidden_direction_is_refused_on_the_board(tab, site):
    tab.become(RemoteVisitor(site.url).signed_up()).open_level("cyclic-4").keys("AC")

    tab.says("Disks cannot travel that way")
    tab.shows("AAA", 0)


def test_the_daily_puzzle_is_started_solved_ranked_and_shared(device, site):
    player = RemoteVisitor(site.url).signed_up()
    tab = device(permissions=["clipboard-read"]).become(player)
    tab.page.goto("/daily/")
    tab.button("Start").click()
    expect(tab.ready().page.locator("#clock")).not_to_have_text("0:00")

    tab.keys(*moves_for(player, tab.page.url.split("/")[-2]), pause_ms=70)
    tab.says("Your rank on this level")
    tab.link("Share").click()
    tab.button("Share").click()

    expect(tab.button("Copied")).to_be_visible()
    assert "★★★ Optimal +0" in tab.page.evaluate("navigator.clipboard.readText()")
    tab.is_accessible()


def test_tabs_swap_in_place_with_real_addresses_and_back_works(tab, site):
    player = RemoteVisitor(site.url).signed_up()
    player.solve(4)
    tab.become(player).page.goto("/leaderboards/")
    tab.page.evaluate("window.stillHere = true")

    tab.link("By level").click()
    expect(tab.page).to_have_url("/leaderboards/levels/4/")
    tab.link("Around me").click()
    expect(tab.page).to_have_url("/leaderboards/levels/4/?around=me")
    tab.link("This week").click()
    expect(tab.link("This week")).to_have_attribute("aria-current", "page")
    assert tab.page.evaluate("window.stillHere")

    tab.page.go_back()
    expect(tab.link("By level")).to_have_attribute("aria-current", "page")
    tab.page.locator("tr.you a").click()
    tab.says("Against the optimum")


def test_signing_in_comes_back_to_the_leaderboard_that_was_on_show(tab, site):
    name = RemoteVisitor(site.url).signed_up().me()["username"]
    tab.page.goto("/leaderboards/")
    tab.link("This week").click()
    expect(tab.page).to_have_url("/leaderboards/week/")

    tab.page.click(".site-tools a[href*=login]")
    tab.page.fill("[name=login]", name)
    tab.page.fill("[name=password]", PASSWORD)
    tab.button("Sign in").click()

    expect(tab.page).to_have_url("/leaderboards/week/")


def test_a_custom_level_is_made_shared_and_assigned(device, site):
    school = School(RemoteVisitor(site.url).signed_up())
    (card,) = school.add("Ada Sample")
    author, friend, student = device().become(school.teacher), device(), device()
    page = author.page
    page.goto("/editor/")
    page.get_by_label("Disks").select_option("3")
    expect(page.locator("#count dd")).to_have_text("7")
    for peg in "AC":
        page.get_by_role("group", name="Start").locator(f"[data-peg={peg}]").click()
    expect(page.locator("#count dd")).to_have_text("6")
    page.get_by_label("Title").fill("Head start")
    author.button("Save").click()

    friend.page.goto(page.get_by_label("Anyone with this link").input_value())
    friend.ready().keys(*optimal_moves("AAC"))
    friend.solved()
    author.link("Assign to Sample class").click()
    author.button("Assign").click()
    student.sign_in(card.username, card.password)
    student.page.locator(".work").get_by_role("link", name="Play").click()
    student.ready().keys(*optimal_moves("AAC"))

    expect(page.locator("#grid")).to_contain_text(re.compile("Head start.*Optimal", re.DOTALL))


@pytest.mark.parametrize(("locale", "scheme"), [("en-US", "dark"), ("ja-JP", "light")])
def test_every_page_is_accessible_on_a_phone(device, site, locale, scheme):
    player = RemoteVisitor(site.url).signed_up()
    player.solve(1)
    level = {
        "title": "Sample",
        "rules": "four-pegs",
        "start": "ABCD",
        "goal": "DCBA",
        "action": "save",
    }
    edit = player.submit("/editor/", level).headers["Location"]
    tab = device(360, 640, locale=locale, color_scheme=scheme).become(player)
    boards = ["/leaderboards/", "/leaderboards/week/", "/leaderboards/daily/"]
    for path in ["/daily/", *boards, edit, edit.replace("editor", "levels")]:
        tab.page.goto(path)
        tab.is_accessible()

    tab.page.click(".menu")
    tab.page.click("#site-nav a[href='/daily/']")
    expect(tab.page).to_have_url("/daily/")

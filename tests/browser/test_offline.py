"""Reloading with the server gone, on a tablet that others use too."""

import pytest
from playwright.sync_api import expect

from tests.school import School
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser


def open_and_keep(tab, level):
    tab.open_level(level)
    tab.page.evaluate(
        """async (path) => {
          while (!(await caches.match(path))) await new Promise((later) => setTimeout(later, 50));
        }""",
        f"/levels/{level}/",
    )
    return tab


@pytest.fixture
def server(new_site):
    made = new_site(migrated=True)
    made.start(workers=1)
    return made


def test_an_opened_level_reloads_and_plays_and_is_judged_on_reconnection(device, server):
    tab = device(url=server.url)
    name = tab.sign_up()
    open_and_keep(tab, 1)
    moves = optimal_moves("AAA")
    open_and_keep(tab, 3).keys(*moves[:2])
    tab.saved()
    server.kill()
    # Only what the worker kept is left, as after the browser has tidied its own cache.
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")

    tab.page.reload()
    tab.ready().shows("ABC", 2)
    assert name not in tab.page.content()
    tab.keys(*moves[2:4])
    tab.page.goto("/")
    tab.is_accessible()
    tab.link("Level 1").click()
    tab.ready().shows("BAC", 0)
    tab.page.goto("/levels/2/")
    tab.link("Level 3").click()
    tab.ready().keys(*moves[4:])
    tab.page.reload()
    tab.ready().shows("CCC", 7)

    server.start(workers=1)
    tab.says("Solved perfectly!")
    assert tab.api().me() == {"username": name, "points": 20}


def test_the_next_person_gets_nothing_of_the_last_one_s(device, server):
    tab = device(url=server.url)
    name = tab.sign_up()
    open_and_keep(tab, 6).keys("BA")
    tab.saved()
    stored = tab.page.evaluate(
        """async () => {
          const cache = await caches.open((await caches.keys())[0]);
          const pages = [await cache.match("/levels/6/"), await cache.match("/offline/")];
          return (await Promise.all(pages.map((page) => page.text()))).join();
        }"""
    )
    assert name not in stored

    tab.sign_out()
    server.kill()
    tab.page.goto("/levels/6/")

    tab.says("No connection")
    expect(tab.link("Level 6")).to_have_count(0)
    assert not tab.page.evaluate("localStorage.getItem('hanoi:board:6')")


def test_not_you_works_offline_and_the_child_s_solve_still_arrives(device, server):
    school = School(RemoteVisitor(server.url).signed_up())
    card = school.add("Ada Sample")[0]
    tab = device(url=server.url)
    tab.sign_in(card.username, card.password)
    open_and_keep(tab, 3)
    ada = RemoteVisitor(server.url)
    ada.sign_in(card.username, card.password)
    server.kill()

    tab.page.reload()
    tab.ready().keys(*optimal_moves("AAA"))
    tab.says("Your stars will come when the connection is back.")
    expect(tab.page.locator(".who")).to_have_text("Ada Sample")
    tab.page.get_by_role("button", name="Not you?").click()
    tab.says("No connection")
    for path in ("/classes/", "/levels/3/"):
        tab.page.goto(path)
        tab.says("No connection")
        assert "Ada" not in tab.page.content() + tab.page.evaluate("JSON.stringify(localStorage)")

    server.start(workers=1)
    tab.says("Use your card")
    assert tab.api().me()["username"] is None
    assert ada.me()["points"] == 20


def test_signing_out_from_a_page_that_was_open_when_the_network_went(tab):
    tab.sign_up()
    open_and_keep(tab, 6)
    tab.page.context.set_offline(True)

    tab.page.click(".sign-out")
    tab.says("No connection")
    expect(tab.link("Level 6")).to_have_count(0)
    tab.page.context.set_offline(False)

    tab.page.wait_for_url("/accounts/login/")
    assert tab.api().me()["username"] is None


def test_an_old_result_does_not_replace_the_game_that_is_kept(tab):
    open_and_keep(tab, 3).keys(*optimal_moves("AAA"))
    tab.solved()
    old_result = tab.page.url
    tab.open_level(3).keys("AC", "AB")
    tab.saved()
    tab.page.goto(old_result)
    tab.ready().page.context.set_offline(True)

    tab.open_level(3).shows("ABC", 2)


def test_a_ranked_daily_cannot_be_thrown_away_offline_either(tab):
    tab.sign_up()
    tab.page.goto("/daily/")
    tab.button("Start").click()
    level = tab.api().level(tab.ready().page.url.split("/")[4])
    open_and_keep(tab, level["id"]).keys(optimal_moves(level["start"], level["goal"])[0])
    tab.saved()
    tab.page.context.set_offline(True)

    tab.page.reload()
    tab.ready().page.keyboard.press("n")

    expect(tab.page.locator("#moves")).to_have_text("1")


def test_a_board_is_not_shown_once_the_school_day_is_over(tab):
    tab.sign_up()
    open_and_keep(tab, 6).keys("BA")
    tab.saved()
    tab.page.context.set_offline(True)

    tab.page.clock.install()
    tab.page.clock.fast_forward("11:00:00")
    tab.page.reload()

    tab.says("This page needs the network.")
    expect(tab.board).to_have_count(0)


def test_a_kept_copy_never_stands_in_for_a_page_that_the_server_can_give(tab):
    open_and_keep(tab, 3)
    tab.page.evaluate(
        """async () => {
          const old = await caches.open("hanoi-earlier-version");
          await old.put("/levels/3/", new Response("An old page"));
        }"""
    )

    tab.page.reload()

    tab.ready().shows("AAA", 0)


def test_the_game_works_where_there_is_no_service_worker(tab):
    tab.page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches;")

    tab.open_level(3).keys(*optimal_moves("AAA"))

    tab.says("Solved perfectly!")


def test_changing_the_language_with_the_server_gone_keeps_the_game_on_screen(device, server):
    tab = open_and_keep(device(url=server.url), 3)
    with tab.page.expect_navigation():
        tab.page.evaluate("document.querySelector('#language-switch [value=ja]').click()")
    expect(tab.page.locator("html")).to_have_attribute("lang", "ja")
    tab.ready().keys("AC")
    tab.saved()
    server.kill()

    with tab.page.expect_navigation():
        tab.page.evaluate("document.querySelector('#language-switch [value=en]').click()")

    tab.ready().shows("AAC", 1)

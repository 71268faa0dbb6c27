import pytest
from playwright.sync_api import expect

from tests.visitors import PASSWORD, RemoteVisitor, optimal_moves, unique_name

pytestmark = pytest.mark.browser


def test_a_guest_plays_signs_up_spends_points_and_finds_their_name(device):
    tablet = device(768, 1024, has_touch=True)
    page = tablet.page
    page.goto("/")
    tablet.link("Play · Level 1").tap()
    tablet.ready().taps(*optimal_moves("BAC"))
    tablet.says("Solved perfectly!")

    name = tablet.sign_up()
    expect(page.locator(".level-card").first.locator(".stars")).to_have_accessible_name(
        "3 of 3 stars"
    )

    tablet.open_level(6).keys(*optimal_moves("AACB"), pause_ms=100)
    tablet.says("+20 points")

    page.goto("/levels/25/")
    tablet.button("Open for 40 points").click()
    tablet.ready().shows("AAAAAA", 0)
    expect(page.locator("#points")).to_have_text("Points 0")

    page.goto("/leaderboards/levels/6/")
    expect(page.locator("tr.you")).to_contain_text(name)


def test_a_level_is_playable_without_javascript(device):
    tab = device(java_script_enabled=False)
    tab.page.goto("/levels/1/")

    for peg in "AC":
        tab.peg(peg).click()
    tab.says("A bigger disk cannot go on a smaller one.")
    for peg in "CB":
        tab.peg(peg).click()
    tab.button("Undo").click()
    tab.shows("BAC", 1)
    tab.open_menu().button("New attempt").click()
    for peg in "".join(optimal_moves("BAC")):
        tab.peg(peg).click()

    tab.says("Solved perfectly!")


def test_the_play_page_transfers_at_most_60_kb_and_a_font(tab):
    network, sizes = tab.page.context.new_cdp_session(tab.page), []
    addresses = {}
    network.on("Network.responseReceived", lambda e: addresses.update({e["requestId"]: e}))
    network.on("Network.loadingFinished", lambda e: sizes.append(e))
    network.send("Network.enable")

    tab.open_level(5).page.wait_for_load_state("networkidle")

    fonts = [one for one in sizes if addresses[one["requestId"]]["type"] == "Font"]
    rest = [one["encodedDataLength"] for one in sizes if one not in fonts]
    assert len(fonts) == 1
    assert 20_000 < sum(rest) <= 60_000


def test_play_does_not_wait_for_the_font(tab):
    tab.page.route("**/*.ttf", lambda route: None)

    tab.page.goto("/levels/3/", wait_until="domcontentloaded")
    tab.ready().keys("AC")

    tab.shows("AAC", 1)
    tab.saved()


@pytest.mark.parametrize(("locale", "scheme"), [("en-US", "light"), ("ja-JP", "dark")])
def test_every_page_is_accessible_on_a_phone(device, site, locale, scheme):
    tab = device(360, 640, locale=locale, color_scheme=scheme)
    for path in ("/", "/levels/6/", "/accounts/signup/", "/accounts/login/", "/nowhere/"):
        tab.page.goto(path)
        tab.is_accessible()

    player = RemoteVisitor(site.url).signed_up()
    attempt = player.solve(2)
    player.play(13, "BA")
    tab.become(player).open_level(1).is_accessible()
    tab.keys(*optimal_moves("BAC"))
    tab.solved()
    tab.is_accessible()
    own_pages = ["/profile/", "/accounts/settings/", "/accounts/delete/", "/leaderboards/levels/2/"]
    for path in ("/", "/levels/25/", f"/attempts/{attempt['id']}/", *own_pages):
        tab.page.goto(path)
        tab.is_accessible()


@pytest.mark.parametrize("locale", ["en", "ja", "ja-Hira"])
def test_the_header_is_one_row_at_any_width_with_a_long_name(device, site, locale):
    player = RemoteVisitor(site.url).signed_up(unique_name() + "-with-a-long-name")
    page = device(locale=locale).become(player).page
    page.goto("/leaderboards/")
    for width in (320, 360, 768, 1024, 1240, 1366):
        page.set_viewport_size({"width": width, "height": 650})
        assert page.locator(".site-header").bounding_box()["height"] < 70, width
        assert page.evaluate("document.querySelector('.site-header').scrollWidth") <= width


def test_the_sign_up_page_sends_an_address_in_full_width_letters(tab):
    tab.page.goto("/accounts/signup/")
    typed = {"username": unique_name(), "password1": PASSWORD, "password2": PASSWORD}
    for field, value in {**typed, "email": "ｍｅ＠ｅｘａｍｐｌｅ。ｏｒｇ"}.items():
        tab.page.fill(f"[name={field}]", value)
    tab.page.click("main button[type=submit]")
    expect(tab.page.locator(".who")).to_contain_text(typed["username"])

    tab.page.goto("/accounts/email/")

    expect(tab.page.locator("[name=email]")).to_have_value("me@example.org")

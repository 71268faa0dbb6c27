import pytest
from playwright.sync_api import expect

from tests.engine.test_classic import PUBLISHED
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser


def open_player(tab, path):
    tab.page.goto(path)
    expect(tab.page.locator("#player")).to_have_attribute("data-ready", "")


def set_interval(tab, ms):
    tab.page.get_by_label("Interval").fill(str(ms))
    tab.page.get_by_label("Interval").press("Tab")


def jump(tab, text):
    tab.page.get_by_label("Go to move").fill(text)
    tab.page.get_by_label("Go to move").press("Enter")


def test_the_player_steps_scrubs_and_keeps_its_explanations_in_step(tab):
    open_player(tab, "/levels/8/walkthrough/")

    for name in ("Step forward", "Step forward", "Step forward", "Step back"):
        tab.button(name).click()
    tab.shows("AACB")
    tab.says("An even move: the only other one is disk 2, A to C.")

    tab.page.locator("#scrubber").fill("8")
    tab.shows("CBBB")
    expect(tab.page.locator(".aims [aria-current=step] th")).to_have_text("4")
    expect(tab.page.locator(".calls [aria-current=step]")).to_have_text("Disk 4: A → C")
    expect(tab.page).to_have_url("/levels/8/walkthrough/?step=8")


def test_stopping_or_changing_the_input_mid_play_leaves_the_controls_working(tab):
    tab.page.clock.install(time=0)
    open_player(tab, "/solver/?disks=10")
    # On a running clock, a move shows for too short a time to be sure of seeing it.
    tab.page.clock.pause_at(3600)
    tab.button("Play").click()
    set_interval(tab, 5)
    expect(tab.page.get_by_label("Interval")).to_have_value("100")
    tab.says("so it is now 100.")
    for move in (1, 2, 3):
        tab.says(f"Move {move} of 1,023")
        tab.page.clock.run_for(100)
    tab.says("Move 4 of 1,023")
    tab.page.clock.resume()

    tab.button("Stop").click()
    tab.page.clock.run_for(400)
    tab.shows("A" * 10)

    tab.button("Play").click()
    tab.page.get_by_label("Disks (1 to 64)").fill("6")
    tab.button("Solve").first.click()
    tab.shows("A" * 6)
    set_interval(tab, 100)
    tab.button("Play").click()
    tab.shows("C" * 6)
    expect(tab.button("Play")).to_be_visible()


def test_steps_past_2_to_the_53_stay_exact(tab):
    known = PUBLISHED["classic_positions"][0]
    open_player(tab, "/solver/?disks=64")

    jump(tab, "６３，８４０，０００，０００")
    tab.shows(known["position"])
    jump(tab, "soon")
    tab.says("“soon” is not a whole number.")
    jump(tab, str(2**63))
    tab.shows("C" + "B" * 63)
    tab.button("Step forward").click()

    tab.says(f"Move {2**63 + 1:,} of")
    tab.shows("C" + "B" * 62 + "C")


def test_a_puzzle_is_arranged_and_its_list_paged_in_another_notation(tab):
    open_player(tab, "/solver/?disks=9")
    tab.page.get_by_text("Arrange any start").click()
    start = tab.page.get_by_role("group", name="Start")

    for peg in "ABAB":
        start.locator(f"[data-peg={peg}]").click()
    tab.button("Solve this puzzle").click()
    tab.shows("AAAAAAABB")
    tab.page.get_by_label("Notation").select_option("numbered")
    expect(tab.page.locator("pre")).to_contain_text("1.  move")
    tab.link("Next").click()
    expect(tab.page.locator("pre")).to_contain_text("201.  move")
    tab.page.wait_for_url("**page=2*")
    tab.page.reload()

    expect(tab.page.locator("pre")).to_contain_text("201.  move")


def test_without_javascript_the_player_pages_and_a_hint_is_given(device):
    tab = device(java_script_enabled=False)
    tab.page.goto("/levels/1/")
    tab.button("Hint").click()
    tab.says("Think about disk 3")

    tab.open_menu().link("Walkthrough").click()
    tab.link("Step forward").click()

    tab.shows("BAA")


def test_a_hint_comes_in_two_parts_and_costs_the_third_star(tab):
    tab.open_level(1).button("Hint").click()
    tab.says("Think about disk 3: it must get to peg C.")
    tab.page.keyboard.press("h")
    tab.says("Move disk 1 from C to A.")

    tab.keys(*optimal_moves("BAC"))

    tab.says("because it used help")
    expect(tab.page.locator(".hint")).to_have_count(0)


def test_play_goes_on_after_the_walkthrough_is_opened_in_another_tab(tab):
    first, *rest = optimal_moves("BAC")
    tab.open_level(1).keys(first)
    tab.saved()

    tab.another().page.goto("/levels/1/walkthrough/")
    tab.keys(*rest)

    tab.says("because it used help")
    tab.shows("CCC", 5)


def test_a_review_replays_the_game_and_leads_to_practice(tab):
    tab.open_level(3).keys("AC", "CB", "BC", *optimal_moves("AAC"))
    tab.link("Review").click()

    tab.link("2. C → B").click()
    tab.shows("AAB")
    tab.button("Practise from here").click()
    tab.ready().shows("AAC", 0)
    tab.keys(*optimal_moves("AAC"))

    tab.says("Practice earns no stars")


def test_an_answer_to_the_checker_s_question_goes_with_its_text(tab):
    tab.page.goto("/check/")
    tab.page.fill("#id_text", "B A\nC A\nC B")
    tab.page.click("#checker > button")
    tab.button("The peg that the disk leaves").click()
    tab.says("An illegal move")

    tab.page.fill("#id_text", "B <- A\nC <- A\nC <- B")
    tab.page.click("#checker > button")

    tab.says("Correct and optimal")


def test_the_checker_marks_a_file_takes_a_correction_and_replays(tab):
    tab.page.goto("/check/")
    file = {
        "name": "out.txt",
        "mimeType": "text/plain",
        "buffer": "A B\nA C\nB C\n".encode("utf-16"),
    }
    tab.page.set_input_files("[name=file]", file)
    tab.button("Check").click()
    tab.says("Correct and optimal")
    replay = tab.link("Replay on the board").get_attribute("href")

    tab.link("Correct how it is read").click()
    tab.page.select_option("[name=order]", "destination_first")
    tab.button("Check").click()
    tab.says("An illegal move")

    open_player(tab, replay)
    tab.button("Step forward").click()
    tab.shows("AB")


@pytest.mark.parametrize(("locale", "scheme"), [("en-US", "dark"), ("ja-JP", "light")])
def test_every_page_is_accessible_on_a_phone(device, site, locale, scheme):
    player = RemoteVisitor(site.url)
    attempt = player.play(3, "AC", "CB", "BA", *optimal_moves("AAA"))
    player.play(1, "hint")
    tab = device(360, 640, locale=locale, color_scheme=scheme).become(player)
    solver = ["/solver/?disks=64&step=99999", "/solver/?start=ACC&goal=CAA"]
    lessons = [
        "/how-to-play/",
        "/levels/8/walkthrough/?step=5",
        f"/attempts/{attempt['id']}/review/",
    ]
    for path in ["/levels/1/", *solver, *lessons, "/check/"]:
        tab.page.goto(path)
        tab.is_accessible()

    tab.page.fill("[name=text]", "A -> C\nA -> C\nA -> C\n")
    tab.page.click("#checker > button")
    expect(tab.page.locator("#report .drawing")).to_be_visible()
    tab.page.evaluate("scrollTo(0, 0)")
    tab.is_accessible()


def test_a_hint_does_not_move_its_own_button(phone):
    button = phone.open_level(5).button("Hint")
    button.scroll_into_view_if_needed()
    before = button.bounding_box()

    button.tap()

    phone.says("Think about disk 4")
    # A pressed button sinks a little, and comes back.
    expect(button).to_have_css("transform", "none")
    assert button.bounding_box() == before

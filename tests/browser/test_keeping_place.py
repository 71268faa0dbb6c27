"""Switching language, reloading, Back and Forward lose nothing, and do nothing twice."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_learning import jump, open_player
from tests.school import School
from tests.visitors import RemoteVisitor

pytestmark = pytest.mark.browser

TWO_DISKS = "A -> B\nA -> C\nB -> C\n"


@pytest.fixture
def school(site):
    return School(RemoteVisitor(site.url).signed_up())


def switch_to(tab, language):
    tab.page.click(f"#language-switch [value={language}]")
    expect(tab.page.locator("html")).to_have_attribute("lang", language)
    tab.page.wait_for_load_state()


def text_file(text):
    return {"name": "sample.txt", "mimeType": "text/plain", "buffer": text.encode()}


def test_a_preview_and_its_cards_survive_until_signing_out(tab, school, site):
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}roster/")
    page.set_input_files("[name=file]", text_file("No,Name,Called\n1,Sample Pupil,Nick\n"))
    tab.button("Preview").click()
    page.wait_for_load_state()
    page.get_by_label("3: Called").select_option("name")
    tab.says("Nick")

    switch_to(tab, "ja")
    tab.says("Nick")
    page.reload()
    page.click("#confirm")
    secrets = page.locator(".login-card dd")
    expect(secrets).to_have_count(2)
    card = secrets.all_inner_texts()

    page.go_back()
    expect(page.locator("#preview")).to_contain_text("Nick")
    page.go_forward()
    expect(secrets).to_have_text(card)
    switch_to(tab, "en")
    page.reload()
    expect(secrets).to_have_text(card)
    assert RemoteVisitor(site.url).sign_in(*card).status_code == 302

    tab.sign_out()
    page.go_back()
    expect(page.locator("[name=login]")).to_be_visible()
    assert "Nick" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_confirmation_is_asked_again_and_never_answered_by_going_back(tab, school, site):
    school.add("Ada Sample")
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}students/")
    page.get_by_label("Ada Sample").check()
    tab.button("New card and password").click()
    tab.says("Are you sure?")
    page.wait_for_load_state()

    page.reload()
    tab.says("Are you sure?")
    page.go_back()
    expect(page.get_by_label("Ada Sample")).to_be_checked()
    page.go_forward()
    tab.says("Are you sure?")
    switch_to(tab, "ja")
    page.click("main .card button.primary")
    secrets = page.locator(".login-card dd")
    expect(secrets).to_have_count(2)
    card = secrets.all_inner_texts()

    page.go_back()
    expect(page.locator("main .card strong")).to_have_text("Ada Sample")
    page.go_forward()
    expect(secrets).to_have_text(card)
    assert RemoteVisitor(site.url).sign_in(*card).status_code == 302


def test_without_scripts_a_reload_shows_the_same_cards(device, school):
    school.add("Ada Sample")
    tab = device(java_script_enabled=False).become(school.teacher)
    tab.page.goto(f"{school.url}students/")
    tab.page.get_by_label("Ada Sample").check()
    tab.button("New card and password").click()
    tab.button("Make new cards").click()
    tab.page.wait_for_url("**/cards/*/")
    password = tab.page.locator(".password").inner_text()

    tab.page.reload()

    expect(tab.page.locator(".password")).to_have_text(password)


def test_a_form_keeps_its_typing_and_its_errors(tab, school):
    page = tab.become(school.teacher).page
    page.goto(f"{school.url}assignments/new/")
    title, level = page.locator("[name=title]"), page.locator("[name=levels][value='3']")
    title.fill("Homework")
    switch_to(tab, "ja")
    expect(title).to_have_value("Homework")

    page.click("main button.large")
    expect(page.locator(".errorlist").first).to_be_visible()
    level.check()
    switch_to(tab, "en")

    expect(page.locator(".errorlist").first).to_contain_text("evel")
    expect(title).to_have_value("Homework")
    expect(level).to_be_checked()


def test_start_again_leaves_a_preview_behind(tab, school):
    tab.become(school.teacher).page.goto(f"{school.url}roster/")
    tab.page.fill("[name=text]", "Ada Sample")
    tab.button("Preview").click()

    tab.link("Start again").click()

    expect(tab.page.locator("[name=text]")).to_have_value("")


def test_the_checker_keeps_its_text_or_file_but_not_for_the_next_person(tab, site):
    page = tab.become(RemoteVisitor(site.url).signed_up()).page
    page.goto("/check/")
    text, report = page.locator("[name=text]"), page.locator("#report h2").first
    page.set_input_files("[name=file]", text_file(TWO_DISKS))
    tab.button("Check").click()
    expect(report).to_have_text("Correct and optimal")
    page.reload()
    expect(report).to_have_text("Correct and optimal")

    text.fill(TWO_DISKS)
    switch_to(tab, "ja")
    expect(report).to_have_class("notice success")
    page.click(".brand")
    page.go_back()
    expect(text).to_have_value(TWO_DISKS)
    expect(report).to_be_visible()

    tab.sign_out()
    page.go_back()
    page.wait_for_url("/check/")
    expect(text).to_have_value("")


def test_a_username_is_kept_and_a_password_is_not(tab):
    tab.page.goto("/accounts/login/")
    tab.page.fill("[name=login]", "nobody-at-all")
    tab.page.fill("[name=password]", "a-wrong-password")
    tab.page.click("main button[type=submit]")
    tab.page.fill("[name=password]", "another-password")

    switch_to(tab, "ja")

    expect(tab.page.locator("[name=login]")).to_have_value("nobody-at-all")
    expect(tab.page.locator("[name=password]")).to_have_value("")
    assert "-password" not in tab.page.evaluate("JSON.stringify(sessionStorage)")


def test_the_walkthrough_keeps_its_move_and_what_was_folded(tab):
    open_player(tab, "/levels/8/walkthrough/")
    tab.page.get_by_text("Rhythm").click()
    tab.button("Step forward").click()
    tab.button("Step forward").click()

    switch_to(tab, "ja")

    tab.shows("AACB")
    expect(tab.page.locator("[data-slot=rhythm]")).to_be_hidden()


def test_a_review_keeps_its_step_and_its_page_of_moves(tab, site):
    player = RemoteVisitor(site.url)
    attempt = player.solve(3, extra=100)
    open_player(tab.become(player), f"/attempts/{attempt['id']}/review/")
    tab.button("Step forward").click()
    tab.link("Next").click()
    expect(tab.page.locator("#player")).to_have_attribute("data-ready", "")
    tab.button("Step forward").click()

    switch_to(tab, "ja")

    expect(tab.page.locator("#player")).to_have_attribute("data-step", "2")
    expect(tab.page.locator(".pages span")).to_have_text("2 / 2")


def test_the_solvers_list_follows_the_move_and_its_form_keeps_both_halves(tab):
    page, marked = tab.page, tab.page.locator("#move-list mark")
    open_player(tab, "/solver/?disks=10&page=2")
    page.get_by_label("Notation").select_option("numbered")
    jump(tab, "800")
    expect(marked).to_contain_text("800.  move")
    tab.button("Step forward").click()
    expect(marked).to_contain_text("801.  move")
    page.get_by_label("Notation").select_option("piles")
    expect(marked).to_contain_text("count:801")

    page.get_by_label("Disks (1 to 64)").fill("4")
    page.get_by_text("Arrange any start").click()
    for peg in "AB":
        page.get_by_role("group", name="Start").locator(f"[data-peg={peg}]").click()
        expect(page.locator(".arrange [data-disk]")).to_have_count(8)
    page.get_by_label("Rules").select_option("cyclic")
    tab.button("Solve").first.click()
    expect(page).to_have_url("/solver/?start=AAAB&goal=CCCC&rules=cyclic&notation=piles")

    page.go_back()
    expect(marked).to_contain_text("count:801")
    expect(page.get_by_label("Disks (1 to 64)")).to_have_value("10")


def test_the_editor_keeps_its_title_and_its_boards_follow_any_length(tab, site):
    page = tab.become(RemoteVisitor(site.url).signed_up()).page
    page.goto("/editor/")
    start, title, count = (page.locator(one) for one in ("[name=start]", "#id_title", "#count dd"))
    held = []
    page.route("**/editor/", lambda route: held.append(route), times=1)
    with page.expect_request("**/editor/"):
        page.get_by_label("Disks").select_option("3")
    title.fill("Typed meanwhile")
    held[0].continue_()
    expect(count).to_have_text("7")
    expect(title).to_have_value("Typed meanwhile")

    start.fill("aaaaa")
    page.fill("[name=goal]", "CCCCC")
    expect(page.locator(".arrange:not(.stale) [data-disk]")).to_have_count(10)
    for peg in "AC":
        page.get_by_role("group", name="Start").locator(f"[data-peg={peg}]").click()
    expect(count).to_have_text("30")

    page.fill("[name=length]", "40")
    page.press("[name=length]", "Enter")
    expect(count).to_have_text("40")
    drawn = start.input_value()
    switch_to(tab, "ja")
    expect(count).to_have_text("40")
    expect(page.locator(".arrange").first).to_have_attribute("data-position", drawn)
    expect(title).to_have_value("Typed meanwhile")


def test_a_sign_in_error_follows_the_language_until_the_page_is_opened_afresh(tab):
    page, errors = tab.page, tab.page.locator(".errorlist")
    page.goto("/accounts/login/")
    page.fill("[name=login]", "sample-nobody")
    page.fill("[name=password]", "a-wrong-password")
    tab.button("Sign in").click()
    expect(errors).to_contain_text("do not match")

    switch_to(tab, "ja")
    expect(errors).to_contain_text("ユーザー名")
    switch_to(tab, "ja-hira")
    page.reload()
    expect(errors).to_contain_text("パスワード")
    switch_to(tab, "en")
    expect(errors).to_contain_text("do not match")
    expect(page.locator("[name=login]")).to_have_value("sample-nobody")
    assert "a-wrong-password" not in page.evaluate("JSON.stringify(sessionStorage)")

    page.goto("/accounts/login/")
    expect(errors).to_have_count(0)


def test_sign_up_errors_stay_at_their_fields_in_the_new_language(tab):
    page = tab.page
    page.goto("/accounts/signup/")
    for name, value in {"username": "sample one", "password1": "abc", "password2": "abd"}.items():
        page.fill(f"[name={name}]", value)
    tab.button("Sign up").click()
    tab.says("too short")
    in_english = page.locator(".errorlist li").all_inner_texts()

    switch_to(tab, "ja")
    expect(page.locator(".errorlist li")).to_have_count(len(in_english))
    assert not any(text.isascii() for text in page.locator(".errorlist li").all_inner_texts())
    expect(page.locator("#id_password1 + .errorlist")).to_contain_text("8")
    tab.is_accessible()


@pytest.mark.parametrize("other_saves", [True, False])
def test_going_back_to_an_unsaved_edit_does_not_undo_a_later_one(tab, school, other_saves):
    url = school.assign(1)
    page = tab.become(school.teacher).page
    page.goto(f"{url}edit/")
    page.fill("[name=instructions]", "My words\n")
    page.goto(url)
    if other_saves:
        school.teacher.submit(f"{url}edit/", school.assignment_form(1, instructions="Your words"))

    page.go_back()
    expect(page.locator("[name=instructions]")).to_have_value("My words\n")
    page.fill("[name=title]", "Second")
    tab.button("Save").click()

    if other_saves:
        tab.says("changed elsewhere")
        assert "Your words" in school.teacher.get(f"{url}edit/").text
        tab.button("Save").click()
    page.wait_for_url(url)
    tab.says("Second")


def test_going_back_to_a_saved_edit_shows_a_later_one(tab, school):
    url = school.assign(1)
    page = tab.become(school.teacher).page
    page.goto(f"{url}edit/")
    page.fill("[name=instructions]", "My words")
    tab.button("Save").click()
    page.wait_for_url(url)
    school.teacher.submit(f"{url}edit/", school.assignment_form(1, instructions="Your words"))

    page.go_back()
    page.fill("[name=title]", "Second")
    tab.button("Save").click()

    tab.says("Second")
    tab.says("Your words")

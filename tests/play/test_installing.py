"""The manifest, and what the service worker is given to keep."""

import io
import re

import pytest
from PIL import Image

from puzzles.play.offline import LEAVING_COOKIE, PLAYING_COOKIE
from tests.school import School
from tests.visitors import Visitor

# Every drawing of an unstarted attempt gives it a new one.
UNUSED_ID = re.compile(r'"attempt": {"id": "[0-9a-f-]+"')


def playing(visitor):
    cookie = visitor.client.cookies.get(PLAYING_COOKIE)
    return cookie.value if cookie else ""


def test_the_manifest_names_icons_of_the_sizes_that_it_says(guest):
    reply = guest.get("/manifest.webmanifest")

    assert reply["Content-Type"] == "application/manifest+json"
    assert {icon["sizes"] for icon in reply.json()["icons"]} == {"192x192", "512x512"}
    for icon in reply.json()["icons"]:
        picture = Image.open(io.BytesIO(b"".join(guest.get(icon["src"]).streaming_content)))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_a_level_s_offline_copy_is_the_same_for_every_pupil(school):
    ada, ben = (card.signed_in() for card in school.add("Ada Sample\nBen Sample"))
    school.assign("3", title="Secret homework")
    ada.solve(3)
    ada.play(3, "AB", "hint")

    copy = ada.page("/offline/levels/3/")

    assert UNUSED_ID.sub("", copy) == UNUSED_ID.sub("", ben.page("/offline/levels/3/"))
    assert 'data-position="AAA"' in copy
    for personal in ("Sample", "Secret homework", "csrfmiddlewaretoken"):
        assert personal not in copy + ada.page("/offline/")


@pytest.mark.parametrize("address", ["/levels/{}/", "/offline/levels/{}/"])
def test_each_level_is_drawn_with_its_own_goal_and_rules(member, address):
    puzzles = [("classic", "CCC"), ("classic", "ABC"), ("cyclic", "CCC"), ("four-pegs", "CCC")]
    goals, boards = set(), set()
    for rules, goal in puzzles:
        form = {"action": "save", "title": "Sample", "rules": rules, "start": "AAA", "goal": goal}
        level = member.submit("/editor/", form)["Location"].split("/")[2]
        page = member.page(address.format(level))
        goals.add(re.search(r'id="goal".*?id="ghost"', page, re.DOTALL)[0])
        boards.add((rules, re.search(r'data-routes="(.*?)"', page)[1]))

    assert len(goals) == 4
    assert len({routes for _rules, routes in boards}) == len(boards) == 3


def test_there_is_no_copy_of_a_hidden_daily_puzzle(clock, guest):
    guest.page("/daily/")

    assert guest.get("/offline/levels/daily-2026-12-25/").status_code == 404


def test_a_copy_follows_the_class_s_mode_language_and_rule_on_help(db):
    school = School(language="ja-hira")
    type(school.classroom).objects.update(simple_mode=True)
    pupil = school.pupil()
    school.assign("3", help_allowed=False)
    copy = pupil.get("/levels/3/").context["data"]["offlineCopy"]

    level, listing = Visitor().page(copy["url"]), Visitor().page(copy["listUrl"])

    assert 'value="hint"' not in level
    for page in (level, listing):
        assert '<html lang="ja-hira">' in page
        assert "/leaderboards/" not in page


def test_a_sign_out_made_offline_lets_waiting_moves_in_and_ends_at_the_next_page(member):
    attempt = member.start(3)
    member.client.cookies[LEAVING_COOKIE] = "someone"

    assert member.send(attempt, "AC").status_code == 200
    assert member.me()["username"] == "member"
    member.get("/", HTTP_ACCEPT="text/html")

    assert member.me()["username"] is None
    assert not member.client.cookies[LEAVING_COOKIE].value


def test_the_cookie_that_names_the_player_goes_at_sign_in_and_sign_out(guest):
    guest.page("/levels/1/")
    guest.page("/")
    assert playing(guest)

    guest.signed_up()
    assert not playing(guest)
    guest.page("/levels/1/")
    assert playing(guest) == str(guest.user.player.key)

    guest.sign_out()
    assert not playing(guest)


def test_it_goes_when_the_school_day_has_ended(clock, school, settings):
    settings.HANOI_SCHOOL_DAY_HOURS = 10
    pupil = school.pupil()
    pupil.page("/levels/1/")

    clock("2026-12-26 08:00")
    pupil.page("/")

    assert not playing(pupil)

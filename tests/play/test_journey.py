"""The map's chapters, the ceremony when levels open, and the hand that shows a first move."""

import json
import re

import pytest

from tests.visitors import Visitor


def chapters(page):
    """Each chapter's name, and whether it is open."""
    found = re.findall(r'<details class="chapter([^>]*)>.*?<strong>(.*?)<', page, re.S)
    return {name: tag.endswith("open") for tag, name in found}


def board_data(page):
    return json.loads(re.search(r'id="board-data"[^>]*>(.*?)</script>', page)[1])


def test_only_the_chapter_being_played_is_open(member):
    assert [name for name, is_open in chapters(member.page("/")).items() if is_open] == [
        "Clover Meadow"
    ]
    for level in (1, 2, 3):
        member.solve(level)

    page = member.page("/")

    assert [name for name, is_open in chapters(page).items() if is_open] == ["Seashell Bay"]
    assert len(chapters(page)) == 8
    assert page.count('class="level-card') == 60


def test_signing_up_is_celebrated_once(member):
    assert "49 more levels are open!" in member.page("/")
    assert "more levels" not in member.page("/")


def test_the_news_waits_for_the_map_or_a_level_that_it_opened(member):
    assert "more levels" not in member.page("/classes/") + member.page("/levels/1/")
    assert "more levels are open!" in member.page("/levels/6/")


def test_it_is_no_news_to_someone_who_has_played_those_levels(member):
    member.solve(6)
    second_device = Visitor()
    second_device.sign_in("member")

    assert "more levels" not in second_device.page("/")


def test_it_is_no_news_to_a_teacher_who_never_plays(clock, member):
    member.page("/")
    clock("2026-12-26 09:00")
    member.sign_out()
    member.sign_in("member")

    assert member.me()["username"] == "member"
    assert "levels are open" not in member.page("/")


def test_paying_is_celebrated_and_a_second_press_is_not(member):
    member.solve(1)
    member.solve(2)

    assert "Level 25 is open!" in member.submit("/levels/25/unlock/", follow=True).text
    assert "is open!" not in member.submit("/levels/25/unlock/", follow=True).text
    assert "is open!" not in member.submit("/levels/26/unlock/", follow=True).text


def test_a_newcomer_is_shown_a_first_move_until_they_have_made_one(guest):
    assert board_data(guest.page("/levels/3/"))["firstMove"] == "AC"

    guest.play(1, "CA")

    assert board_data(guest.page("/levels/3/"))["firstMove"] == ""


def test_no_first_move_is_given_away_on_a_later_level_or_where_help_is_off(school):
    pupil = school.pupil()
    school.assign("3", help_allowed=False)

    assert board_data(pupil.page("/levels/6/"))["firstMove"] == ""
    assert board_data(pupil.page("/levels/3/"))["firstMove"] == ""


@pytest.mark.parametrize("path", ["/levels/3/", "/levels/30/"])
def test_a_shared_link_has_a_title_description_and_picture(guest, path):
    tags = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', guest.page(path)))

    assert re.fullmatch(r"Level \d+ · Tower of Hanoi", tags["title"])
    assert re.fullmatch(
        r"A puzzle with \d disks. Can you solve it in \d+ moves.", tags["description"]
    )
    assert tags["image"] == "http://testserver/static/pictures/link.png"
    assert guest.get(tags["image"]).status_code == 200


def test_a_title_stays_text_in_the_tags_and_the_shared_result(member):
    title = 'A "tower" <b> & co'
    form = {"title": title, "rules": "classic", "disks": 2, "start": "AA", "goal": "CC"}
    level = member.submit("/editor/", {**form, "action": "save"}).url.split("/")[2]
    page = member.page(f"/attempts/{member.solve(level)['id']}/result/")

    escaped = "A &quot;tower&quot; &lt;b&gt; &amp; co"
    assert f'og:title" content="{escaped} · Tower of Hanoi"' in page
    assert f'data-shares="Tower of Hanoi, {escaped}: ★★★ Moves: 3.' in page

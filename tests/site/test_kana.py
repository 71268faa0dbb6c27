"""Every page that a student meets can be read with first-grade kanji."""

import html
import json
import re

import pytest
from kanji_lists import KYOIKU

import catalogue
from tests.school import School
from tests.visitors import Visitor

KANJI = re.compile(r"[\u3400-\u9fff々]")
# A run this long without a space or a mark is hard for a child to take apart.
LONG_RUN = re.compile(r"[ぁ-ん]{15,}")


def hard_kanji(text):
    # A choice of languages names Japanese in its own script.
    text = re.sub(r'="ja">.*?</(button|option)>', "", text)
    # A form's errors come in every language, and only the page's own are shown.
    text = re.sub(r'<script id="errors-by-language".*?</script>', "", text)
    text = re.sub(r"\\u[0-9a-f]{4}", lambda escape: json.loads(f'"{escape[0]}"'), text)
    return "".join(sorted(set(KANJI.findall(html.unescape(text))) - KYOIKU.GRADE1))


def in_kana():
    visitor = Visitor()
    visitor.submit("/accounts/language/", {"language": "ja-hira", "next": "/"})
    return visitor


def test_the_check_notices_the_japanese_pages(guest):
    guest.submit("/accounts/language/", {"language": "ja", "next": "/"})

    assert set("塔旗柱運") <= set(hard_kanji(guest.page("/")))
    assert hard_kanji(json.dumps("保存")) == "保存"


def test_the_catalogue_is_in_spaced_kana():
    for message in filter(lambda message: message.id, catalogue.stored(catalogue.KANA)):
        text = message.string[0] if message.pluralizable else message.string

        assert hard_kanji(text) == "", text
        assert not LONG_RUN.search(text), text


@pytest.mark.parametrize("simple", [False, True])
def test_a_pupil_s_pages(db, simple):
    school = School(language="ja-hira")
    type(school.classroom).objects.update(leaderboard_on=True, simple_mode=simple)
    pupil = school.pupil()
    levels = school.assign("1", "2", goal="optimal", due_at="2040-01-01T10:00", own_starts="")
    program = school.assign(program_disks=3, program_rules="classic")
    pupil.submit(program, {"text": "A -> C\nA -> C"})
    pupil.solve(3, extra=2)
    solves = [pupil.solve(1, extra=1)["id"], pupil.solve(3)["id"]]
    hinted = pupil.play(5, "hint")["id"]
    paths = ["/", "/profile/", "/how-to-play/", "/classes/", school.url, levels, program]
    paths += [f"{school.url}leaderboard/", "/accounts/settings/", "/accounts/delete/", "/offline/"]
    paths += [f"/levels/{level}/" for level in (1, 5, 25, "cyclic-1", "adjacent-1", "four-pegs-1")]
    paths += ["/levels/3/walkthrough/", "/offline/levels/3/", f"/attempts/{hinted}/review/"]
    paths += [f"/attempts/{one}/{part}" for one in solves for part in ("", "result/", "review/")]
    paths += ["/daily/", "/leaderboards/", "/leaderboards/week/", "/leaderboards/levels/1/"]
    paths += ["/leaderboards/daily/", "/solver/?disks=64", "/check/", "/editor/", "/nowhere/"]

    replies = {path: pupil.get(path, follow=True) for path in paths}

    pages = {path: reply.text for path, reply in replies.items()}
    refused = {path.strip("/").split("/")[0] for path in paths if replies[path].status_code != 200}
    not_for_the_young = {"daily", "leaderboards", "solver", "check", "editor", "classes"}
    assert refused == {"accounts", "nowhere"} | (not_for_the_young if simple else set())
    assert all('<html lang="ja-hira">' in page for page in pages.values())
    assert {path: hard_kanji(page) for path, page in pages.items() if hard_kanji(page)} == {}


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/accounts/login/", {}),
        ("/accounts/login/", {"login": "nobody", "password": "wrong"}),
        (
            "/accounts/signup/",
            {"username": "a b", "password1": "x", "password2": "y", "email": "z"},
        ),
        ("/accounts/signup/", {"username": "a" * 200, "password1": "tall-64-x", "password2": "y"}),
        ("/card/", {"token": "revoked"}),
        ("/check/", {"text": "A -> C", "disks": "many", "rules": "none"}),
    ],
)
def test_what_a_form_says_of_a_mistake(db, path, form):
    page = in_kana().submit(path, form).text

    assert "error" in page
    assert hard_kanji(page) == ""


def test_the_next_child_gets_the_sign_in_page_in_kana_with_pictures(db):
    assert "/static/art/card-" not in Visitor().page("/accounts/login/")
    pupil = School(language="ja-hira").pupil()
    next_page = re.search(r'name="next" value="(/accounts/login/[^"]*)"', pupil.page("/"))[1]

    page = pupil.submit("/accounts/logout/", {"next": next_page}, follow=True).text

    assert "カメラに みせる" in page
    assert page.count("/static/art/card-") == 3
    assert hard_kanji(page) == ""


def test_a_teacher_s_own_pages_fall_back_to_japanese(db):
    school = School(in_kana().signed_up())

    assert "成績" in school.teacher.page(school.url)

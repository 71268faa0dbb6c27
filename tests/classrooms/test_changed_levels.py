"""A level that is changed after it was played or assigned."""

import re

import pytest
from django.test import TestCase

from accounts.models import User
from puzzles.levels.models import Level
from tests.classrooms.grading import edit, rebuilt
from tests.visitors import Visitor

MINE = {"title": "Mine", "rules": "classic", "start": "AAA", "goal": "CCC", "action": "save"}


@pytest.fixture
def admin(db):
    visitor = Visitor().signed_up()
    User.objects.filter(pk=visitor.user.pk).update(is_staff=True, is_superuser=True)
    return visitor


def committed():
    return TestCase.captureOnCommitCallbacks(execute=True)


def admin_edit(admin, level_id, **changes):
    level = Level.objects.get(pk=level_id)
    form = {name: getattr(level, name) for name in ("pack", "number", "title", "tier")}
    form |= {"author": level.author_id or ""} | changes
    with committed():
        assert admin.submit(f"/admin/levels/level/{level_id}/change/", form).status_code == 302


def own_level(teacher, **changes):
    return teacher.submit("/editor/", MINE | changes).url.split("/")[2]


def level_to_play(student, assignment):
    return student.get(assignment).context["work"].cells[0].level


def test_an_assigned_level_stays_open_when_the_admin_gives_it_a_price(school, admin):
    ada = school.pupil()
    school.assign("3")

    admin_edit(admin, "3", tier="points")

    assert ada.post_json("/api/attempts", {"level": "3"}).status_code == 201


def test_own_starts_follow_a_puzzle_that_was_corrected_while_taken_out(school):
    ada, level = school.pupil(), own_level(school.teacher)
    assignment = school.assign(level, own_starts="on")
    assert edit(school, assignment, "1", own_starts="on").status_code == 302
    changed = MINE | {"start": "AAAAA", "goal": "CCCCC"}
    assert school.teacher.submit(f"/editor/{level}/", changed).status_code == 302

    assert edit(school, assignment, level, own_starts="on").status_code == 302

    assert level_to_play(ada, assignment).optimal == Level.objects.get(pk=level).optimal == 31


def test_own_starts_of_a_new_assignment_have_the_levels_new_rules(school):
    cards = school.add("\n".join(f"Pupil{letter} Sample" for letter in "abcdefghijklmnopqrst"))
    level = own_level(school.teacher)
    school.teacher.submit(school.assign(level, own_starts="on") + "delete/")
    assert (
        school.teacher.submit(f"/editor/{level}/", MINE | {"rules": "four-pegs"}).status_code == 302
    )

    works = school.teacher.get(school.assign(level, own_starts="on")).context["works"]

    assert len(works) == len(cards)
    assert {(w.cells[0].level.rules, w.cells[0].level.optimal) for w in works} == {("four-pegs", 5)}


def test_a_renamed_level_is_renamed_for_students_with_own_starts(school):
    ada, level = school.pupil(), own_level(school.teacher, title="Old name")
    school.add("\n".join(f"Pupil{letter} Sample" for letter in "abcdefghijklmnopqrst"))
    first = school.assign(level, own_starts="on")
    with committed():
        school.teacher.submit(f"/editor/{level}/", MINE | {"title": "New name"})
    assert level_to_play(ada, first).title == "New name"

    school.teacher.submit(first + "delete/")
    with committed():
        school.teacher.submit(f"/editor/{level}/", MINE | {"title": "Last name"})
    works = school.teacher.get(school.assign(level, own_starts="on")).context["works"]
    assert {work.cells[0].level.title for work in works} == {"Last name"}


def test_the_leaderboard_is_as_rebuilt_after_a_level_is_taken_off_the_map(member, admin):
    member.solve(1)
    member.solve(2)

    admin_edit(admin, "2", pack="")

    assert rebuilt() == "Nothing changed.\n"


def test_a_level_put_on_the_map_pays_one_who_solves_it_again(member, admin):
    level = own_level(admin)
    member.solve(level)
    admin_edit(admin, level, pack="main", number=99)

    member.solve(level)

    assert member.me()["points"] == 20
    assert rebuilt() == "Nothing changed.\n"


def test_the_offline_copy_follows_a_renumbered_level(guest, admin):
    def heading():
        address = guest.get("/levels/2/").context["data"]["offlineCopy"]["url"]
        return re.search("<h1.*?>(.*?)<", guest.page(address))[1]

    assert heading() == "Level 2"
    admin_edit(admin, "2", number=77)

    assert heading() == "Level 77"


def test_the_map_opens_with_no_levels_on_it(guest, admin):
    for level in Level.objects.exclude(pack=""):
        admin_edit(admin, level.pk, pack="")

    assert guest.get("/").status_code == 200


def test_a_latecomer_changes_nobodys_start(school):
    school.add("\n".join(f"Pupil{one}{other} Sample" for one in "abc" for other in "abcdefghij"))
    assignment = school.assign("3", own_starts="on")

    def starts():
        works = school.teacher.get(assignment).context["works"]
        return {work.student.name: work.cells[0].level for work in works}

    before = starts()
    school.add("Late Sample")

    assert len({level.disks for level in before.values()}) == 2
    assert before.items() < starts().items()


def test_a_small_level_added_at_the_end_takes_no_badge_away(member):
    def won():
        badges = member.get("/profile/").context["badges"]
        return {badge.name for badge in badges if badge.progress.earned_at}

    for level in "123":
        member.solve(level)
    before = won()
    added = Level.objects.get(pk="3")
    added.pk = added.number = 31
    added.save()

    assert "Chapter done" in before
    assert won() == before

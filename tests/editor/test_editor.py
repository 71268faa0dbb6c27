import pytest

from puzzles.editor import services
from puzzles.engine.rulesets import RULESETS
from puzzles.levels.models import Level
from tests.visitors import PASSWORD, Visitor

LEVEL = {
    "title": "<i>Mine</i>",
    "rules": "classic",
    "start": "acc",
    "goal": "CAA",
    "action": "save",
}


def save(author, path="/editor/", **changes):
    return author.submit(path, LEVEL | changes)


def custom():
    return Level.objects.get(pack="")


def test_a_saved_level_is_played_by_its_link_and_has_a_board_but_no_points(member, guest):
    save(member)

    guest.solve(custom().id)
    member.solve(custom().id)

    assert (custom().optimal, member.me()["points"]) == (5, 0)
    assert member.get(f"/api/leaderboards/levels/{custom().id}").json()["you"]["rank"] == 1
    assert "&lt;i&gt;Mine" in guest.page(custom().get_absolute_url())
    assert "Mine" not in guest.page("/")


@pytest.mark.parametrize("rules", RULESETS)
@pytest.mark.parametrize("length", [1, 12, 33])
def test_a_random_puzzle_has_the_length_asked_for(member, rules, length):
    puzzle = save(member, action="random", rules=rules, length=length).context["puzzle"]

    assert (puzzle.rules.name, puzzle.solve().length) == (rules, length)
    assert not Level.objects.filter(pack="").exists()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"title": " "}, "Give your level a title"),
        ({"goal": "ACC"}, "are the same"),
        ({"goal": "DDD"}, "no peg “D”"),
        ({"start": "A" * 9, "goal": "C" * 9}, "The limit is 8"),
        ({"action": "random", "length": 256}, "from 1 to 255"),
    ],
)
def test_a_bad_level_is_refused_with_the_cause(member, changes, cause):
    assert cause in save(member, **changes).text
    assert not Level.objects.filter(pack="").exists()


def test_the_puzzle_can_change_until_it_is_played_and_the_title_always(member, guest):
    page = save(member).url
    save(member, page, start="AAA")
    guest.start(custom().id)

    assert save(member, page, start="BBB").status_code == 409
    save(member, page, start="AAA", title="Renamed")
    assert (custom().start, custom().title) == ("AAA", "Renamed")


def test_deleting_spares_a_level_that_a_class_needs(school):
    save(school.teacher, f"{save(school.teacher).url}delete/")
    assert not Level.objects.filter(pack="").exists()

    page = save(school.teacher).url
    student, assignment = school.pupil(), school.assign(custom().id)
    school.teacher.submit(f"{page}delete/")
    student.solve(custom().id)

    assert school.states(assignment) == {"Ada Sample": ["optimal"]}
    assert school.teacher.get(page).status_code == 404


def test_past_the_limit_it_is_named(member, monkeypatch):
    monkeypatch.setattr(services.CUSTOM_LEVELS, "most", 1)
    save(member)

    assert "up to 1 levels" in save(member).text


def test_an_assigned_puzzle_cannot_change_either(school):
    page = save(school.teacher).url
    school.assign(custom().id)

    assert save(school.teacher, page, start="BBB").status_code == 409


def test_a_bad_length_leaves_the_boards_as_they_were(member):
    assert save(member, action="random", length=99999).context["puzzle"].start == "ACC"


def test_a_played_level_is_copied_and_the_copy_can_change(member, guest):
    page = save(member).url
    played = custom()
    guest.start(played.id)
    assert "Make a copy" in member.page(page)

    copy_page = save(member, page, action="copy").url
    copy = Level.objects.filter(pack="").exclude(pk=played.pk).get()
    assert (copy.title, copy.start, copy.goal) == ("<i>Mine</i> (copy)", "ACC", "CAA")

    save(member, copy_page, start="BBB")
    starts = dict(Level.objects.filter(pack="").values_list("pk", "start"))
    assert starts == {played.pk: "ACC", copy.pk: "BBB"}


def test_changes_to_a_level_that_is_played_meanwhile_can_go_into_a_copy(member, guest):
    page = save(member, title="x" * 80).url
    guest.start(custom().id)

    refused = save(member, page, title="x" * 80, start="BBB")
    assert 'name="start" value="BBB"' in refused.text
    assert "Make a copy to keep your changes." in refused.text

    copy = member.get(save(member, page, title="x" * 80, start="BBB", action="copy").url)
    level = copy.context["level"]
    assert (level.title, level.start) == ("x" * 73 + " (copy)", "BBB")


def test_only_its_author_copies_a_level(member, school):
    assert save(school.teacher, save(member).url, action="copy").status_code == 404


@pytest.mark.parametrize("another_played", [False, True])
def test_a_deleted_level_goes_with_the_last_account_that_played_it(
    member, another_played, django_capture_on_commit_callbacks
):
    save(member)
    level = custom()
    for player in [member, Visitor()] if another_played else [member]:
        player.solve(level.pk)
    member.submit(f"/editor/{level.pk}/delete/")

    with django_capture_on_commit_callbacks(execute=True):
        member.submit("/accounts/delete/", {"password": PASSWORD})

    assert Level.objects.filter(pk=level.pk).exists() is another_played


@pytest.mark.parametrize(("is_played", "action"), [(False, "save"), (True, "save"), (True, "copy")])
def test_an_edit_of_a_level_that_was_deleted_elsewhere_is_saved_as_a_new_one(
    member, guest, is_played, action
):
    page = save(member).url
    if is_played:
        guest.solve(custom().id)
    member.submit(f"{page}delete/")

    assert save(member, page, start="BBB", action="count").context["optimal"]
    saved = member.get(save(member, page, start="BBB", action=action).url)

    assert "had been deleted" in saved.text
    assert [level.start for level in member.user.level_set.all()] == ["BBB"]


def test_the_page_of_a_deleted_level_says_so_and_deleting_it_again_is_harmless(member):
    page = save(member).url
    member.submit(f"{page}delete/")

    assert member.submit(f"{page}delete/").url == "/editor/"
    shown = member.get(page)
    assert "may have been deleted" in shown.text
    assert 'href="/editor/">Make a level' in shown.text

"""A form that makes something, sent again."""

from functools import partial

import pytest

from puzzles.classrooms.models import Assignment, Classroom
from puzzles.editor import services as editor
from puzzles.guards.limits import Limit
from puzzles.levels.models import Level
from tests.forms import form_with

LEVEL = {"title": "Sample", "start": "AAB", "goal": "CCC", "action": "save"}


def opened(teacher, url, fields):
    return partial(teacher.submit, url, form_with("once", teacher.page(url)) | fields)


@pytest.mark.parametrize(
    ("url", "fields", "model"),
    [
        ("/editor/", LEVEL, Level),
        ("/classes/", {"name": "Sample class"}, Classroom),
        ("{}assignments/new/?level=1", {}, Assignment),
    ],
)
def test_each_page_makes_one(school, url, fields, model):
    url, before = url.format(school.url), model.objects.count()
    send = opened(school.teacher, url, fields)

    first = send().url

    assert (send().url, model.objects.count()) == (first, before + 1)
    assert opened(school.teacher, url, fields)().url != first


def test_other_fields_make_another(member):
    form = form_with("once", member.page("/editor/")) | LEVEL

    for title in ("One", "Two"):
        member.submit("/editor/", form | {"title": title})

    assert member.user.level_set.count() == 2


def test_what_was_deleted_is_made_again(member):
    send = opened(member, "/editor/", LEVEL)
    send()
    member.user.level_set.all().delete()

    send()

    assert member.user.level_set.count() == 1


def test_a_form_that_was_refused_can_be_sent_again(member, monkeypatch):
    send = opened(member, "/editor/", LEVEL)
    with monkeypatch.context() as full:
        full.setattr(editor, "CUSTOM_LEVELS", Limit(0, "No room"))
        assert "No room" in send().text

    assert send().status_code == 302


def test_a_form_that_overtakes_itself_is_told_to_wait(member, monkeypatch):
    send, create, replies = opened(member, "/editor/", LEVEL), editor.create, []

    def create_slowly(*given):
        replies.append(send())
        return create(*given)

    monkeypatch.setattr(editor, "create", create_slowly)
    send()

    assert (replies[0]["X-Hanoi-Busy"], member.user.level_set.count()) == ("busy", 1)

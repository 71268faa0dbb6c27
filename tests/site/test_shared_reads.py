"""What a process shares between requests is at most a second old, and never uncommitted."""

import pytest
from django.db import connection, transaction

from puzzles.guards import shared_reads
from puzzles.levels.models import Level
from puzzles.levels.queries import level_after, level_or_404

pytestmark = pytest.mark.django_db


@pytest.fixture
def second(monkeypatch):
    """Share as a request does, although the test is one transaction. The clock is a list."""
    clock = [object()]
    depth = len(connection.atomic_blocks)
    monkeypatch.setattr(shared_reads, "is_sharing", lambda: len(connection.atomic_blocks) == depth)
    monkeypatch.setattr(shared_reads, "_this_second", lambda: clock[0])
    return clock


def test_a_level_on_the_map_is_read_once_a_second(second, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert level_after(level_or_404("1")) == level_or_404("2")
    Level.objects.filter(id="1").update(title="Renamed")
    second[0] = object()

    assert level_or_404("1").title == "Renamed"


def test_one_request_cannot_change_the_level_of_another(second):
    level_or_404("1").title = "Never saved"

    assert level_or_404("1").title == ""


def test_a_new_level_opens_at_once_and_its_author_sees_each_edit(second, django_user_model):
    level_or_404("1")
    author = django_user_model.objects.create(username="author")
    Level.objects.create(id="new", pack="main", author=author, start="A", goal="B", optimal=1)
    assert level_or_404("new").goal == "B"

    second[0] = object()
    level_or_404("new")
    Level.objects.filter(id="new").update(goal="C")

    assert level_or_404("new").goal == "C"


def test_a_transaction_sees_its_own_writes_and_shares_none():
    read = shared_reads.once_a_second(Level.objects.count)
    before = read()
    with transaction.atomic():
        Level.objects.create(id="new", start="A", goal="B", optimal=1)
        assert read() == before + 1
        transaction.set_rollback(True)

    assert read() == before

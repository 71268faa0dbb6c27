"""What a visitor is told when the database refuses to write."""

import sqlite3
from contextlib import closing

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection

from hanoi_site.serving import health
from puzzles.play.models import Attempt
from tests.visitors import PASSWORD, Visitor


@pytest.fixture
def visitor(db, monkeypatch):
    # The outage must not outlast the test.
    monkeypatch.setattr(health, "_failed_at", health._failed_at)
    one = Visitor().signed_up()
    one.client.raise_request_exception = False
    return one


@pytest.mark.postgres
def test_a_read_only_database_is_an_outage(visitor):
    with connection.cursor() as cursor:
        cursor.execute("SET TRANSACTION READ ONLY")

    reply = visitor.post_json("/api/attempts", {"level": "1"})

    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "unavailable")


def test_a_session_that_cannot_be_saved_is_not_the_visitors_fault(visitor, monkeypatch):
    save = Session.save

    def fail_to_update(session, **options):
        if options["force_update"]:
            raise OperationalError
        save(session, **options)

    monkeypatch.setattr(Session, "save", fail_to_update)
    newcomer = Visitor()
    newcomer.client.raise_request_exception = False

    reply = newcomer.sign_in(visitor.name, PASSWORD)

    assert reply.status_code == 503
    assert "Refresh" not in reply.headers
    assert "Try again</a>" in reply.text


def test_a_full_disk_is_named(visitor, monkeypatch):
    def fill_up(*given, **options):
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("DO $$ BEGIN RAISE disk_full; END $$")
        with connection.wrap_database_errors, closing(sqlite3.connect(":memory:")) as small:
            small.executescript("PRAGMA max_page_count = 1; CREATE TABLE sample (one)")

    monkeypatch.setattr(Attempt, "save", fill_up)

    reply = visitor.post_json("/api/attempts", {"level": "1"})

    assert (reply.status_code, reply.json()["error"]["code"]) == (503, "unavailable")
    assert "disk is full" in reply.json()["error"]["message"]
    assert reply.json()["disk_full"] is True

    page = visitor.submit("/daily/")
    assert "disk is full" in page.text
    assert "Wait a minute" not in page.text

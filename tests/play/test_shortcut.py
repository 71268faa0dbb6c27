"""A plain move skips the middleware for pages, and must be judged exactly as any other is."""

import json
import uuid
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from puzzles.play.fast_move import step_store
from puzzles.play.models import Step
from tests.visitors import Visitor, optimal_moves, steps


def took_shortcut(reply):
    return not hasattr(reply.wsgi_request, "session")


def send(visitor, attempt_id, *plays, seq=0, **options):
    body = {"seq": seq, "steps": steps(*plays)}
    return visitor.post_json(f"/api/attempts/{attempt_id}/steps", body, **options)


@pytest.mark.parametrize("who", ["guest", "member"])
@pytest.mark.parametrize(
    ("seq", "plays"),
    [(0, ["AC"]), (0, ["AC", "AC"]), (3, ["AC"]), (0, ["hint"]), (0, optimal_moves("AAA"))],
)
def test_both_ways_give_the_same_reply(request, who, seq, plays):
    visitor = request.getfixturevalue(who)
    one, other = (visitor.start(3)["id"] for _ in range(2))

    short = send(visitor, one, *plays, seq=seq)
    long = send(visitor, other.upper(), *plays, seq=seq)

    assert (took_shortcut(short), took_shortcut(long)) == (True, False)
    assert (short.status_code, short.text) == (long.status_code, long.text.replace(other, one))
    for header in ("Cache-Control", "Content-Type", "X-Content-Type-Options"):
        assert short[header] == long[header]


def test_it_speaks_each_players_own_language(guest, member):
    member.submit("/accounts/settings/", {"language": "ja"})
    theirs, guests = member.start(3)["id"], guest.start(3)["id"]

    replies = [
        send(member, theirs, "BA"),
        send(guest, guests, "BA"),
        send(guest, guests, "BA", headers={"Accept-Language": "ja"}),
    ]

    assert all(map(took_shortcut, replies))
    assert ["円盤" in reply.json()["error"]["message"] for reply in replies] == [True, False, True]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"X-CSRFToken": "x" * 32}, 403),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Host": "elsewhere.example"}, 400),
        ({"X-Hanoi-Player": str(uuid.UUID(int=1))}, 409),
    ],
)
def test_it_skips_none_of_the_checks(db, settings, headers, status):
    settings.ALLOWED_HOSTS = ["testserver"]
    visitor = Visitor(enforce_csrf_checks=True)
    visitor.get("/levels/3/")
    token = {"X-CSRFToken": visitor.client.cookies["csrftoken"].value}
    attempt = visitor.post_json("/api/attempts", {"level": "3"}, headers=token).json()

    reply = send(visitor, attempt["id"], "AC", headers=token | headers)

    assert (reply.status_code, Step.objects.exists()) == (status, status == 200)


def test_an_oversized_move_is_still_refused_unread(guest):
    body = '{"seq": 0, "steps": []}' + " " * 1_100_000

    assert guest.post_json(f"/api/attempts/{guest.start(3)['id']}/steps", body).status_code == 413


def test_a_guest_whose_session_has_gone_still_plays_by_their_own_cookie(guest):
    attempt = guest.start(3)
    del guest.client.cookies["sessionid"]

    assert guest.send(attempt, "AC").status_code == 200


def test_one_guest_cannot_move_in_anothers_attempt(guest):
    attempt, stranger = guest.start(3), Visitor()
    stranger.start(3)

    assert stranger.send(attempt, "AC").status_code == 404


def test_whoever_signs_in_cannot_move_in_the_attempt_of_this_devices_guest(guest, member):
    attempt = guest.start(3)
    guest.sign_in("member")

    assert guest.send(attempt, "AC").status_code == 404


@pytest.mark.parametrize("method", ["GET", "PUT"])
def test_only_a_post_moves(guest, method):
    path, body = f"/api/attempts/{guest.start(3)['id']}/steps", {"seq": 0, "steps": steps("AC")}

    reply = guest.client.generic(method, path, json.dumps(body), "application/json")

    assert (reply.status_code, Step.objects.exists()) == (405, False)


def test_an_outage_is_not_explained_in_the_last_visitors_language(guest, monkeypatch):
    attempt = guest.start(3)
    Visitor().get("/", headers={"Accept-Language": "ja"})
    monkeypatch.setattr(step_store, "load_with_owner", Mock(side_effect=OperationalError))
    guest.client.raise_request_exception = False

    assert "cannot reach" in guest.send(attempt, "AC").json()["error"]["message"]

"""A plain move skips the middleware for pages, and must be judged exactly as any other is."""

import uuid

import pytest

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

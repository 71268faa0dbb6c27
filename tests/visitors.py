"""People for tests: one uses Django's test client, and one a real server over HTTP."""

import secrets
import time

import httpx
from django.test import Client

from puzzles.engine.rulesets import rules_named

PASSWORD = "tall-tower-64"
# A server that refuses a request before its body arrives may close the connection unannounced.
# A browser then sends its next request again on a new one, but httpx would fail.
NO_REUSE = httpx.Limits(max_keepalive_connections=0)


def unique_name(stem="player"):
    return f"{stem}-{secrets.token_hex(3)}"


def steps(*plays, gap_ms=1000):
    """Turn "AC", "undo", … into the API's steps, a second apart."""
    return [
        {"action": "move", "move": play, "ms": index * gap_ms}
        if play.isupper()
        else {"action": play}
        for index, play in enumerate(plays)
    ]


def optimal_moves(start, goal=None, rules="classic"):
    solution = rules_named(rules).solve(start, goal or "C" * len(start))
    return [move.move for move in solution.moves()]


class Playing:
    """What either kind of visitor can do, given `get`, `submit` and `post_json`."""

    def sign_up(self, name, password=PASSWORD, **fields):
        self.name = name
        form = {"username": name, "password1": password, "password2": password, **fields}
        return self.submit("/accounts/signup/", form)

    def signed_up(self, name=None, **fields):
        assert self.sign_up(name or unique_name(), **fields).status_code == 302
        return self

    def sign_in(self, name, password=PASSWORD):
        self.name = name
        return self.submit("/accounts/login/", {"login": name, "password": password})

    def sign_out(self):
        return self.submit("/accounts/logout/", {})

    def me(self):
        return self.get("/api/me").json()

    def level(self, level):
        return self.get(f"/api/levels/{level}").json()

    def start(self, level, **options):
        reply = self.post_json("/api/attempts", {"level": str(level), **options})
        assert reply.status_code == 201, reply.text
        return reply.json()

    def send(self, attempt, *plays, seq=None, gap_ms=1000):
        """Send steps, and keep `attempt` up to date with the reply."""
        body = {
            "seq": attempt["seq"] if seq is None else seq,
            "steps": steps(*plays, gap_ms=gap_ms),
        }
        reply = self.post_json(f"/api/attempts/{attempt['id']}/steps", body)
        if reply.status_code == 200 or "attempt" in reply.json():
            attempt.update(reply.json().get("attempt") or reply.json())
        return reply

    def run(self, exercise, source, **options):
        reply = self.post_json(
            "/api/programs/run", {"exercise": exercise, "source": source, **options}
        )
        assert reply.status_code == 200, reply.text
        return reply.json()

    def save_draft(self, exercise, source, revision=0):
        body = {"source": source, "revision": revision}
        return self.post_json(f"/api/programs/drafts/{exercise}", body).json()

    def answer(self, step, *given):
        return self.submit(f"/course/{step}/", {"answer": list(given)})

    def play(self, level, *plays, gap_ms=1000):
        attempt = self.start(level)
        reply = self.send(attempt, *plays, gap_ms=gap_ms)
        assert reply.status_code == 200, reply.text
        return attempt

    def solve(self, level, extra=0, before=(), gap_ms=1000):
        """Solve a level, wasting `extra` moves first."""
        puzzle = self.level(level)
        moves = optimal_moves(puzzle["start"], puzzle["goal"], puzzle["rules"])
        attempt = self.play(level, *before, *[moves[0], "undo"] * extra, *moves, gap_ms=gap_ms)
        assert attempt["solved"]
        return attempt


class Visitor(Playing):
    def __init__(self, **defaults):
        self.client = Client(**defaults)
        self.get = self.client.get

    def submit(self, path, form=None, **options):
        return self.client.post(path, form or {}, **options)

    def post_json(self, path, body=None, **options):
        return self.client.post(path, body or {}, content_type="application/json", **options)

    def page(self, path, **options):
        response = self.get(path, follow=True, **options)
        assert response.status_code == 200
        return response.text

    @property
    def user(self):
        from accounts.models import User

        return User.objects.get(pk=self.client.session["_auth_user_id"])


class PatientClient(httpx.Client):
    """Asks a busy server again, as a browser does."""

    def send(self, request, **options):
        reply = super().send(request, **options)
        while (reply.status_code, reply.headers.get("X-Hanoi-Busy")) == (503, "busy"):
            time.sleep(int(reply.headers["Retry-After"]))
            reply = super().send(request, **options)
        return reply


class RemoteVisitor(Playing):
    def __init__(self, url, timeout=60, client=httpx.Client, **options):
        self.client = client(
            base_url=url, timeout=timeout, trust_env=False, verify=False, limits=NO_REUSE, **options
        )
        self.get = self.client.get
        self.get("/levels/1/")

    def submit(self, path, form=None, **options):
        return self.client.post(path, data=form, headers=self._token(), **options)

    def post_json(self, path, body=None):
        return self.client.post(path, json=body or {}, headers=self._token())

    def _token(self):
        return {"X-CSRFToken": self.client.cookies["csrftoken"]}

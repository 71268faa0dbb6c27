import re

from puzzles.engine.rulesets import CLASSIC


def best_move(rush):
    return CLASSIC.solve(rush["position"], rush["goal"]).move(1).move


def slip(rush):
    return next(
        one.move for one in CLASSIC.options(rush["position"]) if one.move != best_move(rush)
    )


class Runner:
    """Someone's run, kept up to date with the server's replies."""

    def __init__(self, visitor, rush_id=None):
        self.visitor = visitor
        reply = (
            visitor.get(f"/api/rushes/{rush_id}") if rush_id else visitor.post_json("/api/rushes")
        )
        assert reply.status_code == (200 if rush_id else 201), reply.text
        self.rush = reply.json()
        self.url = f"/api/rushes/{self.rush['id']}"
        self.page = f"/rush/{self.rush['id']}/"

    @classmethod
    def joining(cls, visitor, race):
        assert visitor.submit(race).status_code == 302
        return cls(visitor, re.search(r'"rush": {"id": "([^"]+)', visitor.get(race).text)[1])

    def __getitem__(self, name):
        return self.rush[name]

    def read(self):
        self.rush = self.visitor.get(self.url).json()
        return self

    def send(self, *moves, seq=None, ms=None):
        steps = [{"action": "move", "move": move, "ms": ms} for move in moves]
        body = {"seq": self["seq"] if seq is None else seq, "steps": steps}
        reply = self.visitor.post_json(f"{self.url}/steps", body)
        self.rush = reply.json().get(
            "rush", reply.json() if reply.status_code == 200 else self.rush
        )
        return reply

    def solution(self):
        return [one.move for one in CLASSIC.solve(self["position"], self["goal"]).moves()]

    def solve(self, count=1):
        for _ in range(count):
            assert self.send(*self.solution()).status_code == 200
        return self

    def finish(self):
        self.rush = self.visitor.post_json(f"{self.url}/finish").json()
        return self


def code_of(reply):
    return reply.status_code, reply.json()["error"]["code"]

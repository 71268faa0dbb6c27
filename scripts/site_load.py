"""Players for load: thin enough that on two cores it is the server that is measured."""

import asyncio
import json
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from local_site import LocalSite

TOKEN = "t" * 32
TIMEOUT_SECONDS = 30
STEPS_PER_REQUEST = 500

# Made beside the server, since the sign-up page is not what is being measured.
SEAT_PLAYERS = """
import json
from django.test import Client
from puzzles.play import attempts, players
seats = []
for user in {users}:
    client = Client()
    client.force_login(user)
    attempt = attempts.start_attempt(players.player_of(user), Level.objects.get(id="{level}"))
    seats.append([client.session.session_key, str(attempt.id)])
print(json.dumps(seats))
"""


class Connection:
    """One keep-alive HTTP/1.1 connection, with a session."""

    def __init__(self, port: int, session: str) -> None:
        self.port, self.session, self.streams = port, session, None
        self.headers = (
            f"Host: 127.0.0.1:{port}\r\nCookie: sessionid={session}; csrftoken={TOKEN}\r\n"
            f"X-CSRFToken: {TOKEN}\r\nContent-Type: application/json\r\nAccept-Encoding: gzip\r\n"
        )

    async def request(self, path: str, body: Any = None, headers: str = "") -> tuple[int, bytes]:
        """Return the status and the body. A broken connection gives status 0."""
        data = b"" if body is None else json.dumps(body).encode()
        head = f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\n{self.headers}{headers}"
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
                reader, writer = self.streams
                writer.write(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
                reply = (await reader.readuntil(b"\r\n\r\n")).lower()
                length = int(reply.partition(b"content-length:")[2].split(b"\r", 1)[0])
                return int(reply[9:12]), await reader.readexactly(length)
        except (OSError, EOFError, ValueError):
            self.close()
            return 0, b""

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None


@dataclass
class Seat:
    """A signed-in player, and how many of their steps the server has acknowledged."""

    connection: Connection
    attempt: str
    acknowledged: int = 0
    failures: int = 0
    seconds: list[float] = field(default_factory=list)
    # Disk 1 goes round and round, which is always legal from a full tower.
    route: Sequence[str] = ("AB", "BC", "CA")

    def step(self, seq: int) -> dict[str, Any]:
        return {"action": "move", "move": self.route[seq % len(self.route)], "ms": seq * 1000}

    async def move(self, count: int = 1) -> bool:
        """Send the next steps. After a failure the same ones are sent again, as the board does."""
        seq, began = self.acknowledged, time.perf_counter()
        body = {"seq": seq, "steps": [self.step(seq + n) for n in range(count)]}
        status, _reply = await self.connection.request(f"/api/attempts/{self.attempt}/steps", body)
        self.seconds.append(time.perf_counter() - began)
        self.acknowledged += count * (status == 200)
        self.failures += status != 200
        return status == 200

    async def skip_to(self, steps: int) -> None:
        """Play up to this many steps in large requests, whose times are not kept."""
        while self.acknowledged < steps:
            if not await self.move(min(STEPS_PER_REQUEST, steps - self.acknowledged)):
                raise RuntimeError("The steps were refused.")
        self.seconds.clear()


def seat_players(site: LocalSite, count: int = 0, level: str = "16", users: str = "") -> list[Seat]:
    """Sign in `count` new sample users, or those that the expression `users` gives."""
    name = 'f"sample-{time.time_ns()}"'
    new = f"[User.objects.create_user({name}) for _ in range({count})]"
    code = "import time\n" + SEAT_PLAYERS.format(users=users or new, level=level)
    return [
        Seat(Connection(site.port, key), attempt) for key, attempt in json.loads(site.python(code))
    ]


def stored_steps(site: LocalSite) -> dict[str, int]:
    code = """
import json
from django.db.models import Count
counts = Step.objects.order_by().values_list("attempt").annotate(n=Count("seq"))
print(json.dumps({str(attempt): count for attempt, count in counts}))
"""
    return dict(json.loads(site.python(code)))

"""One person's browser, as the server sees it. Its static files are already in its cache."""

import asyncio
import gzip
import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

TIMEOUT_SECONDS = 10
BOUNDARY = "sample-boundary"
COOKIE = re.compile(r"set-cookie: +([^=]+)=([^;\r]*)", re.IGNORECASE)
LENGTH = re.compile(r"content-length: (\d+)", re.IGNORECASE)
RETRY_AFTER = re.compile(r"retry-after: (\d+)", re.IGNORECASE)
FORM_TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="([^"]+)"')


@dataclass
class Log:
    """What every tablet of one run has seen."""

    # By kind of request: when each was wanted, and how many seconds it took from then.
    waits: dict[str, list[tuple[float, float]]] = field(default_factory=lambda: defaultdict(list))
    # By kind of request and status. Status 0 is no reply.
    errors: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    # Replies that said "busy, and trying again".
    put_off: int = 0
    # By attempt: how many of its steps the server has acknowledged.
    acknowledged: dict[str, int] = field(default_factory=dict)
    levels_played: int = 0

    def note(self, kind: str, since: float) -> None:
        self.waits[kind].append((since, time.perf_counter() - since))


@dataclass(frozen=True)
class Reply:
    status: int
    head: str = ""
    body: bytes = b""

    @property
    def text(self) -> str:
        is_packed = "content-encoding: gzip" in self.head.lower()
        return (gzip.decompress(self.body) if is_packed else self.body).decode()

    @property
    def is_put_off(self) -> bool:
        return self.status in (429, 503) and "retry-after" in self.head.lower()


class Tablet:
    def __init__(self, port: int, log: Log, patience: float = TIMEOUT_SECONDS) -> None:
        self.port, self.log, self.patience = port, log, patience
        self.cookies: dict[str, str] = {}
        self.is_closed = False
        self.idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(self, kind: str, path: str, headers: str = "") -> Reply:
        return await self.insist(kind, "GET", path, b"", headers)

    async def post_form(self, kind: str, path: str, page: Reply, **fields: str) -> Reply:
        token = FORM_TOKEN.findall(page.text)[0]
        body = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
        headers = "Content-Type: application/x-www-form-urlencoded\r\n"
        return await self.insist(kind, "POST", path, body, headers)

    async def upload(self, kind: str, path: str, content: bytes) -> Reply:
        head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="a.txt"'
        body = f"{head}\r\n\r\n".encode() + content + f"\r\n--{BOUNDARY}--\r\n".encode()
        headers = (
            f"Content-Type: multipart/form-data; boundary={BOUNDARY}\r\n"
            f"X-CSRFToken: {self.cookies['csrftoken']}\r\n"
        )
        return await self.insist(kind, "POST", path, body, headers)

    async def post_json(self, path: str, body: Any, player: str) -> Reply:
        headers = (
            f"Content-Type: application/json\r\nX-CSRFToken: {self.cookies['csrftoken']}\r\n"
            f"X-Hanoi-Player: {player}\r\n"
        )
        return await self.request("POST", path, json.dumps(body).encode(), headers)

    async def sign_in(self, username: str, password: str) -> None:
        path = "/accounts/login/"
        page = await self.get("sign-in page", path)
        reply = await self.post_form("sign-in", path, page, login=username, password=password)
        if reply.status != 302:
            raise RuntimeError(f"Signing in answered {reply.status}.")

    async def insist(self, kind: str, method: str, path: str, body: bytes, headers: str) -> Reply:
        """Ask until there is an answer, as a page that retries does, or a person who reloads."""
        since = time.perf_counter()
        while not 0 < (reply := await self.request(method, path, body, headers)).status < 400:
            self.count_failure(kind, reply)
            pause = RETRY_AFTER.search(reply.head)
            await asyncio.sleep(int(pause[1]) if pause else 1)
        self.log.note(kind, since)
        return reply

    def count_failure(self, kind: str, reply: Reply) -> None:
        if reply.is_put_off:
            self.log.put_off += 1
        else:
            self.log.errors[f"{kind} {reply.status}"] += 1

    async def request(self, method: str, path: str, body: bytes = b"", headers: str = "") -> Reply:
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nCookie: {cookies}\r\n"
            f"Accept-Encoding: gzip\r\n{headers}Content-Length: {len(body)}\r\n\r\n"
        )
        writer = None
        try:
            async with asyncio.timeout(self.patience):
                reader, writer = await self._connection()
                writer.write(head.encode() + body)
                reply_head = (await reader.readuntil(b"\r\n\r\n")).decode("latin-1")
                length = LENGTH.search(reply_head)
                content = await reader.readexactly(int(length[1]) if length else 0)
        except (OSError, EOFError):
            if writer:
                writer.close()
            return Reply(0)
        self.idle.append((reader, writer))
        self.cookies.update(COOKIE.findall(reply_head))
        return Reply(int(reply_head[9:12]), reply_head, content)

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self.idle:
            reader, writer = self.idle.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port)

    def close(self) -> None:
        self.is_closed = True
        for _reader, writer in self.idle:
            writer.close()
        self.idle.clear()

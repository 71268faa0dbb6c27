"""What students and teachers send in a lesson. A browser test holds this to a real browser's."""

import asyncio
import html
import json
import random
import re
import time
import uuid
from collections import deque
from contextlib import suppress
from functools import cache
from itertools import cycle
from typing import Any

from puzzles.engine.rulesets import RULESETS, rules_named
from tablet import Log, Reply, Tablet

SIGN_IN_SECONDS, FULL_SECONDS = 60, 60
GRID_EVERY = 1.5
# As in static/js/class-race.js.
RACE_EVERY = 5
# One level in this many has a hint or a review, half of them each.
HELP_EVERY = 10
# As in static/js/play/outbox.js.
RETRY_SECONDS = [0.25, 0.5, 1, 2, 3]
PART_OF_A_PAGE = "HX-Request: true\r\n"
BOARD_DATA = re.compile(r'id="board-data" type="application/json">(.*?)</script>')
RULES_BY_ROUTES = {frozenset(rules.routes): name for name, rules in RULESETS.items()}
RACE_ADDRESS = re.compile(r'data-asks="([^"]+)"')
GRID_VERSION = re.compile(r'data-version="([^"]+)"')


class Student:
    """Moves are made at their own pace, whether or not the server keeps up."""

    def __init__(self, tablet: Tablet, pace: float = 1) -> None:
        self.tablet, self.log, self.pace = tablet, tablet.log, pace
        self.kept_offline: set[str] = set()
        self.watching: asyncio.Task[None] | None = None

    async def arrive(self, username: str, password: str) -> None:
        await self.tablet.sign_in(username, password)
        await self._open("map", "/")

    async def _open(self, kind: str, path: str) -> Reply:
        """Each page asks whether the class has a race, until the next is opened."""
        self.watching = None
        page = await self.tablet.get(kind, path)
        if address := RACE_ADDRESS.search(page.text):
            self.watching = asyncio.create_task(self._watch(address[1], kind == "level page"))
        return page

    async def _watch(self, address: str, waits_first: bool) -> None:
        await asyncio.sleep(RACE_EVERY * waits_first)
        while self.watching is asyncio.current_task() and not self.tablet.is_closed:
            await self.tablet.get("race check", html.unescape(address))
            await asyncio.sleep(RACE_EVERY)

    async def play(self, level_id: str, hint: bool = False, review: bool = False) -> None:
        page = await self._open("level page", f"/levels/{level_id}/")
        data = json.loads(BOARD_DATA.findall(page.text)[0])
        game = Game(self.tablet, data)
        await asyncio.gather(self._keep_for_offline(data), self._make_moves(game, hint))
        await self.tablet.get("result", f"/attempts/{game.id}/result/", PART_OF_A_PAGE)
        self.log.levels_played += 1
        await asyncio.sleep(self.pace)
        if review:
            await self._open("review", f"/attempts/{game.id}/review/")
            await asyncio.sleep(self.pace)

    async def _keep_for_offline(self, data: dict[str, Any]) -> None:
        if not (copy := data.get("offlineCopy")):
            return
        for address in filter(None, ["/service-worker.js", copy.get("listUrl"), copy.get("url")]):
            if address not in self.kept_offline:
                self.kept_offline.add(address)
                await self.tablet.get("offline copy", address)

    async def _make_moves(self, game: "Game", hint: bool) -> None:
        steps = [{"action": "move", "move": move} for move in game.solution]
        if hint:
            steps.insert(1, {"action": "hint"})
        began = time.perf_counter()
        for number, step in enumerate(steps, start=1):
            due = began + number * self.pace
            await asyncio.sleep(due - time.perf_counter())
            game.add(step, due)
        await game.sending


class Game:
    """The board's outbox: one request at a time, with every step that is waiting."""

    def __init__(self, tablet: Tablet, data: dict[str, Any]) -> None:
        self.tablet, self.log, self.data = tablet, tablet.log, data
        attempt, level = data["board"]["attempt"], data["level"]
        self.is_stored, self.seq = data["stored"], attempt["seq"]
        self.id = attempt["id"] if self.is_stored else str(uuid.uuid4())
        # Version 0.1.0 gives only the routes.
        self.rules = level.get("rules") or RULES_BY_ROUTES[frozenset(level["routes"])]
        self.solution = _solution(self.rules, attempt["position"], level["goal"])
        self.pending: deque[tuple[dict[str, Any], float]] = deque()
        self.first_move_at = 0.0
        self.sending: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.sending.set_result(None)

    def add(self, step: dict[str, Any], made_at: float) -> None:
        self.first_move_at = self.first_move_at or made_at
        if step["action"] == "move":
            step["ms"] = round(1000 * (made_at - self.first_move_at))
        self.pending.append((step, made_at))
        if self.sending.done():
            self.sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        failures = 0
        while self.pending:
            if await self._start() and await self._send():
                failures = 0
            else:
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1

    async def _start(self) -> bool:
        if self.is_stored:
            return True
        level, since = self.data["level"], time.perf_counter()
        puzzle = {"rules": self.rules, "start": level["start"], "goal": level["goal"]}
        body = {"level": level["id"], "id": self.id, "puzzle": puzzle, "resuming": True}
        reply = await self.tablet.post_json("/api/attempts", body, self.data["player"])
        self.is_stored = reply.status == 201
        if self.is_stored:
            self.log.note("start", since)
        else:
            self.tablet.count_failure("start", reply)
        return self.is_stored

    async def _send(self) -> bool:
        steps = [step for step, _made_at in self.pending]
        show_hint = any(step["action"] == "hint" for step in steps)
        body = {"seq": self.seq, "steps": steps, "show_hint": show_hint}
        path = f"/api/attempts/{self.id}/steps"
        reply = await self.tablet.post_json(path, body, self.data["player"])
        if reply.status != 200:
            self.tablet.count_failure("move", reply)
            return False
        self.seq += len(steps)
        self.log.acknowledged[self.id] = self.seq
        for _ in steps:
            step, made_at = self.pending.popleft()
            self.log.note(step["action"], made_at)
        return True


@cache
def _solution(rules: str, start: str, goal: str) -> list[str]:
    return [move.move for move in rules_named(rules).solve(start, goal).moves()]


class Teacher:
    def __init__(self, tablet: Tablet, grid: str) -> None:
        self.tablet, self.grid = tablet, grid
        self.version = ""

    async def arrive(self, username: str, password: str) -> None:
        await self.tablet.sign_in(username, password)
        self._remember((await self.tablet.get("grid page", self.grid)).text)

    async def poll(self) -> None:
        since = f"?since={self.version}" if self.version else ""
        self._remember((await self.tablet.get("grid", self.grid + since, PART_OF_A_PAGE)).text)

    def _remember(self, grid: str) -> None:
        if version := GRID_VERSION.search(grid):
            self.version = html.unescape(version[1])


async def _study(tablet: Tablet, username: str, classroom: dict[str, Any]) -> None:
    await asyncio.sleep(random.uniform(0, SIGN_IN_SECONDS))
    student = Student(tablet)
    await student.arrive(username, classroom["password"])
    await asyncio.sleep(student.pace)
    for level_id in cycle(classroom["levels"]):
        draw = random.randrange(2 * HELP_EVERY)
        await student.play(level_id, hint=draw == 0, review=draw == 1)


async def _teach(tablet: Tablet, classroom: dict[str, Any]) -> None:
    await asyncio.sleep(random.uniform(0, GRID_EVERY))
    teacher = Teacher(tablet, classroom["grid"])
    await teacher.arrive(classroom["teacher"], classroom["password"])
    while True:
        await asyncio.gather(teacher.poll(), asyncio.sleep(GRID_EVERY))


async def hold(port: int, classrooms: list[dict[str, Any]], log: Log) -> None:
    """Everyone signs in during the first minute, and all play until the second one ends."""
    tablets = []
    with suppress(TimeoutError):
        async with asyncio.timeout(SIGN_IN_SECONDS + FULL_SECONDS), asyncio.TaskGroup() as people:
            for classroom in classrooms:
                tablets.append(Tablet(port, log))
                people.create_task(_teach(tablets[-1], classroom))
                for username in classroom["students"]:
                    tablets.append(Tablet(port, log))
                    people.create_task(_study(tablets[-1], username, classroom))
    for tablet in tablets:
        tablet.close()

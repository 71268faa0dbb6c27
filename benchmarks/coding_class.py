"""One class presses Run at the same moment, some with endless loops, while another class plays."""

import asyncio
import json
import random
import time
from contextlib import suppress
from itertools import cycle
from typing import Any

from harness import percentiles
from lesson import Student
from tablet import Log, Tablet

ROUNDS, SECONDS_APART, ENDLESS_LOOPS = 6, 6, 5
# The bystanders begin at different moments, and are all at play by then.
SETTLE_SECONDS = 8
# A round keeps the server busy for about this long. Only moves made then are counted.
BUSY_SECONDS = 2
RIGHT = """\
def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        move(source, target)
        hanoi(n - 1, spare, target, source)
"""
LOOP = "def hanoi(n, source, target, spare):\n    while n > 0:\n        "
# Each round has loops of one kind: silent, printing, or moving a disk to and fro.
ENDLESS = [
    LOOP + "k = n - 1\n",
    LOOP + "print('Move disk', n, 'from', source)\n",
    LOOP + "move(source, spare); move(spare, source)\n",
]


async def _signed_in(port: int, log: Log, classroom: dict[str, Any]) -> list[Tablet]:
    tablets = []
    for username in classroom["students"]:
        tablets.append(Tablet(port, log))
        await tablets[-1].sign_in(username, classroom["password"])
    return tablets


async def _press_run(tablet: Tablet, source: str, is_endless: bool) -> None:
    since, body = time.perf_counter(), {"exercise": "tower", "source": source, "watch": 3}
    while (reply := await tablet.post_json("/api/programs/run", body, "")).is_put_off:
        tablet.count_failure("run", reply)
        await asyncio.sleep(1)
    if reply.status != 200 or json.loads(reply.text)["passed"] == is_endless:
        tablet.log.errors[f"run {reply.status}"] += 1
    tablet.log.note("endless run" if is_endless else "honest run", since)


async def _play(tablet: Tablet, levels: list[str]) -> None:
    await asyncio.sleep(random.uniform(0, SETTLE_SECONDS))
    student = Student(tablet)
    for level_id in cycle(levels):
        await student.play(level_id)


async def hold(port: int, coding: dict[str, Any], playing: dict[str, Any]) -> dict[str, Any]:
    log, pressed_at = Log(), []
    coders, players = [await _signed_in(port, log, one) for one in (coding, playing)]
    games = asyncio.gather(*(_play(tablet, playing["levels"]) for tablet in players))
    await asyncio.sleep(SETTLE_SECONDS)
    for number in range(ROUNDS):
        looping = random.sample(coders, min(ENDLESS_LOOPS, len(coders)))
        endless = ENDLESS[number % len(ENDLESS)]
        pressed_at.append(time.perf_counter())
        # A new text each round, so that every run is stored.
        runs = [
            _press_run(one, f"{endless if one in looping else RIGHT}# {number}", one in looping)
            for one in coders
        ]
        await asyncio.gather(*runs, asyncio.sleep(SECONDS_APART))
    games.cancel()
    with suppress(asyncio.CancelledError):
        await games
    for tablet in coders + players:
        tablet.close()
    return _figures(log, pressed_at)


def _figures(log: Log, pressed_at: list[float]) -> dict[str, Any]:
    honest = [seconds for _at, seconds in log.waits["honest run"]]
    moves = [
        seconds
        for made_at, seconds in log.waits["move"]
        if any(0 <= made_at - at <= BUSY_SECONDS for at in pressed_at)
    ]
    return {
        "honest_p50_ms": percentiles(honest)["p50"],
        "honest_slowest_ms": round(1000 * max(honest)),
        "move_p95_ms": percentiles(moves)["p95"],
        "errors": dict(log.errors),
    }

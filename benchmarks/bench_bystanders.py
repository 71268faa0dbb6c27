"""How long a class's moves take while other visitors ask for the costliest things at once."""

import asyncio
import random
import sys
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from harness import check_all_stored, durable_postgres, main, percentiles, serving
from puzzles.engine.puzzle import read_puzzle
from site_load import Seat, seat_players
from tablet import Log, Tablet

CLASS_SIZE, AIM_MS = 35, 100
# A burst that is over quickly is repeated for this long, so that enough moves meet it.
LEAST_SECONDS = 8
# As long as a browser behind the supplied nginx would wait.
PATIENCE_SECONDS = 180
SLOW_POST_BYTES, SLOW_POST_PIECES = 400_000, 40
SIXTEEN_DISKS = read_puzzle(disks=16).solve()
LONG_OUTPUT = "".join(f"{m.source}->{m.target} \n" for m in SIXTEEN_DISKS.moves()).encode()

Burst = Callable[[Sequence[Tablet]], Awaitable[object]]


async def nothing(_tablets: Sequence[Tablet]) -> None:
    await asyncio.sleep(LEAST_SECONDS)


async def searches(tablets: Sequence[Tablet]) -> None:
    async def solve(tablet: Tablet) -> None:
        start, goal = ("".join(random.choices("ABCD", k=8)) for _ in range(2))
        await tablet.get("burst", f"/solver/?rules=four-pegs&start={start}&goal={goal}")

    await asyncio.gather(*map(solve, tablets[:12]))


async def random_puzzles(tablets: Sequence[Tablet]) -> None:
    async def draw(tablet: Tablet) -> None:
        page = await tablet.get("editor", "/editor/")
        asked = {"action": "random", "rules": "four-pegs", "length": "30"}
        reply = await tablet.post_form("burst", "/editor/", page, **asked)
        if "errorlist" in reply.text:
            sys.exit("The editor made no puzzle.")

    await asyncio.gather(*map(draw, tablets))


async def uploads(tablets: Sequence[Tablet]) -> None:
    await asyncio.gather(*(tablet.upload("burst", "/check/", LONG_OUTPUT) for tablet in tablets))


async def slow_posts(tablets: Sequence[Tablet]) -> None:
    async def trickle(tablet: Tablet) -> None:
        since, token = time.perf_counter(), tablet.cookies["csrftoken"]
        reader, writer = await asyncio.open_connection("127.0.0.1", tablet.port)
        writer.write(
            f"POST /check/ HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: csrftoken={token}\r\n"
            f"X-CSRFToken: {token}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {SLOW_POST_BYTES + 5}\r\n\r\ntext=".encode()
        )
        for _ in range(SLOW_POST_PIECES):
            writer.write(b"A+to+C%0A+" * (SLOW_POST_BYTES // SLOW_POST_PIECES // 10))
            await asyncio.sleep(LEAST_SECONDS / SLOW_POST_PIECES)
        if b" 200 " not in (status := await reader.readline()):
            tablet.log.errors[status.decode().strip()] += 1
        tablet.log.note("burst", since)
        writer.close()

    await asyncio.gather(*map(trickle, tablets[:16]))


BURSTS: dict[str, Burst] = {
    "nothing else": nothing,
    "12 four-peg searches": searches,
    "35 random puzzles": random_puzzles,
    "35 checks of 393 kB": uploads,
    "16 slow posts of 400 kB": slow_posts,
}


async def keep_moving(seat: Seat, waits: list[float], over: asyncio.Event) -> None:
    """A move a second. Its time runs from when it was due, so waiting behind a slow one counts."""
    due = time.perf_counter() + random.random()
    while not over.is_set() or due < time.perf_counter():
        await asyncio.sleep(due - time.perf_counter())
        await seat.move()
        waits.append(time.perf_counter() - due)
        due += 1


async def during(burst: Burst, seats: Sequence[Seat], tablets: Sequence[Tablet]) -> dict[str, Any]:
    log, over, began = Log(), asyncio.Event(), time.perf_counter()
    waits: list[float] = []
    for tablet in tablets:
        tablet.log = log
    async with asyncio.TaskGroup() as players:
        for seat in seats:
            players.create_task(keep_moving(seat, waits, over))
        while time.perf_counter() - began < LEAST_SECONDS:
            await burst(tablets)
        over.set()
    return {
        "move_ms": percentiles(waits),
        "longest_wait_s": round(max((wait for _at, wait in log.waits["burst"]), default=0), 1),
        "put_off": log.put_off,
        "errors": dict(log.errors),
    }


async def every_burst(port: int, seats: Sequence[Seat], others: Sequence[Seat]) -> dict[str, Any]:
    tablets = [Tablet(port, Log(), PATIENCE_SECONDS) for _ in others]
    for tablet, other in zip(tablets, others, strict=True):
        tablet.cookies["sessionid"] = other.connection.session
        await tablet.get("editor", "/editor/")
    figures = {}
    for name, burst in BURSTS.items():
        figures[name] = await during(burst, seats, tablets)
        print(f"{name:26}{figures[name]}", flush=True)
    return figures


def benchmark() -> dict[str, Any]:
    with durable_postgres() as cluster, serving(cluster) as site:
        seats, others = (seat_players(site, CLASS_SIZE) for _ in range(2))
        figures = asyncio.run(every_burst(site.port, seats, others))
        check_all_stored(site, seats)
    idle, *busy = (one["move_ms"]["p95"] for one in figures.values())
    print(f"The worst 95th percentile is {max(busy):.0f} ms (aim: under {AIM_MS}).")
    return {"ratio": round(max(busy) / idle, 1), **figures}


if __name__ == "__main__":
    main(benchmark)

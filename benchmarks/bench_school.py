"""A school at play on each database, and whether a move's cost grows with what is stored."""

import asyncio
import json
import random
import sys
import time
from collections.abc import Sequence
from itertools import chain, islice
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from harness import check_all_stored, durable_postgres, main, run_sql, serving
from local_site import LocalSite
from puzzles.engine.position import carry
from puzzles.engine.rulesets import CLASSIC
from site_load import Connection, Seat, seat_players

CLASSES, CLASS_SIZE = 10, 35
SECONDS, GRID_EVERY = 60, 1.5
FEW_ATTEMPTS, SAMPLES = 10_000, 300

# Students have finished up to four small levels, and are all on a large one.
FINISHED, PLAYING = ["1", "3", "5", "8"], "30"

MAKE_CLASSES = f"""
import json
from puzzles.classrooms import assignments, classes
from puzzles.engine.game import Action, Play
from puzzles.play import attempts, players
levels, paths = list(Level.objects.filter(id__in={[*FINISHED, PLAYING]})), []
for number in range({CLASSES}):
    teacher = User.objects.create_user(f"sample-teacher-{{number}}")
    classroom = classes.create(teacher, "Sample class", "UTC", "en")
    names = (f"sample-student-{{number}}-{{place}}" for place in range({CLASS_SIZE}))
    users = [User.objects.create_user(name) for name in names]
    for user in users:
        classroom.students.create(user=user, name="Sample student")
    assignment = Assignment(classroom=classroom, title="Sample")
    assignments.save(assignment, levels)
    paths.append(assignment.get_absolute_url())
    for place, user in enumerate(users):
        for level in levels[: place % len(levels)]:
            moves = level.puzzle.solve().moves()
            steps = [attempts.NewStep(Play(Action.MOVE, move.move)) for move in moves]
            attempts.record(attempts.start_attempt(players.player_of(user), level), 0, steps)
print(json.dumps(paths))
"""
ADD_ATTEMPTS = """
from django.utils import timezone
level, now = Level.objects.get(id="16"), timezone.now()
for _ in range({count} // 1000):
    opening = dict(Attempt.opening(level, level.start, now), player=Player.objects.create())
    made = Attempt.objects.bulk_create(Attempt(**opening, seq=5) for _ in range(1000))
    Step.objects.bulk_create(
        Step(attempt=a, seq=seq, action="hint", at=now) for a in made for seq in range(5)
    )
"""
DATABASE_BYTES = {
    "PostgreSQL": "SELECT pg_total_relation_size('play_step')",
    "SQLite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
}


def wandering(start: str, goal: str) -> tuple[list[str], int]:
    """Return a way that begins well and then strays, and the length of its beginning.

    Students who all made the same moves would let a grid draw one board for the whole class.
    """
    solution = CLASSIC.solve(start, goal)
    head_start = random.randrange(1, solution.length // 2)
    route = [move.move for move in islice(solution.moves(), head_start)]
    position = solution.position_after(head_start)
    for _ in range(SECONDS):
        onward = [move.move for move in CLASSIC.options(position) if move.move != route[-1][::-1]]
        route.append(random.choice(onward))
        position = carry(position, route[-1])
    return route, head_start


async def play(seat: Seat, began: float) -> None:
    """A move that is sent late, behind a slow one, is charged for its wait too."""
    offset, waits = random.random(), []
    for second in range(SECONDS):
        due = began + offset + second
        await asyncio.sleep(due - time.perf_counter())
        await seat.move()
        waits.append(time.perf_counter() - due)
    seat.seconds = waits


async def watch(teacher: Connection, path: str, began: float) -> list[float]:
    await asyncio.sleep(random.uniform(0, GRID_EVERY))
    took = []
    while (asked := time.perf_counter()) < began + SECONDS:
        status, _grid = await teacher.request(path, headers="HX-Request: true\r\n")
        if status != 200:
            sys.exit(f"A grid answered {status}.")
        took.append(time.perf_counter() - asked)
        await asyncio.sleep(GRID_EVERY - took[-1])
    return took


async def lesson(seats: Sequence[Seat], teachers: Sequence[Seat], paths: list[str]) -> list[float]:
    # Opening the page is what makes a tablet's connection, and wakes each worker.
    for seat in (*seats, *teachers):
        await seat.connection.request("/api/me")
    level = json.loads((await seats[0].connection.request(f"/api/levels/{PLAYING}"))[1])
    for seat in seats:
        seat.route, head_start = wandering(level["start"], level["goal"])
        await seat.move(head_start)
    began = time.perf_counter()
    watchers = (watch(t.connection, path, began) for t, path in zip(teachers, paths, strict=True))
    grids, _ = await asyncio.gather(
        asyncio.gather(*watchers), asyncio.gather(*(play(seat, began) for seat in seats))
    )
    return [took for grid in grids for took in grid]


def percentiles(seconds: list[float]) -> dict[str, float]:
    cuts = quantiles(seconds, n=100)
    return {f"p{n}": round(1000 * cuts[n - 1], 1) for n in (50, 95, 99)}


def server_megabytes(site: LocalSite) -> int:
    """Sum the proportional set size of the server and its workers. It needs Linux."""
    pid = site.process.pid if site.process else 0
    workers = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    rollups = (Path(f"/proc/{one}/smaps_rollup") for one in [pid, *chain.from_iterable(workers)])
    return (
        sum(int(r.read_text().split("Pss:")[1].split()[0]) for r in rollups if r.exists()) // 1024
    )


def school(site: LocalSite, name: str) -> dict[str, Any]:
    paths = json.loads(site.python(MAKE_CLASSES))
    named = 'User.objects.filter(username__contains="{}").order_by("pk")'
    seats = seat_players(site, level=PLAYING, users=named.format("student"))
    teachers = seat_players(site, users=named.format("teacher"))
    size = int(run_sql(site, DATABASE_BYTES[name]))
    grids = asyncio.run(lesson(seats, teachers, paths))
    check_all_stored(site, seats)
    moves = [took for seat in seats for took in seat.seconds]
    stored = sum(seat.acknowledged for seat in seats)
    figures = {
        "moves": len(moves),
        "move_ms": percentiles(moves),
        "grid_ms": percentiles(grids),
        "server_mb": server_megabytes(site),
        "bytes_per_move": (int(run_sql(site, DATABASE_BYTES[name])) - size) // stored,
    }
    print(f"{name}: no errors. {figures}")
    return figures


async def cost_ratio(
    cheap: Sequence[Seat], dear: Sequence[Seat], head_starts: Sequence[int]
) -> float:
    """Alternate single moves between two groups, which first play up to their head starts."""
    for seats, steps in zip((cheap, dear), head_starts, strict=True):
        for seat in seats:
            while seat.acknowledged < steps and await seat.move(
                min(500, steps - seat.acknowledged)
            ):
                seat.seconds.clear()
    for turn in range(SAMPLES):
        await cheap[turn % len(cheap)].move()
        await dear[turn % len(dear)].move()
    low, high = (median(t for seat in seats for t in seat.seconds) for seats in (cheap, dear))
    return round(high / low, 2)


def growth(small: LocalSite, large: LocalSite, name: str) -> dict[str, float]:
    small.python(ADD_ATTEMPTS.format(count=FEW_ATTEMPTS))
    large.python(ADD_ATTEMPTS.format(count=10 * FEW_ATTEMPTS))
    young, old, few, many = (seat_players(site, 10) for site in (small, small, small, large))
    figures = {
        "step_10000_to_step_10": asyncio.run(cost_ratio(young, old, [10, 10_000])),
        "ten_times_the_attempts": asyncio.run(cost_ratio(few, many, [10, 10])),
    }
    check_all_stored(small, young + old + few)
    check_all_stored(large, many)
    print(f"{name}: cost of a move, as a ratio. {figures}")
    return figures


def benchmark() -> dict[str, Any]:
    figures: dict[str, Any] = {}
    with durable_postgres() as cluster:
        for name, url in {"PostgreSQL": cluster, "SQLite": ""}.items():
            with serving(url) as site:
                figures[name] = school(site, name)
                with serving(url, site) as large:
                    figures[name]["growth"] = growth(site, large, name)
    print("Target: a move's 95th percentile under 100 ms, and ratios near 1.")
    return {"ratio": max(r for one in figures.values() for r in one["growth"].values()), **figures}


if __name__ == "__main__":
    main(benchmark)

"""A school at play on each database, and whether a move's cost grows with what is stored."""

import asyncio
import json
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from harness import (
    check_all_stored,
    durable_postgres,
    main,
    percentiles,
    processes_under,
    run_sql,
    serving,
)
from local_site import LocalSite
from school_lesson import MAKE_CLASSES, PLAYING, lesson
from site_load import Seat, seat_players

FEW_ATTEMPTS, SAMPLES = 10_000, 300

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


def server_megabytes(site: LocalSite) -> int:
    """Sum the proportional set size of the server and its workers. It needs Linux."""
    pid = site.process.pid if site.process else 0
    rollups = (Path(f"/proc/{one}/smaps_rollup") for one in processes_under(pid))
    return (
        sum(int(r.read_text().split("Pss:")[1].split()[0]) for r in rollups if r.exists()) // 1024
    )


def school(site: LocalSite, name: str) -> dict[str, Any]:
    paths = json.loads(site.python(MAKE_CLASSES))
    named = 'User.objects.filter(username__contains="{}").order_by("pk")'
    seats = seat_players(site, level=PLAYING, users=named.format("student"))
    teachers = seat_players(site, users=named.format("teacher"))
    size = int(run_sql(site, DATABASE_BYTES[name]))
    seats, moves, grids = asyncio.run(lesson(seats, teachers, paths))
    check_all_stored(site, seats)
    stored = sum(seat.acknowledged for seat in seats)
    figures = {
        "moves": len(moves),
        "solves": len(seats) - len({seat.connection for seat in seats}),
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
            await seat.skip_to(steps)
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
        # First, while the small site still has a tenth of the steps as well.
        "ten_times_the_attempts": asyncio.run(cost_ratio(few, many, [10, 10])),
        "step_10000_to_step_10": asyncio.run(cost_ratio(young, old, [10, 10_000])),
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
                with serving(url, site) as small, serving(url, site) as large:
                    figures[name]["growth"] = growth(small, large, name)
    print("Target: a move's 95th percentile under 100 ms, and ratios near 1.")
    return {"ratio": max(r for one in figures.values() for r in one["growth"].values()), **figures}


if __name__ == "__main__":
    main(benchmark)

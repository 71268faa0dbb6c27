"""A whole school's lesson, with its sign-ins, pages and live grids, on PostgreSQL."""

import asyncio
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from typing import Any

import psycopg

import coding_class
import lesson
from earlier_release import serving_commit
from hanoi_site.serving.open_files import allow_many_connections
from harness import (
    cpu_seconds,
    durable_postgres,
    main,
    new_parser,
    percentiles,
    postmaster,
    serving,
)
from local_site import LocalSite
from tablet import Log, Tablet

ONE_CLASS, A_SCHOOL = 35, 350
MOVE_AIM_MS, PAGE_AIM_MS, RUN_AIM_MS = 100, 300, 2000
PAGES = ["sign-in page", "sign-in", "map", "level page", "result", "review"]
# Afterwards, a page must come as quickly as it should within this long.
RECOVERY_SECONDS = 60

STORED_STEPS = """
import json, sys
from django.db.models import Count
from django.utils import timezone
recent = Attempt.objects.filter(active_at__gt=timezone.now() - timezone.timedelta(hours=1))
counts = recent.annotate(logged=Count("steps__seq")).values_list("id", "logged")
print(json.dumps({str(attempt): count for attempt, count in counts}))
"""


async def seconds_to_recover(site: LocalSite) -> float:
    began, tablet = time.perf_counter(), Tablet(site.port, Log())
    while (asked := time.perf_counter()) < began + RECOVERY_SECONDS:
        reply = await tablet.request("GET", "/levels/1/")
        if reply.status == 200 and time.perf_counter() - asked < PAGE_AIM_MS / 1000:
            break
    tablet.close()
    return round(time.perf_counter() - began, 1)


def slowest_minute(log: Log, kinds: list[str], began: float) -> float:
    """The 95th percentile of the worse minute, so that the quiet start flatters nothing."""
    minutes: dict[bool, list[float]] = {}
    for kind in kinds:
        for wanted_at, seconds in log.waits.get(kind, []):
            minutes.setdefault(wanted_at - began > lesson.SIGN_IN_SECONDS, []).append(seconds)
    return max((percentiles(waits)["p95"] for waits in minutes.values()), default=float("inf"))


def fill(site: LocalSite, students: int) -> list[dict[str, Any]]:
    print(f"Filling the site with {students} sample students ...", flush=True)
    code = f"import json, mid_year; print(json.dumps(mid_year.fill({students})))"
    classrooms = json.loads(site.python(code))
    with psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as connection:
        # Otherwise the database would tidy up after the filling during the lesson.
        connection.execute("VACUUM")
        connection.execute("CHECKPOINT")
    return list(classrooms)


def measure(site: LocalSite, cluster_url: str, classrooms: list[dict[str, Any]]) -> dict[str, Any]:
    processes = {
        "web": site.process.pid if site.process else 0,
        "database": postmaster(cluster_url),
    }
    before = {name: cpu_seconds(pid) for name, pid in processes.items()}
    log, began = Log(), time.perf_counter()
    asyncio.run(lesson.hold(site.port, classrooms, log))
    used = {name: cpu_seconds(pid) - before[name] for name, pid in processes.items()}
    recovered = asyncio.run(seconds_to_recover(site))
    stored = json.loads(site.python(STORED_STEPS))
    levels = max(log.levels_played, 1)
    return {
        "students": sum(len(classroom["students"]) for classroom in classrooms),
        "levels_played": log.levels_played,
        "move_p95_ms": slowest_minute(log, ["move"], began),
        "page_p95_ms": slowest_minute(log, PAGES, began),
        "cpu_ms_per_level": {name: round(1000 * cpu / levels, 1) for name, cpu in used.items()},
        "requests": {
            kind: {"count": len(waits), **percentiles([seconds for _at, seconds in waits])}
            for kind, waits in log.waits.items()
        },
        "errors": dict(log.errors),
        "put_off": log.put_off,
        "recovered_in_s": recovered,
        "acknowledged": sum(log.acknowledged.values()),
        "lost": sum(max(0, seq - stored.get(one, 0)) for one, seq in log.acknowledged.items()),
    }


def report(name: str, figures: dict[str, Any]) -> None:
    print(f"\n{name}: {figures['students']} students played {figures['levels_played']} levels.")
    print(f"{'Request':14}{'Count':>8}{'50th':>9}{'95th':>9}{'99th':>9} (ms)")
    for kind, row in figures["requests"].items():
        print(f"{kind:14}{row['count']:8}{row['p50']:9.0f}{row['p95']:9.0f}{row['p99']:9.0f}")
    moves, pages = figures["move_p95_ms"], figures["page_p95_ms"]
    print(f"95th percentile in the worse minute: moves {moves:.0f} ms, pages {pages:.0f} ms")
    print(f"CPU per level played, in ms: {figures['cpu_ms_per_level']}")
    print(f"Errors: {figures['errors'] or 'none'}. Asked to try again: {figures['put_off']}.")
    print(f"A page was quick again {figures['recovered_in_s']} s after the lesson.")
    print(f"Of {figures['acknowledged']:,} acknowledged steps, {figures['lost']} were not stored.")


def report_lab(lab: dict[str, Any]) -> None:
    print(f"\nOne class pressed Run together, {coding_class.ENDLESS_LOOPS} with endless loops.")
    median, slowest = lab["honest_p50_ms"], lab["honest_slowest_ms"]
    print(f"Honest answers: median {median:.0f} ms, slowest {slowest} ms.")
    print(f"Another class's moves meanwhile: 95th percentile {lab['move_p95_ms']:.0f} ms.")
    print(f"Errors: {lab['errors'] or 'none'}. Aim: {RUN_AIM_MS} ms and {MOVE_AIM_MS} ms.")


def alone(students: int) -> dict[str, Any]:
    with durable_postgres() as cluster, serving(cluster) as site:
        classrooms = fill(site, students)
        figures = measure(site, cluster, classrooms)
        report("This checkout", figures)
        print(f"Aim: moves under {MOVE_AIM_MS} ms and pages under {PAGE_AIM_MS} ms, no errors.")
        if len(classrooms) > 1:
            figures["lab"] = asyncio.run(coding_class.hold(site.port, *classrooms[:2]))
            report_lab(figures["lab"])
    return figures


def side_by_side(students: int, commit: str) -> dict[str, Any]:
    """Both lessons run at once, so that a slow spell on the machine falls on both alike."""
    with ExitStack() as stack:
        clusters = [stack.enter_context(durable_postgres()) for _ in range(2)]
        servers = serving(clusters[0]), serving_commit(commit, clusters[1])
        sites = [stack.enter_context(server) for server in servers]
        schools = [fill(site, students) for site in sites]
        with ThreadPoolExecutor(2) as pool:
            ours, theirs = pool.map(measure, sites, clusters, schools)
    report("This checkout", ours)
    report(commit, theirs)
    now, before = (sum(one["cpu_ms_per_level"].values()) for one in (ours, theirs))
    print(f"\nCPU per level, as a ratio to {commit}: {now / before:.2f}")
    return {**ours, "against": theirs, "ratio": round(now / before, 2)}


def benchmark(students: int | None, against: str | None) -> dict[str, Any]:
    allow_many_connections()
    if against:
        figures = side_by_side(students or ONE_CLASS, against)
    else:
        figures = alone(students or A_SCHOOL)
    if figures["lost"]:
        sys.exit("Acknowledged steps were lost.")
    return figures


if __name__ == "__main__":
    parser = new_parser()
    parser.add_argument(
        "--students", type=int, help=f"{A_SCHOOL}, or {ONE_CLASS} on each site with --against"
    )
    parser.add_argument(
        "--against", metavar="COMMIT", help="give an earlier commit the same lesson at once"
    )
    main(benchmark, parser)

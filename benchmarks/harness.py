"""What every benchmark shares: its options, its clock and its last line."""

import argparse
import json
import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg

from local_site import LocalSite, scratch_database
from site_load import Seat, stored_steps
from throwaway_postgres import find_programs, running_cluster


def seconds(action: Callable[[], object]) -> float:
    began = time.perf_counter()
    action()
    return time.perf_counter() - began


def new_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/bench NAME")
    parser.add_argument("--json", action="store_true", help="end with the figures as an object")
    return parser


def main(
    benchmark: Callable[..., dict[str, Any]], parser: argparse.ArgumentParser | None = None
) -> None:
    """The benchmark is given the options that `parser` adds."""
    options = vars((parser or new_parser()).parse_args())
    as_json = options.pop("json")
    # Leaving by an exception is what stops the servers.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    figures = benchmark(**options)
    if as_json:
        print(json.dumps(figures))


def percentiles(seconds: Sequence[float]) -> dict[str, float]:
    """In milliseconds, each a time that was really seen."""
    in_order = sorted(seconds)
    return {f"p{n}": round(1000 * in_order[len(in_order) * n // 100], 1) for n in (50, 95, 99)}


def postmaster(cluster_url: str) -> int:
    with psycopg.connect(cluster_url) as connection:
        found = connection.execute("SELECT pg_read_file('postmaster.pid')").fetchall()
    return int(found[0][0].split()[0])


def processes_under(pid: int) -> list[int]:
    """Return a process and its descendants. It needs Linux."""
    found = [pid]
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in children.read_text().split():
                found += processes_under(int(child))
    return found


def cpu_seconds(pid: int) -> float:
    """Return the processor time of a process and its descendants, living or ended."""
    ticks = 0
    for one in processes_under(pid):
        with suppress(OSError):
            fields = Path(f"/proc/{one}/stat").read_text().rpartition(")")[2].split()
            ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


@contextmanager
def durable_postgres() -> Iterator[str]:
    """Yield the URL of a cluster whose commits really reach the disk."""
    if (programs := find_programs()) is None:
        sys.exit("This benchmark needs PostgreSQL's server programs.")
    with running_cluster(programs, durable=True) as cluster:
        yield cluster.url


@contextmanager
def serving(
    cluster_url: str, like: LocalSite | None = None, **settings: str
) -> Iterator[LocalSite]:
    """Yield the real server on a database of its own: SQLite when there is no cluster."""
    with tempfile.TemporaryDirectory(prefix="hanoi-bench-") as folder:
        if like:
            shutil.copytree(like.folder / "static", Path(folder, "static"))
        with scratch_database(cluster_url) as url, LocalSite(Path(folder), url, **settings) as site:
            yield site


def run_sql(site: LocalSite, *statements: str) -> str:
    """Run statements in the site's database, and return the first value of the last."""
    return site.python(
        "from django.db import connection\n"
        "with connection.cursor() as cursor:\n"
        f"    for sql in {list(statements)!r}: cursor.execute(sql)\n"
        "    print(cursor.fetchone()[0] if cursor.description else '')"
    )


def check_all_stored(site: LocalSite, seats: Sequence[Seat]) -> None:
    stored = stored_steps(site)
    if failures := sum(seat.failures for seat in seats):
        sys.exit(f"{failures} moves failed.\n{site.log.read_text()[-2000:]}")
    if any(stored.get(seat.attempt, 0) != seat.acknowledged for seat in seats):
        sys.exit("The steps stored are not the steps acknowledged.")

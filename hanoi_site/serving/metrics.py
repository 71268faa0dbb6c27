"""What Prometheus is told. Importing this starts the counting, so only a worker may."""

import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.db import Error, connection
from django.db.models import Count
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from puzzles.guards.refusals import refused
from puzzles.lms.models import Score
from puzzles.play.events import moved

# Where each worker keeps its figures. Without it, there is taken to be only one.
SHARED_FOLDER = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
# The aims for a move and for a page are among these.
BUCKET_SECONDS = (0.01, 0.025, 0.05, 0.1, 0.3, 1, 3, 10)
POOL_READ_EVERY_SECONDS = 1

_ours = CollectorRegistry()
REQUESTS = Counter("hanoi_requests", "Requests", ["route", "method", "status"], registry=_ours)
SECONDS = Histogram(
    "hanoi_request_duration_seconds",
    "Time to answer, with any wait in a lane",
    ["route"],
    buckets=BUCKET_SECONDS,
    registry=_ours,
)
MOVES = Counter("hanoi_moves", "Moves stored", registry=_ours)
REFUSALS = Counter("hanoi_refusals", "Requests turned down", ["code"], registry=_ours)
POOL = Gauge(
    "hanoi_db_pool_connections",
    "PostgreSQL connections in use, idle and allowed, and the requests waiting for one",
    ["state"],
    multiprocess_mode="livesum",
    registry=_ours,
)
_watching_pool = threading.Lock()


class UnsentScores(Collector):
    def collect(self) -> Iterator[Metric]:
        unsent = Score.objects.exclude(state=Score.State.SENT).values_list("state")
        try:
            counts = dict(unsent.annotate(Count("pk")))
        except Error:
            # The other figures matter most while the database is down.
            return
        waiting, turned_down = (counts.get(state, 0) for state in ("waiting", "refused"))
        yield GaugeMetricFamily("hanoi_pending_scores", "Scores waiting for an LMS", waiting)
        yield GaugeMetricFamily("hanoi_refused_scores", "Scores that an LMS refused", turned_down)


def count_request(route: str, method: str, status: int, seconds: float) -> None:
    REQUESTS.labels(route, method, status).inc()
    SECONDS.labels(route).observe(seconds)


def watch_pool() -> None:
    if getattr(connection, "pool", None) and _watching_pool.acquire(blocking=False):
        _read_pool()
        threading.Thread(target=_keep_reading_pool, name="pool-metrics", daemon=True).start()


def report() -> bytes:
    registry = CollectorRegistry()
    if SHARED_FOLDER:
        _forget_dead_workers(Path(SHARED_FOLDER))
        multiprocess.MultiProcessCollector(registry)
    else:
        registry.register(_ours)
    registry.register(UnsentScores())
    return generate_latest(registry)


def _keep_reading_pool() -> None:
    while True:
        time.sleep(POOL_READ_EVERY_SECONDS)
        _read_pool()


def _read_pool() -> None:
    stats = connection.pool.get_stats()  # type: ignore[attr-defined]
    POOL.labels("in_use").set(stats["pool_size"] - stats["pool_available"])
    POOL.labels("idle").set(stats["pool_available"])
    POOL.labels("allowed").set(stats["pool_max"])
    POOL.labels("waiting").set(stats["requests_waiting"])


def _forget_dead_workers(folder: Path) -> None:
    """Their counts stay, but their connections are gone. Only PostgreSQL has a pool."""
    # On Windows, which has one worker, signal 0 would interrupt it.
    for path in folder.glob("gauge_livesum_*.db") if os.name == "posix" else ():
        worker = int(path.stem.rpartition("_")[2])
        try:
            os.kill(worker, 0)
        except OSError:
            multiprocess.mark_process_dead(worker)


def _count_moves(count: int, **kwargs: Any) -> None:
    MOVES.inc(count)


def _count_refusal(sender: str, **kwargs: Any) -> None:
    REFUSALS.labels(sender).inc()


moved.connect(_count_moves)
refused.connect(_count_refusal)

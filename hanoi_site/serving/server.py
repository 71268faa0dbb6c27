"""granian, made to end with whatever started it, so that it never goes on serving unseen."""

import multiprocessing
import os
import shutil
import signal
import threading
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from puzzles.guards import lanes

from .open_files import MOST_CONNECTIONS, allow_many_connections

# Connections that are not yet accepted, as when a whole school opens the site at the bell.
BACKLOG = 4096


def serve(address: str, port: int, workers: int) -> None:
    allow_many_connections()
    if settings.HANOI_METRICS_TOKEN:
        _share_metrics_between_workers(port)
    server = Granian(
        settings.WSGI_APPLICATION,
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=1 if os.name == "nt" else workers,
        # Threads are started only as they are needed.
        blocking_threads=lanes.MOST_THREADS,
        backlog=BACKLOG,
        backpressure=MOST_CONNECTIONS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
        log_level=LogLevels.error,
    )
    # granian takes a closed terminal's signal to mean "reload". Under nohup, that is harmless.
    if os.name != "nt" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        server.signal_handler_reload = server.signal_handler_interrupt  # type: ignore[method-assign]
    server.serve(target_loader=_load_in_worker)


def _share_metrics_between_workers(port: int) -> None:
    """prometheus-client reads this as it is imported, which only a worker does."""
    folder = settings.HANOI_DATA_DIR / "metrics" / str(port)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)


def _load_in_worker(path: str) -> Any:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    application = import_string(path)
    # Only now are the models ready, in a worker that was not forked.
    from . import housekeeping

    housekeeping.start()
    return application


def _end_with_parent() -> None:
    """A worker that outlived a killed server would keep the port from the next one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

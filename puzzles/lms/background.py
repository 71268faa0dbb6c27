"""The thread, in each web process, that talks to LMSs so that no request has to."""

import logging

from django.db import InterfaceError, OperationalError, connection

from . import rosters, scores, sending, waking

WHILE_WAITING_SECONDS = 1
# For work that another process left behind.
WHILE_IDLE_SECONDS = 20

logger = logging.getLogger(__name__)


def do_what_is_due() -> bool:
    """Say whether anything is left for later."""
    scores.catch_up_with_openings()
    while any([sending.send_next(), rosters.read_next()]):
        pass
    return sending.waiting().exists() or rosters.waiting().exists()


def keep_working() -> None:
    seconds = WHILE_WAITING_SECONDS
    while True:
        waking.called.wait(seconds)
        waking.called.clear()
        seconds = WHILE_IDLE_SECONDS
        try:
            if do_what_is_due():
                seconds = WHILE_WAITING_SECONDS
        except (OperationalError, InterfaceError):
            # The database is down, which requests report. The work stays in it.
            pass
        except Exception:
            logger.exception("Work for an LMS failed, and will be tried again")
        finally:
            connection.close()

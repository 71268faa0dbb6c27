"""Whether programs may be run, and when."""

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext as _

from puzzles.guards import heavy_work, lanes
from puzzles.guards.refusals import RefusedError

from . import limits


def check_lab_is_on() -> None:
    if not settings.HANOI_RUN_PROGRAMS:
        raise RefusedError(404, "lab_off", _("This site does not run programs."))


def begin_run(request: HttpRequest) -> None:
    """Count a run against the rate limits. It holds no database connection while it goes on."""
    check_lab_is_on()
    limits.RUNS_BY_PLAYER.check(request)
    limits.RUNS_BY_ADDRESS.check(request)
    heavy_work.release_connection()


def give_way() -> None:
    """Let the runs that are waiting go first, and then go on among the slow ones."""
    if lanes.current() is not lanes.PROGRAMS:
        return
    if not (lanes.enter(lanes.PROGRAMS) and lanes.enter(lanes.SLOW_PROGRAMS)):
        raise heavy_work.busy()

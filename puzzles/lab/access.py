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


def wait_for_turn(request: HttpRequest) -> None:
    """Count a run against the rate limits, and move its request to the lane for programs."""
    check_lab_is_on()
    limits.RUNS_BY_PLAYER.check(request)
    limits.RUNS_BY_ADDRESS.check(request)
    if lanes.current() is None:
        return
    heavy_work.step_aside()
    if not lanes.enter(lanes.PROGRAMS):
        raise heavy_work.busy()

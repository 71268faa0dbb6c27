"""Puts each request in its lane, and answers at once for a lane that is full."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils import translation

from accounts.middleware import Handler
from hanoi_site.serving import health
from puzzles.classrooms.apps import CARD_PAGE
from puzzles.guards import heavy_work, lanes
from puzzles.lab.apps import RUN_PATH
from puzzles.play.fast_move.shortcut import saves_moves

from . import busy
from .refusals import unavailable, wants_json

# A request with the most steps that one may hold is smaller than this.
SLOW_FROM_BYTES = 100_000


def queue_requests(get_response: Handler) -> Handler:
    never_queued = (settings.STATIC_URL, "/healthz", "/metrics")

    def middleware(request: HttpRequest) -> HttpResponse:
        opens_card = request.method == "GET" and request.path_info == CARD_PAGE
        if opens_card or request.path_info.startswith(never_queued):
            return get_response(request)
        size = heavy_work.stated_size(request)
        # A larger body is read later, once it is known to be within its page's limit.
        if 0 < size <= heavy_work.HEAVY_FROM_BYTES and not _has_arrived(request):
            return HttpResponseBadRequest()
        if not _enter_lane(request, size):
            return _busy_reply(request)
        try:
            return get_response(request)
        finally:
            lanes.leave()

    return middleware


def _has_arrived(request: HttpRequest) -> bool:
    """Wait for the body outside every lane, so that a slow network holds nobody else up."""
    try:
        return bool(request.body)
    except OSError:
        return False


def _enter_lane(request: HttpRequest, size: int) -> bool:
    if request.method != "POST":
        return lanes.enter(lanes.PAGES)
    if request.path_info == RUN_PATH:
        return lanes.enter(lanes.PROGRAMS)
    if SLOW_FROM_BYTES < size <= heavy_work.HEAVY_FROM_BYTES:
        return lanes.enter(lanes.SLOW_WORK)
    if saves_moves(request.path_info):
        return lanes.enter(lanes.MOVES)
    return lanes.enter(lanes.PAGES, lanes.FORM_ALLOWANCE)


def _busy_reply(request: HttpRequest) -> HttpResponse:
    with translation.override(translation.get_language_from_request(request)):
        # Requests that wait for a database that is down fill the lanes too.
        error = unavailable() if health.is_in_outage() else heavy_work.busy(503)
        return busy.reply(request, error, wants_json(request))

"""The reply to a request that found no room. It did nothing, so the browser sends it again."""

import random
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language

from puzzles.guards import heavy_work
from puzzles.guards.refusals import RefusedError, error_response, refused

# A range, so that those who were turned away together do not come back together.
RETRY_SECONDS = 2, 5


def reply(request: HttpRequest, error: RefusedError, as_json: bool) -> HttpResponse:
    response: HttpResponse
    seconds = random.randint(*RETRY_SECONDS)
    if as_json:
        response = error_response(error.status, error.code, error.message)
    else:
        refused.send(error.code)
        response = HttpResponse(_page(request, error, seconds), status=error.status)
    response["Retry-After"] = seconds
    # For static/js/working.js and the service worker.
    response["X-Hanoi-Busy"] = error.code
    # A refresh is always a GET, which would drop a form.
    if request.method == "GET":
        response["Refresh"] = seconds
    # Django would log each as an error, when the server has no time to spare.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


def _page(request: HttpRequest, error: RefusedError, seconds: int) -> str:
    """Drawn without the request, so that it needs no database."""
    if request.method != "POST":
        return _shared_page(get_language(), error.message, error.status, seconds)
    fields = _fields(request)
    context = {"message": error.message, "is_form": True, "fields": fields, "seconds": seconds}
    return render_to_string("busy.html", context)


@lru_cache(maxsize=64)
def _shared_page(_language: str, message: str, status: int, seconds: int) -> str:
    context = {"message": message, "may_be_a_file": status == 429, "seconds": seconds}
    return render_to_string("busy.html", context)


def _fields(request: HttpRequest) -> list[tuple[str, str]]:
    """Return the form to send again, which spares the question that browsers ask on a reload.

    Another site's form is never made into one of ours, and a page cannot hold a chosen file.
    """
    is_ours = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    if not is_ours or request.content_type != "application/x-www-form-urlencoded":
        return []
    # A large body may not have arrived yet.
    if heavy_work.stated_size(request) > heavy_work.HEAVY_FROM_BYTES:
        return []
    return [(name, value) for name, values in request.POST.lists() for value in values]

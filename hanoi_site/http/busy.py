"""The reply to a request that found no room. It did nothing, so the browser sends it again."""

import random
from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language

from puzzles.guards.refusals import RefusedError, error_response

# A range, so that those who were turned away together do not come back together.
RETRY_SECONDS = 2, 5


def reply(request: HttpRequest, error: RefusedError, as_json: bool) -> HttpResponse:
    response: HttpResponse
    if as_json:
        response = error_response(error.status, error.code, error.message)
    else:
        page = _page(get_language(), error.message, request.method == "POST")
        response = HttpResponse(page, status=error.status)
    seconds = random.randint(*RETRY_SECONDS)
    response["Retry-After"] = seconds
    # For static/js/working.js.
    response["X-Hanoi-Busy"] = "yes"
    # A refresh is always a GET, which would drop a form.
    if request.method == "GET":
        response["Refresh"] = seconds
    # Django would log each as an error, when the server has no time to spare.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response


@lru_cache(maxsize=32)
def _page(_language: str, message: str, is_form: bool) -> str:
    """Drawn without the request, so that it needs no database."""
    return render_to_string("busy.html", {"message": message, "is_form": is_form})

"""The reply to a request that found no room. It did nothing, so the browser sends it again."""

import random
from base64 import b64encode
from functools import lru_cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language

from puzzles.guards import heavy_work
from puzzles.guards.refusals import RefusedError, error_response, refused

# A range, so that those who were turned away together do not come back together.
RETRY_SECONDS = 2, 5
FORM_ENCODINGS = "application/x-www-form-urlencoded", "multipart/form-data"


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
        may_be_a_file = error.status == 429 or not request.path.endswith("/")
        return _shared_page(get_language(), error.message, may_be_a_file, seconds)
    context: dict[str, object] = {"message": error.message, "is_form": True, "seconds": seconds}
    if _can_be_held(request):
        context["encoding"] = request.content_type
        context["fields"] = [(name, one) for name, many in request.POST.lists() for one in many]
        context["files"] = [(name, file, _as_base64(file)) for name, file in request.FILES.items()]
    return render_to_string("busy.html", context)


@lru_cache(maxsize=64)
def _shared_page(_language: str, message: str, may_be_a_file: bool, seconds: int) -> str:
    context = {"message": message, "may_be_a_file": may_be_a_file, "seconds": seconds}
    return render_to_string("busy.html", context)


def _can_be_held(request: HttpRequest) -> bool:
    """A page that holds the form needs no reload, on which browsers ask a question or drop it.

    Another site's form is never made into one of ours, and a large body may not have arrived yet.
    """
    is_ours = request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"
    is_small = heavy_work.stated_size(request) <= heavy_work.HEAVY_FROM_BYTES
    return is_ours and is_small and request.content_type in FORM_ENCODINGS


def _as_base64(file: Any) -> str:
    return b64encode(b"".join(file.chunks())).decode()

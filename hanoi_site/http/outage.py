"""The reply to a request that failed because the database is down, or cannot be written to."""

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.http import url_has_allowed_host_and_scheme
from psycopg.errors import ReadOnlySqlTransaction

from hanoi_site.serving import health
from puzzles.guards.refusals import error_response

from .refusals import unavailable, wants_json

RETRY_SECONDS = 5


def is_behind(error: BaseException | None) -> bool:
    while error:
        if isinstance(error, OperationalError | InterfaceError | ReadOnlySqlTransaction):
            return True
        error = error.__cause__ or error.__context__
    return False


def reply(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose user cannot be read."""
    health.note_outage()
    error = unavailable()
    response: HttpResponse
    if wants_json(request):
        response = error_response(error.status, error.code, error.message)
    else:
        context = {"message": error.message, "form_page": _form_page(request)}
        response = HttpResponse(render_to_string("503.html", context), status=error.status)
    response["Retry-After"] = RETRY_SECONDS
    if request.method == "GET":
        response["Refresh"] = RETRY_SECONDS
    return response


def _form_page(request: HttpRequest) -> str:
    """Part of a form may have been acted on, so only its sender may send it again."""
    if request.method == "GET":
        return ""
    referrer = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(referrer, {request.get_host()})
    return referrer if is_ours else "/"

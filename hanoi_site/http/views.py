"""The health check, and the pages for what goes wrong."""

import sys

from django.db import InterfaceError, OperationalError, transaction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import csrf, defaults

from hanoi_site import api
from hanoi_site.serving import health
from puzzles.guards.refusals import error_response
from puzzles.play.api import csrf_refusal

from .refusals import refusal_response, unavailable, wants_json


@transaction.non_atomic_requests
def healthz(request: HttpRequest) -> HttpResponse:
    if problem := health.problem():
        return HttpResponse(f"{problem}\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return api.not_found(request, exception)
    return defaults.page_not_found(request, exception)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal_response(request, csrf_refusal())
    return csrf.csrf_failure(request, reason)


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, whose user cannot be read while the database is down."""
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        health.note_outage()
        outage = unavailable()
        status, code, message = outage.status, outage.code, outage.message
    else:
        status, code, message = 500, "server_error", _("Something went wrong")
    response: HttpResponse
    if wants_json(request):
        response = error_response(status, code, message)
    else:
        response = HttpResponse(
            render_to_string(f"{status}.html", {"message": message}), status=status
        )
    if status == 503:
        response["Retry-After"] = "5"
    return response

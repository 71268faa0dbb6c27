"""The health check, and the pages for what goes wrong."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import csrf, defaults

from hanoi_site import api
from hanoi_site.serving import health
from puzzles.guards.refusals import Link, RefusedError, error_response
from puzzles.play.api import csrf_refusal

from . import outage
from .refusals import refusal_response, wants_json


@transaction.non_atomic_requests
def healthz(request: HttpRequest) -> HttpResponse:
    if problem := health.problem():
        return HttpResponse(f"{problem}\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return api.not_found(request, exception)
    if wants_json(request):
        message = _("This page is not there any more, or you have been signed out. Reload it.")
        return error_response(404, "not_found", message)
    return defaults.page_not_found(request, exception)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal_response(request, csrf_refusal())
    return csrf.csrf_failure(request, reason)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django blames the request for a session that it could not save.
    if outage.is_behind(exception):
        return outage.reply(request)
    if isinstance(exception, DisallowedHost) and settings.SITE_URL:
        right = settings.SITE_URL.geturl().rstrip("/")
        return refusal_response(request, _wrong_address(request, right))
    return defaults.bad_request(request, exception)


def _wrong_address(request: HttpRequest, right: str) -> RefusedError:
    message = _("This site's address is %(address)s.") % {"address": right}
    return RefusedError(400, "wrong_host", message, Link(right, right + request.get_full_path()))


def server_error(request: HttpRequest) -> HttpResponse:
    """Drawn without the request, which may be what failed."""
    if outage.is_behind(sys.exception()):
        return outage.reply(request)
    message = _("Something went wrong")
    if wants_json(request):
        return error_response(500, "server_error", message)
    return HttpResponse(render_to_string("500.html", {"message": message}), status=500)

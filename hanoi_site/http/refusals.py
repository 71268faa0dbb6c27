"""Turns a refusal into a reply of the kind that was asked for, and refuses oversized requests."""

import re

from django.conf import settings
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts.middleware import Handler
from puzzles.guards import heavy_work
from puzzles.guards.refusals import RefusedError, error_response, json_rules, refused

from . import busy

# Room for the form's other fields, and for the boundaries between them.
ENVELOPE_BYTES = 64_000
# Well within `proxy_buffer_size` in docs/deploy/nginx.conf, since more headers are added later.
LARGEST_HEADERS_BYTES = 24_000


def wants_json(request: HttpRequest) -> bool:
    return request.path.startswith("/api/") or any(rule(request) for rule in json_rules)


def unavailable() -> RefusedError:
    message = _("The site cannot reach its database just now. Nothing that was saved is lost.")
    return RefusedError(503, "unavailable", message)


def refusal_response(request: HttpRequest, error: RefusedError) -> HttpResponse:
    if error.code == "busy":
        return busy.reply(request, error, wants_json(request))
    response: HttpResponse
    if wants_json(request):
        response = error_response(error.status, error.code, error.message)
    else:
        refused.send(error.code)
        template = "refused.html#message" if "HX-Request" in request.headers else "refused.html"
        response = render(request, template, {"error": error}, status=error.status)
    if error.status in (429, 503):
        response["Retry-After"] = "60"
    return response


class RefusalMiddleware:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        give_back = None
        try:
            if _checked_size(request) > heavy_work.HEAVY_FROM_BYTES:
                give_back = heavy_work.take_turn()
                _receive_large_body(request)
            response = self.get_response(request)
        except RefusedError as error:
            return refusal_response(request, error)
        finally:
            if give_back:
                give_back()
        # Our pages set a cookie, which a reply for an LMS's frame must not.
        if response.status_code == 405 and not getattr(response, "xframe_options_exempt", False):
            return _wrong_method(request, response["Allow"])
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, RefusedError) else None


def refuse_large_headers(get_response: Handler) -> Handler:
    """A reply may repeat a long address, and a proxy takes a server for dead if it does not fit."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        size = len(response.serialize_headers()) + len(response.cookies.output())
        if size <= LARGEST_HEADERS_BYTES:
            return response
        error = RefusedError(414, "too_long", _("That address is too long."))
        return refusal_response(request, error)

    return middleware


def _receive_large_body(request: HttpRequest) -> None:
    heavy_work.step_aside()
    try:
        _arrived = request.body
    except OSError:
        raise BadRequest from None
    heavy_work.join_slow_queue()


def _checked_size(request: HttpRequest) -> int:
    """Judge the body by its stated length. A large one has not been read yet."""
    if not request.META.get("CONTENT_LENGTH") and "HTTP_TRANSFER_ENCODING" in request.META:
        raise RefusedError(411, "length_required", _("Send the body with a Content-Length header."))
    size = heavy_work.stated_size(request)
    if size > ENVELOPE_BYTES:
        limits = settings.HANOI_BODY_MEGABYTES.items()
        limit = next(megabytes for path, megabytes in limits if re.fullmatch(path, request.path))
        if size > limit * 1_000_000 + ENVELOPE_BYTES:
            message = _("That is too large. The limit is %(limit)s MB.") % {"limit": limit}
            raise RefusedError(413, "too_large", message)
    return size


def _wrong_method(request: HttpRequest, allowed: str) -> HttpResponse:
    """django-ninja answers this one in plain text, and Django with a blank page."""
    if wants_json(request):
        message = _("This route takes %(methods)s.") % {"methods": allowed}
    else:
        # A form that is sent after its session has ended leads here, by way of signing in.
        message = _("Nothing was done. Open the page again, and press the button there.")
    response = refusal_response(request, RefusedError(405, "method_not_allowed", message))
    response["Allow"] = allowed
    return response

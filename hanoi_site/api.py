"""The JSON API: its routers, and one shape for every error."""

import json
from functools import cache
from typing import Any

from csp.decorators import csp_update
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from ninja import NinjaAPI, Swagger
from ninja.errors import HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema, get_schema

from puzzles.engine.errors import MalformedError
from puzzles.guards.refusals import RefusedError, error_response
from puzzles.lab.api import router as lab
from puzzles.leaderboards.api import router as leaderboards
from puzzles.learn.api import router as learn
from puzzles.levels.wording import flaw_message
from puzzles.play.api import router as play
from puzzles.rush.api import router as rush

from .http.refusals import refusal_response


class SwaggerWithToken(Swagger):
    """django-ninja sends the CSRF token only if the whole API needs one. Ours partly does."""

    def render_page(self, request: HttpRequest, api: NinjaAPI, **kwargs: Any) -> HttpResponse:
        settings = json.dumps({**self.settings, "url": self.get_openapi_url(api, kwargs)})
        context = {"swagger_settings": settings, "api": api, "add_csrf": True}
        return render(request, self.template, context)


class DescribedOnce(NinjaAPI):
    """Describing the API takes over half a second, and anyone may ask for it."""

    def get_openapi_schema(
        self, *, path_prefix: str | None = None, path_params: dict[str, Any] | None = None
    ) -> OpenAPISchema:
        if path_prefix is None:
            path_prefix = self.get_root_path(path_params or {})
        return _kept_schema(self, path_prefix)


_kept_schema = cache(get_schema)

api = DescribedOnce(
    title="Tower of Hanoi API",
    version="1",
    urls_namespace="api",
    docs=SwaggerWithToken(),
    # Swagger UI draws its icons from data: URLs.
    docs_decorator=csp_update({"img-src": ["'self'", "data:"]}),
)
api.add_router("", play)
api.add_router("", learn)
api.add_router("", rush)
api.add_router("/leaderboards", leaderboards)
api.add_router("/programs", lab)


@api.exception_handler(RefusedError)
def refused(request: HttpRequest, error: RefusedError) -> HttpResponse:
    return refusal_response(request, error)


@api.exception_handler(MalformedError)
def malformed(request: HttpRequest, error: MalformedError) -> HttpResponse:
    return error_response(400, error.flaw, flaw_message(error))


@api.exception_handler(Http404)
def not_found(request: HttpRequest, error: Exception) -> HttpResponse:
    return error_response(404, "not_found", _("There is nothing at this address."))


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    first = error.errors[0]
    place = ".".join(str(part) for part in first["loc"] if part != "payload")
    message = _("The request is not valid at %(place)s: %(cause)s")
    return error_response(400, "invalid_request", message % {"place": place, "cause": first["msg"]})


@api.exception_handler(HttpError)
def unparsable(request: HttpRequest, error: HttpError) -> HttpResponse:
    return error_response(error.status_code, "invalid_request", _("The body is not valid JSON."))

"""Times every request, and answers Prometheus. Without a token, neither happens."""

import time
from http import HTTPMethod

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from accounts.middleware import Handler

TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"


def measure_requests(get_response: Handler) -> Handler:
    if not settings.HANOI_METRICS_TOKEN:
        raise MiddlewareNotUsed
    from hanoi_site.serving import metrics

    metrics.watch_pool()

    def middleware(request: HttpRequest) -> HttpResponse:
        # Ahead of the check on host names, since Prometheus asks each server by its own.
        if request.path_info == "/metrics":
            return metrics_page(request)
        began = time.perf_counter()
        response = get_response(request)
        seconds = time.perf_counter() - began
        method = request.method if request.method in HTTPMethod.__members__ else "other"
        metrics.count_request(_route(request), str(method), response.status_code, seconds)
        return response

    return middleware


@never_cache
def metrics_page(request: HttpRequest) -> HttpResponse:
    if not settings.HANOI_METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.HANOI_METRICS_TOKEN):
        headers = {"WWW-Authenticate": "Bearer", "Content-Type": "text/plain"}
        return HttpResponse("Send the bearer token.\n", status=401, headers=headers)
    from hanoi_site.serving import metrics

    return HttpResponse(metrics.report(), TEXT_FORMAT)


def _route(request: HttpRequest) -> str:
    """Return the pattern, never the path, which has no end of values and may hold a secret."""
    if request.path.startswith(settings.STATIC_URL):
        return "static"
    try:
        # A plain move, and a request that found no room, are answered before Django looks.
        match = request.resolver_match or resolve(request.path_info)
    except Resolver404:
        return "unknown"
    return f"/{match.route}"

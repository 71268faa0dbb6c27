import logging
from contextlib import suppress
from functools import cache
from ipaddress import ip_address

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

from accounts.middleware import Handler

DISCARD_BYTES = 1 << 16


def no_store(get_response: Handler) -> Handler:
    """Keep pages out of the browser's cache, so that Back never shows the last person's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Cache-Control", "private, no-store")
        return response

    return middleware


def tidy_request(get_response: Handler) -> Handler:
    """Mend headers that Django would fail on."""

    def middleware(request: HttpRequest) -> HttpResponse:
        # PostgreSQL cannot look up a session key that holds a NUL.
        request.COOKIES = {name: text for name, text in request.COOKIES.items() if "\0" not in text}
        # Whatever it is labelled, the API reads a body as JSON, so it must not be parsed as a form.
        if request.path.startswith("/api/"):
            request.content_type = "application/json"
        return get_response(request)

    return middleware


def trust_proxies(get_response: Handler) -> Handler:
    """Take the visitor's address and scheme from forwarded headers, if our own proxy sent them."""
    if not settings.HANOI_TRUSTED_PROXIES:
        raise MiddlewareNotUsed
    apply_headers = wrap_wsgi_with_proxy_headers(lambda *_: None, _trusted_networks())

    def middleware(request: HttpRequest) -> HttpResponse:
        peer = request.META["REMOTE_ADDR"]
        # granian believes the scheme only beside an address, and takes any text for an address.
        hops = request.META.get("HTTP_X_FORWARDED_FOR", "").strip(", ")
        request.META["HTTP_X_FORWARDED_FOR"] = hops or peer
        apply_headers(request.META, None)
        try:
            address = ip_address(request.META["REMOTE_ADDR"])
            request.META["REMOTE_ADDR"] = str(getattr(address, "ipv4_mapped", None) or address)
        except ValueError:
            request.META["REMOTE_ADDR"] = peer
        response = get_response(request)
        _discard_unread_body(request)
        if response.status_code == 301 and _is_from_another_proxy(request):
            _warn_of_another_proxy()
        return response

    return middleware


def _is_from_another_proxy(request: HttpRequest) -> bool:
    return request.headers.get("X-Forwarded-Proto") == "https" and not request.is_secure()


@cache
def _warn_of_another_proxy() -> None:
    logging.getLogger(__name__).warning(
        "A request came through a proxy that is not in HANOI_TRUSTED_PROXIES. "
        "If that proxy is yours, its visitors are redirected to https endlessly."
    )


def _trusted_networks() -> list[str]:
    """A server that listens on IPv6 sees an IPv4 proxy as ::ffff:10.0.0.1."""
    networks = []
    for network in settings.HANOI_TRUSTED_PROXIES:
        networks.append(str(network))
        if network.version == 4:
            networks.append(f"::ffff:{network.network_address}/{96 + network.prefixlen}")
    return networks


def _discard_unread_body(request: HttpRequest) -> None:
    """A proxy that is cut off while it sends a refused body takes this server for dead."""
    with suppress(OSError):
        while request.read(DISCARD_BYTES):
            pass

"""A card is scanned in a tab of its own, so the browser remembers the link that called for it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

COOKIE = "invitation"
# Time to fetch a card.
KEPT_SECONDS = 5 * 60
LONGEST_ADDRESS = 200


def keep(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    address = request.get_full_path()
    if len(address) <= LONGEST_ADDRESS:
        response.set_signed_cookie(
            COOKIE,
            address,
            max_age=KEPT_SECONDS,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )
    return response


def forget(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    if COOKIE in request.COOKIES:
        response.delete_cookie(COOKIE, samesite="Lax")
    return response


def follow(request: HttpRequest, otherwise: str) -> HttpResponse:
    address = request.get_signed_cookie(COOKIE, default="", max_age=KEPT_SECONDS)
    return forget(request, redirect(address or otherwise))

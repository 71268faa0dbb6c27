"""A card is scanned in a tab of its own, so the browser remembers the link that called for it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

COOKIE = "invitation"
FOLLOWED = "invitation_followed"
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
    if address:
        request.session[FOLLOWED] = address
    return forget(request, redirect(address or otherwise))


def was_followed(request: HttpRequest) -> bool:
    """Say, once, whether a card led here."""
    return bool(request.session.pop(FOLLOWED, None) == request.get_full_path())

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from accounts.middleware import Handler

from .offline import forget_player_who_left, sign_out_if_left
from .players import GUEST_KEY


def remember_guest(get_response: Handler) -> Handler:
    """Copy a guest's key to a cookie of its own: signing in or out ends the session."""

    def middleware(request: HttpRequest) -> HttpResponse:
        sign_out_if_left(request)
        response = get_response(request)
        if request.session.modified and (key := request.session.get(GUEST_KEY)):
            response.set_signed_cookie(
                GUEST_KEY,
                key,
                max_age=settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        forget_player_who_left(request, response)
        return response

    return middleware

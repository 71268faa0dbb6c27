import re
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from .access import signed_in_user
from .models import User

Handler = Callable[[HttpRequest], HttpResponse]
CLASS_DEVICE = "class_device"
SESSIONLESS = re.compile("|".join(settings.HANOI_SESSIONLESS_PATHS))


def use_language(request: HttpRequest, language: str | None) -> None:
    if language:
        translation.activate(language)
        request.LANGUAGE_CODE = language


def apply_preferences(get_response: Handler) -> Handler:
    """Use the signed-in user's language and time zone, on whichever device they are."""

    def middleware(request: HttpRequest) -> HttpResponse:
        sessionless = SESSIONLESS.match(request.path)
        user = None if sessionless else signed_in_user(request)
        use_language(request, user.language if user else None)
        with timezone.override(user.time_zone if user and user.time_zone else None):
            response = get_response(request)
        if user and user.managed:
            _prepare_for_next_child(request, response, user)
        return response

    return middleware


def _prepare_for_next_child(request: HttpRequest, response: HttpResponse, user: User) -> None:
    """A class's tablet keeps its language, and its sign-in page shows how to use a card."""
    cookies = {settings.LANGUAGE_COOKIE_NAME: user.language}
    if user.has_usable_password():
        cookies[CLASS_DEVICE] = "yes"
    for name, value in cookies.items():
        if value and request.COOKIES.get(name) != value and name not in response.cookies:
            response.set_cookie(name, value, max_age=settings.LANGUAGE_COOKIE_AGE, samesite="Lax")

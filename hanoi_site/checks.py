"""Warns of settings that are usual in Django, but that this site cannot follow."""

from typing import Any

from django.conf import settings
from django.core import checks
from django.utils.module_loading import import_string

from accounts.sessions import SessionStore

CSRF_SETTINGS = {
    "CSRF_COOKIE_NAME": "csrftoken",
    "CSRF_COOKIE_HTTPONLY": False,
    "CSRF_HEADER_NAME": "HTTP_X_CSRFTOKEN",
    "CSRF_USE_SESSIONS": False,
}


def check_settings(**kwargs: Any) -> list[checks.CheckMessage]:
    messages: list[checks.CheckMessage] = []
    for name, needed in CSRF_SETTINGS.items():
        if getattr(settings, name) != needed:
            text = f"With this {name}, no move can be saved: the board reads the csrftoken cookie."
            messages.append(checks.Warning(text, f"Set {name} to {needed!r}.", id="hanoi.W001"))
    if not issubclass(import_string(f"{settings.SESSION_ENGINE}.SessionStore"), SessionStore):
        text = f"{settings.SESSION_ENGINE} does not end a shared tablet's sign-in with the day."
        hint = "Set SESSION_ENGINE to accounts.sessions."
        messages.append(checks.Warning(text, hint, id="hanoi.W002"))
    if settings.DATABASES["default"].get("ATOMIC_REQUESTS"):
        text = "With ATOMIC_REQUESTS, slow work cannot step aside, and pages wait for it."
        hint = "Turn it off. Each write has a transaction of its own."
        messages.append(checks.Warning(text, hint, id="hanoi.W003"))
    return messages

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.adapter import get_adapter
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse

from .models import User


class SignedInRequest(HttpRequest):
    """The request that a view behind `login_required` receives."""

    user: User


def signed_in_user(request: HttpRequest) -> User | None:
    return request.user if request.user.is_authenticated else None


def sign_in_as(request: HttpRequest, user: User) -> None:
    """Django's own `login` raises if a site has several auth backends. allauth's picks one."""
    get_adapter(request).login(request, user)


def not_for_managed(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Keep a child from changing or deleting what their teacher looks after."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        user = signed_in_user(request)
        if user and user.managed:
            return render(request, "accounts/managed.html", status=403)
        return view(request, **arguments)

    return guarded


def needs_password(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """An account that signs in through its school has none to prove that its owner is asking."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        user = signed_in_user(request)
        if user and not user.has_usable_password():
            return render(request, "accounts/no_password.html", status=403)
        return view(request, **arguments)

    return guarded


def sends_a_file(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """A file replaces no page, so one that came straight after signing in would leave that form."""

    @wraps(view)
    def guarded(request: HttpRequest, *given: Any, **arguments: Any) -> HttpResponseBase:
        came_from = request.headers.get("Referer", "").partition("?")[0]
        if came_from.endswith(reverse("account_login")):
            return render(request, "accounts/downloading.html")
        return view(request, *given, **arguments)

    return guarded

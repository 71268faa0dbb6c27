"""What happens when someone comes back from their school's service."""

from typing import Any, NoReturn

from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from allauth.socialaccount.providers.base.constants import AuthError, AuthProcess
from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from requests import HTTPError

from accounts import made_up
from accounts.access import signed_in_user
from puzzles.guards import event_log, other_sites

from .provider import OutsiderError

# In the session: why the visitor set off, and where to. allauth forgets both after ten minutes.
TRIP = "school_trip"
FAILURES = {
    "outsider": gettext_lazy(
        "That account is not one of this school's. Choose your school account."
    ),
    "cancelled": gettext_lazy("Signing in was cancelled."),
    "inactive": gettext_lazy("This account is currently inactive."),
    "taken": gettext_lazy(
        "That school account is already linked to someone else here. If you have signed in with "
        "it before, that made a second account, which holds whatever you played with it. "
        "Ask your teacher which one to use."
    ),
    "failed": gettext_lazy("Signing in with your school account did not work. Try again."),
}


def turn_back(
    request: HttpRequest, failure: str, next_url: str | None, cause: str = ""
) -> HttpResponse:
    event_log.note("school-sign-in-refused", reason=failure, cause=cause or None)
    trip = request.session.get(TRIP, {})
    messages.error(request, FAILURES[failure])
    if not request.user.is_authenticated:
        return redirect_to_login(next_url or trip.get("next") or "/")
    if trip.get("process") == AuthProcess.CONNECT:
        return redirect("preferences")
    text = _("%(name)s is still signed in here. If that is not you, sign out first.")
    messages.info(request, text % {"name": request.user.get_username()})
    return redirect("account_logout")


class SchoolAdapter(DefaultSocialAccountAdapter):
    def get_requests_session(self) -> other_sites.Session:
        return other_sites.Session()

    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return True

    def populate_user(self, request: HttpRequest, sociallogin: SocialLogin, data: Any) -> Any:
        sociallogin.user.username = made_up.unused_usernames(get_language(), 1)[0]  # type: ignore[union-attr]
        return sociallogin.user

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        if sociallogin.state.get("process") == AuthProcess.CONNECT:
            raise ImmediateHttpResponse(_link(request, sociallogin))
        if sociallogin.user and not sociallogin.user.is_active:
            next_url = sociallogin.state.get("next")
            raise ImmediateHttpResponse(turn_back(request, "inactive", next_url))

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: Any,
        error: Any = None,
        exception: Any = None,
        extra_context: Any = None,
    ) -> NoReturn:
        failure = "failed"
        if isinstance(exception, OutsiderError):
            failure = "outsider"
        elif error == AuthError.CANCELLED:
            failure = "cancelled"
        next_url = extra_context.get("state", {}).get("next")
        cause = type(exception).__name__ if exception else ""
        if isinstance(exception, HTTPError) and exception.response is not None:
            cause += f"-{exception.response.status_code}"
        raise ImmediateHttpResponse(turn_back(request, failure, next_url, cause))


def _link(request: HttpRequest, sociallogin: SocialLogin) -> HttpResponse:
    user = signed_in_user(request)
    if user is None:
        return turn_back(request, "failed", None)
    if not sociallogin.is_existing:
        sociallogin.connect(request, user)
    elif sociallogin.user != user:
        return turn_back(request, "taken", None)
    event_log.note("school-account-linked", user=user.pk)
    messages.success(request, _("You can now sign in with your school account."))
    return redirect("preferences")

"""Setting off to a school's service, coming back, and linking an account to it."""

from typing import Any

from allauth.account.utils import get_next_redirect_url
from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.base.constants import AuthProcess
from allauth.socialaccount.providers.openid_connect import views as allauth_views
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from requests import RequestException

from accounts import ratelimit
from accounts.access import SignedInRequest, needs_password, not_for_managed
from accounts.forms import ConfirmPasswordForm
from accounts.views import SAVED

from .adapter import TRIP, turn_back


@require_POST
def sign_in(request: HttpRequest, provider_id: str) -> HttpResponse:
    _check_offered(provider_id)
    ratelimit.SIGN_INS.check(request)
    return _set_off(request, provider_id, AuthProcess.LOGIN)


@require_safe
def come_back(request: HttpRequest, provider_id: str) -> Any:
    _check_offered(provider_id)
    try:
        return allauth_views.callback(request, provider_id)
    except RequestException as error:
        return turn_back(request, "failed", None, type(error).__name__)


@not_for_managed
@login_required
@needs_password
def link(request: SignedInRequest, provider_id: str) -> HttpResponse:
    """It asks for the password, or the next person at the device could link their own."""
    _check_offered(provider_id)
    linked = SocialAccount.objects.filter(user=request.user, provider=provider_id)
    form = ConfirmPasswordForm(request.POST or None, user=request.user)
    if not form.is_valid():
        return render(request, "accounts/link.html", {"form": form, "is_linked": linked.exists()})
    if "unlink" not in request.POST:
        return _set_off(request, provider_id, AuthProcess.CONNECT)
    linked.delete()
    messages.success(request, SAVED)
    return redirect("preferences")


def _check_offered(provider_id: str) -> None:
    if all(one["provider_id"] != provider_id for one in settings.HANOI_SCHOOL_SERVICES):
        raise Http404


def _set_off(request: HttpRequest, provider_id: str, process: str) -> HttpResponse:
    """Chrome holds a form's redirects to `form-action`, and a school's may lead anywhere."""
    provider = get_adapter().get_provider(request, provider_id)
    next_url = get_next_redirect_url(request)
    request.session[TRIP] = {"process": process, "next": next_url}
    try:
        address = provider.redirect(request, process, next_url)["Location"]
    except RequestException as error:
        return turn_back(request, "failed", next_url, type(error).__name__)
    response = render(request, "accounts/leaving.html", {"address": address})
    response["Refresh"] = f"0; url={address}"
    return response

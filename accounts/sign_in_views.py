"""django-allauth's pages, with our limits around them."""

import logging
from typing import Any

from allauth.account import views as allauth_views
from django.conf import settings
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse_lazy
from django.utils.module_loading import import_string

from . import ratelimit
from .forms import SignupForm
from .models import USERNAME_TAKEN, User

logger = logging.getLogger(__name__)

ALLAUTHS_RESET_KEY = "_password_reset_key"


class SignupView(allauth_views.SignupView):
    def closed(self) -> HttpResponseBase:
        return render(self.request, "account/signup_closed.html", status=403)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        ratelimit.SIGN_UPS.check(request)
        return super().post(request, *args, **kwargs)

    def get_initial(self) -> dict[str, Any]:
        initial = super().get_initial()
        remember_by_default = import_string(settings.HANOI_REMEMBER_SIGN_UP)
        initial["remember"] = remember_by_default(self.request)
        return initial

    def form_valid(self, form: SignupForm) -> Any:
        try:
            response = super().form_valid(form)
        except IntegrityError:
            # Someone took the name between the form's check and the insert.
            if not User.objects.named(form.cleaned_data["username"]).exists():
                raise
            form.add_error("username", USERNAME_TAKEN)
            return self.form_invalid(form)
        # Only now, because signing in empties a session that was someone else's.
        if not form.cleaned_data["remember"]:
            self.request.session.set_expiry(0)
        return response


class LoginView(allauth_views.LoginView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        ratelimit.SIGN_INS.check(request)
        return super().post(request, *args, **kwargs)


class PasswordChangeView(allauth_views.PasswordChangeView):
    success_url = reverse_lazy("preferences")

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        ratelimit.PASSWORD_CHANGES.check(request)
        return super().post(request, *args, **kwargs)


class ResetFromKeyView(allauth_views.PasswordResetFromKeyView):
    def dispatch(self, request: HttpRequest, *args: Any, **link: Any) -> Any:
        """allauth holds one link in a session, and a parent may open one for each child."""
        held_as = f"reset-key:{link['uidb36']}"
        is_form = link["key"] == self.reset_url_key
        if is_form and held_as in request.session:
            request.session[ALLAUTHS_RESET_KEY] = request.session[held_as]
        response = super().dispatch(request, *args, **link)
        if not is_form and request.session.get(ALLAUTHS_RESET_KEY) == link["key"]:
            request.session[held_as] = link["key"]
        return response

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        ratelimit.PASSWORD_RESETS.check(request)
        return super().post(request, *args, **kwargs)


def reset_password(request: HttpRequest) -> HttpResponseBase:
    if not settings.EMAIL_HOST:
        return render(request, "accounts/no_mail.html")
    if request.method == "POST":
        ratelimit.PASSWORD_RESETS.check(request)
    try:
        return allauth_views.password_reset(request)
    except OSError:
        logger.exception("The mail server did not take a password reset message")
        return render(request, "accounts/no_mail.html", status=503)

"""A user's own settings, data and deletion."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views import i18n
from django.views.decorators.http import require_POST

from puzzles.guards import event_log, redraw
from puzzles.guards.left_open import was_left_alone

from . import events
from .access import SignedInRequest, needs_password, not_for_managed, sends_a_file, signed_in_user
from .export import as_download, export_user
from .forms import ConfirmNameForm, ConfirmPasswordForm, EmailForm, PreferencesForm
from .middleware import use_language
from .models import User

SAVED = gettext_lazy("Saved.")


@require_POST
def switch_language(request: HttpRequest) -> HttpResponse:
    """Go back to `next`, or show the reply to a form again. With no language, only that is done."""
    language = request.POST.get("language", "")
    if language in dict(settings.LANGUAGES):
        use_language(request, language)
        if user := signed_in_user(request):
            user.language = language
            user.save(update_fields=["language"])
    going_back = i18n.set_language(request)
    if "redraw" not in request.POST:
        return going_back
    reply = redraw.reply_again(request, request.POST["redraw"], request.POST.get("sent", ""))
    if reply is None:
        return going_back
    reply.cookies.update(going_back.cookies)
    return reply


@login_required
def preferences(request: SignedInRequest) -> HttpResponse:
    form = PreferencesForm(request.POST or None, instance=request.user)
    if not form.is_valid():
        return render(request, "accounts/preferences.html", {"form": form})
    form.save(commit=False).save(update_fields=list(form.fields))
    response = redirect("preferences")
    if not (request.user.language or was_left_alone(form, "language")):
        # Choosing "Same as the browser" also undoes an earlier use of the switch.
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME)
        request.COOKIES.pop(settings.LANGUAGE_COOKIE_NAME, None)
    translation.activate(request.user.language or translation.get_language_from_request(request))
    messages.success(request, SAVED)
    return response


@not_for_managed
@login_required
@needs_password
def change_email(request: SignedInRequest) -> HttpResponse:
    user = request.user
    form = EmailForm(request.POST or None, user=user, initial={"email": user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    user.email = form.cleaned_data["email"].lower()
    user.save(update_fields=["email"])
    messages.success(request, SAVED)
    return redirect("preferences")


@login_required
@sends_a_file
def download_data(request: SignedInRequest) -> HttpResponseBase:
    return as_download(export_user(request.user))


@not_for_managed
@login_required
def delete_account(request: SignedInRequest) -> HttpResponse:
    form_class = ConfirmPasswordForm if request.user.has_usable_password() else ConfirmNameForm
    form = form_class(request.POST or None, user=request.user)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    event_log.note("account-deleted", user=request.user.pk)
    with transaction.atomic():
        events.leaving.send(User, user=request.user)
        request.user.delete()
    logout(request)
    messages.success(request, _("Your account and everything in it has been deleted."))
    return redirect("/")

"""What a page tells the language switch and site.js, so that a visitor keeps their place."""

import secrets
from dataclasses import dataclass
from urllib.parse import urlsplit

from django import forms, template
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import translation
from django.utils.crypto import salted_hmac
from django.utils.html import format_html
from django.utils.http import url_has_allowed_host_and_scheme

from accounts.access import signed_in_user
from puzzles.guards import redraw

register = template.Library()


@dataclass(frozen=True)
class Place:
    # Whose typing the tab may keep. It changes at every sign-in and sign-out.
    owner: str
    # An address that is safe to open with GET.
    address: str
    # For the reply to a form: where it was posted, and the fields that draw it again.
    posted_to: str = ""
    sent: str = ""


@register.simple_tag(takes_context=True)
def current_place(context: template.Context) -> Place:
    """A view whose reply can be opened again at some address passes that as `own_address`."""
    request = context["request"]
    owner, path = _owner(request), request.get_full_path()
    if request.method != "POST":
        return Place(owner, path)
    if own_address := context.get("own_address"):
        return Place(owner, own_address, path)
    return Place(owner, _page_with_the_form(request), path, redraw.sent_fields(request))


@register.simple_tag(takes_context=True)
def person_key(context: template.Context) -> str:
    """Unlike a page's owner, it is the same after signing in again. A guest has none."""
    user = signed_in_user(context["request"])
    return _digest(f"user {user.pk}") if user else ""


@register.simple_tag
def once_field() -> str:
    """For a form whose view calls `guards.once.make_once`."""
    return format_html('<input type="hidden" name="once" value="{}">', secrets.token_hex(8))


@register.filter
def errors_by_language(form: forms.BaseForm) -> dict[str, dict[str, list[str]]]:
    """A form with a password is never sent again, so its errors come in every language."""
    if not any(isinstance(field.widget, forms.PasswordInput) for field in form.fields.values()):
        return {}
    by_language = {}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            by_language[language] = {
                name: ValidationError(errors).messages
                for name, errors in form.errors.as_data().items()
            }
    return by_language


def _owner(request: HttpRequest) -> str:
    if signed_in_user(request) is None:
        return "guest"
    return _digest(request.session.session_key or "")


def _digest(text: str) -> str:
    return salted_hmac("place", text, algorithm="sha256").hexdigest()[:16]


def _page_with_the_form(request: HttpRequest) -> str:
    referer = request.META.get("HTTP_REFERER", "")
    if not url_has_allowed_host_and_scheme(referer, {request.get_host()}):
        return request.get_full_path()
    parts = urlsplit(referer)
    path = "/" + parts.path.lstrip("/")
    return f"{path}?{parts.query}" if parts.query else path

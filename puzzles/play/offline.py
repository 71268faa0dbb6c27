"""What a level's page needs so that it can be reloaded with no network."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import auth
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language

from puzzles.levels.days import site_day
from puzzles.levels.models import Level

from . import waiting_help
from .modes import mode_of

# Tells the offline copy of a page who is at the device, when there is no server to ask.
PLAYING_COOKIE = "playing"
# Set by the browser when someone signs out with no network. See static/js/offline/leaving.js.
LEAVING_COOKIE = "leaving"
# What the offline pages use, and a level's page may not have loaded.
OTHER_FILES = [
    "js/offline/list.js",
    "js/offline/last-steps.js",
    "js/offline/own-card.js",
    "art/guide.svg",
    "icons.svg",
]

# Other apps add the URL names of pages that send a leaver's waiting moves, and then post a form.
pages_that_send_last_steps: list[str] = []


def copy_to_keep(request: HttpRequest, level: Level, help_allowed: bool) -> dict[str, Any]:
    """Return what the service worker should fetch. It fetches each address only once.

    An address holds all that its page depends on, and the day, so that an upgrade reaches it.
    """
    mode = [name for name, is_on in vars(mode_of(request)).items() if is_on]
    shared = {"language": get_language(), "mode": " ".join(mode), "day": site_day()}
    own = {"level": level, "puzzle": waiting_help.puzzle_key(level), "help": int(help_allowed)}
    return {
        "version": getattr(staticfiles_storage, "manifest_hash", ""),
        "url": f"{reverse('offline_level', args=[level.id])}?{urlencode(shared | own)}",
        "listUrl": f"{reverse('offline')}?{urlencode(shared)}",
        "files": [static(name) for name in OTHER_FILES],
    }


def name_player(request: HttpRequest, response: HttpResponse, player_key: str) -> None:
    """The cookie lasts as long as the session's own."""
    session = request.session
    response.set_cookie(
        PLAYING_COOKIE,
        player_key,
        max_age=None if session.get_expire_at_browser_close() else session.get_expiry_age(),
        secure=settings.SESSION_COOKIE_SECURE,
        samesite="Lax",
    )


def sign_out_if_left(request: HttpRequest) -> None:
    """Only a page does it, so that moves which were waiting for the network are saved first."""
    if _has_left(request) and request.path != reverse("account_logout"):
        auth.logout(request)


def _has_left(request: HttpRequest) -> bool:
    if LEAVING_COOKIE not in request.COOKIES or request.path == reverse("offline"):
        return False
    if request.method == "GET" and request.path in map(reverse, pages_that_send_last_steps):
        return False
    return "text/html" in request.META.get("HTTP_ACCEPT", "")


def forget_player_who_left(request: HttpRequest, response: HttpResponse) -> None:
    if _has_left(request):
        response.delete_cookie(LEAVING_COOKIE, samesite="Lax")
    if PLAYING_COOKIE not in request.COOKIES or PLAYING_COOKIE in response.cookies:
        return
    if request.session.session_key != request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""):
        response.delete_cookie(PLAYING_COOKIE, samesite="Lax")

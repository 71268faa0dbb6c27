"""What a level's page needs so that it can be reloaded with no network."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language

from puzzles.levels.models import Level

from . import waiting_help
from .modes import mode_of

# Tells the offline copy of a page who is at the device, when there is no server to ask.
PLAYING_COOKIE = "playing"
# What the offline pages use, and a level's page may not have loaded.
OTHER_FILES = ["js/offline/list.js", "art/guide.svg", "art/guide-cheering.svg", "icons.svg"]


def copy_to_keep(request: HttpRequest, level: Level, help_allowed: bool) -> dict[str, Any]:
    """Return what the service worker should fetch. An address changes whenever its page would."""
    language = {"language": get_language()}
    facts = {
        **language,
        "puzzle": waiting_help.puzzle_key(level),
        "help": help_allowed,
        **vars(mode_of(request)),
    }
    return {
        "version": getattr(staticfiles_storage, "manifest_hash", ""),
        "url": f"{reverse('offline_level', args=[level.id])}?{urlencode(facts)}",
        "listUrl": f"{reverse('offline')}?{urlencode(language)}",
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


def forget_player_who_left(request: HttpRequest, response: HttpResponse) -> None:
    if PLAYING_COOKIE not in request.COOKIES or PLAYING_COOKIE in response.cookies:
        return
    if request.session.session_key != request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""):
        response.delete_cookie(PLAYING_COOKIE, samesite="Lax")

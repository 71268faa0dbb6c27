"""What makes the site installable, and playable offline.

The pages here are drawn without the request, so nothing of the visitor can get into them.
"""

from functools import lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from puzzles.levels.models import Level
from puzzles.levels.queries import level_or_404
from puzzles.play import access, queries
from puzzles.play.board_data import board_data
from puzzles.play.modes import Mode
from puzzles.play.players import current_player
from puzzles.play.scores import scoring

# The page's colour in base.css.
PAGE_COLOUR = "#f4f6ff"
ICON_SIZES = [192, 512]
# A browser would otherwise ask for the manifest and the worker again with every page.
KEPT_FOR_AN_HOUR = cache_control(public=True, max_age=3600)


@KEPT_FOR_AN_HOUR
@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = []
    for size in ICON_SIZES:
        for purpose in ("any", "maskable"):
            source = static(f"pictures/icon-{size}.png")
            icon = {"src": source, "sizes": f"{size}x{size}", "type": "image/png"}
            icons.append(icon | {"purpose": purpose})
    description = _("Play the Tower of Hanoi, learn how it is solved, and teach it to a class.")
    described = {
        "id": "/",
        "name": _("Tower of Hanoi"),
        "short_name": _("Tower of Hanoi"),
        "description": description,
        "lang": get_language(),
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": PAGE_COLOUR,
        "theme_color": PAGE_COLOUR,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@KEPT_FOR_AN_HOUR
@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """It must come from the root, since it can serve only the addresses under its own."""
    script = Path(str(finders.find("js/offline/worker.js")))
    return HttpResponse(script.read_bytes(), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    with translation.override(_language(request)):
        context = {"offline": True, "mode": _mode(request)}
        return HttpResponse(render_to_string("play/offline.html", context))


@require_safe
def offline_level(request: HttpRequest, level_id: str) -> HttpResponse:
    """It opens only for a game that the device already holds, and the server judges its moves."""
    level = level_or_404(level_id)
    if level.day and access.is_covered(current_player(request), level):
        raise Http404
    help_allowed = request.GET.get("help") != "0"
    edition = level.title, level.pack, level.number, level.puzzle
    page = _level_page(level, edition, _language(request), _mode(request), help_allowed)
    return HttpResponse(page)


@lru_cache(maxsize=256)
def _level_page(
    level: Level, _edition: object, language: str, mode: Mode, help_allowed: bool
) -> str:
    attempt = queries.unstarted_attempt(None, level)
    with translation.override(language):
        data = board_data(attempt, "", pinned=False, help_allowed=help_allowed)
        context = {
            "offline": True,
            "level": level,
            "attempt": attempt,
            "mode": mode,
            "withheld": "" if help_allowed else _("This one is to be done without help."),
            "two_stars": scoring.two_star_limit(attempt.optimal),
            "data": data | {"offline": True, "simple": mode.simple},
        }
        return render_to_string("play/level.html", context)


def _language(request: HttpRequest) -> str:
    asked = request.GET.get("language", "")
    return asked if asked in dict(settings.LANGUAGES) else get_language()


def _mode(request: HttpRequest) -> Mode:
    names = request.GET.get("mode", "").split()
    return Mode(in_class="in_class" in names, simple="simple" in names)

"""What makes the site installable, and playable offline.

The pages here are drawn without the request, so nothing of the visitor can get into them.
"""

from pathlib import Path

from django.contrib.staticfiles import finders
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.levels.queries import level_or_404
from puzzles.play import access, queries
from puzzles.play.board_data import board_data
from puzzles.play.modes import mode_of
from puzzles.play.players import current_player
from puzzles.play.scores import scoring

# The page's colour in base.css.
PAGE_COLOUR = "#f4f6ff"
ICON_SIZES = [192, 512]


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


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """It must come from the root, since it can serve only the addresses under its own."""
    script = Path(str(finders.find("js/offline/worker.js")))
    return HttpResponse(script.read_bytes(), content_type="text/javascript")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(render_to_string("play/offline.html"))


@require_safe
def offline_level(request: HttpRequest, level_id: str) -> HttpResponse:
    level, player = level_or_404(level_id), current_player(request)
    if access.is_covered(player, level):
        raise Http404
    access.check_open(player, level)
    attempt = queries.unstarted_attempt(None, level)
    withheld = access.help_withheld(player, level)
    mode = mode_of(request)
    data = board_data(attempt, "", pinned=False, help_allowed=not withheld)
    context = {
        "offline": True,
        "level": level,
        "attempt": attempt,
        "mode": mode,
        "withheld": withheld,
        "two_stars": scoring.two_star_limit(attempt.optimal),
        "data": data | {"offline": True, "simple": mode.simple},
    }
    return HttpResponse(render_to_string("play/level.html", context))

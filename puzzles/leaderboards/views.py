from datetime import date, timedelta
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from puzzles.levels.days import monday_of, site_day
from puzzles.levels.models import Level
from puzzles.levels.queries import level_or_404, pack_levels
from puzzles.play.access import attempts_of
from puzzles.play.modes import not_in_simple_mode
from puzzles.play.players import current_player
from puzzles.play.queries import best_result
from puzzles.play.scores import scoring

from . import queries

MAX_PAGE_DIGITS = 6
FIRST_DAY = date(2020, 1, 1)


@not_in_simple_mode
@require_safe
def overall(request: HttpRequest) -> HttpResponse:
    return _show(request, "totals", queries.overall_board(), {"tab": "overall"})


@not_in_simple_mode
@require_safe
def week(request: HttpRequest) -> HttpResponse:
    context = {"tab": "week", "monday": monday_of(site_day()), "zone": settings.TIME_ZONE}
    return _show(request, "totals", queries.week_board(), context)


@not_in_simple_mode
@require_safe
def latest_level(request: HttpRequest) -> HttpResponse:
    """Go to the board of the level that the viewer solved last."""
    solves = attempts_of(current_player(request)).exclude(solved_at=None).exclude(level__pack="")
    last = solves.order_by("-solved_at").first()
    return redirect("level_leaderboard", last.level_id if last else "1")


@not_in_simple_mode
@require_safe
def level(request: HttpRequest, level_id: str) -> HttpResponse:
    shown = level_or_404(level_id)
    if shown.day:
        return redirect(reverse("daily_leaderboard", args=[shown.day], query=request.GET))
    return _show_runs(request, shown, {"tab": "levels", "levels": pack_levels()})


@not_in_simple_mode
@require_safe
def daily(request: HttpRequest, day: date | None = None) -> HttpResponse:
    today = site_day()
    day = day or today
    if not FIRST_DAY <= day <= today:
        raise Http404
    after = day + timedelta(days=1) if day < today else None
    context = {"tab": "daily", "day": day, "before": day - timedelta(days=1), "after": after}
    return _show_runs(request, Level.objects.filter(day=day).first(), context)


def _show_runs(request: HttpRequest, shown: Level | None, context: dict[str, Any]) -> HttpResponse:
    player = current_player(request)
    context |= {
        "level": shown,
        "best": best_result(player, shown) if shown else None,
        "voided": attempts_of(player).filter(level=shown, voided=True).first(),
        "speed_limit": settings.HANOI_MAX_MOVES_PER_SECOND,
        "grace": scoring.DAILY_GRACE_MINUTES,
    }
    return _show(request, "runs", queries.level_board(shown), context)


def _show(
    request: HttpRequest, kind: str, board: queries.Board, context: dict[str, Any]
) -> HttpResponse:
    return render(request, f"leaderboards/{kind}.html", context | board_context(request, board))


def board_context(request: HttpRequest, board: queries.Board) -> dict[str, Any]:
    """Return what leaderboards/base.html needs, for the rows that the address asks for."""
    viewer, around = current_player(request), "around" in request.GET
    asked = request.GET.get("page", "")
    number = max(int(asked), 1) if asked.isdecimal() and len(asked) <= MAX_PAGE_DIGITS else 1
    page = board.around(viewer) if around else board.page(viewer, number)
    return {
        "board": page,
        "number": number,
        "around": around and page.you,
        "unranked_minutes": scoring.UNRANKED_MS // 60_000,
    }

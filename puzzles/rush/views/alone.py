"""Rush: starting a run, its result, the review of its slips, and the boards."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from accounts.access import signed_in_user
from puzzles.engine import explanations
from puzzles.engine.game import Action, Play
from puzzles.engine.review import review
from puzzles.engine.rulesets import CLASSIC
from puzzles.leaderboards.views import board_context
from puzzles.learn.playback.films import GameFilm
from puzzles.learn.playback.page import render_playback
from puzzles.play.modes import not_in_simple_mode
from puzzles.play.players import current_player, ensure_player

from .. import bests, rules, runs
from ..models import Rush
from ..races import hosting
from ..races.audience import audience_of
from .playing import playing_page

# Time for the page to arrive, so that a slow network costs none of the three minutes.
COUNTDOWN = timedelta(seconds=3)
CHARTED_RUNS = 12
TALLEST_BAR_PERCENT = 84


@not_in_simple_mode
@ensure_csrf_cookie
def rush_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if player:
        runs.close_abandoned(player.rushes.all())
        if running := player.rushes.filter(closed=False, race=None).order_by("starts_at").last():
            return redirect(running)
    if request.method == "POST":
        runs.STARTS.check(request)
        return redirect(runs.start(ensure_player(request), COUNTDOWN))
    finished = bests.finished_runs(player)
    context = {
        "best": bests.best_of(finished),
        "bars": _bars(finished),
        "combo_moves": rules.COMBO_MOVES,
        "combo_seconds": rules.COMBO_MS // 1000,
        "slip_seconds": rules.SLIP_MS // 1000,
        "rules": CLASSIC,
        "unfinished_race": player and hosting.unfinished_race(player),
    }
    return render(request, "rush/rush.html", context)


@ensure_csrf_cookie
def run_page(request: HttpRequest, rush_id: UUID) -> HttpResponse:
    player = current_player(request)
    # Within the grace, the page may still have moves to send.
    rush = runs.close_if_over(runs.own_or_404(player, rush_id), rules.GRACE_MS)
    if rush.race_id:
        return redirect(rush)
    if not rush.closed:
        return playing_page(request, rush, "rush/playing.html")
    finished = bests.finished_runs(player)
    earlier = bests.best_of(finished[: finished.index(rush)] if rush in finished else [])
    best = bests.best_of(finished)
    context = {
        "rush": rush,
        "best": best,
        "is_new_best": rush == best,
        "gain": earlier and rush.score - earlier.score,
        "bars": _bars(finished),
        "today": bests.board("today").row_of(player),
        "speed_limit": settings.HANOI_MAX_MOVES_PER_SECOND,
        "slipped": slipped_in(rush),
    }
    return render(request, "rush/result.html", context)


@require_safe
def puzzle_review(request: HttpRequest, rush_id: UUID, number: int) -> HttpResponse:
    """For the run's own player, and for the hosts of a private race. Never while it can go on."""
    rush, user = get_object_or_404(Rush, pk=rush_id), signed_in_user(request)
    is_own = rush.player == current_player(request)
    race = rush.race
    is_teachers = bool(user and race and race.is_private and user.pk in audience_of(race).hosts)
    _again, puzzles = rules.replay(rush)
    is_over = rush.closed or runs.is_out_of_time(rush)
    if not ((is_own or is_teachers) and is_over and 0 < number <= len(puzzles)):
        raise Http404
    puzzle, moves = puzzles[number - 1].puzzle, puzzles[number - 1].moves
    result = review(CLASSIC, puzzle.start, puzzle.goal, (Play(Action.MOVE, m) for m in moves))
    slips = [
        (beat, explanations.hint(CLASSIC.solve(beat.before, puzzle.goal)))
        for beat in result.beats
        if beat.gain <= 0
    ]
    context = {"rush": rush, "number": number, "slips": slips, "is_own": is_own}
    return render_playback(request, "rush/review.html", GameFilm(puzzle, result, True), context)


@not_in_simple_mode
@require_safe
def board_page(request: HttpRequest, period: str) -> HttpResponse:
    runs.close_abandoned(Rush.objects.all())
    context = {"tab": "rush", "period": period, "zone": settings.TIME_ZONE}
    return render(request, "rush/board.html", context | board_context(request, bests.board(period)))


def slipped_in(rush: Rush) -> list[rules.Played]:
    return [played for played in rules.replay(rush)[1] if played.slips]


def _bars(finished: list[Rush]) -> list[dict[str, Any]]:
    charted = [rush for rush in finished if rush.seq][-CHARTED_RUNS:]
    most = max((rush.score for rush in charted), default=0) or 1
    return [{"rush": one, "top": 100 - TALLEST_BAR_PERCENT * one.score / most} for one in charted]

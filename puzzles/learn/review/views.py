"""An attempt measured against the optimum."""

from dataclasses import replace
from functools import lru_cache
from itertools import starmap
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from puzzles.engine import explanations
from puzzles.engine.game import Action
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.review import Review, review
from puzzles.guards import heavy_work
from puzzles.guards.refusals import Link, RefusedError
from puzzles.learn.playback.films import GameFilm
from puzzles.learn.playback.page import render_playback, wants_frames
from puzzles.play import access, attempts, history
from puzzles.play.logged_steps import play_of
from puzzles.play.models import Attempt, BestResult, Step
from puzzles.play.modes import not_in_simple_mode
from puzzles.play.players import current_player

from . import charts

STEPS_PER_PAGE = 200
# The longest takes about 7 MB.
LONG_REVIEWS_KEPT = 4


@require_http_methods(["GET", "HEAD", "POST"])
def own_review(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    attempt = access.own_attempt_or_404(current_player(request), attempt_id)
    if request.method == "POST":
        access.check_help(attempt.player, attempt.level)
        attempts.record_help(attempt, Action.REVIEW)
        return redirect("review", attempt.id)
    withheld = access.help_withheld(attempt.player, attempt.level)
    context = {"own": True, "withheld": withheld, "player_name": ""}
    return review_page(request, attempt, _may_judge(attempt) and not withheld, context)


@require_POST
def practise(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    attempt = access.own_attempt_or_404(current_player(request), attempt_id)
    access.check_help(attempt.player, attempt.level)
    mistake = _review(attempt).first_mistake if _may_judge(attempt) else None
    if mistake is None:
        raise Http404
    practice = attempts.start_attempt(attempt.player, attempt.level, practise_from=mistake.before)
    return redirect(practice.play_url)


@not_in_simple_mode
@require_safe
def replay(request: HttpRequest, attempt_id: UUID) -> HttpResponse:
    try:
        attempt = access.replay_or_404(current_player(request), attempt_id)
    except RefusedError:
        _refuse_if_bettered(request, attempt_id)
        raise
    # The leaderboard's own query string, so that Back returns to the same rows.
    rows = QueryDict(request.GET.get("board", "")).urlencode()
    context = {"player_name": str(attempt.player), "is_replay": True, "board_query": rows}
    return review_page(request, attempt, True, context)


def _refuse_if_bettered(request: HttpRequest, attempt_id: UUID) -> None:
    """A link from a leaderboard left open leads on to the run that is listed now."""
    listed = BestResult.objects.filter(
        player__attempts=attempt_id, level__attempts=attempt_id, score__isnull=False
    )
    best = listed.values_list("ranked_attempt", flat=True).first()
    if best is None or best == attempt_id:
        return
    access.replay_or_404(current_player(request), best)
    address = reverse("replay", args=[best], query={"board": request.GET.get("board", "")})
    message = _("That game is not on a leaderboard now. Another by the same player is.")
    raise RefusedError(404, "not_found", message, Link(_("See their best game"), address))


def review_page(
    request: HttpRequest, attempt: Attempt, judged: bool, context: dict[str, Any]
) -> HttpResponse:
    """Show the replay and, if `judged`, everything that compares it with the optimum."""
    puzzle, result = replace(attempt.level.puzzle, start=attempt.start), _review(attempt)
    context = {**context, "attempt": attempt, "level": attempt.level}
    if judged and attempt.moves and not wants_frames(request):
        if attempt.seq >= history.LONG_LOG:
            heavy_work.queue_as_slow()
        context |= {
            "review": result,
            "chart": charts.chart(result),
            "triangle": charts.triangle(puzzle, result),
            "page": Paginator(result.beats, STEPS_PER_PAGE).get_page(request.GET.get("page")),
            **_first_mistake(puzzle, result),
        }
    return render_playback(request, "learn/review.html", GameFilm(puzzle, result, judged), context)


def _may_judge(attempt: Attempt) -> bool:
    """The review of a game that can still be finished is help, and must be in its log first."""
    return attempt.solved or attempt.assisted or attempt.practice


def _review(attempt: Attempt) -> Review:
    puzzle = replace(attempt.level.puzzle, start=attempt.start)
    if attempt.seq < history.LONG_LOG:
        return _replay(attempt.id, attempt.seq, puzzle)
    return _replay_long_log(attempt.id, attempt.seq, puzzle)


def _replay(attempt_id: UUID, steps: int, puzzle: Puzzle) -> Review:
    log = Step.objects.filter(attempt_id=attempt_id, seq__lt=steps).values_list("action", "move")
    return review(puzzle.rules, puzzle.start, puzzle.goal, starmap(play_of, log))


@lru_cache(maxsize=LONG_REVIEWS_KEPT)
def _replay_long_log(attempt_id: UUID, steps: int, puzzle: Puzzle) -> Review:
    """Playback asks for its frames a few at a time, and stored steps never change."""
    heavy_work.queue_as_slow()
    return _replay(attempt_id, steps, puzzle)


def _first_mistake(puzzle: Puzzle, result: Review) -> dict[str, Any]:
    if (mistake := result.first_mistake) is None:
        return {}
    better = replace(puzzle, start=mistake.before).solve()
    return {
        "mistake": mistake,
        "better": explanations.hint(better),
        "better_rows": explanations.largest_first(better),
        "better_length": better.length,
    }

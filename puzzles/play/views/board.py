"""The play page, and the same game through plain forms."""

import uuid
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest, ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_POST

from puzzles.engine.errors import Refusal
from puzzles.engine.game import Action, Play
from puzzles.guards.refusals import RefusedError
from puzzles.levels.models import MAIN_PACK, Level, Tier
from puzzles.levels.queries import level_after, level_or_404
from puzzles.levels.wording import REFUSALS
from puzzles.play import (
    access,
    attempts,
    ceremony,
    earlier_levels,
    history,
    notices,
    offline,
    queries,
    starting,
    waiting_help,
)
from puzzles.play.board_data import board_data
from puzzles.play.forms import BoardForm
from puzzles.play.models import Attempt, Player
from puzzles.play.modes import mode_of
from puzzles.play.players import check_same_player, current_player, ensure_player, player_key
from puzzles.play.scores import badges, bests, points, scoring


@ensure_csrf_cookie
def level_page(request: HttpRequest, level_id: str) -> HttpResponse:
    level, player = level_or_404(level_id), current_player(request)
    if lock := access.lock_on(player, level):
        shortfall = max(0, scoring.UNLOCK_PRICE - points.balance(player))
        locked = {"level": level, "lock": lock, "price": scoring.UNLOCK_PRICE, "short": shortfall}
        return render(request, "play/locked.html", locked)

    if cover := access.cover_page(player, level):
        return redirect(cover)
    attempt = _attempt_to_show(request, player, level)
    held = request.GET.get("held", "")
    held = held if held in set(attempt.position) and not attempt.solved else ""
    withheld, pinned = access.help_withheld(player, level), "attempt" in request.GET
    data = board_data(attempt, player_key(request), pinned, help_allowed=not withheld)
    best = queries.best_result(player, level)
    data |= {
        "simple": mode_of(request).simple,
        "firstMove": "" if withheld or best else _first_move_to_show(player, attempt),
        "handIcon": static("icons.svg") + "#hand",
        "offlineCopy": offline.copy_to_keep(request, level, help_allowed=not withheld),
        "keepSeconds": request.session.get_expiry_age(),
    }
    context = {
        "level": level,
        "attempt": attempt,
        "held": held,
        "withheld": withheld,
        "last_step": history.last_step(attempt) if pinned else "",
        "fresh_id": uuid.uuid4(),
        "puzzle_key": waiting_help.puzzle_key(level),
        "kept_apart": notices.kept_apart(attempt),
        "grace": scoring.DAILY_GRACE_MINUTES,
        "best": best,
        "two_stars": scoring.two_star_limit(attempt.optimal),
        "opened": ceremony.take_news(request, level),
        "data": data,
    }
    if attempt.solved:
        context |= _result_context(attempt)
    response = render(request, "play/level.html", context)
    offline.name_player(request, response, data["player"])
    return response


def result(request: HttpRequest, attempt_id: uuid.UUID) -> HttpResponse:
    attempt = access.own_attempt_or_404(current_player(request), attempt_id)
    if not attempt.solved or not request.headers.get("HX-Request"):
        return redirect(attempt.play_url)
    return render(request, "play/result.html", {**_result_context(attempt), "swapped": True})


@require_POST
def press(request: HttpRequest, level_id: str) -> HttpResponse:
    """Carry out one press of a peg or a button."""
    level, form = level_or_404(level_id), BoardForm(request.POST)
    if not form.is_valid():
        raise BadRequest(form.errors.as_text())
    if access.is_covered(current_player(request), level):
        return redirect(level)
    try:
        check_same_player(request, form.cleaned_data["player"])
        return redirect(_press(request, level, form.cleaned_data) + "#game")
    except RefusedError as error:
        messages.info(request, error.message)
        return redirect(level)


@require_POST
def unlock(request: HttpRequest, level_id: str) -> HttpResponse:
    level = level_or_404(level_id)
    try:
        check_same_player(request, request.POST.get("player"))
        player = current_player(request)
        was_locked = access.lock_on(player, level)
        points.unlock(player, level)
        if was_locked:
            ceremony.note_payment(request, level)
    except RefusedError as error:
        messages.info(request, error.message)
    return redirect(level)


def _press(request: HttpRequest, level: Level, form: dict[str, Any]) -> str:
    """Return the address of the page to show next."""
    attempt = access.attempts_of(current_player(request)).filter(id=form["attempt"]).first()
    held, peg, action = form["held"], form["peg"], form["action"]
    here = {"attempt": attempt.id} if attempt else {}
    if action == "new":
        start = attempts.start_attempt if attempt else starting.afresh
        return start(ensure_player(request), level, form["fresh"]).play_url
    if form["puzzle"] not in ("", waiting_help.puzzle_key(level)):
        raise earlier_levels.changed()
    if not action and (not held or peg in {held, ""}):
        if not held and peg not in (attempt.position if attempt else level.start):
            messages.info(request, REFUSALS[Refusal.EMPTY_PEG])
        lifted = {} if held else {"held": peg}
        return f"{level.get_absolute_url()}?{urlencode(here | lifted)}"

    player = ensure_player(request)
    attempt = starting.resuming(player, level, form["attempt"])
    play = Play(Action(action)) if action else Play(Action.MOVE, held + peg)
    # A page drawn before the attempt began does not count the help mark that it began with.
    seq = form["seq"] or attempt.steps.filter(at__lt=attempt.created_at).count()
    outcome = attempts.record_steps(player, attempt.id, seq, [attempts.NewStep(play)])
    if outcome.refused:
        messages.info(request, outcome.refused.message)
    return attempt.play_url


def _attempt_to_show(request: HttpRequest, player: Player | None, level: Level) -> Attempt:
    """Return the attempt asked for, the one to resume, or an unsaved one at the start."""
    if "attempt" in request.GET:
        try:
            asked = access.attempts_of(player).filter(level=level, id=request.GET["attempt"])
        except ValidationError:
            raise Http404 from None
        # A link copied from someone else's address bar still opens the level.
        if attempt := asked.first():
            return attempt
    return queries.current_attempt(player, level) or queries.unstarted_attempt(player, level)


def _first_move_to_show(player: Player | None, attempt: Attempt) -> str:
    """A hand shows a newcomer how to move, on the opening levels. It does not count as help."""
    level = attempt.level
    if level.pack != MAIN_PACK or level.tier != Tier.GUEST or attempt.seq or attempt.practice:
        return ""
    if access.attempts_of(player).filter(moves__gt=0).exists():
        return ""
    return level.puzzle.solve().move(1).move


def _result_context(attempt: Attempt) -> dict[str, Any]:
    earned = points.earned_by(attempt)
    return {
        "level": attempt.level,
        "attempt": attempt,
        "earned": earned,
        "gain": None if points.paid_as_first_solve(attempt) else bests.gain_of(attempt),
        # Only a solve that pays points, or a daily one, can win a badge.
        "badges": badges.won_by(attempt) if earned or attempt.level.day else [],
        "next_level": level_after(attempt.level),
        "two_stars": scoring.two_star_limit(attempt.optimal),
        "kept_apart": notices.kept_apart(attempt),
        "delay_ms": queries.delay_ms(attempt),
        "grace": scoring.DAILY_GRACE_MINUTES,
        "speed_limit": settings.HANOI_MAX_MOVES_PER_SECOND,
    }

from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template import Context
from django.utils.translation import gettext as _
from ninja import Router, Status
from ninja.security import APIKeyCookie
from ninja.utils import check_csrf

from accounts.access import signed_in_user
from puzzles import slots
from puzzles.guards.rate_limits import AddressLimit
from puzzles.guards.refusals import RefusedError, error_response
from puzzles.levels.queries import level_or_404, pack_levels

from . import access, attempts, history, notices, queries, schemas, starting
from .models import Attempt
from .players import PLAYER_HEADER, check_same_player, current_player, ensure_player
from .scores import bests, points

# One small request for a branch can copy a long log. A board that is refused tries again.
BRANCHES = AddressLimit("branches", per_minute=120)


def csrf_refusal() -> RefusedError:
    message = _("Send the csrftoken cookie's value in the X-CSRFToken header.")
    return RefusedError(403, "csrf_failed", message)


class SessionCookie(APIKeyCookie):
    """Lets guests in too, but only with a CSRF token: django-ninja skips Django's own check."""

    param_name = settings.SESSION_COOKIE_NAME

    def authenticate(self, request: HttpRequest, key: str | None) -> bool:
        if check_csrf(request):
            raise csrf_refusal()
        check_same_player(request, request.META.get(PLAYER_HEADER))
        return True


ERROR_STATUSES = frozenset({400, 403, 404, 409, 413, 422, 429, 500, 503})
session_cookie = SessionCookie(csrf=False)
router = Router(auth=session_cookie, tags=["play"])


def or_error(schema: Any, status: int = 200, error: Any = schemas.ErrorOut) -> dict[Any, Any]:
    return {status: schema, ERROR_STATUSES: error}


@router.get("/me", response=or_error(schemas.MeOut))
def me(request: HttpRequest) -> dict[str, Any]:
    user = signed_in_user(request)
    return {"username": user and user.username, "points": points.balance(current_player(request))}


@router.get("/levels", response=or_error(list[schemas.LevelOut]))
def list_levels(request: HttpRequest) -> list[dict[str, Any]]:
    levels = list(pack_levels())
    locks = access.locks(current_player(request), levels)
    return [{**vars(level), "disks": level.disks, "locked": level.id in locks} for level in levels]


@router.get("/levels/{level_id}", response=or_error(schemas.LevelOut))
def get_level(request: HttpRequest, level_id: str) -> dict[str, Any]:
    """Any level, custom ones too. A daily puzzle is not found until you have started it."""
    level, player = level_or_404(level_id), current_player(request)
    if access.is_covered(player, level):
        raise Http404
    return {**vars(level), "disks": level.disks, "locked": bool(access.lock_on(player, level))}


@router.get("/levels/{level_id}/board", response=or_error(schemas.LevelBoardOut))
def get_level_board(
    request: HttpRequest, level_id: str, showing: UUID | None = None
) -> dict[str, Any]:
    """What the level's page would show now. `showing` is the attempt on a board that is open."""
    level, player = level_or_404(level_id), current_player(request)
    if access.is_covered(player, level):
        raise Http404
    shown = access.attempts_of(player).filter(level=level, id=showing).first() if showing else None
    attempt = queries.attempt_to_follow(player, level, shown)
    page = Context({"level": level, "attempt": attempt, "user": request.user})
    return {
        **schemas.BoardOut.of(attempt).model_dump(),
        "stored": not attempt._state.adding,
        "puzzle": {"rules": level.rules, "start": level.start, "goal": level.goal},
        "help_allowed": not access.help_withheld(player, level),
        "top": slots.render("level_top", page),
    }


@router.get("/levels/{level_id}/ghost", response=or_error(schemas.GhostOut))
def get_ghost(request: HttpRequest, level_id: str) -> dict[str, Any]:
    """Your own best run without help, step by step. Before you have one, there are no frames."""
    level, player = level_or_404(level_id), current_player(request)
    access.check_help(player, level)
    run = bests.ghost_run(player, level)
    frames, ms = [], 0
    for event in history.events(run) if run else []:
        # An undo has no time of its own, and the server may have had the whole run at once.
        ms = max(ms, event.ms) if event.is_move else ms
        frames.append({"ms": ms, "position": event.after, "moves": event.moves})
    return {"frames": frames}


@router.post("/levels/{level_id}/unlock", response=or_error(schemas.PointsOut))
def unlock_level(request: HttpRequest, level_id: str) -> dict[str, int]:
    player = current_player(request)
    points.unlock(player, level_or_404(level_id))
    return {"points": points.balance(player)}


@router.post("/attempts", response=or_error(schemas.StartedOut, 201), exclude_none=True)
def start_attempt(request: HttpRequest, payload: schemas.AttemptIn) -> Status[schemas.StartedOut]:
    if payload.branch:
        BRANCHES.check(request)
        origin, seq = payload.branch.attempt, payload.branch.seq
        attempt = starting.branch(ensure_player(request), origin, seq, payload.id)
    elif payload.puzzle:
        attempt = starting.on_puzzle(ensure_player(request), payload, payload.puzzle)
    else:
        level = starting.level_to_start(payload.level)
        attempt = starting.as_asked(ensure_player(request), level, payload)
    started = schemas.StartedOut(
        **schemas.AttemptOut.of(attempt).model_dump(),
        notice=notices.kept_apart(attempt),
        beside=attempt.kept_beside,
    )
    return Status(201, started)


@router.get("/attempts/{attempt_id}", response=or_error(schemas.AttemptOut))
def get_attempt(request: HttpRequest, attempt_id: str) -> schemas.AttemptOut:
    attempt = access.own_attempt_or_404(current_player(request), uuid_or_404(attempt_id))
    return schemas.AttemptOut.of(attempt)


@router.get("/attempts/{attempt_id}/board", response=or_error(schemas.BoardOut))
def get_board(request: HttpRequest, attempt_id: str) -> schemas.BoardOut:
    attempt = access.own_attempt_or_404(current_player(request), uuid_or_404(attempt_id))
    return schemas.BoardOut.of(attempt)


@router.post("/attempts/{attempt_id}/steps", response=or_error(schemas.StepsOut))
def add_steps(request: HttpRequest, attempt_id: str, payload: schemas.StepsIn) -> HttpResponse:
    attempt = access.own_attempt_or_404(current_player(request), uuid_or_404(attempt_id))
    return steps_reply(attempt, payload)


def steps_reply(attempt: Attempt, payload: schemas.StepsIn) -> HttpResponse:
    outcome = attempts.record(attempt, payload.seq, [step.step() for step in payload.steps])
    reply = schemas.AttemptOut.of(outcome.attempt)
    # In the same reply as its charge, so that a player cannot get the one without the other.
    hint = {"hint": _hint(outcome.attempt)} if payload.show_hint else {}
    if error := outcome.refused:
        beside = {"attempt": reply.model_dump(), **hint}
        return error_response(error.status, error.code, error.message, **beside)
    if hint:
        return JsonResponse(reply.model_dump() | hint)
    return HttpResponse(reply.model_dump_json(), content_type="application/json")


def _hint(attempt: Attempt) -> str:
    return slots.render("hint", Context({"attempt": attempt}))


def uuid_or_404(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Http404 from None

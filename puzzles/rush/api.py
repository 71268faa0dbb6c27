from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from ninja import Router, Status

from puzzles.guards.refusals import error_response
from puzzles.play.api import or_error, session_cookie, uuid_or_404
from puzzles.play.players import current_player, ensure_player

from . import rules, runs
from .models import Rush
from .races import standings
from .races.hosting import CODE_LENGTH
from .schemas import MovesIn, RaceOut, RushErrorOut, RushOut

router = Router(auth=session_cookie, tags=["rush"])


@router.post("/rushes", response=or_error(RushOut, 201))
def start_rush(request: HttpRequest) -> Status[RushOut]:
    runs.STARTS.check(request)
    return Status(201, RushOut.of(runs.start(ensure_player(request))))


@router.get("/rushes/{rush_id}", response=or_error(RushOut))
def get_rush(request: HttpRequest, rush_id: str) -> RushOut:
    """Once its time is up, reading it makes the result final. Send queued moves first."""
    return RushOut.of(runs.close_if_over(_own(request, rush_id)))


@router.post("/rushes/{rush_id}/steps", response=or_error(RushOut, error=RushErrorOut))
def add_moves(request: HttpRequest, rush_id: str, payload: MovesIn) -> HttpResponse:
    return moves_reply(_own(request, rush_id), payload)


@router.post("/rushes/{rush_id}/finish", response=or_error(RushOut))
def finish_rush(request: HttpRequest, rush_id: str) -> RushOut:
    """End the run now, with the score that it has."""
    return RushOut.of(runs.close(_own(request, rush_id)))


@router.get("/races/{race_code}", response=or_error(RaceOut), auth=None)
def get_race(request: HttpRequest, race_code: str) -> dict[str, Any]:
    """It uses no session, and holds no names."""
    if not (race_code.isascii() and race_code.isalnum() and len(race_code) == CODE_LENGTH):
        raise Http404
    return standings.shared(race_code)


def moves_reply(rush: Rush, payload: MovesIn) -> HttpResponse:
    moves = [runs.NewMove(step.move, step.ms) for step in payload.steps]
    rush, refused = runs.record(rush, payload.seq, moves)
    if refused is None:
        rush = runs.close_if_over(rush, rules.GRACE_MS)
        return HttpResponse(RushOut.of(rush).model_dump_json(), content_type="application/json")
    reply = RushOut.of(runs.close_if_over(rush) if refused.code == "time_up" else rush).model_dump()
    return error_response(refused.status, refused.code, refused.message, rush=reply, attempt=reply)


def _own(request: HttpRequest, rush_id: str) -> Rush:
    return runs.own_or_404(current_player(request), uuid_or_404(rush_id))

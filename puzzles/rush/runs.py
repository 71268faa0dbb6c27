"""Starts a run, takes its moves, and closes it."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.engine.errors import IllegalStepError
from puzzles.engine.position import Move
from puzzles.guards.limits import Limit
from puzzles.guards.refusals import RefusedError
from puzzles.levels.wording import REFUSALS
from puzzles.play import events
from puzzles.play.models import Player
from puzzles.play.players import PlayerLimit

from . import bests, rules, store
from .models import Rush

STARTS = PlayerLimit("rushes", per_minute=60)
# More than anyone can play in ten minutes.
MOVES = Limit(5000, gettext_lazy("A run can have up to %(limit)s moves."))
CLOSED_AT_ONCE = 20


class NewMove(NamedTuple):
    move: Move
    # By the browser's clock, since the run's start.
    ms: float | None = None


def start(player: Player, countdown: timedelta = timedelta()) -> Rush:
    rush = Rush(player=player, starts_at=timezone.now() + countdown, length_ms=rules.LENGTH_MS)
    rush.position = rush.puzzle.start
    rush.save(force_insert=True)
    return rush


def own_or_404(player: Player | None, rush_id: UUID) -> Rush:
    return get_object_or_404(player.rushes if player else Rush.objects.none(), pk=rush_id)


def record(rush: Rush, seq: int, moves: Sequence[NewMove]) -> tuple[Rush, RefusedError | None]:
    """Store the moves that follow the first `seq`, as far as one that is refused."""
    while True:
        stored_log = rush.log
        refused = _play(rush, seq, moves)
        if rush.log == stored_log or store.extend(rush, stored_log):
            events.moved.send(Rush, count=rush.seq - len(stored_log) // 2)
            return rush, refused
        # Another request got there first. These moves are judged again after its moves.
        rush = get_object_or_404(Rush, pk=rush.pk)


def is_out_of_time(rush: Rush, grace_ms: int = 0) -> bool:
    elapsed = rush.elapsed_ms(timezone.now())
    return elapsed is not None and elapsed >= rush.ends_ms + grace_ms


def close_if_over(rush: Rush, grace_ms: int = 0) -> Rush:
    """A result that has been shown is final, so showing it closes the run."""
    return close(rush) if not rush.closed and is_out_of_time(rush, grace_ms) else rush


@transaction.atomic
def close(rush: Rush) -> Rush:
    # The player before the run, which is the order in which a merge takes them.
    player = get_object_or_404(Player.objects.select_related("user"), rushes=rush.pk)
    player.lock()
    rush = get_object_or_404(Rush.objects.select_for_update(no_key=True), pk=rush.pk)
    if rush.closed:
        return rush
    rush.closed = True
    rush.counts = bool(rush.score) and not rush.race_id and not rush.is_too_fast
    rush.save(update_fields=["closed", "counts"])
    if not rush.race_id:
        bests.refresh(player)
    return rush


def close_abandoned(runs: QuerySet[Rush]) -> int:
    """Count the runs whose page was shut before their time was up, a few at a time."""
    unclosed = runs.filter(closed=False, race=None).order_by("starts_at")[:CLOSED_AT_ONCE]
    count = 0
    for rush in unclosed:
        # Its player may have just been deleted.
        with suppress(Http404):
            count += close_if_over(rush, rules.GRACE_MS).closed
    return count


def _play(rush: Rush, seq: int, moves: Sequence[NewMove]) -> RefusedError | None:
    repeated = rush.log[2 * seq : 2 * (seq + len(moves))]
    if seq > rush.seq or not "".join(new.move for new in moves).startswith(repeated):
        message = _("This game was also played somewhere else. The board shows what was saved.")
        return RefusedError(409, "out_of_sync", message)
    now = timezone.now()
    arrived_ms = rush.elapsed_ms(now)
    new_moves = moves[len(repeated) // 2 :]
    is_on_time = arrived_ms is None or _arrive_in_time(rush, arrived_ms, new_moves)
    for move, made_ms in new_moves:
        if rush.closed or not (is_on_time and _was_made_in_time(rush, arrived_ms, made_ms)):
            return RefusedError(409, "time_up", _("Time is up."))
        if arrived_ms is None or arrived_ms < 0:
            return RefusedError(409, "not_started", _("It has not started yet."))
        if rush.seq >= MOVES.most:
            return MOVES.refusal()
        try:
            rules.play(rush, move)
        except IllegalStepError as error:
            return RefusedError(422, error.refusal, REFUSALS[error.refusal])
        rush.active_at = now
    return None


def _arrive_in_time(rush: Rush, arrived_ms: int, moves: Sequence[NewMove]) -> bool:
    """Moves that waited out an outage may themselves have earned the seconds that they need."""
    if arrived_ms < rush.ends_ms + rules.GRACE_MS:
        return True
    trial = copy(rush)
    with suppress(IllegalStepError):
        for move, made_ms in moves:
            if not _was_made_in_time(trial, arrived_ms, made_ms):
                break
            rules.play(trial, move)
    return arrived_ms < trial.ends_ms + rules.GRACE_MS


def _was_made_in_time(rush: Rush, *times_ms: float | None) -> bool:
    """Either its arrival or the browser's clock may show that."""
    known = [ms for ms in times_ms if ms is not None]
    return min(known, default=0) < rush.ends_ms

"""Starts the attempt for a board that may be out of date, so that its play is never lost.

An attempt made here gains nothing over the one that it could not continue: it has the same help
marks and the same start time, and it is never a daily puzzle's ranked attempt.
"""

from collections.abc import Callable
from datetime import timedelta
from uuid import UUID, uuid4

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.engine import generator
from puzzles.engine.game import HELP
from puzzles.engine.puzzle import Puzzle, read_puzzle
from puzzles.guards.refusals import RefusedError
from puzzles.levels.models import Level
from puzzles.levels.queries import level_or_404

from . import access, attempts, earlier_levels, queries, waiting_help
from .models import Attempt, Player, Step
from .schemas import AttemptIn, PuzzleIn, SalvageIn

# A branch is as old as its origin, and sorts just after it.
JUST_AFTER = timedelta(microseconds=1)

# Other apps add the ways to make a level, from its id, when it is first needed.
level_makers: list[Callable[[str], Level | None]] = []


def level_to_start(level_id: str) -> Level:
    made = (make(level_id) for make in level_makers)
    return next(filter(None, made), None) or level_or_404(level_id)


@transaction.atomic
def as_asked(player: Player, level: Level, asked: AttemptIn) -> Attempt:
    return _under_lock(player, attempts.locked_level(player, level), asked)


def _under_lock(player: Player, level: Level, asked: AttemptIn) -> Attempt:
    if repeated := attempts.started_already(player, level, asked.id):
        return repeated
    if asked.salvage:
        return _salvage(player, level, asked.id, asked.salvage.attempt)
    if asked.afresh:
        waiting_help.drop(player, level)
    elif asked.resuming:
        return _resume(player, level, asked.id)
    return attempts.start_under_lock(player, level, asked.id)


def on_puzzle(player: Player, asked: AttemptIn, shown: PuzzleIn) -> Attempt:
    """Start on the puzzle that the board shows, even if its level has since changed or gone."""
    # Ahead of the transaction, in which a level on the map could not come from memory.
    try:
        present = level_or_404(asked.level)
    except Http404:
        present = None
    return _on_puzzle(player, present, asked, shown)


@transaction.atomic
def _on_puzzle(player: Player, present: Level | None, asked: AttemptIn, shown: PuzzleIn) -> Attempt:
    try:
        present = present and attempts.locked_level(player, present)
    except Http404:
        present = None  # Its author has just deleted it.
    if present and _shows(shown, present):
        return _under_lock(player, present, asked)
    earlier = earlier_levels.level_for(asked.level, present, _whole_puzzle(shown, present))
    if present and not asked.afresh:
        _carry_waiting_help(player, present, earlier)
    salvage = asked.salvage or SalvageIn(attempt=None)
    return as_asked(player, earlier, asked.model_copy(update={"salvage": salvage}))


def resuming(player: Player, level: Level, attempt_id: UUID | None) -> Attempt:
    """Start an attempt for a board that did not know of one in progress, if there is one."""
    return as_asked(player, level, AttemptIn(level=level.id, id=attempt_id, resuming=True))


def afresh(player: Player, level: Level, attempt_id: UUID | None) -> Attempt:
    """New attempt, pressed on a board with no attempt yet, clears the mark that was waiting."""
    return as_asked(player, level, AttemptIn(level=level.id, id=attempt_id, afresh=True))


def _resume(player: Player, level: Level, attempt_id: UUID | None) -> Attempt:
    in_progress = queries.current_attempt(player, level)
    attempt = attempts.start_under_lock(player, level, attempt_id)
    if in_progress is None:
        return attempt
    if not attempt.assisted:
        attempts.begin_with(attempt, _first_help(in_progress))
    if in_progress.moves:
        attempt.kept_beside = in_progress.id
        attempt.save(update_fields=["kept_beside"])
    return attempt


@transaction.atomic
def branch(player: Player, origin_id: UUID, seq: int, attempt_id: UUID | None) -> Attempt:
    """Start an attempt with another's first `seq` steps, for steps that conflict with the rest."""
    origin = access.own_attempt_or_404(player, origin_id)
    level = attempts.locked_level(player, origin.level)
    if repeated := attempts.started_already(player, level, attempt_id):
        return repeated
    if seq > origin.seq or (origin.solved and seq == origin.seq):
        raise RefusedError(409, "out_of_sync", _("That attempt cannot go on from that step."))
    attempt = attempts.create(
        player,
        id=attempt_id or uuid4(),
        practice=origin.practice,
        voided=origin.voided,
        salvaged=origin.salvaged,
        kept_beside=origin.id,
        **Attempt.opening(level, origin.start, origin.created_at + JUST_AFTER),
    )
    attempts.begin_with(attempt, list(origin.steps.filter(seq__lt=seq)))
    if not attempt.assisted:
        attempts.begin_with(attempt, _first_help(origin))
    if not attempt.practice:
        attempts.apply_waiting_help(attempt)
    return attempt


def _salvage(
    player: Player, level: Level, attempt_id: UUID | None, origin_id: UUID | None
) -> Attempt:
    """Start an unranked attempt, for play that no log can take as it was played."""
    opening = Attempt.opening(level, level.start, timezone.now())
    attempt = attempts.create(player, id=attempt_id or uuid4(), salvaged=True, **opening)
    if origin_id and (origin := access.attempts_of(player).filter(id=origin_id).first()):
        attempts.begin_with(attempt, _first_help(origin))
    attempts.apply_waiting_help(attempt)
    return attempt


def _shows(shown: PuzzleIn, level: Level) -> bool:
    parts = (shown.rules or level.rules, shown.start, shown.goal or level.goal)
    return parts == (level.rules, level.start, level.goal)


def _whole_puzzle(shown: PuzzleIn, present: Level | None) -> Puzzle:
    rules, goal = shown.rules or "", shown.goal or ""
    if present:
        rules = rules or present.rules
    if present and present.disks == len(shown.start):
        goal = goal or present.goal
    return read_puzzle(rules=rules, start=shown.start, goal=goal, max_disks=generator.MAX_DISKS)


def _carry_waiting_help(player: Player, present: Level, earlier: Level) -> None:
    """A walkthrough seen before the author's edit was the earlier puzzle's."""
    seen = player.waiting_help.filter(level=present, puzzle=waiting_help.puzzle_key(earlier))
    if waiting := seen.first():
        waiting_help.keep(player, earlier, waiting.seen_at)
        waiting.delete()


def _first_help(attempt: Attempt) -> list[Step]:
    """Return the step that marked the attempt, as a list, which is empty if none has."""
    return list(attempt.steps.filter(action__in=HELP)[:1])

"""The one write path for attempts and their steps."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.engine.errors import IllegalStepError
from puzzles.engine.game import HELP, HELP_PAGES, Action, Game, Play
from puzzles.engine.position import Position
from puzzles.guards.refusals import RefusedError
from puzzles.levels.days import site_day
from puzzles.levels.models import Level
from puzzles.levels.queries import level_or_404
from puzzles.levels.wording import REFUSALS

from . import access, events, limits, waiting_help
from .fast_move import step_store
from .models import DERIVED_FIELDS, Attempt, Player, Step
from .scores import results, scoring

STEPS_PER_INSERT = 500


class NewStep(NamedTuple):
    play: Play
    ms: int | None = None


@dataclass(frozen=True)
class Outcome:
    """The attempt as it now stands. With a refusal, the steps before the refused one are kept."""

    attempt: Attempt
    refused: RefusedError | None = None


@transaction.atomic
def start_attempt(
    player: Player,
    level: Level,
    attempt_id: uuid.UUID | None = None,
    practise_from: Position = "",
) -> Attempt:
    """Start an attempt. Given the id of one that the player already has, return that one."""
    level = locked_level(player, level)
    if repeated := started_already(player, level, attempt_id):
        return repeated
    return start_under_lock(player, level, attempt_id, practise_from)


def start_under_lock(
    player: Player, level: Level, attempt_id: uuid.UUID | None, practise_from: Position = ""
) -> Attempt:
    now = timezone.now()
    fields = Attempt.opening(level, practise_from or level.start, now)
    if level.day == site_day(now) and player.user_id:
        fields["first_of_day"] = not player.attempts.filter(level=level).exists()
    attempt = create(player, id=attempt_id or uuid.uuid4(), practice=bool(practise_from), **fields)
    if not attempt.practice:
        apply_waiting_help(attempt)
    return attempt


def locked_level(player: Player, level: Level) -> Level:
    """Take the locks under which an attempt starts, and return the level as it now stands."""
    access.check_open(player, level)
    if level.author_id:
        # Its author may be changing the puzzle, which they can only until this attempt exists.
        level = get_object_or_404(Level.objects.select_for_update(no_key=True), pk=level.pk)
    player.lock()
    return level


def started_already(player: Player, level: Level, attempt_id: uuid.UUID | None) -> Attempt | None:
    # Nearly always there is none, and finding that out needs no columns.
    if attempt_id is None or not Attempt.objects.filter(id=attempt_id).exists():
        return None
    attempt = Attempt.objects.get(id=attempt_id)
    if (attempt.player_id, attempt.level_id) != (player.pk, level.pk):
        raise _id_taken()
    return attempt


def create(player: Player, **fields: Any) -> Attempt:
    limit = limits.ATTEMPTS if player.user_id else limits.GUEST_ATTEMPTS
    limit.check(player.attempts.count() + 1)
    attempt = Attempt(player=player, **fields)
    day = attempt.level.day
    if day and day == site_day(attempt.created_at):
        attempt.due_at = scoring.daily_deadline(day)
    try:
        attempt.save(force_insert=True)
    except IntegrityError:
        raise _id_taken() from None
    return attempt


def _id_taken() -> RefusedError:
    return RefusedError(409, "id_taken", _("Another attempt already has that id."))


def apply_waiting_help(attempt: Attempt) -> None:
    seen_at = waiting_help.take(attempt.player, attempt.level)
    if seen_at and not attempt.assisted:
        begin_with(attempt, [Step(action=Action.WALKTHROUGH.value, at=seen_at)])


def begin_with(attempt: Attempt, steps: Sequence[Step]) -> None:
    """Copy steps, with their own times, into an attempt that this transaction has just created."""
    if not steps:
        return
    game, copies = attempt.game(), []
    for step in steps:
        facts = {"action": step.action, "move": step.move, "ms": step.ms, "at": step.at}
        copy = Step(attempt=attempt, seq=attempt.seq, **facts)
        advance(attempt, game, copy)
        copies.append(copy)
    Step.objects.bulk_create(copies, batch_size=STEPS_PER_INSERT)
    attempt.save(update_fields=DERIVED_FIELDS)


def record_steps(
    player: Player | None, attempt_id: uuid.UUID, seq: int | None, steps: Sequence[NewStep]
) -> Outcome:
    return record(access.own_attempt_or_404(player, attempt_id), seq, steps)


def record(attempt: Attempt, seq: int | None, steps: Sequence[NewStep]) -> Outcome:
    """Check and store `steps`, which follow the first `seq`, or with None the whole log."""
    while True:
        known = attempt.seq
        accepted, refused = _check(attempt, known if seq is None else seq, steps)
        try:
            _store(attempt, accepted)
        except IntegrityError:
            # Another request got there first. These steps are judged again after its steps.
            attempt = get_object_or_404(Attempt.objects.select_related("level"), id=attempt.id)
            if attempt.seq == known:
                raise
        else:
            events.moved.send(Attempt, count=sum(step.action == Action.MOVE for step in accepted))
            return Outcome(attempt, refused)


def _check(
    attempt: Attempt, seq: int, steps: Sequence[NewStep]
) -> tuple[list[Step], RefusedError | None]:
    """Advance the attempt by the new steps, as far as the first that is refused."""
    stored = _count_stored(attempt, seq, steps)
    if stored is None:
        message = _("This game was also played somewhere else. The board shows what was saved.")
        return [], RefusedError(409, "out_of_sync", message)
    game, now = attempt.game(), timezone.now()
    accepted: list[Step] = []
    for play, ms in steps[stored:]:
        step = Step(
            attempt_id=attempt.id,
            seq=attempt.seq,
            action=play.action.value,
            move=play.move,
            ms=ms,
            at=now,
        )
        try:
            limits.STEPS.check(attempt.seq + 1)
            if play.action in HELP:
                access.check_help(attempt.player, attempt.level)
            advance(attempt, game, step)
        except IllegalStepError as error:
            return accepted, RefusedError(422, error.refusal, REFUSALS[error.refusal])
        except RefusedError as error:
            return accepted, error
        accepted.append(step)
    return accepted, None


def _store(attempt: Attempt, steps: Sequence[Step]) -> None:
    if steps and not attempt.solved:
        step_store.append(attempt, steps)
    elif steps:
        level = level_or_404(attempt.level_id)
        with transaction.atomic():
            step_store.append(attempt, steps)
            # Read afresh: a guest's attempt may just have passed to an account.
            owners = Player.objects.select_for_update(no_key=True, of=["self"])
            player = owners.select_related("user").get(attempts=attempt.id)
            solves = results.solves_at(player, level)
            results.add_solve(player, level, solves, attempt.id)
            events.solved.send(Attempt, player=player, level=level, solves=solves)


def record_help(attempt: Attempt, action: Action) -> None:
    """Note that a page of help was opened. Paging through it or reloading it is not noted again."""
    last = attempt.steps.last()
    if not attempt.solved and (last is None or last.action != action):
        record(attempt, None, [NewStep(Play(action))])


def advance(attempt: Attempt, game: Game, step: Step) -> None:
    """Bring the attempt's derived fields one step on, or raise `IllegalStepError`."""
    game.apply(step.play)
    if step.action not in HELP:
        _measure(attempt, game, step)
    attempt.position, attempt.moves, attempt.assisted = game.position, game.moves, game.assisted
    attempt.seq += 1
    if step.action == Action.MOVE:
        attempt.first_move_at = attempt.first_move_at or step.at
        attempt.browser_ms = max(attempt.browser_ms, step.ms or 0)
    if game.solved:
        attempt.solved_at = step.at


def _measure(attempt: Attempt, game: Game, step: Step) -> None:
    """Note a step on the board. Reading about an abandoned attempt does not make it active."""
    remaining = game.rules.distance(game.position, game.goal)
    if step.action == Action.MOVE and remaining >= attempt.remaining:
        attempt.first_mistake = attempt.first_mistake or attempt.position
    if remaining < attempt.closest:
        attempt.closest_moves, attempt.closest_at = game.moves, step.at
    # After a restart, any move towards the goal is progress again.
    attempt.closest = (
        remaining if step.action == Action.RESTART else min(attempt.closest, remaining)
    )
    attempt.remaining, attempt.active_at = remaining, step.at


def replay(attempt: Attempt) -> Attempt:
    """Return an unsaved copy of the attempt with its derived fields rebuilt from the log."""
    rebuilt = Attempt(**Attempt.opening(attempt.level, attempt.start, attempt.created_at))
    game = rebuilt.game()
    for step in attempt.steps.iterator():
        advance(rebuilt, game, step)
    return rebuilt


def _count_stored(attempt: Attempt, seq: int, steps: Sequence[NewStep]) -> int | None:
    """Return how many of the steps are being sent again, or None for a gap or a different step."""
    if seq >= attempt.seq:
        return 0 if seq == attempt.seq else None
    # A page of help joins the log behind the board's back, and changes nothing on the board.
    unseen = HELP_PAGES - {step.play.action for step in steps}
    since = attempt.steps.filter(seq__gte=seq, seq__lt=attempt.seq).exclude(action__in=unseen)
    stored = list(since[: len(steps)])
    if any(old.play != new.play for old, new in zip(stored, steps, strict=False)):
        return None
    return len(stored)

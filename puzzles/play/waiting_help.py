"""A walkthrough that was seen with no attempt in progress, waiting to mark the next one."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from puzzles.levels.models import Level

from . import access
from .models import Attempt, Player, WaitingHelp


def puzzle_key(level: Level) -> str:
    return f"{level.rules} {level.start} {level.goal}"


def keep(player: Player, level: Level, seen_at: datetime) -> None:
    facts = {"puzzle": puzzle_key(level), "seen_at": seen_at}
    WaitingHelp.objects.update_or_create(player=player, level=level, defaults=facts)


def drop(player: Player, level: Level) -> None:
    player.waiting_help.filter(level=level).delete()


def find(player: Player | None, level: Level) -> WaitingHelp | None:
    """Return the help that will mark the next attempt at this level, if any will."""
    if player is None:
        return None
    waiting = _waiting(player, level)
    if waiting and applies(waiting, player, level):
        return waiting
    return None


def take(player: Player, level: Level) -> datetime | None:
    """Use up the waiting help, and return when it was seen. The caller holds the player's lock."""
    waiting = _waiting(player, level)
    if waiting is None:
        return None
    waiting.delete()
    return waiting.seen_at if applies(waiting, player, level) else None


def _waiting(player: Player, level: Level) -> WaitingHelp | None:
    return next(iter(WaitingHelp.objects.filter(player_id=player.pk, level_id=level.pk)), None)


def applies(waiting: WaitingHelp, player: Player, level: Level) -> bool:
    """Help does not count against another puzzle, or against an assignment that was set later."""
    if waiting.puzzle != puzzle_key(level):
        return False
    opening = Attempt.opening(level, level.start, waiting.seen_at)
    return not access.is_set_aside(player, Attempt(player=player, assisted=True, **opening))


@transaction.atomic
def hand_over(rows: QuerySet[WaitingHelp], player: Player) -> list[int]:
    """Give these to a player, except where they have their own. Return the ids of those given."""
    player.lock()
    new_to_them = rows.exclude(level__in=player.waiting_help.values("level"))
    ids = list(new_to_them.values_list("pk", flat=True))
    WaitingHelp.objects.filter(pk__in=ids).update(player=player)
    return ids

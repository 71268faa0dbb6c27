"""Runs in a player's data export, in a merge of two players, and in housekeeping."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from puzzles.play.models import Player
from puzzles.play.players import player_of

from . import bests, rules, runs
from .models import Race, Rush

UNRANKED_KEPT = timedelta(days=30)
RACES_KEPT = timedelta(days=90)
DELETED_AT_ONCE = 200


def export_runs(user: User) -> dict[str, Any]:
    ours = player_of(user).rushes.order_by("starts_at")
    fields = ("code", "mode", "minutes", "difficulty", "created_at")
    return {
        "rushes": (_exported(rush) for rush in list(ours)),
        "races_hosted": list(Race.objects.filter(host=user).values(*fields)),
    }


def hand_over(source: Player, player: Player, **kwargs: Any) -> None:
    move_runs(source.rushes.all(), player)


def move_runs(moved: QuerySet[Rush], player: Player) -> None:
    """Where both were in one race, the player's own run stands, unless it was never played."""
    played = moved.filter(removed=False).exclude(race=None).exclude(log="").values("race")
    player.rushes.filter(race__in=played, log="").delete()
    raced = player.rushes.exclude(race=None).values("race")
    if moved.exclude(race__in=raced).update(player=player):
        bests.refresh(player)


def prune_runs(dry_run: bool) -> int:
    """Delete old runs that could never be ranked. `bests.refresh` limits the others."""
    while not dry_run and runs.close_abandoned(Rush.objects.all()):
        pass
    old = Rush.objects.filter(race=None, starts_at__lt=timezone.now() - UNRANKED_KEPT)
    unranked = old.exclude(counts=True)
    if dry_run:
        return unranked.count()
    count = 0
    while ids := list(unranked.values_list("pk", flat=True)[:DELETED_AT_ONCE]):
        count += Rush.objects.filter(pk__in=ids).delete()[0]
    return count


def prune_races(dry_run: bool) -> int:
    old = list(Race.objects.filter(created_at__lt=timezone.now() - RACES_KEPT))
    for race in [] if dry_run else old:
        race.delete()
    return len(old)


def _exported(rush: Rush) -> dict[str, Any]:
    _again, puzzles = rules.replay(rush)
    played = [{"start": p.puzzle.start, "goal": p.puzzle.goal, "moves": p.moves} for p in puzzles]
    names = ("id", "race_id", "starts_at", "score", "slips", "voided")
    return {**{name: getattr(rush, name) for name in names}, "puzzles": played}

"""A player's best runs, the boards that rank them, and which runs are worth keeping."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import F

from puzzles.leaderboards.queries import Board
from puzzles.levels.days import monday_of, site_day
from puzzles.play.models import Player

from . import rules
from .models import DERIVED_FIELDS, Rush, RushBest

LATEST_KEPT = 100
# So that there is a next best, if an admin voids the best.
BEST_KEPT = 10
_MOST = 2**16


def key_of(rush: Rush) -> int:
    """The most puzzles, and then the fewest slips."""
    return (_MOST - rush.score) * _MOST + rush.slips


def finished_runs(player: Player | None) -> list[Rush]:
    """Oldest first."""
    return (
        list(player.rushes.filter(closed=True, race=None).order_by("starts_at")) if player else []
    )


def best_of(runs: list[Rush]) -> Rush | None:
    return min((rush for rush in runs if rush.can_rank), key=key_of, default=None)


@transaction.atomic(savepoint=False)
def refresh(player: Player, **kwargs: Any) -> None:
    player.lock()
    runs = finished_runs(player)
    ranked = sorted((rush for rush in runs if rush.can_rank), key=key_of)
    kept = {*runs[-LATEST_KEPT:], *ranked[:BEST_KEPT]}
    # An admin may have voided one by mistake.
    kept |= {rush for rush in runs if rush.voided}
    figures: dict[str, Any] = {}
    if ranked:
        day = max(map(_day_of, ranked))
        on_day = next(rush for rush in ranked if _day_of(rush) == day)
        in_week = next(rush for rush in ranked if _day_of(rush) >= monday_of(day))
        kept |= {on_day, in_week}
        figures = {"ever": key_of(ranked[0]), "day": day, "week": monday_of(day)}
        figures |= {"on_day": key_of(on_day), "in_week": key_of(in_week)}
    if figures and player.is_public:
        RushBest.objects.update_or_create(player=player, defaults=figures)
    else:
        RushBest.objects.filter(player=player).delete()
    if len(runs) > len(kept):
        Rush.objects.filter(pk__in=[rush.pk for rush in runs if rush not in kept]).delete()


@transaction.atomic
def set_voided(rush: Rush, voided: bool) -> None:
    Rush.objects.filter(pk=rush.pk).update(voided=voided)
    refresh(rush.player)


@transaction.atomic
def rebuild(player: Player) -> int:
    """Work out the player's runs again from their logs, and count those that were wrong."""
    wrong = 0
    for rush in player.rushes.filter(closed=True):
        again, _puzzles = rules.replay(rush)
        right = {name: getattr(again, name) for name in DERIVED_FIELDS}
        if any(getattr(rush, name) != value for name, value in right.items()):
            wrong += Rush.objects.filter(pk=rush.pk).update(**right)
    refresh(player)
    return wrong


def board(period: str) -> Board:
    today = site_day()
    scored = {
        "today": RushBest.objects.filter(day=today).annotate(key=F("on_day")),
        "week": RushBest.objects.filter(week=monday_of(today)).annotate(key=F("in_week")),
        "all": RushBest.objects.annotate(key=F("ever")),
    }
    return Board(scored[period], _figures)


def _figures(key: int) -> tuple[int, int, int]:
    """A row's `points` are then its score, and its `moves` its slips."""
    short_of_most, slips = divmod(key, _MOST)
    return _MOST - short_of_most, slips, 0


def _day_of(rush: Rush) -> date:
    return site_day(rush.starts_at)

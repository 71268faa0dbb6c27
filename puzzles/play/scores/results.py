"""Turns solved attempts into best results, points and the totals that leaderboards read."""

from uuid import UUID

from django.db import transaction

from puzzles.levels.days import monday_of, site_day
from puzzles.levels.models import Level
from puzzles.play import events
from puzzles.play.models import Attempt, BestResult, Player, Total

from . import points, scoring

Earning = tuple[points.Line, BestResult]


@transaction.atomic(savepoint=False)
def refresh_best(player: Player, level: Level, redate: bool = False) -> list[Attempt]:
    """Work out the player's best afresh, pay what it newly earns, and return all their solves."""
    player.lock()
    solves = solves_at(player, level)
    runs = _runs(solves)
    if runs:
        _store_best(player, level, runs)
    else:
        player.results.filter(level=level).delete()
    if level.gives_points:
        points.award(player, level, runs, redate)
        _refresh_total(player)
    return solves


def refresh_everyone(level: Level) -> None:
    """Only a level on the map pays points and counts on the leaderboards."""
    for player in Player.objects.filter(results__level=level).select_related("user"):
        with transaction.atomic():
            refresh_best(player, level)
            if not level.gives_points:
                _refresh_total(player)


def add_solve(player: Player, level: Level, solves: list[Attempt], attempt_id: UUID) -> None:
    """Store only what the one new solve among these changes. The caller holds the player's lock."""
    runs = _runs(solves)
    earlier = [run for run in runs if run.id != attempt_id]
    if not runs or (earlier and _best_of(player, earlier) == _best_of(player, runs)):
        return
    _store_best(player, level, runs)
    if not level.gives_points:
        return
    if not any(run.stars == 3 for run in earlier):
        points.award(player, level, runs, redate=any(solve.voided for solve in solves))
    if player.is_public:
        _refresh_total(player)


def solves_at(player: Player, level: Level) -> list[Attempt]:
    return list(level.attempts.filter(player_id=player.pk, solved_at__isnull=False))


def _runs(solves: list[Attempt]) -> list[Attempt]:
    counted = [solve for solve in solves if not (solve.practice or solve.voided)]
    return sorted(counted, key=lambda solve: (solve.solved_at, solve.id))


def _store_best(player: Player, level: Level, runs: list[Attempt]) -> None:
    figures = _best_of(player, runs)
    BestResult.objects.bulk_create(
        [BestResult(player=player, level=level, **figures)],
        update_conflicts=True,
        unique_fields=["player", "level"],
        update_fields=list(figures),
    )


@transaction.atomic(savepoint=False)
def relist(player: Player) -> None:
    """Put the player on the public leaderboards or take them off, as their account now says."""
    player.lock()
    results = list(player.results.exclude(ranked_moves=None))
    for result in results:
        score = scoring.run_score(result.ranked_moves or 0, result.ranked_ms or 0)
        result.score = score if player.is_public else None
    BestResult.objects.bulk_update(results, ["score"], batch_size=200)
    _refresh_total(player)
    events.relisted.send(Player, player=player)


@transaction.atomic
def set_voided(attempt: Attempt, voided: bool) -> None:
    Attempt.objects.filter(pk=attempt.pk).update(voided=voided)
    refresh_best(attempt.player, attempt.level, redate=True)


def _moves_then_time(attempt: Attempt) -> tuple[int, int]:
    return attempt.moves, attempt.ms


def _best_of(player: Player, runs: list[Attempt]) -> dict[str, object]:
    best = min(runs, key=_moves_then_time)
    ranked = min((run for run in runs if not run.unranked), key=_moves_then_time, default=None)
    return {
        "stars": max(run.stars for run in runs),
        "moves": best.moves,
        "ms": best.ms,
        "ranked_attempt": ranked,
        "ranked_moves": ranked.moves if ranked else None,
        "ranked_ms": ranked.ms if ranked else None,
        "score": scoring.run_score(ranked.moves, ranked.ms)
        if ranked and player.is_public
        else None,
    }


def _refresh_total(player: Player) -> None:
    earnings = _standing_earnings(player) if player.is_public else []
    if not earnings:
        Total.objects.filter(player=player).delete()
        return
    week = monday_of(site_day(max(entry.created_at for entry, _best in earnings)))
    that_week = [earning for earning in earnings if site_day(earning[0].created_at) >= week]
    scores = {"score": _score(earnings), "week_score": _score(that_week)}
    Total.objects.bulk_create(
        [Total(player=player, week=week, **scores)],
        update_conflicts=True,
        unique_fields=["player"],
        update_fields=["week", *scores],
    )


def _standing_earnings(player: Player) -> list[Earning]:
    on_the_map = player.results.select_related("level").exclude(level__pack="")
    bests = {best.level_id: best for best in on_the_map}
    return [
        (entry, best)
        for entry in points.ledger(player.pk)
        if (best := bests.get(entry.level_id)) and entry.stands_with(best.stars)
    ]


def _score(earnings: list[Earning]) -> int:
    extra = ms = 0
    for best in {best for _entry, best in earnings}:
        if best.ranked_moves is None or best.ranked_ms is None:
            costs = scoring.unranked_costs(best.moves, best.ms)
        else:
            costs = best.ranked_moves - best.level.optimal, best.ranked_ms
        extra, ms = extra + costs[0], ms + costs[1]
    return scoring.total_score(sum(entry.amount for entry, _best in earnings), extra, ms)

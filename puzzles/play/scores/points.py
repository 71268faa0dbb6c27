"""The points ledger: earning, spending and the balance."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.utils.translation import gettext as _

from puzzles.guards.page_memory import once_per_page
from puzzles.guards.refusals import RefusedError
from puzzles.levels.models import Level
from puzzles.play import access
from puzzles.play.models import Attempt, Grant, Player, PointEntry

from .scoring import POINTS_FIRST_SOLVE, POINTS_THREE_STARS, UNLOCK_PRICE

Reason = PointEntry.Reason


class Line(NamedTuple):
    """A `PointEntry`, as it is read for every page."""

    level_id: str
    reason: str
    amount: int
    created_at: datetime

    def stands_with(self, best_stars: int) -> bool:
        """The ledger keeps what a voided run earned, but that wins no rank or badge."""
        if self.reason == Reason.THREE_STARS:
            return best_stars == 3
        return self.amount > 0 and best_stars > 0


@once_per_page
def ledger(player_id: int) -> list[Line]:
    entries = PointEntry.objects.filter(player_id=player_id)
    return list(map(Line._make, entries.values_list(*Line._fields)))


def balance(player: Player | None) -> int:
    return sum(line.amount for line in ledger(player.pk)) if player else 0


def earned_by(attempt: Attempt) -> int:
    """Return what this solve paid. An entry is dated with the solve that earned it."""
    solve = attempt.level_id, attempt.solved_at
    lines = [line for line in ledger(attempt.player_id) if line.amount > 0]
    return sum(line.amount for line in lines if (line.level_id, line.created_at) == solve)


def paid_as_first_solve(attempt: Attempt) -> bool:
    first = attempt.level_id, Reason.FIRST_SOLVE, attempt.solved_at
    lines = ledger(attempt.player_id)
    return any((line.level_id, line.reason, line.created_at) == first for line in lines)


def award(player: Player, level: Level, solves: Sequence[Attempt], redate: bool = False) -> None:
    """Enter what these solves, oldest first, have earned, unless it is entered already.

    An amount never changes. With `redate`, an entry passes to the solve that now earns it.
    """
    perfect = next((solve for solve in solves if solve.stars == 3), None)
    earnings = [
        (Reason.FIRST_SOLVE, POINTS_FIRST_SOLVE, solves[0].solved_at if solves else None),
        (Reason.THREE_STARS, POINTS_THREE_STARS, perfect.solved_at if perfect else None),
    ]
    entries = (
        PointEntry(player=player, level=level, reason=reason, amount=amount, created_at=when)
        for reason, amount, when in earnings
        if when
    )
    if not redate:
        PointEntry.objects.bulk_create(entries, ignore_conflicts=True)
        return
    same = ["player", "level", "reason"]
    PointEntry.objects.bulk_create(
        entries, update_conflicts=True, unique_fields=same, update_fields=["created_at"]
    )


@transaction.atomic
def unlock(player: Player | None, level: Level) -> None:
    """Pay for a level. One that is open already costs nothing."""
    if player is None or player.user is None:
        access.check_open(player, level)
        return
    player.lock()
    if not access.lock_on(player, level):
        return
    points = balance(player)
    if points < UNLOCK_PRICE:
        message = _("This level costs %(price)s points, and you have %(points)s.")
        details = {"price": UNLOCK_PRICE, "points": points}
        raise RefusedError(409, "not_enough_points", message % details)
    player.ledger.create(level=level, reason=Reason.UNLOCK, amount=-UNLOCK_PRICE)
    Grant.objects.create(user=player.user, level=level, source="points")

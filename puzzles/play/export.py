from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet

from accounts.models import User

from .models import Attempt, Step
from .players import player_of

ATTEMPTS_AT_ONCE = 200
ATTEMPT_FIELDS = (
    "id",
    "start",
    "position",
    "moves",
    "assisted",
    "practice",
    "voided",
    "created_at",
    "solved_at",
)


def export_play(user: User) -> dict[str, Any]:
    player = player_of(user)
    return {
        "points": list(
            player.ledger.order_by("id").values("level", "reason", "amount", "created_at")
        ),
        "best_results": list(player.results.values("level", "stars", "moves", "ms")),
        "walkthroughs_seen": list(player.waiting_help.values("level", "seen_at")),
        "attempts": with_steps(player.attempts.all()),
    }


def with_steps(attempts: QuerySet[Attempt]) -> Iterator[dict[str, Any]]:
    """Read a few at a time, and hold no cursor open while a slow download waits."""
    in_order = attempts.order_by("created_at", "id")
    ids = list(in_order.values_list("id", flat=True))
    for first in range(0, len(ids), ATTEMPTS_AT_ONCE):
        batch = in_order.filter(id__in=ids[first : first + ATTEMPTS_AT_ONCE])
        for attempt in batch.values("level", *ATTEMPT_FIELDS):
            steps = Step.objects.filter(attempt=attempt["id"]).values("action", "move", "ms", "at")
            yield {**attempt, "steps": list(steps)}

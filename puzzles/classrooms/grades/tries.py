"""Tries in the course and the lab, as work that can earn a mark."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from puzzles.course.models import Answer
from puzzles.lab.models import Version


class Tried(NamedTuple):
    """It has the figures of a submission. A mark's `moves` is then its number."""

    pk: int
    created_at: datetime
    moves: int
    passed: bool | None

    @property
    def extra_moves(self) -> int | None:
        return 0 if self.passed else None


def by_user_and_item(
    users: Collection[int], items: Collection[str]
) -> dict[tuple[int, str], list[Tried]]:
    found: dict[tuple[int, str], list[Tried]] = defaultdict(list)
    # An answer that is right so far shows work begun. A draft that was put aside does not.
    for stored in (Answer.objects.all(), Version.objects.exclude(passed=None)):
        tries = stored.filter(player__user__in=users, item__in=items)
        fields = ("player__user", "item", "pk", "created_at", "number", "passed")
        for user, item, *figures in tries.values_list(*fields):
            found[user, item].append(Tried(*figures))
    return found

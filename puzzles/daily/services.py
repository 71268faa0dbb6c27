"""Makes each day's puzzle when it is first needed, and starts a player's clock."""

import re
from datetime import date
from random import SystemRandom

from django.db import transaction

from puzzles.engine.generator import scattered_puzzle
from puzzles.engine.rulesets import CLASSIC
from puzzles.levels.models import Level, Tier
from puzzles.play import attempts
from puzzles.play.models import Attempt, Player

from . import queries

# Disks and optimal counts, from Monday to Sunday.
WEEK = [
    (4, range(7, 10)),
    (4, range(10, 14)),
    (5, range(14, 19)),
    (5, range(19, 27)),
    (6, range(27, 39)),
    (6, range(39, 53)),
    (7, range(53, 81)),
]


def level_of(day: date) -> Level:
    """Of two processes that both draw a puzzle, the first to store it wins."""
    if level := Level.objects.filter(day=day).first():
        return level
    # The system's randomness, so that nobody can work tomorrow's out from this code.
    puzzle = scattered_puzzle(CLASSIC, *WEEK[day.weekday()], SystemRandom())
    drawn = {"start": puzzle.start, "goal": puzzle.goal, "optimal": puzzle.solve().length}
    defaults = {"id": f"daily-{day}", "tier": Tier.GUEST, **drawn}
    return Level.objects.get_or_create(day=day, defaults=defaults)[0]


def level_with_id(level_id: str) -> Level | None:
    if not re.fullmatch(r"daily-\d{4}-\d\d-\d\d", level_id):
        return None
    try:
        day = date.fromisoformat(level_id.removeprefix("daily-"))
    except ValueError:
        return None
    return level_of(day) if queries.is_playable(day) else None


def start(player: Player, day: date) -> Attempt:
    """Pressing Start twice, or on two devices, is still one attempt."""
    level = level_of(day)
    with transaction.atomic():
        player.lock()
        unfinished = queries.attempt_to_continue(player, level)
        return unfinished or attempts.start_attempt(player, level)

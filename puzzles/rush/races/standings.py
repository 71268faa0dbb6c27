"""How a race stands: one small reply, the same for everyone, with no names in it."""

import time
from functools import lru_cache
from typing import Any

from django.http import Http404
from django.utils import timezone

from puzzles.play.scores.scoring import ms_between

from ..models import Race
from .hosting import goal_for, latest

LEADERS = 5
# A process reads a race this often at most, however many screens ask.
READS_A_SECOND = 2


def shared(code: str) -> dict[str, Any]:
    race, figures = _read(code, int(time.monotonic() * READS_A_SECOND))
    return {**figures, **_clock(race)}


def fresh(race: Race) -> dict[str, Any]:
    return {**_figures(race), **_clock(race)}


@lru_cache(maxsize=256)
def _read(code: str, _moment: int) -> tuple[Race, dict[str, Any]]:
    race = Race.objects.filter(pk=code).first()
    if race is None:
        raise Http404
    return race, _figures(race)


def _figures(race: Race) -> dict[str, Any]:
    runs = list(race.rushes.values_list("seat", "score", "removed"))
    scores = {seat: score for seat, score, removed in runs if not removed}
    is_ranked = race.mode == Race.Mode.RACE
    in_order = sorted(scores.items(), key=lambda pair: (-pair[1], pair[0])) if is_ranked else []
    return {
        "mode": race.mode,
        "difficulty": race.difficulty,
        "minutes": race.minutes,
        "real_names": race.real_names,
        "racers": len(scores),
        "removed": len(runs) - len(scores),
        "total": sum(scores.values()),
        "goal": goal_for(race, len(scores)),
        # Pairs of a seat and its score. A class sees no more than its better half.
        "leaders": [pair for pair in in_order[: _leaders_shown(race, len(scores))] if pair[1]],
        "scores": [score for _seat, score in in_order],
        "rematch": race.rematch_id,
        "rematch_is_open": bool(race.rematch_id) and latest(race).phase != "over",
    }


def _leaders_shown(race: Race, racers: int) -> int:
    return min(LEADERS, max(1, racers // 2)) if race.is_private else LEADERS


def _clock(race: Race) -> dict[str, Any]:
    now = timezone.now()
    return {
        "phase": race.phase,
        "ms_to_start": race.starts_at and ms_between(now, race.starts_at),
        "ms_left": race.ends_at and ms_between(max(now, race.starts_at or now), race.ends_at),
    }

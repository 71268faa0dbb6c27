"""Who has done which steps."""

from typing import Any

from accounts.models import User
from puzzles.lab import saving
from puzzles.play.models import Player
from puzzles.play.players import player_of

from .models import Answer


def steps_done(player: Player | None) -> set[str]:
    if player is None:
        return set()
    answered = player.answers.filter(passed=True).order_by().values_list("item", flat=True)
    written = player.versions.filter(passed=True).order_by().values_list("item", flat=True)
    return set(answered.union(written))


def hand_over(source: Player, player: Player, **kwargs: Any) -> None:
    saving.hand_over_tries(Answer, source, player)


def export_answers(user: User) -> dict[str, Any]:
    answers = player_of(user).answers.values("item", "given", "passed", "created_at")
    return {"course_answers": list(answers)}

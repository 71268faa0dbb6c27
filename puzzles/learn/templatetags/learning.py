from dataclasses import dataclass
from itertools import islice, takewhile

from django import template

from puzzles.engine import explanations
from puzzles.engine.game import Action
from puzzles.engine.review import Effect
from puzzles.learn import wording
from puzzles.learn.playback.milestones import milestones
from puzzles.play.history import ACTION_NAMES
from puzzles.play.models import Attempt

register = template.Library()


@dataclass(frozen=True)
class GivenHint:
    facts: explanations.Hint
    shows_move: bool


@register.simple_tag
def hint_for(attempt: Attempt) -> GivenHint | None:
    """Return the hint that the log has paid for: one ask names a disk, and two show the move."""
    latest = islice(attempt.steps_backwards(attempt.seq), 2)
    asks = len(list(takewhile(lambda step: step.action == Action.HINT, latest)))
    level = attempt.level
    facts = explanations.hint(level.ruleset.solve(attempt.position, level.goal)) if asks else None
    return GivenHint(facts, shows_move=asks > 1) if facts else None


@register.filter
def grouped(number: int) -> str:
    return f"{number:,}"


@register.filter
def as_sum(rows: list[explanations.Row]) -> str:
    terms = [grouped(row.aim.cost) for row in rows]
    return " + ".join(terms if len(terms) <= 12 else [*terms[:2], "…", *terms[-3:]]) or "0"


@register.filter
def effect_name(effect: Effect) -> str:
    return str(wording.EFFECTS[effect])


@register.filter
def action_name(action: Action) -> str:
    return str(ACTION_NAMES[action])


register.filter("duration", wording.duration)
register.filter(milestones)

"""An attempt's log, step by step, with what each step did to the board."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from puzzles.engine.game import Action, Game
from puzzles.engine.position import Position, carry, top_disk
from puzzles.engine.rules import DiskMove
from puzzles.guards import heavy_work
from puzzles.levels.wording import describe_move

from .models import Attempt, Step
from .scores import scoring

# Replaying this many steps is slow work.
LONG_LOG = 1000

ACTION_NAMES = {
    Action.UNDO: _("Undo"),
    Action.RESTART: _("Restart"),
    Action.HINT: _("Hint"),
    Action.WALKTHROUGH: _("Opened the walkthrough"),
    Action.REVIEW: _("Opened the review"),
}


@dataclass(frozen=True)
class Event:
    step: Step
    before: Position
    after: Position
    moves: int
    ms: int

    @property
    def is_move(self) -> bool:
        return self.step.action == Action.MOVE

    @property
    def description(self) -> str:
        if not self.is_move:
            return str(ACTION_NAMES[self.step.play.action])
        source, target = self.step.move[0], self.step.move[1]
        return describe_move(DiskMove(top_disk(self.before, source) or 0, source, target))


def events(attempt: Attempt) -> Iterator[Event]:
    if attempt.seq >= LONG_LOG:
        heavy_work.queue_as_slow()
    game = Game(attempt.level.ruleset, attempt.start, attempt.level.goal, attempt.start)
    for step in attempt.steps.all():
        before = game.position
        game.apply(step.play)
        seen = scoring.ms_between(attempt.timed_from or step.at, step.at)
        yield Event(step, before, game.position, game.moves, seen if step.ms is None else step.ms)


def last_step(attempt: Attempt) -> str:
    step = attempt.steps.last() if attempt.seq else None
    if step is None:
        return ""
    before = carry(attempt.position, step.move[::-1]) if step.move else attempt.position
    return Event(step, before, attempt.position, attempt.moves, 0).description

"""Steps as they are read by the thousand, when a model for each would be slow."""

from functools import cache
from typing import NamedTuple

from puzzles.engine.game import Action, Play
from puzzles.engine.position import Move


class LoggedStep(NamedTuple):
    action: str
    move: Move

    @property
    def play(self) -> Play:
        return play_of(self.action, self.move)


@cache
def play_of(action: str, move: Move) -> Play:
    return Play(Action(action), move)

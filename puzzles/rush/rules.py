"""What a move does to a run's score and clock. static/js/rush/run.js predicts the same."""

from dataclasses import dataclass, field

from puzzles.engine.position import Move
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.rulesets import CLASSIC

from .models import Rush
from .puzzles import RUSH

LENGTH_MS = 180_000
COMBO_MOVES, COMBO_MS = 8, 2000
# So that even a flawless run is over in five minutes.
MOST_ADDED_MS = 120_000
SLIP_MS = 3000
# How long after the end a move that was made in time may still arrive.
GRACE_MS = 5000


@dataclass
class Played:
    """One puzzle of a run, with the moves made on it."""

    index: int
    puzzle: Puzzle
    moves: list[Move] = field(default_factory=list)
    # The numbers, from 1, of the moves that came no closer.
    slips: list[int] = field(default_factory=list)

    @property
    def number(self) -> int:
        return self.index + 1


def play(rush: Rush, move: Move) -> None:
    """Bring the run one move on, or raise `IllegalStepError`. A race's clock is everyone's."""
    goal, has_own_clock = rush.puzzle.goal, rush.curve == RUSH
    position = CLASSIC.play(rush.position, move)
    if CLASSIC.distance(position, goal) < CLASSIC.distance(rush.position, goal):
        rush.combo += 1
        rush.best_combo = max(rush.best_combo, rush.combo)
        if has_own_clock and rush.combo % COMBO_MOVES == 0:
            rush.added_ms = min(MOST_ADDED_MS, rush.added_ms + COMBO_MS)
    else:
        rush.combo = 0
        rush.slips += 1
        if has_own_clock:
            rush.lost_ms += SLIP_MS
    rush.log += move
    rush.position = position
    if position == goal:
        rush.score += 1
        rush.position = rush.puzzle.start


def replay(rush: Rush) -> tuple[Rush, list[Played]]:
    """Return an unsaved copy worked out from the log alone, and each puzzle that has a move."""
    again = Rush(curve=rush.curve, seed=rush.seed, seat=rush.seat, length_ms=rush.length_ms)
    again.position = again.puzzle.start
    puzzles: list[Played] = []
    for move in moves_of(rush.log):
        if len(puzzles) == again.score:
            puzzles.append(Played(again.score, again.puzzle))
        play(again, move)
        puzzles[-1].moves.append(move)
        if not again.combo:
            puzzles[-1].slips.append(len(puzzles[-1].moves))
    return again, puzzles


def moves_of(log: str) -> list[Move]:
    return [log[at : at + 2] for at in range(0, len(log), 2)]

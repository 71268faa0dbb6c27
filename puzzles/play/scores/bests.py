"""A player's own best runs: what a solve gained on the last, and the run that a ghost repeats."""

from dataclasses import dataclass

from django.db.models import QuerySet

from puzzles.levels.models import Level
from puzzles.play import access
from puzzles.play.models import Attempt, Player

# Times are shown to a tenth of a second, and a smaller gain would read as none.
SMALLEST_GAIN_MS = 100


@dataclass(frozen=True)
class Gain:
    """Fewer moves, or as many moves in less time."""

    moves: int = 0
    ms: int = 0

    @property
    def seconds(self) -> float:
        return self.ms / 1000


def gain_of(attempt: Attempt) -> Gain | None:
    """Return by how much this solve beat every one before it. A first solve beats nothing."""
    if attempt.practice or attempt.voided:
        return None
    solves = _solves(attempt.player, attempt.level).filter(solved_at__lt=attempt.solved_at)
    before = _best(solves)
    if before is None or attempt.moves > before.moves:
        return None
    if attempt.moves < before.moves:
        return Gain(moves=before.moves - attempt.moves)
    saved_ms = before.ms - attempt.ms
    return Gain(ms=saved_ms) if saved_ms >= SMALLEST_GAIN_MS else None


def ghost_run(player: Player | None, level: Level) -> Attempt | None:
    """A helped run would pass its help on to one that counts as unhelped."""
    return _best(_solves(player, level).filter(assisted=False))


def _solves(player: Player | None, level: Level) -> QuerySet[Attempt]:
    solves = access.attempts_at(player, level).filter(solved_at__isnull=False)
    return solves.filter(practice=False, voided=False)


def _best(solves: QuerySet[Attempt]) -> Attempt | None:
    return min(solves, key=lambda solve: (solve.moves, solve.ms), default=None)

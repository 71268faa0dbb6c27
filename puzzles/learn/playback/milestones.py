"""A solution as a few pictures: the moment at which each disk comes home to stay."""

from dataclasses import dataclass

from puzzles.engine.position import Position

from .films import SolutionFilm

# Far past any puzzle that a young child would watch to its end.
MOST_MOVES = 5000


@dataclass(frozen=True)
class Milestone:
    disk: int
    step: int
    position: Position


def milestones(film: SolutionFilm) -> list[Milestone]:
    if film.length > MOST_MOVES:
        return []
    last_step = {move.disk: step for step, move in enumerate(film.solution.moves(), start=1)}
    found = []
    for disk in sorted(last_step, key=last_step.__getitem__):
        step = last_step[disk]
        found.append(Milestone(disk, step, film.solution.position_after(step)))
    return found

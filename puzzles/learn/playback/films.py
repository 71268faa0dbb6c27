"""What playback shows: a sequence of positions, each with its words."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce

from django.utils.html import escape, format_html, format_html_join
from django.utils.translation import gettext as _

from puzzles.engine import explanations
from puzzles.engine.position import Move, Position, carry, top_disk
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.review import Review
from puzzles.engine.rules import DiskMove
from puzzles.learn import wording
from puzzles.levels.wording import describe_move, describe_peg
from puzzles.play.history import ACTION_NAMES

from .call_tree import call_tree


@dataclass(frozen=True)
class Frame:
    step: int
    position: Position
    # HTML for the elements of the page that carry these names as `data-slot`.
    slots: dict[str, str]


class Film(ABC):
    puzzle: Puzzle
    length: int

    @abstractmethod
    def frames(self, first: int) -> Iterator[Frame]:
        """Yield the frames from `first` to the last. Frame 0 is the start."""

    def _frame(self, step: int, position: Position, count: str, said: str, **slots: str) -> Frame:
        piles = ((describe_peg(position, peg),) for peg in self.puzzle.rules.pegs)
        slots["caption"] = format_html("<strong>{}</strong> <span>{}</span>", count, said)
        slots["piles"] = format_html_join("", "<li>{}</li>", piles)
        return Frame(step, position, slots)

    def _move_frame(
        self, step: int, position: Position, move: DiskMove | None, **slots: str
    ) -> Frame:
        count = _("Move %(step)s of %(length)s") % {
            "step": f"{step:,}",
            "length": f"{self.length:,}",
        }
        said = describe_move(move) if move else _("The start.")
        return self._frame(step, position, count, said, **slots)


class SolutionFilm(Film):
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.solution = puzzle, puzzle.solve()
        self.length = self.solution.length
        self.rows = explanations.largest_first(self.solution)
        self.two_ways = explanations.two_ways(self.solution)
        self.rhythm = explanations.rhythm(self.solution)
        self.outline = explanations.outline(self.solution)

    def frames(self, first: int) -> Iterator[Frame]:
        position = self.solution.position_after(first)
        yield self._explained(first, position, self.solution.move(first) if first else None)
        for step, move in enumerate(self.solution.moves(first), start=first + 1):
            position = carry(position, move.move)
            yield self._explained(step, position, move)

    def _explained(self, step: int, position: Position, move: DiskMove | None) -> Frame:
        slots: dict[str, str] = {}
        if self.rhythm:
            slots["rhythm"] = escape(wording.beat_of_rhythm(step, move))
        if self.outline:
            slots["calls"] = call_tree(self.outline, step)
        return self._move_frame(step, position, move, **slots)


class MovesFilm(Film):
    """A list of legal moves, two letters each."""

    def __init__(self, puzzle: Puzzle, played: str) -> None:
        self.puzzle, self.played, self.length = puzzle, played, len(played) // 2

    def frames(self, first: int) -> Iterator[Frame]:
        if not first:
            yield self._move_frame(0, self.puzzle.start, None)
        first = max(first, 1)
        position = reduce(carry, map(self._move, range(1, first)), self.puzzle.start)
        for step in range(first, self.length + 1):
            move = self._move(step)
            disk, position = top_disk(position, move[0]) or 0, carry(position, move)
            yield self._move_frame(step, position, DiskMove(disk, move[0], move[1]))

    def _move(self, number: int) -> Move:
        return self.played[2 * number - 2 : 2 * number]


class GameFilm(Film):
    """An attempt, undos and all. Unless `judged`, it gives away nothing about the solution."""

    def __init__(self, puzzle: Puzzle, review: Review, judged: bool) -> None:
        self.puzzle, self.review, self.judged = puzzle, review, judged
        self.length = len(review.beats)

    def frames(self, first: int) -> Iterator[Frame]:
        if not first:
            yield self._frame(0, self.puzzle.start, self._count(0), _("The start."))
        for index in range(max(first - 1, 0), self.length):
            beat = self.review.beats[index]
            said = describe_move(beat.move) if beat.move else str(ACTION_NAMES[beat.play.action])
            if self.judged and beat.effect:
                said = f"{said} {wording.EFFECTS[beat.effect]}"
            yield self._frame(beat.number, beat.after, self._count(beat.moves), said)

    def _count(self, moves: int) -> str:
        return _("Move %(moves)s") % {"moves": moves}

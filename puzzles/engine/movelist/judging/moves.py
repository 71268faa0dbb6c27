"""A listing's moves in our own terms: pegs A, B, C, and disks from 1."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from ...position import MAX_DISKS, Peg, Position, tower
from ...rules import DiskMove
from ..formats.tokens import place_of, stems_of
from ..formats.vocabulary import SOURCE_NAMES, SPARE_INITIALS, SPARE_NAMES, TURNS
from ..listing import Listing, Route, Written
from ..question import Question
from ..reading import LineKind
from .numbering import NO_SUCH_DISK, DiskNames
from .pegs import Seating
from .replay import Replay, replay

UNKNOWN = "?"
# Only this many moves are compared with a program's. A bug in a recursion shows long before.
COMPARED_MOVES = 2**14 - 1


class Moves:
    def __init__(
        self, listing: Listing, question: Question, seating: Seating, names: DiskNames
    ) -> None:
        self.listing, self.question, self.seating, self.names = listing, question, seating, names
        self.kind, self.count = listing.reading.kind, listing.count
        self.has_sources = self.kind in (LineKind.PEGS, LineKind.POSITIONS)
        self.distinct = list(map(self._translate, listing.distinct))

    def _translate(self, move: Written) -> DiskMove:
        """A source that is not printed is "". For a turn, the target is as seen from peg A."""
        disk, seats = self.names.disk(move.disk), self.seating.pegs
        if self.kind is LineKind.DISK_AND_DIRECTION:
            turn = TURNS.get(move.target.lower())
            return DiskMove(disk, "", self.question.rules.pegs[turn] if turn else UNKNOWN)
        source = seats.get(move.source, UNKNOWN) if move.source else ""
        return DiskMove(disk, source, seats.get(move.target, UNKNOWN))

    @cached_property
    def printed(self) -> list[DiskMove]:
        return [self.distinct[index] for index in self.listing.sequence[:COMPARED_MOVES]]

    @cached_property
    def named(self) -> set[int]:
        return {move.disk for move in self.distinct if move.disk > 0}

    def shows(self, printed: DiskMove, move: DiskMove) -> bool:
        """Say whether `move` would be printed so, given what this text leaves out."""
        if printed.disk and printed.disk != move.disk:
            return False
        if self.kind is LineKind.DISK_AND_DIRECTION:
            pegs = self.question.rules.pegs
            return printed.target == pegs[pegs.index(move.target) - pegs.index(move.source)]
        return printed.target == move.target and printed.source in ("", move.source)

    def start(self, disks: int) -> Position:
        return self.question.start or tower(disks, self.seating.start)

    def goals(self, disks: int) -> list[Position]:
        """Return the goal that was given, or else every tower that could be, from the right."""
        if self.question.goal:
            return [self.question.goal]
        towers = [tower(disks, peg) for peg in reversed(self.question.rules.pegs)]
        goals = [goal for goal in towers if goal != self.start(disks)]
        goals = self._along(self.listing.route, goals)
        goals = [goal for goal in goals if goal[0] not in self._spares] or goals
        # A program with its arguments swapped truly says that it ended on the spare peg.
        return self._along(self.listing.closing_route, goals)

    def _along(self, route: Route | None, goals: list[Position]) -> list[Position]:
        seats, start = self.seating
        if route is None or (route.source and seats.get(route.source) != start):
            return goals
        return [goal for goal in goals if goal[0] == seats.get(route.target)] or goals

    @cached_property
    def _spares(self) -> set[Peg]:
        seats = self.seating.pegs
        spare_names = SPARE_NAMES | SPARE_INITIALS if "S" in seats else SPARE_NAMES
        spares = {peg for label, peg in seats.items() if label.lower() in spare_names}
        if any(SOURCE_NAMES.intersection(stems_of(label)) for label in seats):
            # Beside "start", "middle" is a role too.
            spares |= {peg for label, peg in seats.items() if place_of(label) == 1}
        # No other name has taken the last seat from it, so it may be the goal after all.
        return spares - {self.question.rules.pegs[-1]}

    def play(self, disks: int, limit: int | None = None, *, named: bool = True) -> Replay:
        start, distinct = self.start(disks), self.distinct
        if not named:
            distinct = [move._replace(disk=0) for move in distinct]
        steps: Iterator[DiskMove] = map(distinct.__getitem__, self.listing.sequence)
        if not self.has_sources:
            steps = self._with_sources(steps, start)
        return replay(self.question.rules, start, islice(steps, limit))

    @cached_property
    def trial(self) -> Replay:
        """The list played on as tall a tower as it could mean."""
        return self.play(self.question.disks or self.names.implied_count or MAX_DISKS)

    def _with_sources(self, steps: Iterator[DiskMove], start: Position) -> Iterator[DiskMove]:
        pegs = self.question.rules.pegs
        homes = dict(enumerate(reversed(start), 1))
        for disk, _, target in steps:
            if disk not in homes:
                yield DiskMove(NO_SUCH_DISK, pegs[0], target)
                return
            source = homes[disk]
            if self.kind is LineKind.DISK_AND_DIRECTION and target != UNKNOWN:
                target = pegs[(pegs.index(source) + pegs.index(target)) % len(pegs)]
            homes[disk] = target
            yield DiskMove(disk, source, target)

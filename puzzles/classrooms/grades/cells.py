"""One student's work on one item of an assignment."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from django.utils import timezone
from django.utils.functional import cached_property

from puzzles.classrooms.models import PROGRAM_ITEM, Assignment, Mark, Override, Student, Submission
from puzzles.levels.models import Level
from puzzles.play.models import Attempt
from puzzles.play.scores.scoring import Unranked

from .judging import Judge, Piece
from .records import Records, StoredMark
from .terms import is_past

STUCK_MOVES = 12
STUCK_MINUTES = 3
STUCK_TRIES = 5


class State(StrEnum):
    NOT_STARTED = "not_started"
    PLAYING = "playing"
    STUCK = "stuck"
    # Solved or handed in, but not well enough for the assignment's goal.
    SHORT = "short"
    DONE = "done"
    OPTIMAL = "optimal"


@dataclass(frozen=True)
class Solve:
    at: datetime
    moves: int
    extra_moves: int
    assisted: bool = False
    ms: int = 0
    unranked: Unranked | None = None


class Cell:
    """Made directly, it counts all the work that it is given. Pages use `StoredCell`."""

    override: Override | None = None

    def __init__(
        self,
        assignment: Assignment,
        due_at: datetime | None,
        assigned: Level | None = None,
        level: Level | None = None,
        attempts: Sequence[Attempt] = (),
        submissions: Sequence[Submission] = (),
    ) -> None:
        self.assignment = assignment
        self.due_at = due_at
        self.assigned = assigned
        self.level = level
        self.item = assigned.pk if assigned else PROGRAM_ITEM
        self._given_attempts = list(attempts)
        self._given_submissions = list(submissions)

    @cached_property
    def judge(self) -> Judge:
        return Judge.of_any_work(self.assignment, self.item, self.due_at)

    @cached_property
    def mark(self) -> Mark | StoredMark | None:
        return self.judge.mark(self.finished)

    @cached_property
    def unfinished(self) -> list[Attempt]:
        return [attempt for attempt in self._given_attempts if not attempt.solved]

    @cached_property
    def finished(self) -> list[Piece]:
        """The solved attempts or the submissions behind the mark."""
        solved = [attempt for attempt in self._given_attempts if attempt.solved]
        return [*solved, *self._given_submissions]

    @property
    def submissions(self) -> list[Submission]:
        return self._given_submissions

    @property
    def title(self) -> str:
        return str(self.assigned or self.assignment)

    @property
    def address(self) -> str:
        """Where the student does it, unless that is the assignment's own page."""
        if self.level:
            return self.level.get_absolute_url()
        return self.assignment.item_kind.address(self.item)

    @property
    def is_overridden(self) -> bool:
        return self.override is not None and self.override.done is not None

    @property
    def met_at(self) -> datetime | None:
        return self.mark.met_at if self.mark else None

    @property
    def done(self) -> bool:
        """Whether the item scores its point."""
        if self.override and self.override.done is not None:
            return self.override.done
        return self.met_at is not None

    @property
    def is_settled(self) -> bool:
        """Playing again cannot change the point."""
        return self.done or self.is_overridden

    @property
    def late(self) -> bool:
        return self.is_past_due and not self.is_excused

    @property
    def is_past_due(self) -> bool:
        if self.override and self.is_overridden:
            still_late = self.earned_at is None or self._was_earned_past_due
            return self.done and self.override.late and still_late
        if self.mark is None or self.mark.on_time:
            return False
        return self._was_earned_past_due

    @property
    def is_excused(self) -> bool:
        return False

    @property
    def earned_at(self) -> datetime | None:
        """As `met_at`, but also for a mark that a merge carried over."""
        return self.override.earned_at if self.override and self.is_overridden else self.met_at

    @property
    def _was_earned_past_due(self) -> bool:
        return bool(self.earned_at and self.due_at and is_past(self.due_at, self.earned_at))

    @property
    def is_begun(self) -> bool:
        return bool(self.mark or self.is_overridden or self.unfinished)

    @cached_property
    def current(self) -> Attempt | None:
        """The attempt in progress, unless the student has solved the level since."""
        latest = max(self.unfinished, key=lambda attempt: attempt.active_at, default=None)
        if latest and self.mark and self.mark.last_at > latest.active_at:
            return None
        return latest

    @property
    def active_at(self) -> datetime | None:
        if self.current:
            return self.current.active_at
        return self.mark.last_at if self.mark else None

    @cached_property
    def state(self) -> State:
        if self.is_overridden:
            return State.DONE if self.done else State.SHORT
        if self.mark and not self.assignment.item_kind.counts_moves:
            if self.done:
                return State.DONE
            return State.STUCK if self.mark.moves >= STUCK_TRIES else State.PLAYING
        if self.mark and self.done:
            perfect = not self.mark.extra_moves and not self.mark.assisted
            return State.OPTIMAL if perfect else State.DONE
        if attempt := self.current:
            waited = timezone.now() - attempt.closest_at >= timedelta(minutes=STUCK_MINUTES)
            wandered = attempt.moves - attempt.closest_moves >= STUCK_MOVES
            return State.STUCK if waited or wandered else State.PLAYING
        return State.SHORT if self.mark else State.NOT_STARTED

    @property
    def attempts(self) -> list[Attempt]:
        solved = [piece for piece in self.finished if isinstance(piece, Attempt)]
        return sorted(solved + self.unfinished, key=lambda attempt: attempt.created_at)

    @property
    def solves(self) -> list[Solve]:
        return _as_solves(self.finished)

    @property
    def met(self) -> list[Solve]:
        return _as_solves([piece for piece in self.finished if self.judge.is_met_by(piece)])

    @property
    def best(self) -> Solve | None:
        return min(self.met or self.solves, key=lambda s: (s.moves, s.assisted, s.ms), default=None)


class StoredCell(Cell):
    """Its grade comes from the stored mark. Attempts are read only by pages that show them."""

    def __init__(
        self,
        records: Records,
        assignment: Assignment,
        student: Student,
        item: str,
        due_at: datetime | None,
    ) -> None:
        self.records = records
        self.assignment = assignment
        self.student = student
        self.item = item
        self.due_at = due_at
        key = assignment.pk, student.pk, item
        mark = records.marks.get(key)
        self.mark = mark if mark and mark.shown_from <= records.read_at else None
        self.override = records.overrides.get(key)

    @cached_property
    def assigned(self) -> Level | None:  # type: ignore[override]
        return self.records.assigned_level(self.assignment, self.item)

    @cached_property
    def level(self) -> Level | None:  # type: ignore[override]
        return self.records.level_to_play(self.assignment, self.student, self.item)

    @property
    def title(self) -> str:
        return self.assignment.item_kind.item_title(self.records, self.item)

    @property
    def is_excused(self) -> bool:
        """It fell due while the student was not in the class."""
        if self.due_at is None or not self.student.missed(self.assignment, self.due_at):
            return False
        if not (self.student.was_away_at(self.due_at) or self._was_placed):
            return False
        # Version 0.1.0 excused no newcomer, and the grades that it gave are kept.
        upgrades = [terms.until for terms in self.judge.history if terms.by_last_move]
        return not any(until and self.due_at < self.student.came_at <= until for until in upgrades)

    @property
    def _was_placed(self) -> bool:
        """A teacher chose when they came. Someone who comes by a link may just be late."""
        if self.student.moved_in_at:
            return True
        return not self.assignment.classroom.in_lms and self.student.user_id in self.records.managed

    @cached_property
    def judge(self) -> Judge:
        return self.records.judge(self.assignment, self.student, self.item)

    @cached_property
    def unfinished(self) -> list[Attempt]:
        # Most students have few games in hand, so most cells need not look their level up.
        games = self.records.unfinished.get(self.student.user_id, {})
        played = games.get(self.level.pk, []) if games and self.level else []
        return [attempt for attempt in played if self.judge.counts(attempt)]

    @cached_property
    def finished(self) -> list[Piece]:
        if self.mark is None:
            return []
        pieces = self.records.finished(self.assignment, self.student, self.item)
        return list(filter(self.judge.counts, pieces))

    @property
    def submissions(self) -> list[Submission]:
        if not self.assignment.is_program:
            return []
        return self.records.submissions[self.assignment.pk, self.student.pk]


def if_shown(mark: Mark | None) -> Mark | None:
    return mark if mark and mark.shown_from <= timezone.now() else None


def _as_solves(pieces: Sequence[Piece]) -> list[Solve]:
    solves = []
    for piece in pieces:
        if isinstance(piece, Attempt):
            figures = piece.moves, piece.extra_moves, piece.assisted, piece.ms, piece.unranked
            solves.append(Solve(piece.active_at, *figures))
        elif piece.extra_moves is not None:
            solves.append(Solve(piece.created_at, piece.moves, piece.extra_moves))
    return solves

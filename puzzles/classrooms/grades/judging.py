"""The rules for one student's mark on one item. Nothing here touches the database.

Work earns a mark if it meets the terms that held when it was done, or any terms set since.
So an edit can raise a mark, and cannot lower one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from puzzles.classrooms.models import Assignment, Classroom, Mark, Student, Submission
from puzzles.play.models import Attempt

from .terms import Terms, is_past
from .tries import Tried

Piece = Attempt | Submission | Tried
LONG_AGO = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Judge:
    assignment: Assignment
    student: Student
    item: str
    # Oldest first, ending with the current terms, which include this student and item.
    history: Sequence[Terms]
    with_earlier_terms: bool = True

    @classmethod
    def of_any_work(cls, assignment: Assignment, item: str, due_at: datetime | None) -> "Judge":
        """Return a judge that asks only whether work meets the goal, whoever did it and when."""
        terms = Terms(
            items=[item],
            students=None,
            most_extra_moves=assignment.most_extra_moves,
            help_allowed=assignment.help_allowed,
            earlier_count=True,
            opens_at=LONG_AGO,
            due_at=due_at,
        )
        timeless = Assignment(pk=assignment.pk, classroom=Classroom(), created_at=LONG_AGO)
        return cls(timeless, Student(joined_at=LONG_AGO), item, [terms])

    def counts(self, piece: Piece) -> bool:
        """Say whether this is the class's work, and not the student's own play."""
        return bool(self._admitting(piece))

    def is_met_by(self, piece: Piece) -> bool:
        return bool(_met(piece, self._admitting(piece)))

    def mark(self, pieces: Sequence[Piece]) -> Mark | None:
        """Return the unsaved mark that these solved attempts or submissions earn."""
        admitted = {piece: terms for piece in pieces if (terms := self._admitting(piece))}
        if not admitted:
            return None
        counted = sorted(admitted, key=_in_time_order)
        met = {piece: terms for piece in counted if (terms := _met(piece, admitted[piece]))}
        solves = [piece for piece in counted if piece.extra_moves is not None]
        best = min(met or solves or counted[-1:], key=_by_merit)
        mark = Mark(
            assignment_id=self.assignment.pk,
            student_id=self.student.pk,
            item=self.item,
            moves=best.moves,
            extra_moves=best.extra_moves,
            met_at=min(map(_time_of, met), default=None),
            on_time=any(_is_on_time(piece, terms) for piece, terms in met.items()),
            last_at=_time_of(counted[-1]),
            shown_from=min(terms.opens_at for piece in counted for terms in admitted[piece]),
        )
        if isinstance(best, Attempt):
            mark.attempt_id = best.pk
            mark.assisted = best.assisted
        elif isinstance(best, Submission):
            mark.submission_id = best.pk
            mark.verdict = best.verdict
        return mark

    @property
    def starts_at(self) -> datetime:
        """When play began to count, by the current terms."""
        return self._start(self.history[-1])

    @property
    def _set_at(self) -> datetime:
        """When this item first became this student's: an edit can add either of them."""
        since = self.assignment.created_at
        for terms in self.history:
            if self._includes_us(terms):
                break
            since = terms.until or since
        return since

    def _includes_us(self, terms: Terms) -> bool:
        return self.item in terms.items and terms.is_for(self.student.pk)

    def _start(self, terms: Terms) -> datetime:
        return max(terms.opens_at, self._set_at, self.student.joined_at)

    def _admitting(self, piece: Piece) -> list[Terms]:
        return [terms for terms in self.history if self._admits(terms, piece)]

    def _admits(self, terms: Terms, piece: Piece) -> bool:
        if not self._includes_us(terms):
            return False
        if terms.until and not (terms.standing and self.with_earlier_terms):
            return False
        if terms.until and max(self._start(terms), _time_of(piece)) > terms.until:
            return False
        if isinstance(piece, Submission):
            return piece.created_at >= terms.opens_at
        if isinstance(piece, Tried):
            return self._admits_try(terms, piece)
        return self._admits_attempt(terms, piece)

    def _admits_try(self, terms: Terms, tried: Tried) -> bool:
        """What is learnt is learnt, so a try counts however early it was."""
        ends_at = self.student.work_ends_at(self.assignment.classroom)
        return ends_at is None or max(tried.created_at, self._start(terms)) <= ends_at

    def _admits_attempt(self, terms: Terms, attempt: Attempt) -> bool:
        ends_at = self.student.work_ends_at(self.assignment.classroom)
        if ends_at and attempt.active_at > ends_at:
            return False
        start = self._start(terms)
        if attempt.active_at < start:
            set_after_leaving = ends_at is not None and start > ends_at and not terms.by_last_move
            return terms.earlier_count and attempt.solved and not set_after_leaving
        began_in_time = attempt.first_move_at is None or attempt.first_move_at >= start
        return began_in_time or terms.earlier_count or terms.by_last_move


def _met(piece: Piece, admitting: list[Terms]) -> list[Terms]:
    extra_moves = piece.extra_moves
    if extra_moves is None or (isinstance(piece, Attempt) and not piece.solved):
        return []
    return [terms for terms in admitting if terms.is_met_by(extra_moves, _used_help(piece))]


def _is_on_time(piece: Piece, met: list[Terms]) -> bool:
    return any(terms.due_at is None or not is_past(terms.due_at, _time_of(piece)) for terms in met)


def _time_of(piece: Piece) -> datetime:
    return piece.active_at if isinstance(piece, Attempt) else piece.created_at


def _used_help(piece: Piece) -> bool:
    return isinstance(piece, Attempt) and piece.assisted


def _in_time_order(piece: Piece) -> tuple[datetime, str]:
    return _time_of(piece), str(piece.pk)


def _by_merit(piece: Piece) -> tuple[int, bool]:
    return piece.moves, _used_help(piece)

"""Reads what is stored about some students' work on some assignments.

Each kind of record is read for all of them at once, and only when first asked for. So the number
of queries does not grow with a class, and a page that shows only marks reads no attempts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Q
from django.utils import timezone
from django.utils.functional import cached_property

from accounts.models import User
from puzzles.classrooms.models import (
    Assignment,
    Extension,
    Mark,
    Override,
    OwnStart,
    Student,
    Submission,
)
from puzzles.levels.models import Level
from puzzles.play.models import Attempt

from . import terms
from .judging import Judge, Piece
from .tries import Tried, by_user_and_item

# The ids of an assignment and a student, and an item.
Key = tuple[int, int, str]
AttemptsByUserAndLevel = dict[int, dict[str, list[Attempt]]]


class StoredMark(NamedTuple):
    """The figures of a `Mark`. A gradebook reads thousands, and a model for each would be slow."""

    attempt_id: UUID | None
    submission_id: int | None
    moves: int
    extra_moves: int | None
    assisted: bool
    verdict: str
    met_at: datetime | None
    on_time: bool
    last_at: datetime
    shown_from: datetime


class Records:
    def __init__(
        self,
        assignments: Sequence[Assignment],
        students: Sequence[Student],
        only: terms.LevelsByAssignment | None = None,
    ) -> None:
        """With `only`, each assignment is taken to hold just those of its levels."""
        self.assignments = assignments
        self.students = students
        self.read_at = timezone.now()
        levels = only or terms.assigned_levels(assignments)
        self.terms = terms.current(assignments, levels)
        self.assigned_levels = {level.pk: level for some in levels.values() for level in some}
        self.ours = Q(
            assignment_id__in=[assignment.pk for assignment in assignments],
            student_id__in=[student.pk for student in students],
        )
        self._our_items = self.ours & Q(item__in=self.assigned_levels) if only else self.ours

    def pairs(self) -> Iterator[tuple[Assignment, Student]]:
        """Yield each assignment with each student whom it is for."""
        for assignment in self.assignments:
            is_for = self.terms[assignment.pk].is_for
            for student in self.students:
                if student.classroom_id == assignment.classroom_id and is_for(student.pk):
                    yield assignment, student

    def judge(self, assignment: Assignment, student: Student, item: str) -> Judge:
        history = [*self._earlier_terms[assignment.pk], self.terms[assignment.pk]]
        return Judge(assignment, student, item, history)

    def terms_at(self, assignment: Assignment, moment: datetime) -> terms.Terms:
        for earlier in self._earlier_terms[assignment.pk]:
            if earlier.until and moment < earlier.until:
                return earlier
        return self.terms[assignment.pk]

    def assigned_level(self, assignment: Assignment, item: str) -> Level | None:
        return self.assigned_levels[item] if assignment.item_kind.is_played else None

    def level_to_play(self, assignment: Assignment, student: Student, item: str) -> Level | None:
        own_start = self._own_starts.get((assignment.pk, student.pk, item))
        return own_start or self.assigned_level(assignment, item)

    def finished(self, assignment: Assignment, student: Student, item: str) -> Sequence[Piece]:
        """Return the student's solves of an item or their submissions, counted or not."""
        return assignment.item_kind.finished(self, assignment, student, item)

    def due_at(self, assignment: Assignment, student: Student) -> datetime | None:
        """An extension only ever gives more time, even if the class is later given more still."""
        if assignment.due_at is None:
            return None
        extended = self._extensions.get((assignment.pk, student.pk), assignment.due_at)
        return max(assignment.due_at, extended)

    @cached_property
    def managed(self) -> set[int]:
        """The ids of the users whose accounts a teacher made."""
        users = User.objects.filter(pk__in=self._users, managed=True)
        return set(users.values_list("pk", flat=True))

    def use_solves(self, user_id: int, level: Level, solves: list[Attempt]) -> None:
        """Take one user's solves of a level as read, if no others can be asked for."""
        if self._levels_played.keys() == {level.pk} and self._users == {user_id}:
            self.solved = self._grouped((user_id, solve) for solve in solves)

    @cached_property
    def marks(self) -> dict[Key, StoredMark]:
        stored = Mark.objects.filter(self._our_items)
        rows = stored.values_list("assignment_id", "student_id", "item", *StoredMark._fields)
        return {row[:3]: StoredMark._make(row[3:]) for row in rows}

    @cached_property
    def overrides(self) -> dict[Key, Override]:
        return {override.key: override for override in Override.objects.filter(self._our_items)}

    @cached_property
    def solved(self) -> AttemptsByUserAndLevel:
        return self._attempts(Q(solved_at__isnull=False))

    @cached_property
    def unfinished(self) -> AttemptsByUserAndLevel:
        # A game that was left before an assignment was made is never its work.
        first_made = min(assignment.created_at for assignment in self.assignments)
        return self._attempts(Q(solved_at=None, active_at__gte=first_made))

    @cached_property
    def submissions(self) -> dict[tuple[int, int], list[Submission]]:
        found = defaultdict(list)
        handed_in = Submission.objects.filter(self.ours).defer("text", "report")
        for submission in handed_in.order_by("created_at"):
            found[submission.assignment_id, submission.student_id].append(submission)
        return found

    @cached_property
    def tries(self) -> dict[tuple[int, str], list[Tried]]:
        items = {item for one in self.terms.values() for item in one.items}
        return by_user_and_item(self._users, items)

    @cached_property
    def _earlier_terms(self) -> dict[int, list[terms.Terms]]:
        return terms.earlier(self.assignments)

    @cached_property
    def _extensions(self) -> dict[tuple[int, int], datetime]:
        extensions = Extension.objects.filter(self.ours)
        return {(one.assignment_id, one.student_id): one.due_at for one in extensions}

    @cached_property
    def _own_starts(self) -> dict[Key, Level]:
        if not any(assignment.own_starts for assignment in self.assignments):
            return {}
        dealt = OwnStart.objects.filter(self.ours, assignment__own_starts=True)
        dealt = dealt.filter(assigned_id__in=self.assigned_levels)
        return {
            (start.assignment_id, start.student_id, start.assigned_id): start.level
            for start in dealt.select_related("level")
        }

    @property
    def _levels_played(self) -> dict[str, Level]:
        return self.assigned_levels | {level.pk: level for level in self._own_starts.values()}

    @property
    def _users(self) -> set[int]:
        return {student.user_id for student in self.students}

    def _attempts(self, which: Q) -> AttemptsByUserAndLevel:
        attempts = Attempt.objects.filter(
            which, level_id__in=self._levels_played, player__user_id__in=self._users
        )
        owned = attempts.annotate(user_id=F("player__user_id"))
        return self._grouped((attempt.user_id, attempt) for attempt in owned)

    def _grouped(self, owned: Iterable[tuple[int, Attempt]]) -> AttemptsByUserAndLevel:
        levels = self._levels_played
        found: AttemptsByUserAndLevel = defaultdict(lambda: defaultdict(list))
        for user_id, attempt in sorted(owned, key=lambda pair: pair[1].created_at):
            if attempt.seq and not attempt.practice:
                attempt.level = levels[attempt.level_id]
                found[user_id][attempt.level_id].append(attempt)
        return found

"""How students stand with assignments. The number of queries depends on neither."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from django.db.models import F, Q, prefetch_related_objects
from django.http import Http404
from django.utils import timezone
from django.utils.functional import cached_property

from puzzles.levels.models import Level
from puzzles.play.models import Attempt
from puzzles.play.scoring import Unranked

from .models import Assignment, Classroom, Extension, OwnStart, Student, Submission

STUCK_MOVES = 12
STUCK_MINUTES = 3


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


@dataclass
class Cell:
    """One student's work on one level, or on the program that a programming assignment asks for."""

    assignment: Assignment
    due_at: datetime | None
    assigned: Level | None = None
    level: Level | None = None
    attempts: list[Attempt] = field(default_factory=list)
    submissions: list[Submission] = field(default_factory=list)

    @cached_property
    def solves(self) -> list[Solve]:
        played = [
            Solve(a.solved_at, a.moves, a.extra_moves, a.assisted, a.ms, a.unranked)
            for a in self.attempts
            if a.solved_at
        ]
        handed_in = [
            Solve(s.created_at, s.moves, s.extra_moves)
            for s in self.submissions
            if s.extra_moves is not None
        ]
        return played + handed_in

    @cached_property
    def met(self) -> list[Solve]:
        return [s for s in self.solves if self.assignment.is_met_by(s.extra_moves, s.assisted)]

    @property
    def best(self) -> Solve | None:
        return min(self.met or self.solves, key=lambda s: (s.moves, s.assisted, s.ms), default=None)

    @property
    def met_at(self) -> datetime | None:
        return min((solve.at for solve in self.met), default=None)

    @property
    def late(self) -> bool:
        return bool(self.met_at and self.due_at and self.met_at > self.due_at)

    @property
    def current(self) -> Attempt | None:
        latest = max(self.attempts, key=lambda attempt: attempt.active_at, default=None)
        return latest if latest and not latest.solved else None

    @cached_property
    def state(self) -> State:
        if self.met:
            perfect = any(not solve.extra_moves and not solve.assisted for solve in self.met)
            return State.OPTIMAL if perfect else State.DONE
        if attempt := self.current:
            waited = timezone.now() - attempt.closest_at >= timedelta(minutes=STUCK_MINUTES)
            wandered = attempt.moves - attempt.closest_moves >= STUCK_MOVES
            return State.STUCK if waited or wandered else State.PLAYING
        return State.SHORT if self.solves or self.submissions else State.NOT_STARTED


@dataclass(frozen=True)
class Work:
    """One student's work on one assignment."""

    assignment: Assignment
    student: Student
    due_at: datetime | None
    cells: list[Cell]

    @property
    def score(self) -> int:
        return sum(bool(cell.met) for cell in self.cells)

    @property
    def late(self) -> int:
        return sum(cell.late for cell in self.cells)

    @property
    def next_cell(self) -> Cell | None:
        return next((cell for cell in self.cells if not cell.met), None)

    @property
    def finished_at(self) -> datetime | None:
        firsts = [cell.met_at for cell in self.cells if cell.met_at]
        return max(firsts) if firsts and not self.next_cell else None

    @property
    def is_stuck(self) -> bool:
        """Say so only of the level played last: one left behind is not where help is needed."""
        played = [(a.active_at, cell.state) for cell in self.cells for a in cell.attempts]
        return bool(played) and max(played)[1] is State.STUCK

    @property
    def overdue(self) -> bool:
        return bool(self.next_cell and self.due_at and self.due_at < timezone.now())


def current_students(
    classroom: Classroom, and_former: bool = False, with_users: bool = True
) -> list[Student]:
    students = classroom.students.select_related("user") if with_users else classroom.students.all()
    students = students if and_former else students.filter(removed_at=None)
    return sorted(students, key=lambda student: student.place_in_list)


def work_of(assignments: Sequence[Assignment], students: Sequence[Student]) -> list[Work]:
    """Return the work of each student on each of these assignments that is meant for them."""
    if not assignments or not students:
        return []
    prefetch_related_objects(assignments, "levels")
    records = _Records(assignments, students)
    return [
        records.work(assignment, student)
        for assignment in assignments
        for student in students
        if student.classroom_id == assignment.classroom_id
        and (assignment.for_everyone or (assignment.pk, student.pk) in records.chosen)
    ]


def levels_with_shared_starts(assignment: Assignment, works: Sequence[Work]) -> dict[Level, int]:
    """Return how many different starts were dealt, for each level that had too few."""
    columns = zip(*(work.cells for work in works), strict=True) if assignment.own_starts else ()
    dealt = {cells[0].assigned: len({cell.level for cell in cells}) for cells in columns}
    return {level: count for level, count in dealt.items() if level and count < len(works)}


def work_or_404(assignment: Assignment, student: Student) -> Work:
    for work in work_of([assignment], [student]):
        return work
    raise Http404


class _Records:
    def __init__(self, assignments: Sequence[Assignment], students: Sequence[Student]) -> None:
        ours = Q(
            assignment__in=[assignment.pk for assignment in assignments],
            student__in=[student.pk for student in students],
        )
        self.chosen: set[tuple[int, int]] = set()
        if any(not assignment.for_everyone for assignment in assignments):
            chosen = Assignment.chosen.through.objects.filter(ours)
            self.chosen = set(chosen.values_list("assignment", "student"))
        self.due: dict[tuple[int, int], datetime] = {}
        if any(assignment.due_at for assignment in assignments):
            extensions = Extension.objects.filter(ours)
            self.due = {(e.assignment_id, e.student_id): e.due_at for e in extensions}
        self.submissions = defaultdict(list)
        if any(assignment.is_program for assignment in assignments):
            for sent in Submission.objects.filter(ours).defer("text").order_by("created_at"):
                self.submissions[sent.assignment_id, sent.student_id].append(sent)
        self.levels = {assignment.pk: list(assignment.levels.all()) for assignment in assignments}
        played = Q(level__in={level.pk for levels in self.levels.values() for level in levels})
        self.own: dict[tuple[int, int, str], Level] = {}
        if any(assignment.own_starts for assignment in assignments):
            own = OwnStart.objects.filter(ours, assignment__own_starts=True)
            self.own = {
                (start.assignment_id, start.student_id, start.assigned_id): start.level
                for start in own.select_related("level")
            }
            played |= Q(level__in=own.values("level"))
        users = [student.user_id for student in students]
        attempts = Attempt.objects.filter(played, player__user__in=users, practice=False, seq__gt=0)
        self.attempts: dict[tuple[int, str], list[Attempt]] = defaultdict(list)
        for attempt in attempts.annotate(user_id=F("player__user")).order_by("created_at"):
            self.attempts[attempt.user_id, attempt.level_id].append(attempt)

    def work(self, assignment: Assignment, student: Student) -> Work:
        key = assignment.pk, student.pk
        # An extension only ever gives more time, even if the class is later given more still.
        due_at = assignment.due_at and max(assignment.due_at, self.due.get(key, assignment.due_at))
        if assignment.is_program:
            cell = Cell(assignment, due_at, submissions=self.submissions[key])
            return Work(assignment, student, due_at, [cell])
        cells = []
        for assigned in self.levels[assignment.pk]:
            level = self.own.get((*key, assigned.pk), assigned)
            played = self.attempts[student.user_id, level.pk]
            for attempt in played:
                attempt.level = level
            ours = [attempt for attempt in played if _belongs(attempt, assignment, student)]
            cells.append(Cell(assignment, due_at, assigned, level, ours))
        return Work(assignment, student, due_at, cells)


def _belongs(attempt: Attempt, assignment: Assignment, student: Student) -> bool:
    """Say whether an attempt is the class's work, and not the student's own play."""
    ends = filter(None, (assignment.classroom.archived_at, student.removed_at))
    if not assignment.is_open or any(attempt.active_at > end for end in ends):
        return False
    if attempt.active_at >= max(assignment.opens_at, assignment.created_at, student.joined_at):
        return True
    return assignment.earlier_count and attempt.solved

"""Makes one student of two who are the same person, keeping the work and IDs of both."""

from collections.abc import Callable

from django.db import transaction
from django.utils import translation
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.classrooms import access, audit, races
from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.grades import marks, overrides
from puzzles.classrooms.grades.progress import Cell, work_of
from puzzles.classrooms.models import (
    Assignment,
    Classroom,
    EarlierTerms,
    Extension,
    OwnStart,
    Student,
)
from puzzles.guards.refusals import RefusedError
from puzzles.levels.models import Level
from puzzles.play.guests import hold_play, merge_players
from puzzles.play.players import player_of

from . import absences, identifiers, managed

# By the id of an assignment, and an item.
Cells = dict[tuple[int, str], Cell]

# Other apps add their reasons not to merge the second student into the first, as words or "".
refusal_rules: list[Callable[[Student, Student], str]] = []


def why_not_merge(kept: Student, other: Student) -> str:
    return next(filter(None, (rule(kept, other) for rule in refusal_rules)), "")


def was_merged_away(user: User, classroom: Classroom) -> bool:
    """Say whether this account's place in the class went to another of the same child's."""
    if classroom.students.filter(user=user).exists():
        return False
    return classroom.students.filter(merged_accounts=user, removed_at=None).exists()


def absorbs_account(other: Student, teacher: User) -> bool:
    """Say whether the account goes too. One that is a student's own, or used elsewhere, stays."""
    is_ours = access.manageable(teacher, Student.objects.filter(pk=other.pk)).exists()
    elsewhere = Student.objects.filter(user=other.user_id).exclude(pk=other.pk)
    return is_ours and not elsewhere.exists()


@transaction.atomic
def merge(kept: Student, other: Student, teacher: User) -> None:
    """`other` leaves the class. `kept` gets the better mark, unless a teacher has set one."""
    classroom = kept.classroom
    classroom.lock()
    both = classroom.students.filter(pk__in=[kept.pk, other.pk])
    found = both.select_related("user").in_bulk()
    if len(found) != 2:
        raise RefusedError(409, "cannot_merge", _("Choose two different students of this class."))
    kept, other = found[kept.pk], found[other.pk]
    if reason := why_not_merge(kept, other):
        raise RefusedError(409, "cannot_merge", reason)
    audit.record(classroom, teacher, audit.Action.MERGE, [kept.user, other.user])
    absorbing = absorbs_account(other, teacher)
    # Players before students, which is the order in which a solve takes its locks.
    if absorbing:
        hold_play(player_of(other.user))
    player_of(kept.user).lock()
    marks.lock(both)
    kept_cells, other_cells = _cells_of(kept), _cells_of(other)
    kept.absences = absences.of_both(kept, other)
    if absorbing:
        merge_players(player_of(other.user), player_of(kept.user))
        Level.objects.filter(author=other.user).update(author=kept.user)
        _take_own_starts(kept, other, kept_cells, other_cells)
        if kept.moved_in_at or other.moved_in_at:
            kept.moved_in_at = min(kept.came_at, other.came_at)
        kept.joined_at = min(kept.joined_at, other.joined_at)
    else:
        races.hand_over(other, kept)
    _take_assignments(kept, other)
    _take_overrides(kept, other)
    identifiers.absorb(kept, other)
    if kept.removed_at:
        kept.removed_at = other.removed_at and max(kept.removed_at, other.removed_at)
    kept.save()
    kept.merged_accounts.add(*other.merged_accounts.all())
    if absorbing:
        other.user.delete()
    else:
        kept.merged_accounts.add(other.user)
        other.delete()
        managed.pass_on(classroom.managed_accounts.filter(user=other.user_id), classroom)
    assignments.sync_class(classroom, [kept])
    _make_up_lost_marks(kept, [*kept_cells.values(), *other_cells.values()], teacher)


def _cells_of(student: Student) -> Cells:
    set_work = list(student.classroom.assignments.all())
    cells = (cell for work in work_of(set_work, [student]) for cell in work.cells)
    return {(cell.assignment.pk, cell.item): cell for cell in cells}


def _take_own_starts(kept: Student, other: Student, kept_cells: Cells, other_cells: Cells) -> None:
    """A student has one start for a level, so keep the one on which more was done."""
    for start in OwnStart.objects.filter(student=other):
        key = start.assignment_id, start.assigned_id
        if _progress(other_cells.get(key)) > _progress(kept_cells.get(key)):
            OwnStart.objects.update_or_create(
                assignment_id=start.assignment_id,
                assigned_id=start.assigned_id,
                student=kept,
                defaults={"level_id": start.level_id},
            )


def _progress(cell: Cell | None) -> tuple[bool, ...]:
    if cell is None:
        return ()
    earned = cell.met_at is not None
    return earned, earned and not cell.is_past_due, cell.is_begun


def _take_assignments(kept: Student, other: Student) -> None:
    other.submissions.update(student=kept)
    for assignment in Assignment.objects.filter(chosen=other):
        assignment.chosen.add(kept)
    for terms in EarlierTerms.objects.filter(assignment__classroom=kept.classroom_id):
        if terms.students and other.pk in terms.students:
            terms.students = sorted({kept.pk, *terms.students} - {other.pk})
            terms.save(update_fields=["students"])
    for extension in Extension.objects.filter(student=other).select_related("assignment"):
        as_long = {"assignment": extension.assignment, "due_at__gte": extension.due_at}
        if not Extension.objects.filter(student=kept, **as_long).exists():
            assignments.extend(extension.assignment, kept, extension.due_at)


def _take_overrides(kept: Student, other: Student) -> None:
    ours = {(one.assignment_id, one.item): one for one in kept.overrides.all()}
    for theirs in other.overrides.all():
        override = ours.get((theirs.assignment_id, theirs.item))
        if override is None:
            override = theirs
            override.student = kept
        else:
            override.comment = _joined(override.comment, theirs.comment)
            if theirs.done is not None and not override.done:
                override.done = theirs.done
                override.late = theirs.late
                override.earned_at = theirs.earned_at
        override.save()


def _make_up_lost_marks(kept: Student, before: list[Cell], teacher: User) -> None:
    """Play that stays with another account cannot be moved, so its point is the teacher's word."""
    after = _cells_of(kept)
    with translation.override(kept.classroom.language):
        carried_over = _("Carried over when two students were merged.")
    # Where both are carried over, the one that was on time is written last.
    for cell in sorted(before, key=lambda cell: not cell.is_past_due):
        merged = after.get((cell.assignment.pk, cell.item))
        if not cell.done or merged is None or merged.is_overridden:
            continue
        if not merged.done or (merged.is_past_due and not cell.is_past_due):
            comment = _joined(merged.override.comment if merged.override else "", carried_over)
            overrides.set_override(
                merged, teacher, True, comment, late=cell.is_past_due, earned_at=cell.earned_at
            )


def _joined(first: str, second: str) -> str:
    return "\n".join(dict.fromkeys(filter(None, (first, second))))

"""Saving assignments, and keeping grants, own starts and marks in step with them."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.db import transaction
from django.http import Http404

from puzzles.classrooms import limits
from puzzles.classrooms.grades import changes, columns, marks, terms
from puzzles.classrooms.grades.progress import work_of
from puzzles.classrooms.models import AssignedLevel, Assignment, Classroom, Student
from puzzles.levels.models import Level, Tier
from puzzles.play.models import Grant

from . import own_starts


def save(
    assignment: Assignment,
    levels: Sequence[Level],
    chosen: Iterable[int] = (),
    confirmed: str | None = None,
) -> None:
    """`chosen` holds the ids of the students that it is for, unless it is for everyone.

    Earned marks outlast stricter terms, but go with a level or a student that is taken out. Given
    `confirmed`, that raises `UnconfirmedError` unless it is the fingerprint of those losses.
    """
    for level in levels if assignment.own_starts else ():
        # The search can take seconds, which on SQLite would hold up every move if done under lock.
        own_starts.pool(assignment, level)
    with transaction.atomic():
        assignment.classroom.lock()
        students = marks.lock(assignment.classroom.students.all())
        is_edit = not assignment._state.adding
        terms_before = _stored_terms(assignment) if is_edit else None
        work_before = changes.everyones_work(assignment.pk) if is_edit else []
        if not Assignment.objects.filter(pk=assignment.pk, title=assignment.title).exists():
            assignment.heading = columns.free_heading(assignment)
        assignment.save()
        limits.ASSIGNMENTS.check(assignment.classroom.assignments.count())
        assignment.levels.set(levels)
        assignment.chosen.set(chosen)
        _sync(assignment)
        if terms_before and terms_before != _stored_terms(assignment):
            terms.retire(assignment, terms_before)
        marks.refresh(Assignment.objects.filter(pk=assignment.pk), students)
        if work_before and confirmed is not None:
            losses = changes.losses_between(work_before, changes.everyones_work(assignment.pk))
            changes.check_confirmed(losses, confirmed)


@transaction.atomic
def reschedule(assignment: Assignment, opens_at: datetime, due_at: datetime | None) -> None:
    assignment.classroom.lock()
    students = marks.lock(assignment.classroom.students.all())
    terms.retire(assignment, _stored_terms(assignment))
    assignment.opens_at, assignment.due_at = opens_at, due_at
    assignment.save(update_fields=["opens_at", "due_at"])
    _sync(assignment)
    marks.refresh(Assignment.objects.filter(pk=assignment.pk), students)


def _stored_terms(assignment: Assignment) -> terms.Terms:
    stored = Assignment.objects.filter(pk=assignment.pk).first()
    if stored is None:
        # Another teacher has just deleted it, and saving would bring it back empty.
        raise Http404
    return terms.current([stored])[stored.pk]


@transaction.atomic
def delete(assignment: Assignment) -> None:
    assignment.classroom.lock()
    marks.lock(assignment.classroom.students.all())
    Grant.objects.filter(source=assignment.grant_source).delete()
    assignment.delete()


@transaction.atomic
def extend(
    assignment: Assignment, student: Student, due_at: datetime | None, confirmed: str | None = None
) -> None:
    """Give one student a due time of their own, or with None take it away.

    `confirmed` is as for `save`, since less time can make finished work late.
    """
    before = work_of([assignment], [student])
    if due_at:
        assignment.extensions.update_or_create(student=student, defaults={"due_at": due_at})
    else:
        assignment.extensions.filter(student=student).delete()
    if confirmed is not None:
        losses = changes.losses_between(before, work_of([assignment], [student]))
        changes.check_confirmed(losses, confirmed)


def is_assigned(level: Level) -> bool:
    return AssignedLevel.objects.filter(level=level).exists()


def sync_class(classroom: Classroom, changed: Iterable[Student] | None = None) -> None:
    """Call this, in a transaction, whenever a class's students change. Say who, where known."""
    classroom.lock()
    for assignment in classroom.assignments.prefetch_related("levels"):
        _sync(assignment)
    students = classroom.students.all()
    if changed is not None:
        students = students.filter(pk__in=[student.pk for student in changed])
    marks.refresh(Assignment.objects.filter(classroom=classroom), marks.lock(students))


def open_to_classes(level: Level) -> None:
    """A level that comes to cost points stays free for those who must play it."""
    for classroom in Classroom.objects.filter(assignments__levels=level).distinct():
        with transaction.atomic():
            sync_class(classroom, changed=[])


def _sync(assignment: Assignment) -> None:
    priced = [level for level in assignment.levels.all() if level.tier == Tier.POINTS]
    pool = assignment.classroom.students if assignment.for_everyone else assignment.chosen
    needed = (priced or assignment.own_starts) and not assignment.classroom.archived_at
    students = list(pool.filter(removed_at=None).order_by("pk")) if needed else []
    source, opens_at = assignment.grant_source, assignment.opens_at
    Grant.objects.filter(source=source).delete()
    Grant.objects.bulk_create(
        Grant(user_id=student.user_id, level=level, source=source, opens_at=opens_at)
        for student in students
        for level in priced
    )
    if assignment.own_starts:
        for level in assignment.levels.all():
            own_starts.deal(assignment, level, students)

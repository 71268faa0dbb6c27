"""Students joining, leaving and changing class."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.classrooms import access, limits, races
from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.grades import marks
from puzzles.classrooms.models import Classroom, ManagedAccount, Student
from puzzles.guards.rate_limits import AccountLimit, AddressLimit
from puzzles.guards.refusals import RefusedError

from . import absences, managed
from .archived import refuse_if_archived
from .codes import typed_code

# The account's limit comes first, so that one joker cannot use up the whole school's.
WRONG_CODES = (AccountLimit("join-account", per_minute=6), AddressLimit("join", per_minute=200))
CARRIED_OVER = ("name", "number", "external_id", "identifiers", "joined_at")


def class_with_code(request: HttpRequest, code: str) -> Classroom | None:
    for limit in WRONG_CODES:
        limit.check(request)
    classroom = Classroom.objects.filter(code=typed_code(code), archived_at=None).first()
    if classroom:
        for limit in WRONG_CODES:
            limit.refund(request)
    return classroom


def why_not_join(classroom: Classroom, user: User) -> str:
    if classroom.students.filter(user=user).exclude(removed_at=None).exists():
        return _("You were removed from this class. Ask your teacher to bring you back.")
    if not classroom.joining_open:
        return _("This class is not taking new students now. Ask your teacher.")
    return ""


@transaction.atomic
def join(classroom: Classroom, user: User, name: str) -> Student:
    classroom.lock()
    if reason := why_not_join(classroom, user):
        raise RefusedError(403, "cannot_join", reason)
    student, _created = classroom.students.get_or_create(user=user, defaults={"name": name})
    limits.STUDENTS.check(classroom.students.count())
    assignments.sync_class(classroom, [student])
    return student


@transaction.atomic
def set_removed(classroom: Classroom, students: Sequence[Student], removed: bool) -> None:
    """A removed student's place and work are kept, and so is the right to manage their account."""
    classroom.lock()
    # Removing someone a second time must not move the day on which they left.
    places = classroom.students.filter(pk__in=[s.pk for s in students], removed_at__isnull=removed)
    changed = marks.lock(places)
    if not removed:
        absences.note_return(changed)
    places.update(removed_at=timezone.now() if removed else None)
    assignments.sync_class(classroom, changed)
    races.set_removed(classroom, changed, removed)


@transaction.atomic
def move(students: Sequence[Student], source: Classroom, target: Classroom, stay: bool) -> None:
    """Put students in another class. Unless they `stay`, its teachers take their accounts over."""
    # In one order, so that a move the other way, or a solve, cannot deadlock with this one.
    for classroom in sorted([source, target], key=lambda one: one.pk):
        classroom.lock()
    refuse_if_archived(target)
    users = [student.user_id for student in students]
    marks.lock(Student.objects.filter(classroom__in=[source, target], user__in=users))
    returning = list(target.students.filter(user__in=users).exclude(removed_at=None))
    absences.note_return(returning)
    for student in students:
        details = {name: getattr(student, name) for name in CARRIED_OVER}
        details["moved_in_at"] = timezone.now()
        target.students.update_or_create(
            user_id=student.user_id, defaults={"removed_at": None}, create_defaults=details
        )
    limits.STUDENTS.check(target.students.count())
    assignments.sync_class(target, target.students.filter(user__in=users))
    races.set_removed(target, returning, False)
    if not stay:
        set_removed(source, students, True)
        managed.hand_to(target, _away_from_home(users))


def _away_from_home(users: Sequence[int]) -> QuerySet[ManagedAccount]:
    """A child who changes clubs is still in their own class, which keeps the account."""
    places = access.running_places().filter(user__in=users)
    at_home = places.filter(classroom=F("user__managedaccount__home"))
    staying = list(at_home.values_list("user", flat=True))
    return ManagedAccount.objects.filter(user__in=users).exclude(user__in=staying)

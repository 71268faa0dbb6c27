"""A course's teachers, who have its class for as long as the LMS says so."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import get_language

from accounts import made_up
from accounts.models import User
from puzzles.classrooms import audit
from puzzles.classrooms.membership import classes

from .models import Course, Identity, Launch, Registration

# The subject of an account that nobody can use. It owns a class that has no teacher.
STAND_IN = ""
# About a lesson.
JUST_LAUNCHED = timedelta(hours=1)


@transaction.atomic
def account(registration: Registration, subject: str) -> User:
    registration.lock()
    key = {"registration": registration, "subject": subject, "teaches": True}
    if identity := Identity.objects.filter(**key).first():
        return identity.user
    language = get_language()
    user = User.objects.create_user(
        made_up.unused_usernames(language, 1)[0],
        language=language,
        approved_teacher=True,
        is_active=subject != STAND_IN,
    )
    Identity.objects.create(user=user, **key)
    return user


@transaction.atomic
def admit(course: Course, subject: str) -> User:
    classroom = course.classroom
    classroom.lock()
    classroom.refresh_from_db()
    teacher = account(course.registration, subject)
    if not classroom.teachers.filter(pk=teacher.pk).exists():
        classroom.teachers.add(teacher)
        audit.record(classroom, audit.LMS, audit.Action.ADD_TEACHER, [teacher])
    owner = classroom.owner
    if Identity.objects.filter(user=owner, subject=STAND_IN).exists():
        classes.hand_over(classroom, teacher)
        classes.remove_teacher(classroom, owner)
    return teacher


def follow_list(course: Course, listed: Collection[str]) -> None:
    """Take the class, which the caller has locked, from those who are no longer listed."""
    classroom = course.classroom
    classroom.refresh_from_db()
    expected = set(course.listed_teachers) or _earlier_teachers(course)
    unlisted = course.registration.identity_set.filter(
        teaches=True, subject__in=expected - set(listed)
    )
    leaving = list(classroom.teachers.filter(pk__in=unlisted.values("user")))
    classroom.teachers.remove(*leaving)
    if classroom.owner in leaving:
        heir = _heir(course, listed)
        classroom.teachers.add(heir)
        classes.hand_over(classroom, heir)
    if leaving:
        audit.record(classroom, audit.LMS, audit.Action.REMOVE_TEACHER, leaving)
    course.listed_teachers = sorted(listed)
    course.save(update_fields=["listed_teachers"])


def _earlier_teachers(course: Course) -> set[str]:
    """Before the first list, only a launch just now, or a colleague, vouches for a teacher."""
    classroom = course.classroom
    recent = Launch.objects.filter(created_at__gt=timezone.now() - JUST_LAUNCHED)
    # A teacher who is choosing work has no destination.
    here = Q(destination__startswith=classroom.get_absolute_url()) | Q(destination="")
    by_hand = classroom.audit_trail.filter(action=audit.Action.ADD_TEACHER).exclude(actor=None)
    staying = set(recent.filter(here).values_list("user", flat=True))
    staying.update(by_hand.values_list("subject", flat=True))
    ours = course.registration.identity_set.filter(user__in=classroom.teachers.all())
    return {one.subject for one in ours if one.user_id not in staying} - {STAND_IN}


def _heir(course: Course, listed: Collection[str]) -> User:
    """Never an account from outside the LMS, which may be the leaver's own."""
    staying = course.registration.identity_set.filter(user__in=course.classroom.teachers.all())
    staying = staying.order_by("pk")
    identity = staying.filter(subject__in=listed).first() or staying.first()
    return identity.user if identity else account(course.registration, STAND_IN)

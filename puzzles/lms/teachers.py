"""A course's teachers, who have its class for as long as the LMS says so."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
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
    """Before the first list, only a launch just now shows that someone still teaches."""
    recent = Launch.objects.filter(created_at__gt=timezone.now() - JUST_LAUNCHED)
    launching = recent.exclude(user=None).values("user")
    ours = course.registration.identity_set.filter(user__in=course.classroom.teachers.all())
    earlier = ours.exclude(user__in=launching).exclude(subject=STAND_IN)
    return set(earlier.values_list("subject", flat=True))


def _heir(course: Course, listed: Collection[str]) -> User:
    """Never an account from outside the LMS, which may be the leaver's own."""
    staying = course.registration.identity_set.filter(user__in=course.classroom.teachers.all())
    staying = staying.order_by("pk")
    identity = staying.filter(subject__in=listed).first() or staying.first()
    return identity.user if identity else account(course.registration, STAND_IN)

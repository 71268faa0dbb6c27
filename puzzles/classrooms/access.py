"""Who may see or do what in a class. To anyone else, a class does not exist."""

from django.conf import settings
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.guards.refusals import RefusedError
from puzzles.play.modes import Mode

from .models import Classroom, Student


def why_not_teacher(user: User) -> str:
    if user.managed:
        return _("A student account made by a teacher cannot teach a class.")
    if settings.HANOI_TEACHERS_NEED_APPROVAL and not (user.approved_teacher or user.is_staff):
        return _("On this site, an admin has to approve each teacher first.")
    return ""


def taught_or_404(user: User, classroom_id: int) -> Classroom:
    return get_object_or_404(user.classes_taught, pk=classroom_id)


def check_owner(user: User, classroom: Classroom) -> None:
    if classroom.owner_id != user.pk:
        raise RefusedError(403, "not_owner", _("Only the class's owner can do that."))


def enrolments(user_id: int) -> QuerySet[Student]:
    """Return the user's places in classes that are running."""
    current = Student.objects.filter(user=user_id, removed_at=None, classroom__archived_at=None)
    return current.select_related("classroom", "user__player")


def mode_rule(user: User) -> Mode:
    """A teacher who joins a simple class to try it must keep the pages that they teach with."""
    settings_of_classes = list(enrolments(user.pk).values_list("classroom__simple_mode", flat=True))
    simple = any(settings_of_classes) and not user.classes_taught.exists()
    return Mode(in_class=bool(settings_of_classes), simple=simple)


def manageable(teacher: User, students: QuerySet[Student]) -> QuerySet[Student]:
    """Keep the students whose accounts this teacher may reset: never a self-registered one.

    Joining a class gives its teachers no such right, or anyone could take a child's account by
    getting them to type a code.
    """
    return students.filter(user__managed=True, user__managedaccount__home__teachers=teacher)

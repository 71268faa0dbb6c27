"""Who may see or do what in a class. To anyone else, a class does not exist."""

from collections import defaultdict
from collections.abc import Sequence

from django.conf import settings
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.guards.page_memory import once_per_page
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


def running_places() -> QuerySet[Student]:
    return Student.objects.filter(removed_at=None, classroom__archived_at=None)


def enrolments(user_id: int) -> QuerySet[Student]:
    """Return the user's places in classes that are running."""
    return running_places().filter(user=user_id).select_related("classroom", "user__player")


def place_or_404(user: User, classroom_id: int) -> Student:
    """Someone who was in the class is told why its pages have gone."""
    if place := enrolments(user.pk).filter(classroom=classroom_id).first():
        return place
    former = get_object_or_404(user.enrolments, classroom=classroom_id)
    if former.removed_at:
        raise RefusedError(404, "not_found", _("You are no longer in this class."))
    raise RefusedError(404, "not_found", _("This class has ended. Ask your teacher."))


def running_classes_of(students: Sequence[Student], teacher: User) -> dict[int, str]:
    """Say where each student is now, by their id. Only the teacher's own classes are named."""
    if not students:
        return {}
    taught = set(teacher.classes_taught.values_list("pk", flat=True))
    users = [student.user_id for student in students]
    places = running_places().filter(user__in=users)
    names: dict[int, list[str]] = defaultdict(list)
    for place in places.select_related("classroom").order_by("pk"):
        is_taught = place.classroom_id in taught
        name = place.classroom.name if is_taught else _("another teacher's class")
        names[place.user_id].append(name)
    return {one.pk: ", ".join(names[one.user_id]) for one in students if one.user_id in names}


@once_per_page
def all_places(user_id: int) -> list[Student]:
    """Return every place that the user has had in a class, in the order of joining."""
    places = Student.objects.filter(user_id=user_id).select_related("classroom")
    return sorted(places, key=lambda place: place.came_at)


def current_places(user_id: int | None) -> list[Student]:
    """As `enrolments`, but read once for all the parts of a page."""
    places = all_places(user_id) if user_id else []
    return [place for place in places if not (place.removed_at or place.classroom.archived_at)]


def mode_rule(user: User) -> Mode:
    """A teacher who joins a simple class to try it must keep the pages that they teach with."""
    places = current_places(user.pk)
    simple = any(place.classroom.simple_mode for place in places)
    if simple and not user.managed:
        simple = not user.classes_taught.exists()
    return Mode(in_class=bool(places), simple=simple)


def manageable(teacher: User, students: QuerySet[Student]) -> QuerySet[Student]:
    """Keep the students whose accounts this teacher may reset: never a self-registered one.

    Joining a class gives its teachers no such right, or anyone could take a child's account by
    getting them to type a code. An account that an LMS has put in another teacher's class is
    nobody's to reset.
    """
    shared = Student.objects.filter(classroom__in_lms=True).exclude(classroom__teachers=teacher)
    ours = students.filter(user__managed=True, user__managedaccount__home__teachers=teacher)
    return ours.exclude(user__in=shared.values("user"))


def can_be_signed_out(teacher: User, students: QuerySet[Student]) -> QuerySet[Student]:
    """Of a teacher's own students. It gives no way in, so any teacher of an LMS's course may."""
    ours = manageable(teacher, students).values("pk")
    return students.filter(Q(pk__in=ours) | Q(user__managed=True, classroom__in_lms=True))

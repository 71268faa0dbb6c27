from collections.abc import Iterator
from typing import Any

from accounts.export import export_user
from accounts.models import User
from puzzles.play.export import with_steps
from puzzles.play.models import Attempt

from . import access
from .coursework import practice
from .grades.progress import work_of
from .models import Extension, Student

MARK_FIELDS = ("assignment__title", "item", "moves", "extra_moves", "assisted", "met_at")
OVERRIDE_FIELDS = ("assignment__title", "item", "done", "comment", "set_at")
VERSION_FIELDS = ("item", "source", "passed", "created_at")


def export_classes(user: User) -> dict[str, Any]:
    return {
        "classes_taught": list(user.classes_taught.values("name", "created_at", "archived_at")),
        "classes_attended": map(_place, user.enrolments.select_related("classroom")),
    }


def export_student(student: Student, teacher: User) -> dict[str, Any]:
    """Everything, for an account that this teacher manages. Otherwise what the class can see."""
    if access.manageable(teacher, Student.objects.filter(pk=student.pk)).exists():
        return export_user(student.user)
    works = work_of(list(student.classroom.assignments.all()), [student])
    cells = [cell for work in works for cell in work.cells]
    attempts = [attempt.pk for cell in cells for attempt in cell.attempts]
    items = sorted({cell.item for cell in cells if not cell.assignment.item_kind.counts_moves})
    return {
        "account": {"username": student.user.username},
        "classes_attended": iter([_place(student)]),
        "attempts": with_steps(Attempt.objects.filter(pk__in=attempts)),
        "programs": (
            version
            for item in items
            for version in practice.versions_of(student, item).values(*VERSION_FIELDS)
        ),
    }


def _place(place: Student) -> dict[str, Any]:
    details = (
        "name",
        "number",
        "external_id",
        "identifiers",
        "joined_at",
        "moved_in_at",
        "removed_at",
        "absences",
    )
    changes = place.classroom.audit_trail.filter(subject=place.user_id)
    extensions = Extension.objects.filter(student=place).order_by("pk")
    return {
        "class": place.classroom.name,
        **{name: getattr(place, name) for name in details},
        "marks": list(place.marks.order_by("pk").values(*MARK_FIELDS)),
        "teachers_marks": list(place.overrides.order_by("pk").values(*OVERRIDE_FIELDS)),
        "extensions": list(extensions.values("assignment__title", "due_at")),
        "changes_by_others": list(changes.values("at", "action", "detail")),
        "submissions": _submissions(place),
    }


def _submissions(place: Student) -> Iterator[Any]:
    """One at a time, since each can be a megabyte."""
    sent = place.submissions.values("assignment__title", "text", "verdict", "created_at")
    for key in place.submissions.order_by("pk").values_list("pk", flat=True):
        yield from sent.filter(pk=key)

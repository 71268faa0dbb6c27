"""Making, changing and ending a class."""

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.classrooms import access, audit, limits
from puzzles.classrooms.coursework import assignments, titles
from puzzles.classrooms.models import Classroom
from puzzles.guards.refusals import RefusedError
from puzzles.play.models import Grant

from . import absences, managed
from .codes import new_join_code


@transaction.atomic
def create(
    owner: User, name: str, time_zone: str, language: str, simple_mode: bool = False
) -> Classroom:
    if reason := access.why_not_teacher(owner):
        raise RefusedError(403, "not_a_teacher", reason)
    limits.CLASSES.check(Classroom.objects.filter(owner=owner).count() + 1)
    classroom = Classroom.objects.create(
        owner=owner,
        name=name,
        time_zone=time_zone,
        language=language,
        simple_mode=simple_mode,
        code=_unused_code(),
    )
    classroom.teachers.add(owner)
    return classroom


@transaction.atomic
def save_settings(classroom: Classroom, changed: list[str]) -> None:
    classroom.save(update_fields=changed)
    inherited = {name: getattr(classroom, name) for name in {"language", "time_zone"} & {*changed}}
    if inherited:
        User.objects.filter(managedaccount__home=classroom).update(**inherited)
    if "language" in changed:
        titles.refresh(classroom.assignments.all())


def change_code(classroom: Classroom) -> None:
    classroom.code = _unused_code()
    classroom.save(update_fields=["code"])


@transaction.atomic
def set_archived(classroom: Classroom, archived: bool) -> None:
    if not archived:
        classroom.lock()
        absences.note_reopening(classroom)
        classroom.delete_after = None
    classroom.archived_at = (classroom.archived_at or timezone.now()) if archived else None
    classroom.save(update_fields=["archived_at", "delete_after"])
    assignments.sync_class(classroom)


def add_teacher(classroom: Classroom, username: str) -> User:
    user = User.objects.named(username).filter(is_active=True).first()
    if user is None:
        raise RefusedError(404, "no_such_user", _why_unknown())
    if reason := access.why_not_teacher(user):
        raise RefusedError(403, "not_a_teacher", reason)
    if classroom.students.filter(user=user, removed_at=None).exists():
        raise RefusedError(409, "is_student", _("That is a student of this class."))
    limits.TEACHERS.check(classroom.teachers.count() + 1)
    classroom.teachers.add(user)
    return user


def _why_unknown() -> str:
    if settings.HANOI_SIGNUP == "open":
        return _("Nobody has that username. Ask them to sign up.")
    return _("Nobody has that username. Ask them for theirs, or ask an admin for an account.")


def remove_teacher(classroom: Classroom, teacher: User) -> None:
    if teacher.pk == classroom.owner_id:
        raise RefusedError(409, "is_owner", _("Make another teacher the owner first."))
    classroom.teachers.remove(teacher)


def hand_over(classroom: Classroom, teacher: User) -> None:
    classroom.owner = teacher
    classroom.save(update_fields=["owner"])


@transaction.atomic
def delete(classroom: Classroom) -> None:
    """A managed account moves to another of its classes, or goes too: none is left unmanaged."""
    classroom.lock()
    managed.pass_on(classroom.managed_accounts.all(), classroom)
    User.objects.filter(managedaccount__home=classroom).delete()
    Grant.objects.filter(source__in=[a.grant_source for a in classroom.assignments.all()]).delete()
    classroom.delete()


def give_up_classes(owner: User) -> None:
    """Before a user is deleted, each class of theirs passes to a co-teacher or is deleted."""
    for classroom in Classroom.objects.filter(owner=owner):
        if heir := classroom.teachers.exclude(pk=owner.pk).order_by("-is_active", "pk").first():
            hand_over(classroom, heir)
            audit.record(classroom, audit.SITE, audit.Action.HAND_OVER, [heir])
        else:
            delete(classroom)
    for classroom in owner.classes_taught.all():
        audit.record(classroom, audit.SITE, audit.Action.REMOVE_TEACHER, [owner])
    # Of several users deleted together, none may inherit from another.
    owner.classes_taught.clear()


def _unused_code() -> str:
    while Classroom.objects.filter(code=(code := new_join_code())).exists():
        pass
    return code

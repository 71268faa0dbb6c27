"""Records what teachers and admins do to other people's accounts and marks."""

from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from puzzles.guards import event_log

from .models import AuditEntry, Classroom

Action = AuditEntry.Action
LMS, PRUNE, SITE = "LMS", "prune", "hanoi-site"
KEPT_WITHOUT_A_CLASS = timedelta(days=365)


def record(
    classroom: Classroom | None,
    actor: Any,
    action: str,
    subjects: Sequence[User] = (),
    detail: object = "",
) -> None:
    """Write one entry for each subject, or one in all. The actor is a user, or a label above."""
    user = None if actor in (LMS, PRUNE, SITE) else actor
    shared: dict[str, Any] = {"classroom": classroom, "action": action, "detail": str(detail)}
    shared |= {"actor": user, "actor_label": user.username if user else actor}
    entries = [AuditEntry(subject=one, subject_label=_label(one), **shared) for one in subjects]
    AuditEntry.objects.bulk_create(entries or [AuditEntry(**shared)], batch_size=200)
    class_id = classroom.pk if classroom else None
    by = user.pk if user else actor
    event_log.note("audit", action=action, by=by, classroom=class_id, people=len(subjects))


def record_in_every_class(actor: Any, action: str, users: Iterable[User], detail: str = "") -> None:
    """For what is done to a whole account."""
    for user in users:
        theirs = Classroom.objects.filter(Q(students__user=user) | Q(teachers=user)).distinct()
        for classroom in theirs or [None]:
            record(classroom, actor, action, [user], detail)


def prune(dry_run: bool) -> int:
    old = AuditEntry.objects.filter(classroom=None, at__lt=timezone.now() - KEPT_WITHOUT_A_CLASS)
    return old.count() if dry_run else old.delete()[0]


def _label(user: User) -> str:
    """A username that a student chose may be their real name."""
    is_made_up = user.managed or not user.has_usable_password()
    return user.username if is_made_up else f"#{user.pk}"

"""The end of a class: by a teacher, by an admin, or by the site's rule for archived ones."""

import logging
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused
from typing import Any

from django.conf import settings
from django.core.mail import send_mail
from django.db import transaction
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from puzzles.classrooms import audit
from puzzles.classrooms.models import Classroom

from . import classes

# Long enough to outlast most school holidays but the summer's.
NOTICE_DAYS = 21

logger = logging.getLogger(__name__)


@transaction.atomic
def archive(classroom: Classroom, actor: Any, archived: bool) -> None:
    if archived != bool(classroom.archived_at):
        audit.record(classroom, actor, audit.Action.ARCHIVE if archived else audit.Action.UNARCHIVE)
    classes.set_archived(classroom, archived)


@transaction.atomic
def delete(classroom: Classroom, actor: Any) -> None:
    audit.record(None, actor, audit.Action.DELETE_CLASS, detail=classroom)
    classes.delete(classroom)


def warn_teachers(dry_run: bool) -> int:
    """A class is deleted no sooner than its notice after this, however long ago it was archived."""
    now, kept = timezone.now(), _kept()
    notice = min(kept, timedelta(days=NOTICE_DAYS))
    near_the_end = _archived_for(kept - notice)
    unwarned = near_the_end.filter(delete_after=None)
    if dry_run:
        return unwarned.count()
    # The site now keeps classes for longer than when these were warned.
    reprieved = Classroom.objects.exclude(delete_after=None).exclude(pk__in=near_the_end)
    reprieved.update(delete_after=None)
    count = 0
    for classroom in list(unwarned):
        classroom.delete_after = now + notice
        # Of several processes, only one sends the mail.
        if unwarned.filter(pk=classroom.pk).update(delete_after=classroom.delete_after):
            count += _mail_warning(classroom)
    return count


def delete_expired(dry_run: bool) -> int:
    expired = _archived_for(_kept()).filter(delete_after__lte=timezone.now())
    if dry_run:
        return expired.count()
    count = 0
    for class_id in list(expired.values_list("pk", flat=True)):
        with transaction.atomic():
            # Asked again under its lock, since a teacher may have just restored it.
            if classroom := expired.select_for_update(no_key=True).filter(pk=class_id).first():
                delete(classroom, audit.PRUNE)
                count += 1
    return count


def forget_warnings() -> None:
    """A class that comes back from a backup gets its notice again."""
    Classroom.objects.exclude(delete_after=None).update(delete_after=None)


def _kept() -> timedelta:
    return timedelta(days=settings.HANOI_KEEP_ARCHIVED_DAYS)


def _archived_for(time: timedelta) -> QuerySet[Classroom]:
    if not settings.HANOI_KEEP_ARCHIVED_DAYS:
        return Classroom.objects.none()
    return Classroom.objects.filter(archived_at__lte=timezone.now() - time)


def _mail_warning(classroom: Classroom) -> bool:
    """Teachers also see it on the site. If no mail can go for now, the next sweep tries again."""
    any_sent = any_put_off = False
    for teacher in classroom.teachers.exclude(email="") if settings.EMAIL_HOST else ():
        assert settings.SITE_URL
        context = {"classroom": classroom, "site": settings.SITE_URL.geturl().rstrip("/")}
        with translation.override(teacher.language or classroom.language):
            subject = _("An archived class will be deleted")
            text = render_to_string("classrooms/deletion_warning.txt", context)
        try:
            send_mail(subject, text, None, [teacher.email])
            any_sent = True
        except OSError as error:
            logger.warning("User %s's warning was not mailed: %s", teacher.pk, type(error).__name__)
            any_put_off |= not _is_refused_for_good(error)
    if any_put_off and not any_sent:
        Classroom.objects.filter(pk=classroom.pk).update(delete_after=None)
        return False
    return True


def _is_refused_for_good(error: OSError) -> bool:
    """A code from 400 to 499 means "try later", which many servers say to a new sender."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _words in error.recipients.values())
    return isinstance(error, SMTPDataError) and error.smtp_code >= 500

"""What a verified launch does: it finds or makes the class, the account and the assignment."""

import hashlib
import secrets
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.classrooms.coursework import homework
from puzzles.guards.refusals import RefusedError

from . import courses, links, rosters, scores, teachers
from .claims import Message
from .models import Course, Launch, Registration
from .verifying import refusal

# A framed page's button works for a lesson's length.
TICKET_LASTS = timedelta(hours=1)


def accept(registration: Registration, message: Message, state: str) -> tuple[Launch, str]:
    """Return the launch and its ticket."""
    ticket = secrets.token_urlsafe(32)
    try:
        with transaction.atomic():
            launch = Launch.objects.create(
                state=state, ticket=_digest(ticket), registration=registration
            )
    except IntegrityError:
        raise refusal("replayed") from None
    is_picking = message.kind == "LtiDeepLinkingRequest"
    _check(message, is_picking)
    course = courses.find_or_make(registration, message)
    if message.teaches:
        launch.user = teachers.admit(course, message.subject)
    elif is_picking:
        launch.user = teachers.account(registration, message.subject)
    else:
        launch.user = courses.admit_student(course, message)
    if message.may_pick:
        launch.user.name_teacher(message.full_name)
    if not launch.user.is_active:
        raise RefusedError(403, "inactive", _("This account is currently inactive."))
    try:
        if is_picking and message.picking:
            launch.picking = message.picking.model_dump()
        else:
            launch.destination = _destination(course, message, launch.user)
        launch.save()
    finally:
        if message.teaches:
            # Only now, since the reader of the list looks at who has just launched.
            rosters.ask_for(course)
    return launch, ticket


def with_ticket(ticket: str) -> Launch:
    return _recent(ticket=_digest(ticket))


def with_state(state: str) -> Launch:
    return _recent(state=state)


def _recent(**key: str) -> Launch:
    recent = Launch.objects.filter(created_at__gt=timezone.now() - TICKET_LASTS, **key)
    launch = recent.filter(user__is_active=True, registration__is_active=True).first()
    if launch is None:
        raise refusal("expired")
    return launch


def _check(message: Message, is_picking: bool) -> None:
    if (message.picking if is_picking else message.link) is None:
        raise refusal("malformed", "deep_linking_settings" if is_picking else "resource_link")
    if message.context is None:
        raise RefusedError(400, "no_course", _("Open this from inside a course."))
    if is_picking and not message.may_pick:
        raise RefusedError(403, "not_a_teacher", _("Only a teacher can choose work."))
    if not (is_picking or message.teaches or message.studies):
        words = _("Only the course's teachers and students can open this.")
        raise RefusedError(403, "not_in_course", words)


def _destination(course: Course, message: Message, user: User) -> str:
    link = None if course.classroom.archived_at else links.follow(course, message)
    if link is None:
        return course.classroom.get_absolute_url()
    if message.studies:
        scores.catch_up(link, course.classroom.students.filter(user=user))
    return homework.address_of(link.assignment, user)


def _digest(ticket: str) -> str:
    return hashlib.sha256(ticket.encode(errors="replace")).hexdigest()

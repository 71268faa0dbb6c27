"""Fills a class from its course's list, in the background."""

from collections.abc import Sequence
from datetime import timedelta
from urllib.parse import urljoin

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from pydantic import ValidationError

from puzzles.classrooms import audit, limits
from puzzles.classrooms.membership import enrolment
from puzzles.classrooms.models import Classroom
from puzzles.guards import addresses, event_log
from puzzles.guards.refusals import RefusedError

from . import courses, sending, services, teachers, waking
from .claims import ROSTER_SCOPE, Person, RosterPage
from .models import Course, Member
from .services import ServiceError

ACCEPT = {"Accept": "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}
# The largest class, at ten to a page.
MOST_PAGES = limits.STUDENTS.most // 10
# After this, another process takes over from one that has died.
CLAIM = timedelta(minutes=3)
MOST_TRIES = 8
# Long enough for a weekly lesson.
UNLISTED_KEPT = timedelta(days=8)


def ask_for(course: Course) -> None:
    ours = Course.objects.filter(pk=course.pk, roster_due_at=None).exclude(roster_url="")
    if ours.update(roster_due_at=timezone.now(), roster_tries=0):
        waking.after_commit()


def waiting() -> QuerySet[Course]:
    return Course.objects.filter(roster_due_at__isnull=False, registration__is_active=True)


def read_next() -> bool:
    """Read one list that is due, and say whether there was one."""
    now = timezone.now()
    course = waiting().filter(roster_due_at__lte=now).order_by("roster_due_at").first()
    if course is None:
        return False
    row = Course.objects.filter(pk=course.pk)
    if not row.filter(roster_due_at=course.roster_due_at).update(roster_due_at=now + CLAIM):
        return True
    try:
        _bring_in_line(course, _everyone(course))
    except ServiceError as error:
        tries, again_at = course.roster_tries + 1, None
        if error.problem in services.PASSING and tries < MOST_TRIES:
            again_at = timezone.now() + sending.backoff(tries)
        row.update(roster_due_at=again_at, roster_tries=tries, roster_problem=error.problem)
        event_log.note("lms-import-failed", classroom=course.classroom_id, problem=error.problem)
    else:
        row.update(roster_due_at=None, roster_read_at=now, roster_problem="")
    return True


def _everyone(course: Course) -> list[Person]:
    """All of the pages, or none: half a list would look like half a class leaving."""
    people: list[Person] = []
    address = course.roster_url
    for _page in range(MOST_PAGES):
        reply = services.call(course.registration, ROSTER_SCOPE, "GET", address, headers=ACCEPT)
        try:
            page = RosterPage.model_validate_json(reply.content)
        except ValidationError:
            break
        people += page.members
        # The standard puts it in a header, and some platforms in the body.
        following = reply.links.get("next", {}).get("url") or page.next
        if not following:
            return people
        address = urljoin(address, following)
        if addresses.origin(address) != addresses.origin(course.roster_url):
            break
    raise ServiceError("unreadable")


def _bring_in_line(course: Course, people: Sequence[Person]) -> None:
    learners = [person for person in people if person.studies and person.is_active]
    try:
        with transaction.atomic():
            running = Classroom.objects.filter(pk=course.classroom_id, archived_at=None)
            if not running.select_for_update(no_key=True).exists():
                return
            listed = [member.pk for member in courses.enrol(course, learners)]
            course.members.filter(pk__in=listed).update(was_listed=True)
            # A list without even a teacher is the LMS's fault, not an empty course.
            dropped = _drop(course, listed, people) if people else 0
            if teaching := {one.subject for one in people if one.teaches and one.is_active}:
                teachers.follow_list(course, teaching)
    except RefusedError:
        raise ServiceError("too_many") from None
    event_log.note("lms-import", classroom=course.classroom_id, listed=len(listed), dropped=dropped)


def _drop(course: Course, listed: list[int], people: Sequence[Person]) -> int:
    """Their work is kept, and they come back if the LMS lists them again."""
    inactive = {person.subject for person in people if not person.is_active}
    others = course.members.filter(student__removed_at=None).exclude(pk__in=listed)
    others = others.select_related("student__user")
    gone = [member for member in others if member.subject in inactive or _is_missed(member)]
    if not gone:
        return 0
    enrolment.set_removed(course.classroom, [member.student for member in gone], True)
    for member in gone:
        member.student.refresh_from_db()
        member.dropped_at = member.student.removed_at
        member.save(update_fields=["dropped_at"])
    users = [member.student.user for member in gone]
    audit.record(course.classroom, audit.LMS, audit.Action.REMOVE, users)
    return len(gone)


def _is_missed(member: Member) -> bool:
    """Someone who came and left between two readings was never on the list."""
    if member.was_listed:
        return True
    student, user = member.student, member.student.user
    seen = [member.launched_at, *(back for _left, back in student.times_away)]
    # Without a card, a sign-in is a launch, and may be from another course.
    if user.last_login and user.has_usable_password():
        seen.append(user.last_login)
    return not member.is_test_student and max(seen) < timezone.now() - UNLISTED_KEPT


def problem_in_words(course: Course) -> str:
    if course.roster_problem in ("down", "throttled") and course.roster_due_at is None:
        return _("The LMS did not answer, and the site has stopped trying.")
    return str(services.PROBLEMS.get(course.roster_problem, ""))

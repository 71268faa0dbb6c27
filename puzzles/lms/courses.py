"""The class that stands for a course, and the accounts of its students."""

from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone, translation
from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from puzzles.classrooms import audit, limits
from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.membership import classes, enrolment, managed
from puzzles.classrooms.models import LONGEST_TITLE, Classroom, Student
from puzzles.classrooms.roster import MAX_NAME_LENGTH
from puzzles.guards.refusals import RefusedError

from . import teachers
from .claims import TEST_ROLE, Message, Person
from .models import Course, Identity, Member, Registration


def find_or_make(registration: Registration, message: Message) -> Course:
    assert message.context
    same = Course.objects.filter(registration=registration, context_id=message.context.id)
    course = same.first()
    if course is None:
        with transaction.atomic():
            registration.lock()
            course = same.first() or _make(registration, message)
    roster_url = message.roster.context_memberships_url if message.roster else ""
    if roster_url and roster_url != course.roster_url:
        course.roster_url = roster_url
        course.save(update_fields=["roster_url"])
    # An LMS may give each student the title in their own language.
    if message.teaches:
        _follow_title(course, message.context.title)
    return course


@transaction.atomic
def admit_student(course: Course, message: Message) -> User:
    course.classroom.lock()
    course.classroom.refresh_from_db()
    language = get_language()
    # An LMS has one Japanese, and a class may read it in kana.
    if course.classroom.language.startswith(language):
        translation.activate(course.classroom.language)
    if course.classroom.archived_at:
        raise RefusedError(403, "archived", _("This class has ended. Ask your teacher."))
    member = enrol(course, [message])[0]
    member.launched_at = timezone.now()
    member.save(update_fields=["launched_at"])
    student = member.student
    if student.removed_at:
        raise RefusedError(
            403, "cannot_join", enrolment.why_not_join(course.classroom, student.user)
        )
    if message.language.startswith(language):
        _take_language(student.user)
    return student.user


def enrol(course: Course, people: Sequence[Person]) -> list[Member]:
    """Make sure that these are in the class, which the caller has locked."""
    ours = course.members.filter(subject__in=[person.subject for person in people])
    known = set(ours.values_list("subject", flat=True))
    by_subject = {person.subject: person for person in people}
    if new := [person for subject, person in by_subject.items() if subject not in known]:
        _add(course, new)
    dropped = ours.filter(dropped_at=F("student__removed_at"))
    if returning := [member.student for member in dropped]:
        enrolment.set_removed(course.classroom, returning, False)
        users = [student.user for student in returning]
        audit.record(course.classroom, audit.LMS, audit.Action.RESTORE, users)
    members = list(ours.select_related("student__user"))
    for member in members:
        _follow_name(member, by_subject[member.subject])
    return members


def members_among(students: Sequence[Student]) -> set[int]:
    return set(Member.objects.filter(student__in=students).values_list("student", flat=True))


def _make(registration: Registration, message: Message) -> Course:
    assert message.context
    subject = message.subject if message.teaches else teachers.STAND_IN
    owner = teachers.account(registration, subject)
    title = message.context.title or message.context.label or message.context.id
    name = _as_class_name(title)
    classroom = classes.create(owner, name, settings.TIME_ZONE, get_language())
    classroom.in_lms = True
    # The LMS says who is in it.
    classroom.joining_open = False
    classroom.save(update_fields=["in_lms", "joining_open"])
    return Course.objects.create(
        registration=registration, context_id=message.context.id, classroom=classroom, title=name
    )


def _as_class_name(title: str) -> str:
    return Truncator(title).chars(LONGEST_TITLE)[:LONGEST_TITLE]


def _follow_title(course: Course, title: str) -> None:
    """A name that a teacher has typed stands."""
    name = _as_class_name(title)
    if not name or name == course.title:
        return
    with transaction.atomic():
        Classroom.objects.filter(pk=course.classroom_id, name=course.title).update(name=name)
        course.title = name
        course.save(update_fields=["title"])


def _add(course: Course, people: Sequence[Person]) -> None:
    classroom, registration = course.classroom, course.registration
    registration.lock()
    identities = registration.identity_set.filter(teaches=False)
    known = identities.filter(subject__in=[person.subject for person in people])
    user_ids = dict(known.values_list("subject", "user"))
    students, cards = {}, {}
    for person in people:
        name = person.full_name[:MAX_NAME_LENGTH]
        if user_id := user_ids.get(person.subject):
            place, _made = classroom.students.get_or_create(
                user_id=user_id, defaults={"name": name}
            )
        else:
            place = Student(classroom=classroom, name=name)
            cards[person.subject] = managed.Card(place, managed.no_secrets())
        students[person.subject] = place
    managed.create_accounts(classroom, list(cards.values()))
    managed.cancel_unmanaged_cards([students[subject] for subject in user_ids])
    limits.STUDENTS.check(classroom.students.count())
    Identity.objects.bulk_create(
        Identity(registration=registration, subject=subject, teaches=False, user=card.student.user)
        for subject, card in cards.items()
    )
    Member.objects.bulk_create(
        Member(
            course=course,
            subject=person.subject,
            student=students[person.subject],
            name=person.full_name[:MAX_NAME_LENGTH],
            is_test_student=TEST_ROLE in person.roles,
        )
        for person in people
    )
    assignments.sync_class(classroom, students.values())
    users = [student.user for student in students.values()]
    audit.record(classroom, audit.LMS, audit.Action.IMPORT, users)


def _follow_name(member: Member, person: Person) -> None:
    """An LMS may send no names, or change one. A name that a teacher has typed stands."""
    student, username = member.student, member.student.user.username
    name = person.full_name[:MAX_NAME_LENGTH] or member.name or username
    if student.name in ("", member.name) and student.name != name:
        student.name = name
        student.save(update_fields=["name"])
    if member.name != name:
        member.name = name
        member.save(update_fields=["name"])


def _take_language(user: User) -> None:
    """A class list made their account, in that class's language. Kana counts as Japanese."""
    language = get_language()
    if not (user.last_login or user.language.startswith(language)):
        user.language = language
        user.save(update_fields=["language"])

"""The assignment that stands for a link. It is made when anyone first follows the link."""

from django.db import transaction
from django.utils import translation
from django.utils.text import Truncator
from django.utils.translation import gettext

from puzzles.classrooms import audit
from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.grades import marks
from puzzles.classrooms.models import LONGEST_TITLE, Assignment

from . import asking, scores
from .claims import SCORE_SCOPE, Message
from .models import Course, Link


@transaction.atomic
def follow(course: Course, message: Message) -> Link | None:
    assert message.link
    course.classroom.lock()
    link = course.links.filter(resource_id=message.link.id).first()
    asked = asking.read(message.custom)
    if asked is None:
        return link
    link = link or Link(course=course, resource_id=message.link.id)
    if (link.asked, link.title) != (asked.custom, message.link.title):
        _assign(link, asked, message.link.title)
    grading = message.grading
    if grading and SCORE_SCOPE in grading.scope and grading.lineitem not in ("", link.line_item):
        # Students before their scores, as in a solve.
        marks.lock(course.classroom.students.all())
        link.line_item = grading.lineitem
        link.save(update_fields=["line_item"])
        # A new column has none of the scores.
        scores.queue_again(link.scores.all(), handed_in=False)
        scores.catch_up(link, course.classroom.students.all())
    return link


def _assign(link: Link, asked: asking.Asked, title: str) -> None:
    classroom = link.course.classroom
    is_edit = bool(link.pk) and link.assignment.kind == asked.kind
    assignment = link.assignment if is_edit else _switch_kind(link, asked.kind)
    if link.asked == asked.custom:
        levels = list(assignment.levels.all())
    else:
        levels = asked.levels
        for name, value in asked.values.items():
            setattr(assignment, name, value)
    if not (is_edit and title and title == link.title):
        with translation.override(classroom.language):
            assignment.title = Truncator(title or asked.title).chars(LONGEST_TITLE)[:LONGEST_TITLE]
        assignment.automatic_title = not title
    chosen = list(assignment.chosen.values_list("pk", flat=True)) if assignment.pk else []
    assignments.save(assignment, levels, chosen)
    if is_edit:
        audit.record(classroom, audit.LMS, audit.Action.EDIT_ASSIGNMENT, detail=assignment)
    link.assignment = assignment
    link.asked = asked.custom
    link.title = title
    link.save()
    scores.catch_up(link, classroom.students.all())


def _switch_kind(link: Link, kind: str) -> Assignment:
    """The old assignment stays in the class with its marks, which count again on a return."""
    classroom = link.course.classroom
    if link.pk:
        link.earlier[link.assignment.kind] = link.assignment_id
        _mark_as_replaced(link.assignment)
    earlier = classroom.assignments.filter(pk=link.earlier.get(kind), kind=kind).first()
    return earlier or Assignment(classroom=classroom, kind=kind)


def _mark_as_replaced(assignment: Assignment) -> None:
    """Students would otherwise see one title twice, and work on the one that earns no grade."""
    with translation.override(assignment.classroom.language):
        pattern = gettext("Replaced: %(title)s")
    assignment.title = (pattern % {"title": assignment.title})[:LONGEST_TITLE]
    assignment.automatic_title = False
    assignment.save(update_fields=["title", "automatic_title"])

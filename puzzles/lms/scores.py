"""Queues scores, in the transaction that changes a mark. Nothing here waits for an LMS."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from puzzles.classrooms.grades import marks
from puzzles.classrooms.grades.progress import Work, work_of
from puzzles.classrooms.models import Assignment, Student

from . import waking
from .models import Link, Member, Score

_BLANK: dict[str, object] = {"given": None, "earned_at": None}


def note(assignments: Sequence[Assignment], students: Sequence[Student]) -> None:
    """Bring these locked students' scores up to date."""
    in_lms = [assignment for assignment in assignments if assignment.classroom.in_lms]
    if not in_lms:
        return
    graded = Link.objects.filter(assignment__in=in_lms).exclude(line_item="")
    links = {link.assignment_id: link for link in graded}
    members = {one.student_id: one for one in Member.objects.filter(student__in=students)}
    ours = Score.objects.filter(link__in=links.values(), member__in=members.values())
    stored = {(score.link_id, score.member_id): score for score in ours}
    linked = [assignment for assignment in in_lms if assignment.pk in links]
    for work in work_of(linked, [student for student in students if student.pk in members]):
        link, member = links[work.assignment.pk], members[work.student.pk]
        score = stored.pop((link.pk, member.pk), None)
        # Untouched work is left blank, not given 0.
        if score is None and work.has_marks:
            Score.objects.create(link=link, member=member, **_figures(work))
            waking.after_commit()
        elif score and not work.has_marks:
            _change(score, _BLANK)
        elif score:
            _change(score, _figures(work))
    # The rest are no longer assigned. Those who have left the class keep the grade that they had.
    present = {members[one.pk].pk for one in students if one.pk in members and not one.removed_at}
    for score in stored.values():
        if score.member_id in present:
            _change(score, _BLANK)


@transaction.atomic
def catch_up(link: Link, students: QuerySet[Student]) -> None:
    """A launch shows that the LMS now lets these students in, so a refusal is worth another try."""
    locked = marks.lock(students)
    note([link.assignment], locked)
    queue_again(link.scores.filter(member__student__in=locked, state=Score.State.REFUSED))


def catch_up_with_openings() -> None:
    now = timezone.now()
    opened = Link.objects.filter(assignment__opens_at__lte=now)
    for link in opened.filter(assignment__opens_at__gt=F("scored_at")):
        catch_up(link, link.course.classroom.students.all())
        Link.objects.filter(pk=link.pk).update(scored_at=now)


def queue_again(scores: QuerySet[Score], **figures: object) -> None:
    """`due_at` is left alone, so that this waits for a try that is under way."""
    afresh = {
        "state": Score.State.WAITING,
        "tries": 0,
        "stamp": None,
        "problem": "",
        "lms_said": "",
    }
    if scores.update(version=F("version") + 1, **afresh, **figures):
        waking.after_commit()


def _change(score: Score, figures: dict[str, Any]) -> None:
    row, earned_at = Score.objects.filter(pk=score.pk), figures["earned_at"]
    if (score.given, score.maximum) != (figures["given"], figures.get("maximum", score.maximum)):
        queue_again(row, **figures)
    elif earned_at and score.earned_at and earned_at < score.earned_at:
        # A score that is waiting keeps its stamp, since a try may have arrived.
        row.update(earned_at=earned_at)
        queue_again(row.filter(state=Score.State.SENT))


def _figures(work: Work) -> dict[str, object]:
    times = (cell.earned_at or cell.met_at for cell in work.cells)
    earned_at = max(filter(None, times), default=None)
    return {"given": work.score, "maximum": work.possible, "earned_at": earned_at}

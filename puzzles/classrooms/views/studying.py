"""A student's side of a class, and the submissions that they and their teachers both see."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _

from puzzles.classrooms.coursework import homework, programs
from puzzles.classrooms.grades import progress, shortfalls
from puzzles.classrooms.models import Classroom, Student, Submission
from puzzles.guards.refusals import Link, RefusedError


def class_page(request: HttpRequest, student: Student) -> HttpResponse:
    works = homework.open_work([student]) + homework.marked_work_not_open(student)
    next_opening = homework.next_opening(student)
    context = {"classroom": student.classroom, "works": works, "next_opening": next_opening}
    return render(request, "classrooms/my_class.html", context)


def assignment_page(request: HttpRequest, student: Student, assignment_id: int) -> HttpResponse:
    assignment = student.classroom.assignments.filter(pk=assignment_id).first()
    if assignment is None:
        message = _("This assignment is not there any more. Your teacher may have deleted it.")
        way_on = Link(str(student.classroom), student.classroom.get_absolute_url())
        raise RefusedError(404, "not_found", message, way_on)
    work = progress.work_or_404(assignment, student)
    if not assignment.is_open and not work.has_marks:
        raise Http404
    return assignment.item_kind.student_page(request, work)


def own_submission(request: HttpRequest, student: Student, submission_id: int) -> HttpResponse:
    return _submission_page(request, get_object_or_404(student.submissions, pk=submission_id))


def any_submission(request: HttpRequest, classroom: Classroom, submission_id: int) -> HttpResponse:
    ours = Submission.objects.filter(student__classroom=classroom)
    submission = get_object_or_404(ours, pk=submission_id)
    return _submission_page(request, submission, projecting="project" in request.GET)


def _submission_page(
    request: HttpRequest, submission: Submission, projecting: bool = False
) -> HttpResponse:
    assignment = submission.assignment
    cells = [
        cell for work in progress.work_of([assignment], [submission.student]) for cell in work.cells
    ]
    met = any(cell.judge.is_met_by(submission) for cell in cells)
    reasons = []
    if not met and submission.extra_moves is not None:
        reasons = shortfalls.of_solve(assignment, submission.moves, submission.extra_moves, False)
    context = {
        "submission": submission,
        "checked": programs.as_checked(submission),
        "met": met,
        "reasons": reasons,
        "projecting": projecting,
    }
    return render(request, "classrooms/submission.html", context)

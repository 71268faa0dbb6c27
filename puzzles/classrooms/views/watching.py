"""What a teacher sees of an assignment: the live grid, and what lies behind it."""

from datetime import datetime
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from accounts.access import SignedInRequest
from accounts.views import SAVED
from puzzles.classrooms import audit
from puzzles.classrooms.coursework import assignments, practice, program_mistakes
from puzzles.classrooms.coursework.mistakes import common_mistake
from puzzles.classrooms.forms.assignments import ExtensionForm
from puzzles.classrooms.forms.grades import OverrideForm
from puzzles.classrooms.grades import changes, overrides, progress
from puzzles.classrooms.grades.cells import STUCK_TRIES
from puzzles.classrooms.grades.live_grid import LiveGrid
from puzzles.classrooms.models import Assignment, Classroom
from puzzles.engine import explanations
from puzzles.guards import heavy_work
from puzzles.learn.playback.films import SolutionFilm
from puzzles.learn.playback.page import render_playback
from puzzles.learn.review.views import review_page
from puzzles.learn.solver.forms import SolverForm
from puzzles.levels.models import MAX_LEVEL_DISKS

from .assigning import ask_about_losses
from .guards import for_teachers


def grid(request: SignedInRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    assignment, works = _class_work(classroom, assignment_id)
    compact = request.GET.get("view") == "compact"
    live = LiveGrid(assignment, works, compact)
    if "HX-Request" in request.headers:
        if request.GET.get("edition", live.edition) != live.edition:
            return HttpResponseClientRefresh()
        changed = live.changed_since(request.GET.get("since", ""))
        template = "classrooms/grid.html" if changed is None else "classrooms/grid.html#changes"
        return render(request, template, {"classroom": classroom, "grid": live, "changes": changed})
    context = {
        "classroom": classroom,
        "assignment": assignment,
        "works": works,
        "compact": compact,
        "grid": live,
        "stuck_moves": progress.STUCK_MOVES,
        "stuck_minutes": progress.STUCK_MINUTES,
        "stuck_tries": STUCK_TRIES,
        "extended": [work for work in works if work.due_at != assignment.due_at],
        "kept_marks": changes.losses_if_remarked(assignment),
        "shared_starts": progress.levels_with_shared_starts(assignment, works),
        "copy_targets": request.user.classes_taught.filter(archived_at=None),
    }
    return render(request, "classrooms/assignment.html", context)


@for_teachers
def student_work(
    request: SignedInRequest, classroom: Classroom, assignment_id: int, student_id: int
) -> HttpResponse:
    work = _work_or_404(classroom, assignment_id, student_id)
    # The page is one form. Other programs, and earlier pages, send either half alone.
    is_marking = "marks" in request.POST
    is_extending = request.method == "POST" and ("due_at" in request.POST or not is_marking)
    extended = work.due_at if work.due_at != work.assignment.due_at else None
    sent = request.POST if is_extending else None
    form = ExtensionForm(sent, assignment=work.assignment, initial={"due_at": extended})
    sent = request.POST if is_marking else None
    mark_forms = [OverrideForm(sent, cell=cell) for cell in work.cells]
    has_errors = any(one.errors for one in (form, *mark_forms))
    if request.method != "POST" or has_errors or "back" in request.POST:
        context = {"classroom": classroom, "work": work, "form": form, "mark_forms": mark_forms}
        return render(request, "classrooms/student_work.html", context)
    if is_extending and form.cleaned_data["due_at"] != extended:
        try:
            _extend(request, work, form.cleaned_data["due_at"])
        except changes.UnconfirmedError as error:
            return ask_about_losses(request, classroom, error.losses)
    _save_marks(request, mark_forms)
    return redirect(request.get_full_path())


def _extend(request: SignedInRequest, work: progress.Work, due_at: datetime | None) -> None:
    assignment, student = work.assignment, work.student
    assignments.extend(assignment, student, due_at, request.POST.get("confirm", ""))
    audit.record(
        assignment.classroom, request.user, audit.Action.EXTEND, [student.user], assignment
    )


def _save_marks(request: SignedInRequest, mark_forms: list[OverrideForm]) -> None:
    for form in mark_forms:
        if form.is_bound and form.has_changed():
            overrides.set_override(form.cell, request.user, **form.cleaned_data)
    gone = set(request.POST.getlist("marks")) - {form.cell.item for form in mark_forms}
    if any(OverrideForm.was_edited(request.POST, item) for item in gone):
        text = _("Saved, except for levels that are no longer assigned.")
        messages.info(request, text, extra_tags="saved")
    else:
        messages.success(request, SAVED)


@for_teachers
def student_review(
    request: SignedInRequest,
    classroom: Classroom,
    assignment_id: int,
    student_id: int,
    attempt_id: UUID,
) -> HttpResponse:
    work = _work_or_404(classroom, assignment_id, student_id)
    attempt = next((a for cell in work.cells for a in cell.attempts if a.id == attempt_id), None)
    if attempt is None:
        raise Http404
    back_url = reverse("student_work", args=[classroom.pk, assignment_id, student_id])
    return review_page(
        request, attempt, True, {"player_name": work.student.name, "back_url": back_url}
    )


@for_teachers
def mistakes(request: SignedInRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    assignment, works = _class_work(classroom, assignment_id)
    context: dict[str, object] = {"classroom": classroom, "assignment": assignment}
    if assignment.is_program:
        context["mistakes"] = program_mistakes.common_mistakes(assignment, works)
        context["handed_in"] = sum(1 for work in works if work.cells[0].submissions)
        return render(request, "classrooms/program_mistakes.html", context)
    if not assignment.item_kind.counts_moves:
        heavy_work.queue_as_slow()
        context["items"] = practice.common_mistakes(works)
        return render(request, "classrooms/practice_mistakes.html", context)
    context["mistakes"] = [common_mistake(works, level) for level in assignment.levels.all()]
    return render(request, "classrooms/mistakes.html", context)


@for_teachers
def project_mistake(
    request: SignedInRequest, classroom: Classroom, assignment_id: int
) -> HttpResponse:
    """The position is in the address, so that it holds still while the class plays on."""
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    form = SolverForm(request.GET)
    if not form.is_valid() or len(form.puzzle.start) > MAX_LEVEL_DISKS:
        raise Http404
    film = SolutionFilm(form.puzzle)
    context = {"assignment": assignment, "facts": explanations.hint(film.solution)}
    return render_playback(request, "classrooms/mistake.html", film, context)


def _class_work(classroom: Classroom, assignment_id: int) -> tuple[Assignment, list[progress.Work]]:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    students = progress.current_students(classroom, with_users=False)
    return assignment, progress.work_of([assignment], students)


def _work_or_404(classroom: Classroom, assignment_id: int, student_id: int) -> progress.Work:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    student = get_object_or_404(classroom.students, pk=student_id)
    return progress.work_or_404(assignment, student)

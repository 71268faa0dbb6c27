"""A teacher's side of the course and the lab. Nothing here saves anyone's code."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest
from puzzles.classrooms.coursework import practice
from puzzles.classrooms.forms.grades import OverrideForm
from puzzles.classrooms.grades import progress
from puzzles.classrooms.membership.archived import refuse_if_archived
from puzzles.classrooms.models import Classroom
from puzzles.course.lessons import LESSONS
from puzzles.lab.bench import Bench
from puzzles.lab.exercises import exercise_or_404
from puzzles.lab.models import Version

from .guards import for_teachers


@require_POST
@for_teachers
def assign_lesson(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    refuse_if_archived(classroom)
    if request.POST.get("lesson") not in LESSONS:
        raise Http404
    return redirect(practice.assign_lesson(classroom, request.POST["lesson"]))


@for_teachers
def student_code(
    request: SignedInRequest, classroom: Classroom, assignment_id: int, student_id: int, item: str
) -> HttpResponse:
    """`?version=` picks one by its id, or with 0 the draft. `?project` leaves out whose it is."""
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    work = progress.work_or_404(assignment, get_object_or_404(classroom.students, pk=student_id))
    cell = next((cell for cell in work.cells if cell.item == item), None)
    if cell is None or assignment.item_kind.counts_moves:
        raise Http404
    exercise = exercise_or_404(item)
    versions = list(practice.versions_of(work.student, item).reverse())
    draft = practice.draft_of(work.student, item)
    if draft and not any(one.source == draft.source for one in versions):
        versions.insert(0, Version(pk=0, source=draft.source, created_at=draft.saved_at))
    asked = request.GET.get("version")
    shown = next((one for one in versions if asked in (None, str(one.pk))), None)
    if asked is None and cell.done:
        shown = next((one for one in versions if one.passed), shown)
    context = {
        "classroom": classroom,
        "work": work,
        "cell": cell,
        "versions": versions,
        "shown": shown,
        "projecting": "project" in request.GET,
        "mark_form": OverrideForm(None, cell=cell),
    }
    if shown:
        bench = Bench(exercise, shown.source)
        bench.typed = shown.typed or bench.typed
        context["bench"] = bench
    return render(request, "classrooms/student_code.html", context)

"""Setting, changing, copying and deleting an assignment."""

from typing import Any

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.access import SignedInRequest
from puzzles.classrooms import audit
from puzzles.classrooms.coursework import assignments, titles
from puzzles.classrooms.grades import changes
from puzzles.classrooms.items.kinds import KINDS
from puzzles.classrooms.membership.archived import refuse_if_archived
from puzzles.classrooms.models import LEVELS_KIND, Assignment, Classroom
from puzzles.guards import heavy_work
from puzzles.guards.once import make_once
from puzzles.levels.queries import level_or_404

from .guards import for_teachers, is_id


@for_teachers
def new(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    """`?copy=` fills the form from another assignment, and `?level=` starts it with one level."""
    _queue_to_save(request)
    refuse_if_archived(classroom)
    initial: dict[str, Any]
    if is_id(request.GET.get("copy", "")):
        mine = Assignment.objects.filter(classroom__teachers=request.user)
        original = get_object_or_404(mine, pk=request.GET["copy"])
        kind = original.item_kind
        initial = _copy_of(original)
    elif "level" in request.GET:
        level = level_or_404(request.GET["level"])
        kind = KINDS[LEVELS_KIND]
        initial = {"levels": [] if level.day else [level]}
    else:
        named = (name for name in KINDS if name in request.GET)
        kind = KINDS[next(named, LEVELS_KIND)]
        initial = dict(kind.initial)
    assignment = Assignment(classroom=classroom, kind=kind.name)
    return _form_page(request, assignment, initial)


@for_teachers
def edit(request: SignedInRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    """`?remark` offers to mark all the work by the current settings."""
    _queue_to_save(request)
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    if "remark" in request.GET:
        return _remark_page(request, assignment)
    return _form_page(request, assignment, {})


@for_teachers
def delete(request: SignedInRequest, classroom: Classroom, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(classroom.assignments, pk=assignment_id)
    if request.method != "POST":
        losses = changes.losses_between(changes.everyones_work(assignment.pk), [])
        context = {"classroom": classroom, "assignment": assignment, "losses": losses}
        return render(request, "classrooms/delete.html", context)
    assignments.delete(assignment)
    audit.record(classroom, request.user, audit.Action.DELETE_ASSIGNMENT, detail=assignment)
    return redirect(classroom)


def _queue_to_save(request: SignedInRequest) -> None:
    """Wait before reading the assignment, since another save may be ahead in the queue."""
    if request.method == "POST":
        heavy_work.queue_as_slow()


def _form_page(
    request: SignedInRequest, assignment: Assignment, initial: dict[str, Any]
) -> HttpResponse:
    form = assignment.item_kind.form(
        request.POST or None, instance=assignment, initial=initial, teacher=request.user
    )
    context = {"classroom": assignment.classroom, "form": form, "assignment": assignment}
    if not form.is_valid() or "back" in request.POST:
        return render(request, "classrooms/assignment_form.html", context)
    levels = form.cleaned_data.get("levels", [])
    chosen = form.cleaned_data["students"] + form.former

    def save() -> Assignment:
        overdue_before = changes.overdue_students(assignment)
        assignments.save(assignment, levels, chosen, request.POST.get("confirm", ""))
        _warn_of_overdue(request, changes.overdue_students(assignment) - overdue_before)
        return assignment

    if assignment.pk is None:
        return redirect(make_once(request, assignment.classroom.assignments.all(), save))
    try:
        save()
    except changes.UnconfirmedError as error:
        return ask_about_losses(request, assignment.classroom, error.losses)
    if unsaved := form.unsaved_changes():
        message = _("Students have begun, so this was not changed: %(fields)s")
        messages.warning(request, message % {"fields": ", ".join(unsaved)}, extra_tags="saved")
    if form.has_changed():
        action = audit.Action.EDIT_ASSIGNMENT
        audit.record(assignment.classroom, request.user, action, detail=assignment)
    return redirect(assignment)


def _warn_of_overdue(request: SignedInRequest, students: set[int]) -> None:
    if not students:
        return
    message = ngettext(
        "Its due time has passed, so this is now overdue for %(count)s student. "
        "Edit Due if you did not mean that.",
        "Its due time has passed, so this is now overdue for %(count)s students. "
        "Edit Due if you did not mean that.",
        len(students),
    )
    messages.warning(request, message % {"count": len(students)}, extra_tags="saved")


def ask_about_losses(
    request: SignedInRequest, classroom: Classroom, losses: list[changes.Loss]
) -> HttpResponse:
    """The page sends the form again, with `confirm` to go ahead or `back` to change it."""
    own_fields = ("csrfmiddlewaretoken", "once", "confirm", "back")
    sent = [field for field in request.POST.lists() if field[0] not in own_fields]
    context = {"classroom": classroom, "sent": sent, **_about(losses)}
    return render(request, "classrooms/confirm_edit.html", context)


def _remark_page(request: SignedInRequest, assignment: Assignment) -> HttpResponse:
    if request.method == "POST":
        try:
            changes.remark(assignment, request.POST.get("confirm", ""))
        except changes.UnconfirmedError:
            messages.info(request, _("The marks have changed since you looked. Check them again."))
            return redirect(request.get_full_path())
        audit.record(assignment.classroom, request.user, audit.Action.REMARK, detail=assignment)
        messages.success(request, _("All the work is now marked by the current settings."))
        return redirect(assignment)
    context = {"classroom": assignment.classroom, "assignment": assignment}
    losses = changes.losses_if_remarked(assignment)
    return render(request, "classrooms/remark.html", context | _about(losses))


def _about(losses: list[changes.Loss]) -> dict[str, Any]:
    return {"losses": losses, "fingerprint": changes.fingerprint(losses)}


def _copy_of(original: Assignment) -> dict[str, Any]:
    """Its students belong to the other class, and times that have passed mean nothing here."""
    copy = model_to_dict(original, exclude=["id", "classroom", "chosen", "for_everyone"])
    if titles.is_automatic(original):
        copy["title"] = ""
    for name in ("opens_at", "due_at"):
        if copy[name] and copy[name] < timezone.now():
            copy[name] = None
    return copy

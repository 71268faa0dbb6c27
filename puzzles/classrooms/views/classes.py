"""A teacher's classes, and one class's front page and settings."""

from functools import partial

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest, signed_in_user
from accounts.views import SAVED
from puzzles.classrooms import access, audit
from puzzles.classrooms.coursework import clock_times
from puzzles.classrooms.forms.classes import CoTeacherForm, NewClassForm, SettingsForm
from puzzles.classrooms.grades.progress import current_students
from puzzles.classrooms.grades.tallies import tallies
from puzzles.classrooms.membership import classes, retention
from puzzles.classrooms.models import Classroom
from puzzles.guards import heavy_work
from puzzles.guards.once import make_once
from puzzles.guards.refusals import RefusedError

from .guards import for_teachers

AUDIT_ENTRIES_A_PAGE = 100


def class_list(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    if user is None:
        return render(request, "classrooms/list.html")
    usual = {
        "time_zone": timezone.get_current_timezone_name(),
        "language": translation.get_language(),
    }
    form = NewClassForm(request.POST or None, initial=usual)
    if form.is_valid():
        create = partial(classes.create, user, **form.cleaned_data)
        return redirect(make_once(request, user.classes_taught.filter(archived_at=None), create))
    size = Count("students", filter=Q(students__removed_at=None))
    taught = user.classes_taught.annotate(size=size).order_by("name", "id")
    context = {
        "form": form,
        "cannot_teach": access.why_not_teacher(user),
        "taught": [classroom for classroom in taught if not classroom.archived_at],
        "archived": [classroom for classroom in taught if classroom.archived_at],
        "places": access.enrolments(user.pk),
    }
    return render(request, "classrooms/list.html", context)


def overview(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    students = current_students(classroom, with_users=False)
    assignments = list(classroom.assignments.order_by("-opens_at", "-id"))
    context = {
        "classroom": classroom,
        "size": len(students),
        "tallies": tallies(assignments, students),
    }
    return render(request, "classrooms/overview.html", context)


@for_teachers
def class_settings(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    form = SettingsForm(request.POST or None, instance=classroom)
    if form.is_valid():
        if "time_zone" in form.edited and form.cleaned_data["keeps_clock_times"]:
            heavy_work.queue_as_slow()
            _save_and_move_times(request, form)
        else:
            classes.save_settings(classroom, form.edited)
        messages.success(request, SAVED)
        return redirect("class_settings", classroom.pk)
    context = {"classroom": classroom, "form": form, "co_teacher_form": CoTeacherForm()}
    context["kept_days"] = settings.HANOI_KEEP_ARCHIVED_DAYS
    return render(request, "classrooms/settings.html", context)


@transaction.atomic
def _save_and_move_times(request: SignedInRequest, form: SettingsForm) -> None:
    classroom = form.instance
    classroom.lock()
    # Read under the lock, so that a form that is sent twice moves the times once.
    old_zone = Classroom.objects.get(pk=classroom.pk).zone
    classes.save_settings(classroom, form.edited)
    moved, held_back = clock_times.keep(classroom, old_zone)
    for assignment in moved:
        audit.record(classroom, request.user, audit.Action.EDIT_ASSIGNMENT, detail=assignment)
    if held_back:
        message = _(
            "A due time that you typed has already passed in the new zone, so it was not moved. "
            "Check: %(titles)s"
        )
        titles = ", ".join(map(str, held_back))
        messages.warning(request, message % {"titles": titles}, extra_tags="saved")


@for_teachers
def audit_trail(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    entries = classroom.audit_trail.select_related("actor", "subject")
    page = Paginator(entries, AUDIT_ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    names = dict(classroom.students.values_list("user", "name"))
    rows = [(entry, names.get(entry.subject_id or 0)) for entry in page]
    context = {"classroom": classroom, "page": page, "rows": rows}
    return render(request, "classrooms/audit_trail.html", context)


@for_teachers
@require_POST
def archive(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    retention.archive(classroom, request.user, request.POST.get("archived") == "yes")
    return redirect(classroom)


@for_teachers
def delete(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    access.check_owner(request.user, classroom)
    if not classroom.archived_at:
        raise RefusedError(409, "not_archived", _("Archive the class before deleting it."))
    if request.method != "POST":
        return render(request, "classrooms/delete.html", {"classroom": classroom})
    retention.delete(classroom, request.user)
    return redirect("classes")


@for_teachers
@require_POST
def add_teacher(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    access.check_owner(request.user, classroom)
    form = CoTeacherForm(request.POST)
    before = list(classroom.teachers.all())
    try:
        added = classes.add_teacher(
            classroom, form.cleaned_data["username"] if form.is_valid() else ""
        )
    except RefusedError as error:
        messages.error(request, error.message)
    else:
        if added not in before:
            audit.record(classroom, request.user, audit.Action.ADD_TEACHER, [added])
    return redirect("class_settings", classroom.pk)


@for_teachers
@require_POST
def change_teacher(request: SignedInRequest, classroom: Classroom, user_id: int) -> HttpResponse:
    teacher, action = get_object_or_404(classroom.teachers, pk=user_id), request.POST.get("action")
    leaving = action == "remove" and teacher == request.user
    if not leaving:
        access.check_owner(request.user, classroom)
    if action == "remove":
        classes.remove_teacher(classroom, teacher)
        audit.record(classroom, request.user, audit.Action.REMOVE_TEACHER, [teacher])
    elif action == "hand_over":
        classes.hand_over(classroom, teacher)
        audit.record(classroom, request.user, audit.Action.HAND_OVER, [teacher])
    else:
        raise BadRequest
    return redirect("classes") if leaving else redirect("class_settings", classroom.pk)

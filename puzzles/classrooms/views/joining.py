"""Joining a class by its code, and the page that shows the code to the room."""

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest, signed_in_user
from accounts.models import User
from accounts.school.provider import REAL_NAME
from puzzles.classrooms.coursework import homework
from puzzles.classrooms.forms.classes import JoinForm
from puzzles.classrooms.membership import classes, enrolment, merging
from puzzles.classrooms.membership.codes import typed_code
from puzzles.classrooms.models import Assignment, Classroom

from . import invitations
from .guards import for_teachers


def enter_code(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "")
    if code := typed_code(typed):
        return redirect("join", code)
    context = {"wrong": typed.strip()[:20], "is_no_code": True}
    return render(request, "classrooms/enter_code.html", context)


def join(request: HttpRequest, code: str) -> HttpResponse:
    """`?assignment=` goes on to that work."""
    user = signed_in_user(request)
    if user is None:
        # A guest is not told whether the code is right, so guessing needs an account.
        return invitations.keep(request, render(request, "classrooms/join_as_guest.html"))
    return invitations.forget(request, _join_as(request, user, code))


def _join_as(request: HttpRequest, user: User, code: str) -> HttpResponse:
    led_by_a_card = invitations.was_followed(request)
    wanted = _assignment_asked_for(request)
    # A link that was shared goes on working for the class after its code is changed.
    if wanted and _belongs(user, wanted.classroom):
        return redirect(homework.address_of(wanted, user))
    named = Classroom.objects.filter(code=typed_code(code)).first()
    if named and _belongs(user, named):
        return redirect(named)
    classroom = enrolment.class_with_code(request, code)
    if classroom is None and led_by_a_card:
        return _go_on_without_the_class(request)
    if classroom is None:
        return render(request, "classrooms/enter_code.html", {"wrong": code[:20]}, status=404)
    known_as = user.enrolments.order_by("joined_at").values_list("name", flat=True).last()
    name = known_as or request.session.get(REAL_NAME)
    form = JoinForm(request.POST or None, initial={"name": name})
    if form.is_valid():
        enrolment.join(classroom, user, form.cleaned_data["name"])
        if wanted and wanted.classroom == classroom:
            return redirect(homework.address_of(wanted, user))
        return redirect(classroom)
    context = {
        "classroom": classroom,
        "form": form,
        "refusal": enrolment.why_not_join(classroom, user),
        "was_merged_away": merging.was_merged_away(user, classroom),
        # So "Not you?" comes back here.
        "is_for_anyone": True,
    }
    return render(request, "classrooms/join.html", context)


def _go_on_without_the_class(request: HttpRequest) -> HttpResponse:
    """Whoever had the tablet before may have typed the code, so it is not shown."""
    notice = _("You are signed in. The class code typed earlier did not work.")
    link = format_html(
        '<a class="button small" href="{}">{}</a>', reverse("enter_code"), _("Join a class")
    )
    messages.info(request, format_html("{} {}", notice, link))
    return redirect("map")


def _assignment_asked_for(request: HttpRequest) -> Assignment | None:
    key = request.GET.get("assignment", "")
    if not key.isdecimal() or len(key) > 17:
        return None
    return Assignment.objects.filter(pk=int(key), classroom__archived_at=None).first()


def _belongs(user: User, classroom: Classroom) -> bool:
    is_student = classroom.students.filter(user=user, removed_at=None).exists()
    return is_student or classroom.teachers.filter(pk=user.pk).exists()


@for_teachers
def projector(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        context = {"classroom": classroom, "path": reverse("join", args=[classroom.code])}
        return render(request, "classrooms/projector.html", context)
    action = request.POST.get("action")
    if action == "new_code":
        classes.change_code(classroom)
    elif action in ("open", "close"):
        classroom.joining_open = action == "open"
        classes.save_settings(classroom, ["joining_open"])
    else:
        raise BadRequest
    return redirect("projector", classroom.pk)

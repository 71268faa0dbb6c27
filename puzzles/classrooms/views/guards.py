"""Finds the class that a view is about, for those who belong to it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpResponseBase
from django.utils import timezone

from accounts.access import SignedInRequest
from accounts.school.provider import REAL_NAME
from puzzles.classrooms import access

View = Callable[..., HttpResponseBase]


def is_id(text: str) -> bool:
    """A longer number would not fit the database's column."""
    return text.isdecimal() and len(text) < 18


def for_teachers(view: View) -> View:
    """Call `view(request, classroom, …)`, with times in the class's zone."""

    @login_required
    @wraps(view)
    def guarded(request: SignedInRequest, classroom_id: int, **rest: Any) -> HttpResponseBase:
        classroom = access.taught_or_404(request.user, classroom_id)
        request.user.name_teacher(request.session.get(REAL_NAME, ""))
        with timezone.override(classroom.zone):
            return view(request, classroom, **rest)

    return guarded


def for_members(teacher_view: View, student_view: View) -> View:
    """One address for both: a student's view is called as `view(request, student, …)`."""

    @login_required
    def guarded(request: SignedInRequest, classroom_id: int, **rest: Any) -> HttpResponseBase:
        if classroom := request.user.classes_taught.filter(pk=classroom_id).first():
            with timezone.override(classroom.zone):
                return teacher_view(request, classroom, **rest)
        student = access.place_or_404(request.user, classroom_id)
        with timezone.override(student.classroom.zone):
            return student_view(request, student, **rest)

    return guarded

"""What a teacher sees of their class's LMS: the class list, and where each score has got to."""

from collections import defaultdict

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest
from puzzles.classrooms.models import Classroom
from puzzles.classrooms.views.guards import for_teachers
from puzzles.guards import heavy_work

from .. import rosters, scores, sending
from ..models import Course, Score


@for_teachers
def status(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    course = get_object_or_404(Course, classroom=classroom)
    if request.method == "POST":
        _act(request, course)
        return redirect("lms_status", classroom.pk)
    if (asked := request.GET.get("assignment", "")).isdecimal():
        # The line above a live grid asks for itself again.
        assignment = get_object_or_404(classroom.assignments, pk=asked[:18])
        line = {"classroom": classroom, "assignment": assignment}
        return render(request, "lms/slots/assignment_top.html", line)
    heavy_work.queue_as_slow()
    by_link: dict[int, dict[str, list[Score]]] = defaultdict(lambda: defaultdict(list))
    ours = Score.objects.filter(link__course=course).select_related("member__student")
    for score in ours.order_by("member__student"):
        by_link[score.link_id][score.state].append(score)
    links = course.links.select_related("assignment").order_by("-pk")
    context = {
        "classroom": classroom,
        "course": course,
        "roster_problem": rosters.problem_in_words(course),
        "links": [(link, dict(by_link[link.pk])) for link in links],
    }
    return render(request, "lms/status.html", context)


def _act(request: SignedInRequest, course: Course) -> None:
    action = request.POST.get("action")
    if action == "roster":
        rosters.ask_for(course)
        messages.success(request, _("The class list will be read in a moment."))
    elif action == "send":
        ours = Score.objects.filter(link__course=course)
        scores.queue_again(ours.filter(state=Score.State.REFUSED))
        now = timezone.now()
        # One with a stamp that is due soon may be on its way just now.
        is_at_rest = Q(stamp=None) | Q(due_at__gt=now + sending.CLAIM)
        ours.filter(is_at_rest, tries__gt=0).update(due_at=now)
        messages.success(request, _("The scores will be sent again in a moment."))
    else:
        raise BadRequest

"""Starting a race for a class, and telling its students' pages."""

from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest
from puzzles.classrooms import races
from puzzles.classrooms.membership.archived import refuse_if_archived
from puzzles.classrooms.models import Classroom
from puzzles.rush.races.hosting import NEW_RACES

from .guards import for_teachers

# A page names its student's classes under a signature, so that asking needs no session.
SALT = "class races"


@require_POST
@for_teachers
def new_race(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    refuse_if_archived(classroom)
    NEW_RACES.check(request)
    return redirect(races.open_race(classroom, request.user))


@require_safe
def live_race(request: HttpRequest) -> HttpResponse:
    try:
        class_ids = signing.loads(request.GET.get("classes", ""), salt=SALT)
    except signing.BadSignature:
        raise Http404 from None
    live = races.live_codes()
    # Another of the student's classes may have left a lobby open.
    code = next((live[one] for one in reversed(live) if one in class_ids), None)
    return JsonResponse({"url": code and reverse("race", args=[code])})


def address_to_ask(class_ids: list[int]) -> str:
    return reverse("live_race", query={"classes": signing.dumps(class_ids, salt=SALT)})

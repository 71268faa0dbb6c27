import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import ensure_csrf_cookie

from puzzles.play.players import current_player

from . import access
from .bench import own_bench
from .exercises import EXERCISES, TOWER, exercise_or_404
from .models import Version

PLAIN_PATH = re.compile(r"(/[a-z0-9-]+)+/")


@ensure_csrf_cookie
def exercise_page(request: HttpRequest, item: str = TOWER.name) -> HttpResponse:
    access.check_lab_is_on()
    exercise, player = exercise_or_404(item), current_player(request)
    passes = (
        Version.objects.filter(player=player, passed=True) if player else Version.objects.none()
    )
    context = {
        "bench": own_bench(request, exercise),
        "item": item,
        "exercises": EXERCISES.values(),
        "passed": set(passes.values_list("item", flat=True)),
    }
    return render(request, "lab/exercise.html", context)


def versions_page(request: HttpRequest, item: str) -> HttpResponse:
    """It stays when the lab is turned off, so that nobody's code is out of reach."""
    exercise, player = exercise_or_404(item), current_player(request)
    versions = player.versions.filter(item=item).reverse() if player else []
    # The editor may be on another page, such as a step of the course.
    back = request.GET.get("back", "")
    editor_url = back if PLAIN_PATH.fullmatch(back) else exercise.get_absolute_url()
    context = {"exercise": exercise, "versions": versions, "editor_url": editor_url}
    return render(request, "lab/versions.html", context)

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie

from puzzles.engine.rulesets import CLASSIC
from puzzles.lab import saving
from puzzles.lab.bench import own_bench
from puzzles.lab.running.programs import UNSTORABLE
from puzzles.play.players import PlayerLimit, check_same_player, current_player, ensure_player

from .lessons import LESSON_OF, LESSONS, STEPS
from .models import Answer
from .progress import steps_done
from .steps import Code, IncompleteError, Step

# A child who gives the same wrong answer again after this long has tried again.
DOUBLE_PRESS = timedelta(seconds=5)
MOST_FIELDS = 10
# Room for 200 moves.
LONGEST_VALUE = 600
ANSWERS = PlayerLimit("answers", per_minute=120)


def course_page(request: HttpRequest) -> HttpResponse:
    done = steps_done(current_player(request))
    next_step = next((step for step in STEPS.values() if step.name not in done), None)
    lessons = []
    for lesson in LESSONS.values():
        to_do = [step for step in lesson.steps if step.name not in done]
        lessons.append({"lesson": lesson, "to_do": to_do, "done": len(lesson.steps) - len(to_do)})
    context = {"lessons": lessons, "done": done, "next_step": next_step}
    return render(request, "course/course.html", context)


@ensure_csrf_cookie
def step_page(request: HttpRequest, step_name: str) -> HttpResponse:
    """It shows the last answer again with its reason, so that a reload or Back loses nothing."""
    if step_name not in STEPS:
        raise Http404
    step, lesson = STEPS[step_name], LESSON_OF[step_name]
    if request.method == "POST":
        return _answer(request, step)
    place, done = lesson.steps.index(step), steps_done(current_player(request))
    context = {
        "step": step,
        "item": step.name,
        "lesson": lesson,
        "number": place + 1,
        "done": done,
        "following": next(iter(lesson.steps[place + 1 :]), None),
        "rules": CLASSIC,
    }
    if isinstance(step, Code):
        context["bench"] = own_bench(request, step.exercise)
        return render(request, step.template, context)
    return render(request, step.template, context | _last_answer(request, step))


def _last_answer(request: HttpRequest, step: Step) -> dict[str, Any]:
    player = current_player(request)
    last = player.answers.filter(item=step.name).last() if player else None
    if last is None or "again" in request.GET:
        return {"fields": step.fields([])}
    reason = step.why_wrong(last.given)
    return {"fields": step.fields(last.given), "reason": reason, "is_right": bool(last.passed)}


def _answer(request: HttpRequest, step: Step) -> HttpResponse:
    check_same_player(request, request.POST.get("player"))
    sent = request.POST.getlist("answer")[:MOST_FIELDS]
    given = [UNSTORABLE.sub("", value[:LONGEST_VALUE]) for value in sent]
    try:
        reason = step.why_wrong(given)
    except IncompleteError:
        messages.info(request, _("Finish your answer first."))
        return redirect(request.get_full_path())
    ANSWERS.check(request)
    answer = Answer(player=ensure_player(request), item=step.name, given=given, passed=not reason)
    if step.is_right_so_far(given):
        answer.passed = None
    saving.record(answer, "given", repeat_after=DOUBLE_PRESS if answer.passed is False else None)
    return redirect(step)

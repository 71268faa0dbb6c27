"""Merging students who are in a class twice: choose pairs, see what will happen, confirm."""

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.access import SignedInRequest
from puzzles.classrooms.membership import doubles, merge_preview, merging
from puzzles.classrooms.membership.archived import refuse_if_archived
from puzzles.classrooms.membership.doubles import Evidence
from puzzles.classrooms.membership.merge_preview import Outcome
from puzzles.classrooms.membership.roster_preview import describe
from puzzles.classrooms.models import Classroom, Student

from .guards import for_teachers

# Merging this many takes a few seconds.
PAIRS_AT_ONCE = 50
KEEP_BOTH = "both"
EVIDENCE = {
    Evidence.NAME_AND_ID: gettext_lazy("Same name and ID"),
    Evidence.NAME: gettext_lazy("Same name"),
    Evidence.ID: gettext_lazy("Same ID, different names"),
    Evidence.NAME_BUT_NOT_ID: gettext_lazy("Same name, different IDs"),
}

Pairs = list[tuple[Student, Student]]


@for_teachers
def choose(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    refuse_if_archived(classroom)
    students = _students(classroom)
    pairs = doubles.find(students)
    context = {
        "classroom": classroom,
        "pairs": [(pair, EVIDENCE[pair.evidence]) for pair in pairs[:PAIRS_AT_ONCE]],
        "more": len(pairs[PAIRS_AT_ONCE:]),
        "everyone": [(str(student.pk), describe(student)) for student in students],
    }
    return render(request, "classrooms/merge.html", context)


@for_teachers
def review(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    """The pairs are in the address, so the page survives Back and a change of language."""
    refuse_if_archived(classroom)
    try:
        pairs = _pairs(classroom, request.GET)
    except ValueError as problem:
        messages.info(request, str(problem))
        return redirect("merge_students", classroom.pk)
    offered = [merge_preview.outcomes(one, other, request.user) for one, other in pairs]
    if not all(offered):
        one, other = pairs[offered.index([])]
        reasons = [merging.why_not_merge(one, other), merging.why_not_merge(other, one)]
        messages.info(request, " ".join([_("These two cannot be merged."), *reasons]))
        return redirect("merge_students", classroom.pk)
    if request.method == "POST":
        chosen = _chosen(offered, request.POST)
        if chosen is not None:
            return _merge(request, classroom, chosen)
    context = {"classroom": classroom, "offered": _with_answers(offered, request.POST)}
    return render(request, "classrooms/merge_review.html", context)


def _students(classroom: Classroom) -> list[Student]:
    everyone = classroom.students.select_related("user")
    return sorted(everyone, key=lambda student: student.place_in_list)


def _pairs(classroom: Classroom, query: QueryDict) -> Pairs:
    """Raises ValueError, with words for the teacher."""
    if "one" in query:
        asked = [f"{query['one']}-{query.get('other', '')}"]
    elif "all" in query:
        asked = str(query["all"]).split()
    else:
        asked = query.getlist("pair")
    if not asked:
        raise ValueError(_("Tick at least one pair first."))
    halves = [text.partition("-")[::2] for text in asked[:PAIRS_AT_ONCE]]
    keys = [key for pair in halves for key in pair]
    if "" in keys or len(set(keys)) < len(keys):
        raise ValueError(_("Choose two different students of this class."))
    students = {str(student.pk): student for student in _students(classroom)}
    if not all(key in students for key in keys):
        raise ValueError(
            _("Some of those students are no longer in the class, so nothing was merged.")
        )
    return [(students[one], students[other]) for one, other in halves]


def _chosen(offered: list[list[Outcome]], answers: QueryDict) -> list[Outcome] | None:
    """Return None unless every answer is to the pair as it now is."""
    chosen = []
    for index, outcomes in enumerate(offered):
        answer = answers.get(f"keep-{index}")
        matching = [outcome for outcome in outcomes if outcome.key == answer]
        if not matching and answer != KEEP_BOTH:
            return None
        chosen += matching
    return chosen


def _with_answers(
    offered: list[list[Outcome]], answers: QueryDict
) -> list[tuple[list[Outcome], str]]:
    """A pair that has changed since it was answered matches no answer, and must be asked again."""
    return [
        (outcomes, answers.get(f"keep-{index}", outcomes[0].key))
        for index, outcomes in enumerate(offered)
    ]


def _merge(request: SignedInRequest, classroom: Classroom, chosen: list[Outcome]) -> HttpResponse:
    # A transaction for each pair, so that on SQLite other people's moves are saved in between.
    merged = sum(merge_preview.carry_out(outcome, request.user) for outcome in chosen)
    messages.success(request, _("Pairs merged: %(count)s.") % {"count": merged})
    if merged < len(chosen):
        messages.info(request, _("Pairs that changed in the meantime were left as they are."))
    if chosen and any(pair.is_likely for pair in doubles.find(_students(classroom))):
        return redirect("merge_students", classroom.pk)
    return redirect("students", classroom.pk)

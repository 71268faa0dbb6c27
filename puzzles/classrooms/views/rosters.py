"""Adding students from a list: paste or upload, preview, confirm."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from accounts.access import SignedInRequest
from puzzles.classrooms import audit
from puzzles.classrooms.forms.rosters import Choices, RosterForm, column_menus
from puzzles.classrooms.membership import (
    fresh_cards,
    importing,
    roster_clashes,
    roster_preview,
    roster_wording,
)
from puzzles.classrooms.membership.archived import refuse_if_archived
from puzzles.classrooms.models import Classroom
from puzzles.classrooms.roster import FileKind, Problem, Roster, RosterError
from puzzles.guards import heavy_work, once

from .cards import cards_made_before, show_kept_cards
from .guards import for_teachers

MOST_CHARACTERS_OF_NAMES = 300  # A message travels in a cookie.


@for_teachers
def upload(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    refuse_if_archived(classroom)
    form = RosterForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        return _preview(request, classroom, Choices(form.source), form)
    return render(request, "classrooms/roster.html", {"classroom": classroom, "form": form})


@for_teachers
def preview(request: SignedInRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return redirect("roster", classroom.pk)
    refuse_if_archived(classroom)
    try:
        choices = Choices.sent(request.POST)
    except ValueError:
        raise BadRequest from None
    if "edit" in request.POST and choices.pasted:
        form = RosterForm(initial={"text": choices.source})
        return render(request, "classrooms/roster.html", {"classroom": classroom, "form": form})
    return _preview(request, classroom, choices)


def _preview(
    request: SignedInRequest,
    classroom: Classroom,
    choices: Choices,
    first: RosterForm | None = None,
) -> HttpResponse:
    heavy_work.queue_as_slow()
    context: dict[str, Any] = {"classroom": classroom, "choices": choices}
    context["has_unread_text"] = first and first.has_unread_text
    found: Roster | None
    try:
        found = choices.read_first(classroom) if first else choices.read(classroom.language)
    except RosterError as error:
        found = error.found
        if first and not found and not _may_be_the_encoding(error):
            first.add_error(None, roster_wording.problem_message(error))
            return render(request, "classrooms/roster.html", {**context, "form": first})
        context["problem"] = roster_wording.problem_message(error)
    context |= {"table": choices.table(found), "pickers": choices.pickers(found)}
    if found:
        context |= _about_columns(found, choices)
    # Even where every row was skipped, the teacher may know better.
    if not found or not (found.students or found.skipped):
        return render(request, "classrooms/roster_preview.html", context)

    plan = _plan(classroom, found, choices)
    if "confirm" in request.POST:
        is_as_shown = request.POST["confirm"] == plan.fingerprint
        if is_as_shown and not plan.is_settled:
            context["unsettled"] = True
        elif is_as_shown and (done := _confirm(request, classroom, plan, choices)):
            return done
        elif made := cards_made_before(request, classroom):
            return made
        else:
            context["changed"] = True
            plan = _plan(classroom, found, choices)
    elif choices.way_to_settle:
        plan = importing.settle(plan, choices.way_to_settle)
    context |= {
        "plan": plan,
        "preview": roster_preview.lay_out(plan, choices.decisions),
        "other_sheets": [row.text for row in found.skipped if not row.student],
        "sheet": found.sheet,
        "shared_numbers": roster_clashes.shared_numbers(plan),
        "in_other_classes": roster_clashes.in_other_classes(plan, classroom, request.user),
    }
    response = render(request, "classrooms/roster_preview.html", context)
    # Ahead of the cards, whose own reply may be lost.
    fresh_cards.give_key(request, response)
    return response


def _may_be_the_encoding(error: RosterError) -> bool:
    """chardet takes some text for binary: a list that starts with OTTO, for a font."""
    return error.problem is Problem.WRONG_ENCODING or error.details.get("kind") is FileKind.BINARY


def _about_columns(found: Roster, choices: Choices) -> dict[str, Any]:
    menus = column_menus(found, choices.uses)
    return {
        "columns": [menu for menu in menus if not menu.is_folded],
        "folded_columns": [menu for menu in menus if menu.is_folded],
        "uses": roster_wording.USES,
        "warnings": roster_wording.warnings(found),
    }


def _plan(classroom: Classroom, found: Roster, choices: Choices) -> importing.Plan:
    return importing.plan(
        classroom,
        found.students,
        choices.namesakes,
        skipped=found.skipped,
        decisions=choices.decisions,
        renamed=choices.renamed,
    )


def _confirm(
    request: SignedInRequest, classroom: Classroom, plan: importing.Plan, choices: Choices
) -> HttpResponse | None:
    # A slow form is often sent again, and the browser then drops the first reply.
    batch = once.digest_of(request)
    keep = partial(fresh_cards.keep, request, batch)
    cards = importing.carry_out(classroom, plan, choices.namesakes, keep)
    if cards is None:
        return None
    added = [card.student.user for card in cards]
    audit.record(classroom, request.user, audit.Action.IMPORT, added)
    _note_new_names(request, classroom, plan)
    _say_which_numbers_are_shared(request, plan)
    _say_who_stays_removed(request, plan)
    if cards:
        return show_kept_cards(request, classroom, cards, batch)
    messages.success(request, _("Nobody was added. Numbers and IDs are up to date."))
    return redirect("students", classroom.pk)


def _note_new_names(request: SignedInRequest, classroom: Classroom, plan: importing.Plan) -> None:
    users = [student.user for student in plan.new_names]
    if users:
        audit.record(classroom, request.user, audit.Action.EDIT, users)
        messages.success(request, _("Names changed: %(count)s.") % {"count": len(users)})


def _say_which_numbers_are_shared(request: SignedInRequest, plan: importing.Plan) -> None:
    """The preview's warning knew nothing of the rows that were changed after it was drawn."""
    if numbers := ", ".join(roster_clashes.shared_numbers(plan)):
        text = _("Several students now have the same attendance number: %(numbers)s")
        shown = Truncator(numbers).chars(MOST_CHARACTERS_OF_NAMES)
        messages.warning(request, text % {"numbers": shown}, extra_tags="saved")


def _say_who_stays_removed(request: SignedInRequest, plan: importing.Plan) -> None:
    kept = (entry.existing for entry in plan.entries if entry.existing)
    if names := ", ".join(student.name for student in kept if student.removed_at):
        text = _("These stay removed until you bring them back from Students: %(names)s")
        messages.info(request, text % {"names": Truncator(names).chars(MOST_CHARACTERS_OF_NAMES)})

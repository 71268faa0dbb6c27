from functools import partial
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.access import SignedInRequest
from accounts.views import SAVED
from puzzles.engine import generator
from puzzles.engine.puzzle import read_puzzle
from puzzles.guards.once import make_once
from puzzles.guards.refusals import Link, RefusedError
from puzzles.levels import arranging
from puzzles.levels.models import Level
from puzzles.play.modes import not_in_simple_mode
from puzzles.play.players import check_same_player

from . import services
from .forms import USUAL_DISKS, LevelForm, in_short


@not_in_simple_mode
@login_required
def editor(request: SignedInRequest, level_id: str = "") -> HttpResponse:
    if "board" in request.GET:
        return arranging.board(request, generator.MAX_DISKS)
    check_same_player(request, request.POST.get("player"))
    was_deleted = bool(level_id) and services.is_deleted(level_id)
    level = _own_level_or_404(request, level_id) if level_id and not was_deleted else None
    form = LevelForm(request.POST or None, initial={"title": level and level.title})
    if was_deleted and not form.is_bound:
        way_on = Link(_("Make a level"), reverse("editor"))
        message = _("That level is not there. It may have been deleted.")
        raise RefusedError(404, "not_found", message, way_on)
    if not form.is_valid() or form.puzzle is None:
        return _page(request, form, level)
    action, title = form.cleaned_data["action"], form.cleaned_data["title"]
    mine = request.user.level_set.all()
    if action == "copy" and level:
        make_copy = partial(services.copy, request.user, level, title, form.puzzle)
        copy = make_once(request, mine, make_copy)
        messages.success(request, _("This is your copy. Its puzzle can still be changed."))
        return redirect("edit_level", copy.pk)
    if action not in ("save", "copy"):
        return _page(request, form, level)
    if level is None:
        level = make_once(request, mine, partial(services.create, request.user, title, form.puzzle))
    else:
        # A page left open that changes only the title must not undo a newer puzzle.
        is_untouched = in_short(form.puzzle) == form.cleaned_data["shown"]
        try:
            services.change(level, title, level.puzzle if is_untouched else form.puzzle)
        except RefusedError as error:
            return _page(request, form, level, error.status)
    saved_anew = _("That level had been deleted, so this is saved as a new one.")
    messages.success(request, saved_anew if was_deleted else SAVED)
    return redirect("edit_level", level.pk)


def _page(
    request: SignedInRequest, form: LevelForm, level: Level | None, status: int = 200
) -> HttpResponse:
    saved = level.puzzle if level else read_puzzle(disks=USUAL_DISKS)
    puzzle = (form.puzzle or form.arranged()) if form.is_bound else saved
    played = level is not None and services.is_fixed(level)
    context: dict[str, Any] = {
        "form": form,
        "level": level,
        # Not what was posted: Back draws a reply again, perhaps after a later save.
        "shown": in_short(saved) if level else "",
        "played": played,
        # Someone began to play while the author was changing the puzzle.
        "overtaken": played and puzzle != saved,
        "puzzle": puzzle,
        "optimal": puzzle and puzzle.solve().length,
        "mine": request.user.level_set.filter(pack="").order_by("title", "id"),
    }
    return render(request, "editor/editor.html", context, status=status)


@login_required
@require_POST
def discard(request: SignedInRequest, level_id: str) -> HttpResponse:
    if not services.is_deleted(level_id):
        services.discard(_own_level_or_404(request, level_id))
    return redirect("editor")


def _own_level_or_404(request: SignedInRequest, level_id: str) -> Level:
    return get_object_or_404(request.user.level_set, pk=level_id, pack="")

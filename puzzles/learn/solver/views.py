"""Any puzzle up to 64 disks: its walkthrough, its move list, and that list as a file."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    QueryDict,
    StreamingHttpResponse,
)
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from puzzles.engine.errors import MalformedError
from puzzles.engine.notations import NOTATIONS, Notation
from puzzles.engine.numbers import whole_number
from puzzles.engine.puzzle import Puzzle
from puzzles.guards.heavy_work import HeavyStream
from puzzles.guards.refusals import RefusedError
from puzzles.learn.playback.films import SolutionFilm
from puzzles.learn.playback.page import render_playback
from puzzles.levels import arranging
from puzzles.levels.models import MAX_LEVEL_DISKS
from puzzles.levels.wording import flaw_message
from puzzles.play.modes import not_in_simple_mode

from . import fields
from .forms import SolverForm

LINES_PER_PAGE, BLOCKS_PER_PAGE = 200, 50
DOWNLOAD_LINES, DOWNLOAD_BLOCKS = 2**20 - 1, 2**16 - 1
HEAVY_FROM_MOVES = 5000


@dataclass(frozen=True)
class ListPage:
    """Django's paginator needs `len`, which stops at 2^63."""

    text: str
    number: int
    pages: int
    first_move: int
    last_move: int
    download_limit: int
    error: str
    lines_per_move: int = 1

    @property
    def previous(self) -> int:
        return self.number - 1

    @property
    def next(self) -> int:
        return self.number + 1 if self.number < self.pages else 0


@not_in_simple_mode
@require_safe
def solver(request: HttpRequest) -> HttpResponse:
    if "board" in request.GET:
        return arranging.board(request, MAX_LEVEL_DISKS)
    if "shown" in request.GET:
        return redirect(reverse("solver", query=fields.from_form(request.GET)))
    form = SolverForm(request.GET)
    if not form.is_valid():
        return render(request, "learn/solver.html", _fields(form, None))
    film = SolutionFilm(form.puzzle)
    context = {
        **_fields(form, form.puzzle),
        "puzzle": form.puzzle,
        "arrangeable_rules": len(form.puzzle.start) <= MAX_LEVEL_DISKS and form.puzzle.rules,
        "listing": _list_page(film, _notation(form), request.GET),
    }
    return render_playback(request, "learn/solver.html", film, context)


@not_in_simple_mode
@require_safe
def download(request: HttpRequest) -> HttpResponseBase:
    form = SolverForm(request.GET)
    if not form.is_valid():
        return render(request, "learn/solver.html", _fields(form, None), status=400)
    solution, notation = form.puzzle.solve(), _notation(form)
    if solution.length > (limit := _download_limit(notation)):
        message = _("A download holds up to %(limit)s moves. The solve command writes any number.")
        raise RefusedError(413, "too_large", message % {"limit": f"{limit:,}"})
    pieces = notation.whole(solution, form.puzzle.rules.pegs)
    content: Iterable[bytes] = HeavyStream(pieces) if solution.length > HEAVY_FROM_MOVES else pieces
    name = f"hanoi-{len(solution.start)}-{form.cleaned_data['notation'] or 'arrows'}.txt"
    return StreamingHttpResponse(
        content,
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _fields(form: SolverForm, puzzle: Puzzle | None) -> dict[str, Any]:
    return {"form": form, "shown": fields.shown(form.data, puzzle)}


def _notation(form: SolverForm) -> Notation:
    return NOTATIONS[form.cleaned_data["notation"] or "arrows"]


def _download_limit(notation: Notation) -> int:
    return DOWNLOAD_LINES if notation.one_line_per_move else DOWNLOAD_BLOCKS


def _list_page(film: SolutionFilm, notation: Notation, query: QueryDict) -> ListPage:
    """Return the page asked for, or else the one that holds the move on the board."""
    size = LINES_PER_PAGE if notation.one_line_per_move else BLOCKS_PER_PAGE
    pages = max(1, -(-film.length // size))
    try:
        number = whole_number(query.get("page") or "0")
        number, error = number or -(-whole_number(query.get("step") or "1") // size), ""
    except MalformedError as flawed:
        number, error = 1, flaw_message(flawed) if query.get("page") else ""
    number = min(max(number, 1), pages)
    offset = (number - 1) * size
    pieces = list(notation.excerpt(film.solution, film.puzzle.rules.pegs, offset, size))
    last = min(offset + size, film.length)
    return ListPage(
        text="".join(pieces),
        number=number,
        pages=pages,
        first_move=min(offset + 1, last),
        last_move=last,
        lines_per_move=pieces[-1].count("\n") if pieces else 1,
        download_limit=_download_limit(notation),
        error=error,
    )

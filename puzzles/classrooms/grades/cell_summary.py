"""The cells of the live grid. There are hundreds, redrawn all lesson, so this is no template."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language, gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.movelist import Verdict
from puzzles.learn.checker.verdicts import TITLES
from puzzles.levels.templatetags.boards import drawing

from .progress import Cell, State, Work

NAMES = {
    State.NOT_STARTED: _("Not started"),
    State.PLAYING: _("Playing"),
    State.STUCK: _("Stuck"),
    State.SHORT: _("Goal not met"),
    State.DONE: _("Done"),
    State.OPTIMAL: _("Optimal"),
}


class _Facts(NamedTuple):
    state: State
    to_go: int | None = None
    moves: int | None = None
    assisted: bool = False
    late: bool = False
    verdict: str = ""
    overridden: bool = False


def grid_cells(work: Work, address: str) -> str:
    """Return one student's cells, each a link to its part of the page at `address`."""
    cells, address = [], escape(address)
    for cell in work.cells:
        level = escape(cell.assigned.pk) if cell.assigned else ""
        link = f'id="cell-{work.student.pk}-{level}" href="{address}#level-{level}"'
        cells.append(f"<td><a {link} data-live>{cell_summary(cell)}</a></td>")
    return mark_safe("".join(cells))


def cell_summary(cell: Cell) -> str:
    board, facts = "", _Facts(cell.state)
    if cell.is_overridden:
        facts = _Facts(cell.state, overridden=True)
    elif not cell.done and (attempt := cell.current) and cell.level:
        board = drawing(attempt.position, cell.level.ruleset, cell.level.goal, mini=True)
        facts = _Facts(cell.state, to_go=attempt.remaining)
    elif (mark := cell.mark) and mark.extra_moves is not None:
        facts = _Facts(cell.state, moves=mark.moves, assisted=mark.assisted, late=cell.late)
    elif mark:
        facts = _Facts(cell.state, verdict=mark.verdict)
    words = _words(facts, get_language())
    kind = f"{cell.state} with-board" if board else cell.state
    return mark_safe(f'<span class="cell {kind}">{board}{words}</span>')


@lru_cache(maxsize=2048)
def _words(facts: _Facts, _language: str) -> str:
    notes = []
    if facts.to_go is not None:
        notes.append(gettext("%(moves)s to go") % {"moves": facts.to_go})
    if (moves := facts.moves) is not None:
        notes.append(ngettext("%(moves)s move", "%(moves)s moves", moves) % {"moves": moves})
    if facts.assisted:
        notes.append(gettext("with help"))
    if facts.late:
        notes.append(gettext("Late"))
    if facts.overridden:
        notes.append(gettext("set by the teacher"))
    if facts.verdict:
        notes.append(str(TITLES[Verdict(facts.verdict)]))
    details = format_html_join("", " <small>{}</small>", zip(notes))
    return format_html("<b>{}</b>{}", NAMES[facts.state], details)

"""The cells of the live grid. There are hundreds, redrawn all lesson, so this is no template."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.movelist import Verdict
from puzzles.engine.position import Position
from puzzles.engine.rules import Rules
from puzzles.learn.checker.verdicts import TITLES
from puzzles.levels.templatetags.boards import drawing

from .progress import Cell, State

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
    tries: int | None = None
    assisted: bool = False
    late: bool = False
    verdict: str = ""
    overridden: bool = False
    board: tuple[Position, Rules, Position] | None = None


def cell_summary(cell: Cell, language: str = "") -> SafeString:
    """A caller with hundreds of cells passes the current language, which is slow to look up."""
    if cell.is_overridden:
        facts = _Facts(cell.state, overridden=True)
    elif not cell.done and (attempt := cell.current) and cell.level:
        board = attempt.position, cell.level.ruleset, cell.level.goal
        facts = _Facts(cell.state, to_go=attempt.remaining, board=board)
    elif cell.mark and not cell.assignment.item_kind.counts_moves:
        facts = _Facts(cell.state, tries=cell.mark.moves, late=cell.late)
    elif (mark := cell.mark) and mark.extra_moves is not None:
        facts = _Facts(cell.state, moves=mark.moves, assisted=mark.assisted, late=cell.late)
    elif mark:
        facts = _Facts(cell.state, verdict=mark.verdict)
    else:
        facts = _Facts(cell.state)
    return _html(facts, language or get_language())


@lru_cache(maxsize=2048)
def _html(facts: _Facts, _language: str) -> SafeString:
    if facts.board is None:
        return format_html('<span class="cell {}">{}</span>', facts.state, _words(facts))
    board = drawing(*facts.board, mini=True)
    return format_html(
        '<span class="cell {} with-board">{}{}</span>', facts.state, board, _words(facts)
    )


def _words(facts: _Facts) -> str:
    notes = []
    if facts.to_go is not None:
        notes.append(gettext("%(moves)s to go") % {"moves": facts.to_go})
    if (moves := facts.moves) is not None:
        notes.append(ngettext("%(moves)s move", "%(moves)s moves", moves) % {"moves": moves})
    if tries := facts.tries:
        notes.append(ngettext("%(tries)s try", "%(tries)s tries", tries) % {"tries": tries})
    if facts.assisted:
        notes.append(gettext("with help"))
    if facts.late:
        notes.append(gettext("Late"))
    if facts.overridden:
        notes.append(gettext("set by the teacher"))
    if facts.verdict:
        notes.append(str(TITLES[Verdict(facts.verdict)]))
    details = format_html_join("", " <small>{}</small>", zip(notes))
    is_trying = facts.tries is not None and facts.state is State.PLAYING
    return format_html(
        "<b>{}</b>{}", gettext("Trying") if is_trying else NAMES[facts.state], details
    )

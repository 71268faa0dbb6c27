"""The page on which a run is played, alone or in a race."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from puzzles.engine.position import tower
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.rulesets import CLASSIC
from puzzles.play.modes import mode_of
from puzzles.play.players import player_key

from .. import rules
from ..models import Rush
from ..puzzles import FEWEST_DISKS, MOST_DISKS
from ..schemas import RushOut

GOALS = [tower(disks, peg) for disks in range(FEWEST_DISKS, MOST_DISKS + 1) for peg in CLASSIC.pegs]


def playing_page(request: HttpRequest, rush: Rush, template: str, **more: Any) -> HttpResponse:
    clock = {
        "comboMoves": rules.COMBO_MOVES,
        "comboMs": 0 if rush.race_id else rules.COMBO_MS,
        "mostAddedMs": rules.MOST_ADDED_MS,
        "slipMs": 0 if rush.race_id else rules.SLIP_MS,
    }
    data = {
        "rush": RushOut.of(rush).model_dump(mode="json"),
        "player": player_key(request),
        "clock": clock,
        "startsMuted": mode_of(request).in_class,
        "texts": {
            "goal": _("Puzzle %(number)s: every disk to %(peg)s."),
            "slip": _("That came no closer."),
            "offline": _("No connection. Keep playing: your moves will be sent."),
            "unsaved": _("Not saved yet. Keep playing: we will keep trying."),
            "saving": _("Saving…"),
            "waiting": _("Waiting for the next puzzle…"),
            "finished": _("Well played!"),
            "sending": _("Waiting for a connection…"),
        },
    }
    # What the board holds, unseen, until the script shows the first puzzle.
    blank = Puzzle(CLASSIC, GOALS[0], GOALS[2])
    context = {"rush": rush, "data": data, "goals": GOALS, "blank": blank}
    return render(request, template, context | more)

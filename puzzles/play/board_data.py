"""What the board's script is given with the page."""

from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.errors import Refusal
from puzzles.levels import wording

from .models import Attempt
from .schemas import BoardOut


def board_data(
    attempt: Attempt, player_key: str, pinned: bool, help_allowed: bool
) -> dict[str, Any]:
    level = attempt.level
    return {
        "player": player_key,
        "title": str(level),
        "level": {
            "id": level.id,
            "rules": level.rules,
            "start": level.start,
            "goal": level.goal,
            "optimal": level.optimal,
            "daily": level.day is not None,
        },
        "start": attempt.start,
        "practice": attempt.practice,
        "stored": not attempt._state.adding,
        "pinned": pinned,
        "ranked": attempt.id if attempt.is_open_for_rank else None,
        "helpAllowed": help_allowed,
        "board": BoardOut.of(attempt).model_dump(),
        "text": _texts(),
    }


def _texts() -> dict[str, object]:
    return {
        "nothing_to_undo": wording.REFUSALS[Refusal.NOTHING_TO_UNDO],
        "count": _("Moves: %(moves)s."),
        "undone": _("One move taken back. Your count stays at %(moves)s."),
        "restarted": _("The disks are back at the start. Your count stays at %(moves)s."),
        "fresh": _("A new attempt. Your count is 0."),
        "checking": _("All the disks are there! Saving your result…"),
        "thinking": _("Finding a hint…"),
        "saved": _("Saved"),
        "saving": _("Saving…"),
        "offline": _("Not saved yet. Keep playing: we will keep trying."),
        "unsaved": _("Not saved yet"),
        "solvedOffline": _("You did it! Your stars will come when the connection is back."),
        "solvedUnsaved": _("You did it! Your stars will come when this is saved."),
        "playingOffline": _("No connection. Keep playing: your moves are kept on this device."),
        "resynced": _("This game was also played somewhere else. The board shows what was saved."),
        "helped": _("with help"),
        "noHint": _("A hint needs a connection. Try again when you are back online."),
        "hintPutOff": _("No hint just now. Try again in a moment."),
        # The site's own reply cannot look up the player's language without its database.
        "noDatabase": _(
            "The site cannot reach its database just now. Nothing that was saved is lost."
        ),
        "diskFull": _(
            "The site's disk is full, so nothing new can be saved. Tell whoever runs the site."
        ),
        "lateHint": _("This hint is for an earlier position."),
        "parked": _("Not saved yet. Your moves are kept on this device."),
        "openKept": _("Open that attempt"),
    }

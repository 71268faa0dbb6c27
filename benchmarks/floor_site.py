"""Settings for the real site plus the floor view."""

from hanoi_site.settings import *  # noqa: F403
from hanoi_site.settings import MIDDLEWARE

# The floor passes only the middleware that a move does, or the ratio would flatter the move.
MIDDLEWARE.insert(
    MIDDLEWARE.index("puzzles.play.shortcut.answer_plain_moves"), "floor_view.answer_floor"
)

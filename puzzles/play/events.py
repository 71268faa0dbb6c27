"""What play announces to the apps above it."""

from django.dispatch import Signal

# A player has a new solve of a level. Receivers get `player`, `level` and all the player's
# `solves` there. It is sent inside the transaction that stores the solve, so a crash cannot keep
# the solve and lose what it earned.
solved = Signal()

# One player's work is passing to another. Receivers get `source` and `player`, and move their own
# rows. It is sent inside the transaction, just before `source` is deleted.
players_merging = Signal()

# Whether `player` is on the public leaderboards may have changed.
relisted = Signal()

# New moves were stored, in any kind of game. Receivers get their `count`.
moved = Signal()

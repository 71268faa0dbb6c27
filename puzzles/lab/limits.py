"""What one run may use. docs/course.md states these."""

from puzzles.guards.rate_limits import AddressLimit
from puzzles.play.players import PlayerLimit

SOURCE_CHARACTERS = 10_000
INPUT_CHARACTERS = 1000
# An honest answer takes about a millisecond, so a busy server does not fail it.
SECONDS_FOR_A_CASE = 0.5
# A case that takes longer than this waits behind the other runs, and starts again.
QUICK_SECONDS = 0.05
QUICK_HOST_CALLS = 300
SECONDS_FOR_A_RUN = 2.0
MEGABYTES = 32
# The same as Python's own.
DEPTH = 1000
OUTPUT_CHARACTERS = 200_000
# No case of an exercise needs a tenth of this.
MOVES = 1000
# Calls of move() and input() in one case. A free script can move twelve disks.
HOST_CALLS = 5000
# How much of a run can be stepped through. Six disks take about 700 steps.
TRACED_EVENTS = 2000
TRACED_DEPTH = 70
# Of each exercise, and of each step of the course.
TRIES_KEPT = 50

RUNS_BY_PLAYER = PlayerLimit("player runs", per_minute=120)
# A whole school may share one address.
RUNS_BY_ADDRESS = AddressLimit("address runs", per_minute=2000)

"""The editor beside its board, as templates/lab/bench.html draws it on any page."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from puzzles.engine.puzzle import Puzzle
from puzzles.play.players import current_player

from . import limits
from .exercises import Exercise, tower_case
from .models import Draft, Version
from .running.cases import USUAL_INPUT

WATCHED_DISKS = 3


@dataclass
class Bench:
    exercise: Exercise
    source: str
    typed: str = USUAL_INPUT
    # Empty where the code is someone else's, which can be run but not changed.
    draft_url: str = ""
    revision: int = 0
    # The text is an earlier version, so saving it puts the draft aside.
    is_restored: bool = False
    watched = WATCHED_DISKS
    longest_input = limits.INPUT_CHARACTERS

    @property
    def puzzle(self) -> Puzzle:
        return (self.exercise.example or tower_case)(WATCHED_DISKS).puzzle

    @property
    def sizes(self) -> range:
        return range(1, self.exercise.most_disks_to_watch + 1)


def own_bench(request: HttpRequest, exercise: Exercise) -> Bench:
    """`?version=` opens an earlier version by its id, or with `start`, the first text."""
    bench = Bench(exercise, exercise.starter)
    bench.draft_url = reverse("api:save_draft", args=[exercise.name])
    player, asked = current_player(request), request.GET.get("version", "")
    bench.is_restored = asked == "start"
    if player is None:
        return bench
    versions = Version.objects.filter(player=player, item=exercise.name)
    if latest := versions.exclude(passed=None).last():
        bench.source, bench.typed = latest.source, latest.typed
    if draft := Draft.objects.filter(player=player, exercise=exercise.name).first():
        bench.source, bench.revision = draft.source, draft.revision
    if asked == "start":
        bench.source = exercise.starter
    elif asked and (chosen := next((one for one in versions if str(one.pk) == asked), None)):
        bench.source, bench.is_restored = chosen.source, True
        bench.typed = chosen.typed or bench.typed
    return bench

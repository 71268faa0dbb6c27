"""Who found what hard."""

from dataclasses import dataclass

from .. import rules
from ..models import Race, Rush
from .audience import Audience, generated_name, racers_in

HARDEST_SHOWN = 3


@dataclass(frozen=True)
class Racer:
    rush: Rush
    name: str
    generated_name: str
    # The puzzle with the most slips, if any had one.
    hardest: rules.Played | None


@dataclass
class Stumble:
    """One puzzle of the race, which everyone had with the pegs in their own order."""

    example: rules.Played
    example_run: Rush
    tried: int = 0
    slipped: int = 0


def report(race: Race, audience: Audience) -> tuple[list[Racer], list[Stumble]]:
    """Return the racers, the least accurate first, and the puzzles where the most slipped."""
    racers = []
    stumbles: dict[int, Stumble] = {}
    for rush in racers_in(race):
        _again, puzzles = rules.replay(rush)
        for played in puzzles:
            stumble = stumbles.setdefault(played.index, Stumble(played, rush))
            stumble.tried += 1
            if played.slips:
                stumble.slipped += 1
                stumble.example, stumble.example_run = played, rush
        with_slips = [played for played in puzzles if played.slips]
        hardest = max(with_slips, key=lambda played: len(played.slips), default=None)
        name = audience.names.get(rush.player.user_id or 0, "")
        generated = generated_name(race, rush.seat, audience.language)
        racers.append(Racer(rush, name, generated, hardest))
    racers.sort(key=lambda racer: (racer.rush.accuracy, racer.rush.score))
    hard = sorted((one for one in stumbles.values() if one.slipped), key=lambda one: -one.slipped)
    return racers, hard[:HARDEST_SHOWN]

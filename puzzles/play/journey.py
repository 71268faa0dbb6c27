"""The map's levels, gathered into chapters."""

from dataclasses import dataclass
from itertools import groupby

from puzzles.levels.chapters import Chapter, stretch_of
from puzzles.levels.models import MAIN_PACK, Level

from .access import Lock
from .queries import LevelCard


@dataclass(frozen=True)
class Stretch:
    """One chapter, with how far the player has come in it."""

    chapter: Chapter
    cards: list[LevelCard]

    @property
    def first_level(self) -> Level:
        return self.cards[0].level

    @property
    def is_side_path(self) -> bool:
        return self.first_level.pack != MAIN_PACK

    @property
    def stars(self) -> int:
        return sum(card.stars for card in self.cards)

    @property
    def all_stars(self) -> int:
        return 3 * len(self.cards)

    @property
    def lock(self) -> Lock | None:
        """What keeps the player from all of it, if anything does."""
        if all(card.lock for card in self.cards):
            return self.cards[0].lock
        return None


def stretches(cards: list[LevelCard]) -> list[Stretch]:
    groups = groupby(cards, key=lambda card: stretch_of(card.level))
    return [Stretch(chapter, list(group)) for (_pack, chapter), group in groups]

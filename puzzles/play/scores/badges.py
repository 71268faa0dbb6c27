"""Badges, for things that are worth learning. They are read from the points ledger, not stored."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from django.utils.translation import gettext as _

from puzzles.engine.position import is_tower
from puzzles.levels.chapters import stretch_of
from puzzles.levels.models import MAIN_PACK, Level
from puzzles.levels.queries import levels_on_the_map
from puzzles.play.models import Attempt, Player, PointEntry

from . import points

SCATTERED_NEEDED = 10
TALL_TOWER_DISKS = 5
SUMMIT_DISKS = 7

# When each level was first solved, or first given three stars.
Firsts = dict[Level, datetime]


@dataclass(frozen=True)
class Progress:
    done: int
    needed: int
    earned_at: datetime | None = None

    @classmethod
    def towards(cls, needed: int, times: Iterable[datetime]) -> "Progress":
        in_order = sorted(times)
        if not needed or len(in_order) < needed:
            return cls(len(in_order), max(needed, 1))
        return cls(needed, needed, in_order[needed - 1])


@dataclass(frozen=True)
class Badge:
    icon: str
    name: str
    how: str
    progress: Progress


# Other apps add their own badges.
badge_rules: list[Callable[[Player], list[Badge]]] = []


def badges_of(player: Player, journey_only: bool = False) -> list[Badge]:
    badges = _journey_badges(player)
    if journey_only:
        return badges
    for rule in badge_rules:
        badges += rule(player)
    return badges


def won_by(attempt: Attempt) -> list[Badge]:
    badges = badges_of(attempt.player, journey_only=attempt.level.day is None)
    return [badge for badge in badges if badge.progress.earned_at == attempt.solved_at]


def firsts(player: Player) -> tuple[Firsts, Firsts]:
    """Return when the player first solved each level, and first won three stars on it."""
    levels = {level.id: level for level in levels_on_the_map()}
    stars = dict(player.results.values_list("level_id", "stars"))
    solved, perfect = {}, {}
    for line in points.ledger(player.pk):
        if line.level_id not in levels or not line.stands_with(stars.get(line.level_id, 0)):
            continue
        if line.reason == PointEntry.Reason.THREE_STARS:
            perfect[levels[line.level_id]] = line.created_at
        else:
            solved[levels[line.level_id]] = line.created_at
    return solved, perfect


def _journey_badges(player: Player) -> list[Badge]:
    levels = levels_on_the_map()
    solved, perfect = firsts(player)
    main = [level for level in levels if level.pack == MAIN_PACK]
    towers = [level for level in main if is_tower(level.start)]
    tall = [level for level in towers if level.disks >= TALL_TOWER_DISKS]
    scattered = [level for level in main if not is_tower(level.start)]
    summit = [level for level in main if level.disks >= SUMMIT_DISKS]
    improved = [level for level in perfect if perfect[level] > solved.get(level, perfect[level])]
    return [
        Badge("tower", _("First tower"), _("Solve a level."), _some(1, levels, solved)),
        Badge("star", _("No move wasted"), _("Win three stars."), _some(1, levels, perfect)),
        Badge(
            "bolt",
            _("Better than before"),
            _("Go back to a level and win its third star."),
            _some(1, improved, perfect),
        ),
        Badge(
            "flag",
            _("Chapter done"),
            _("Solve every level of a chapter."),
            _best_chapter(levels, solved),
        ),
        Badge(
            "crown",
            _("Perfect chapter"),
            _("Win three stars on every level of a chapter."),
            _best_chapter(levels, perfect),
        ),
        Badge(
            "bulb",
            _("The method"),
            _("Win three stars on a full tower of five disks or more."),
            _some(1, tall, perfect),
        ),
        Badge(
            "shapes",
            _("From anywhere"),
            _("Win three stars on ten levels that start scattered."),
            _some(SCATTERED_NEEDED, scattered, perfect),
        ),
        Badge(
            "path",
            _("Every rule set"),
            _("Solve a level on the main path and on each side path."),
            _every_rule_set(levels, solved),
        ),
        Badge(
            "mountain", _("Summit"), _("Solve a level with seven disks."), _some(1, summit, solved)
        ),
        Badge(
            "cup",
            _("The whole journey"),
            _("Solve every level on the main path."),
            _some(len(main), main, solved),
        ),
    ]


def _some(needed: int, levels: list[Level], times: Firsts) -> Progress:
    return Progress.towards(needed, (times[level] for level in levels if level in times))


def _best_chapter(levels: list[Level], times: Firsts) -> Progress:
    """Return the chapter that was finished first, or else the one that is nearest to it."""
    chapters = [list(run) for _stretch, run in groupby(levels, key=stretch_of)]
    each = [_some(len(chapter), chapter, times) for chapter in chapters]
    finished = {progress.earned_at: progress for progress in each if progress.earned_at}
    if finished:
        return finished[min(finished)]
    return max(each, key=lambda progress: progress.done / progress.needed, default=Progress(0, 1))


def _every_rule_set(levels: list[Level], solved: Firsts) -> Progress:
    first_under: dict[str, datetime] = {}
    for level in sorted(solved, key=solved.__getitem__):
        first_under.setdefault(level.rules, solved[level])
    return Progress.towards(len({level.rules for level in levels}), first_under.values())

"""A player's progress, read for the map, the board and the profile."""

from dataclasses import dataclass

from django.db.models import Count, Max, Sum
from django.utils import timezone

from puzzles.engine.game import HELP, Action
from puzzles.guards.page_memory import once_per_page
from puzzles.levels.models import Level
from puzzles.levels.queries import levels_on_the_map

from . import access, waiting_help
from .models import Attempt, BestResult, Player
from .scores import scoring

# A move and its undo. Any more, and the player means to go on with that attempt.
STRAY_STEPS = 2


@dataclass(frozen=True)
class Totals:
    levels: int = 0
    stars: int = 0


@dataclass(frozen=True)
class LevelCard:
    level: Level
    lock: access.Lock | None
    best: BestResult | None
    unfinished: Attempt | None

    @property
    def stars(self) -> int:
        return self.best.stars if self.best else 0

    @property
    def looks(self) -> tuple[object, ...]:
        """Everything that its template shows. Cards that look alike are drawn once."""
        level = self.level
        named = level.id, level.number, level.title, level.rules, level.tier, level.optimal
        return *named, self.lock, self.stars, self.best and self.best.moves, bool(self.unfinished)


def totals(player: Player | None) -> Totals:
    if player is None:
        return Totals()
    on_the_map = player.results.exclude(level__pack="")
    return Totals(**on_the_map.aggregate(levels=Count("pk"), stars=Sum("stars", default=0)))


def best_result(player: Player | None, level: Level) -> BestResult | None:
    if player is None:
        return None
    return next(iter(BestResult.objects.filter(player_id=player.pk, level_id=level.pk)), None)


def totals_of(cards: list[LevelCard]) -> Totals:
    return Totals(sum(card.best is not None for card in cards), sum(card.stars for card in cards))


def bests_on_the_map(player: Player) -> list[BestResult]:
    bests = {best.level_id: best for best in player.results.select_related("level")}
    return [bests[level.id] for level in levels_on_the_map() if level.id in bests]


@once_per_page
def last_played(player: Player | None, level: Level) -> list[Attempt]:
    """Return the two attempts at this level that were touched last, the latest first."""
    return list(access.attempts_at(player, level).filter(practice=False).order_by("-active_at")[:2])


def current_attempt(player: Player | None, level: Level) -> Attempt | None:
    """Return the attempt to resume: the one last played at this level, unless it is solved."""
    recent = last_played(player, level)
    if player is None or not recent or recent[0].solved:
        return None
    latest = recent[0]
    if latest.kept_beside:
        latest = _further_on(latest)
    elif len(recent) > 1 and _only_strayed_into(latest, recent[1]):
        latest = recent[1]
    return None if access.is_set_aside(player, latest) else latest


def _only_strayed_into(older: Attempt, newer: Attempt) -> bool:
    """Say whether a board left on an abandoned attempt was touched during a newer game."""
    if newer.solved or not newer.moves or newer.kept_beside or newer.created_at < older.created_at:
        return False
    since = older.steps.filter(at__gt=newer.active_at).exclude(action__in=HELP)
    return since.count() <= STRAY_STEPS


def _further_on(kept: Attempt) -> Attempt:
    """A stray move on a second device must not displace the game that it was kept beside."""
    theirs = Attempt.objects.filter(player_id=kept.player_id, practice=False)
    other = theirs.filter(id=kept.kept_beside).first() if kept.kept_beside else None
    if other is None or other.solved or kept.moves > other.moves:
        return kept
    return other


def unstarted_attempt(player: Player | None, level: Level) -> Attempt:
    """Return, unsaved, the attempt that a first move would start."""
    assisted = waiting_help.find(player, level) is not None
    return Attempt(assisted=assisted, **Attempt.opening(level, level.start, timezone.now()))


def attempt_to_follow(player: Player | None, level: Level, shown: Attempt | None) -> Attempt:
    """Return what an open board should show now: its own attempt, unless a newer one is going."""
    if shown and (shown.solved or shown.practice or shown.is_open_for_rank):
        return shown
    current = current_attempt(player, level)
    if shown is None:
        return current or unstarted_attempt(player, level)
    if current and current.created_at > shown.created_at:
        return current
    return shown


def delay_ms(attempt: Attempt) -> int:
    """Return how much a late delivery added to a solve's time, if it is enough to notice."""
    delay = attempt.ms - attempt.browser_ms
    if delay < scoring.NOTICEABLE_DELAY_MS:
        return 0
    # A move that came through a plain form has no time of its own to compare with.
    last = attempt.steps.last()
    return delay if last and last.ms is not None else 0


def level_cards(player: Player | None) -> list[LevelCard]:
    levels = levels_on_the_map()
    locks = access.locks(player, levels)
    bests = {best.level_id: best for best in player.results.all()} if player else {}
    unfinished = _left_unfinished(player, levels) if player else {}
    return [
        LevelCard(level, locks.get(level.id), bests.get(level.id), unfinished.get(level.id))
        for level in levels
    ]


def _left_unfinished(player: Player, levels: list[Level]) -> dict[str, Attempt]:
    """Return, by level, the last attempt played there, if it is to be resumed."""
    attempts = player.attempts.filter(practice=False)
    last_times = dict(attempts.values_list("level_id").annotate(Max("active_at")))
    candidates = attempts.filter(solved_at=None, active_at__in=last_times.values())
    by_id = {level.id: level for level in levels}
    found = {}
    for latest in candidates:
        if latest.active_at != last_times.get(latest.level_id):
            continue
        attempt = _further_on(latest) if latest.kept_beside else latest
        if attempt.moves and attempt.level_id in by_id:
            attempt.level = by_id[attempt.level_id]
            found[attempt.level_id] = attempt
    for attempt in access.set_aside(player, list(found.values())):
        found.pop(attempt.level_id, None)
    return found


def card_to_continue(cards: list[LevelCard]) -> LevelCard | None:
    """Choose the game left unfinished, else the next new level, else one with a star to win."""
    playing = {card.unfinished.active_at: card for card in cards if card.unfinished}
    if playing and not playing[max(playing)].lock:
        return playing[max(playing)]
    unsolved = (card for card in cards if not card.best)
    imperfect = (card for card in cards if card.stars < 3)
    return next(unsolved, None) or next(imperfect, None)


def clock_ms(attempt: Attempt) -> int | None:
    """Return the on-screen clock, which a restart stops until the next move, except in a daily."""
    if attempt.level.day:
        return attempt.ms if attempt.timed_from else None
    if attempt.timed_from is None:
        return None
    restarts = attempt.steps.filter(action=Action.RESTART)
    last_restart = restarts.values_list("seq", flat=True).last()
    if last_restart is None:
        return attempt.ms
    first = attempt.steps.filter(seq__gt=last_restart, action=Action.MOVE).first()
    if first is None:
        return None
    began = scoring.ms_between(attempt.timed_from, first.at) if first.ms is None else first.ms
    return max(0, attempt.ms - began)

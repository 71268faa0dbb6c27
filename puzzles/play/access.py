"""Who may play which level, and see which attempt."""

from collections.abc import Callable, Iterable, Sequence
from enum import StrEnum
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.guards.refusals import RefusedError
from puzzles.levels.models import Level, Tier

from .models import Attempt, BestResult, Grant, Player
from .scores.scoring import UNLOCK_PRICE


class Lock(StrEnum):
    """What stands between a player and a level."""

    SIGN_IN = "sign_in"
    POINTS = "points"


def locks(player: Player | None, levels: Iterable[Level]) -> dict[str, Lock]:
    """Return the lock on each level that has one, by level id."""
    if player is None or player.user_id is None:
        return {level.id: Lock.SIGN_IN for level in levels if level.tier != Tier.GUEST}
    priced = {level.id for level in levels if level.tier == Tier.POINTS}
    if not priced:
        return {}
    grants = Grant.objects.filter(
        user=player.user_id, level__in=priced, opens_at__lte=timezone.now()
    )
    return dict.fromkeys(priced - set(grants.values_list("level", flat=True)), Lock.POINTS)


def lock_on(player: Player | None, level: Level) -> Lock | None:
    return locks(player, [level]).get(level.id)


def check_open(player: Player | None, level: Level) -> None:
    lock = lock_on(player, level)
    if lock is Lock.SIGN_IN:
        raise RefusedError(403, "level_locked", _("Sign in to open this level."))
    if lock is Lock.POINTS:
        message = _("Open this level with %(price)s points.") % {"price": UNLOCK_PRICE}
        raise RefusedError(403, "level_locked", message)


# Other apps add their reasons to keep a level out of sight. Each returns where to go, or "".
cover_rules: list[Callable[[Player | None, Level], str]] = []


def cover_page(player: Player | None, level: Level) -> str:
    """Return the address of the page that stands in for this level, or "" if it may be seen."""
    for rule in cover_rules:
        if address := rule(player, level):
            return address
    return ""


def is_covered(player: Player | None, level: Level) -> bool:
    return bool(cover_page(player, level))


def replay_or_404(viewer: Player | None, attempt_id: UUID) -> Attempt:
    """Return a run that is on a public leaderboard, to someone who has solved that level."""
    listed = BestResult.objects.filter(ranked_attempt=attempt_id, score__isnull=False)
    attempt = Attempt.objects.filter(id__in=listed.values("ranked_attempt")).first()
    if attempt is None:
        raise RefusedError(404, "not_found", _("That game is not on a leaderboard now."))
    if viewer is None or not viewer.results.filter(level=attempt.level_id).exists():
        raise RefusedError(403, "not_solved", _("Solve this level yourself to see how others did."))
    check_help(viewer, attempt.level)
    return attempt


HelpRule = Callable[[Player | None, Level], str]

# Other apps add their reasons to withhold help. Each returns words for the player, or "".
help_rules: list[HelpRule] = []


def help_withheld(player: Player | None, level: Level) -> str:
    """Return why this player may have no hint, walkthrough or review here, or "" if they may."""
    return next(filter(None, (rule(player, level) for rule in help_rules)), "")


def check_help(player: Player | None, level: Level) -> None:
    if reason := help_withheld(player, level):
        raise RefusedError(403, "help_withheld", reason)


# Other apps add their reasons to leave an unfinished attempt where it is, and start afresh.
# Each is given several of a player's attempts, and returns those to leave.
set_aside_rules: list[Callable[[Player, Sequence[Attempt]], list[Attempt]]] = []


def set_aside(player: Player, attempts: Sequence[Attempt]) -> list[Attempt]:
    """Return the attempts in place of which opening their level should start a new one."""
    return [attempt for rule in set_aside_rules for attempt in rule(player, attempts)]


def is_set_aside(player: Player, attempt: Attempt) -> bool:
    return bool(set_aside(player, [attempt]))


def attempts_of(player: Player | None) -> QuerySet[Attempt]:
    return player.attempts.select_related("level") if player else Attempt.objects.none()


def attempts_at(player: Player | None, level: Level) -> QuerySet[Attempt]:
    return level.attempts.filter(player_id=player.pk) if player else Attempt.objects.none()


def own_attempt_or_404(player: Player | None, attempt_id: UUID) -> Attempt:
    return get_object_or_404(attempts_of(player), id=attempt_id)

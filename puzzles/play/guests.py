"""How a guest's progress reaches an account."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from puzzles.engine.game import Action
from puzzles.levels.models import Level

from . import events, waiting_help, walkthroughs
from .models import Attempt, Player, Step, WaitingHelp
from .players import GUEST_KEY, device_guest, player_of
from .scores import results

# Set from sign-in until the user says whether this device's guest progress is theirs.
ASK_ABOUT_GUEST = "ask_about_guest"
# The ids of the guest's waiting help that came along at sign-in.
HELP_FROM_GUEST = "help_from_guest"
# Only the latest merges can still have steps waiting on some device.
MOST_FORMER_KEYS = 20
# On a shared tablet, what was done longer ago than a lesson was someone else's.
SAME_SITTING = timedelta(hours=1)

# Other apps add the lookups, from a player, of the times at which that player used them.
other_progress: list[str] = []


def has_other_progress(guest: Player) -> bool:
    return _has_any(guest, other_progress, "isnull", False)


def _has_any(guest: Player, lookups: Iterable[str], test: str, value: object) -> bool:
    ours = Player.objects.filter(pk=guest.pk)
    return any(ours.filter(**{f"{times}__{test}": value}).exists() for times in lookups)


def adopt_at_sign_up(request: HttpRequest, user: User) -> None:
    """The guest becomes the user's player, under the same key, so unsent steps come too."""
    guest = device_guest(request)
    if key := request.session.pop(GUEST_KEY, guest and guest.key):
        results.relist(Player.objects.update_or_create(key=key, defaults={"user": user})[0])


def played_only_long_ago(request: HttpRequest) -> bool:
    guest = device_guest(request)
    if guest is None or not _has_played(guest):
        return False
    return not _has_played_since(guest, timezone.now() - SAME_SITTING)


def _has_played(guest: Player) -> bool:
    return guest.attempts.filter(moves__gt=0).exists() or has_other_progress(guest)


def _has_played_since(guest: Player, moment: datetime) -> bool:
    return _has_any(guest, ["attempts__active_at", *other_progress], "gt", moment)


def ask_at_sign_in(request: HttpRequest) -> None:
    guest = device_guest(request)
    if guest is None:
        return
    if _has_played(guest) and not _has_declined(request.user.pk, guest):
        request.session[ASK_ABOUT_GUEST] = True


def _has_declined(user_id: int | None, guest: Player) -> bool:
    """A child signs in at one tablet every day, and is asked again only after more guest play."""
    declined_at = cache.get(_declined_key(user_id, guest))
    if declined_at is None:
        return False
    return not _has_played_since(guest, declined_at)


def _declined_key(user_id: int | None, guest: Player) -> str:
    return f"not-mine:{user_id}:{guest.pk}"


def bring_help_at_sign_in(request: HttpRequest, user: User) -> None:
    """Signing in between the walkthrough and the first move must not shed the mark."""
    guest = device_guest(request)
    if guest is None:
        return
    since = timezone.now() - SAME_SITTING
    # An attempt with a mark and no moves is, to its player, a mark that is still waiting.
    unplayed = Step.objects.filter(attempt__player=guest, attempt__moves=0, at__gte=since)
    for step in unplayed.filter(action=Action.WALKTHROUGH).select_related("attempt__level"):
        waiting_help.keep(guest, step.attempt.level, step.at)
    recent = guest.waiting_help.filter(seen_at__gte=since)
    if not recent.exists():
        return
    player = player_of(user)
    brought = waiting_help.hand_over(recent, player)
    if request.session.get(ASK_ABOUT_GUEST):
        # A mark on an attempt cannot be taken back, so that waits for the answer.
        request.session[HELP_FROM_GUEST] = brought
    else:
        _record_as_seen(player, player.waiting_help.filter(pk__in=brought))


def _record_as_seen(player: Player, seen: Iterable[WaitingHelp]) -> None:
    for waiting in seen:
        if waiting_help.applies(waiting, player, waiting.level):
            walkthroughs.record(player, waiting.level, waiting.seen_at)


def answer(request: HttpRequest, user: User, mine: bool) -> None:
    """Progress that is not the user's stays on the device, for when they sign out."""
    request.session.pop(ASK_ABOUT_GUEST, None)
    guest, player = device_guest(request), player_of(user)
    brought = request.session.pop(HELP_FROM_GUEST, [])
    if guest is None:
        return
    waiting_help.hand_over(player.waiting_help.filter(pk__in=brought), guest)
    if not mine:
        if user.managed:
            cache.set(_declined_key(user.pk, guest), timezone.now(), settings.SESSION_COOKIE_AGE)
        return
    seen = list(guest.waiting_help.select_related("level"))
    merge_players(guest, player)
    request.session.pop(GUEST_KEY, None)
    _record_as_seen(player, seen)


def hold_play(player: Player) -> None:
    """Hold off the player's moves and new attempts, taking the locks in the order of a solve."""
    list(player.attempts.filter(solved_at=None).select_for_update(no_key=True).values("pk"))
    player.lock()


@transaction.atomic
def merge_players(source: Player, player: Player) -> None:
    """Give `player` all of `source`'s play, and delete `source`."""
    hold_play(source)
    levels = list(Level.objects.filter(attempts__player=source).distinct())
    source.attempts.update(player=player)
    waiting_help.hand_over(source.waiting_help.all(), player)
    # The ledger is not copied: the account earns only what it has not earned before.
    for level in levels:
        solves = results.refresh_best(player, level)
        events.solved.send(Attempt, player=player, level=level, solves=solves)
    events.players_merging.send(Player, source=source, player=player)
    player.refresh_from_db(fields=["former_keys"])
    keys = [*player.former_keys, *source.former_keys, str(source.key)]
    player.former_keys = keys[-MOST_FORMER_KEYS:]
    player.save(update_fields=["former_keys"])
    source.delete()

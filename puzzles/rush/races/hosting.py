"""Everything that changes a race. Each takes the race's lock, and can safely be asked twice."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Max, Q
from django.dispatch import Signal
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from puzzles.guards.limits import Limit
from puzzles.guards.rate_limits import AccountLimit
from puzzles.guards.refusals import RefusedError
from puzzles.play.models import Player
from puzzles.play.scores.scoring import ms_between

from ..models import Race, Rush

# Nothing that passes for something else, since it is read off a projector.
CODE_ALPHABET, CODE_LENGTH = "ACDEFHJKMNPQRTWXY3479", 7
# Every screen asks once a second, so each shows at least three, two, one.
COUNTDOWN = timedelta(seconds=5)
# A link may be shared well before the race. A lobby older than this has been forgotten.
LOBBY_OFFERED = timedelta(days=1)
SETTINGS = ("mode", "minutes", "difficulty", "real_names")
# What one racer is asked to add to the shared tower in a minute. A slow child manages about this.
PUZZLES_A_MINUTE = {"easy": 3, "medium": 2, "hard": 1}
RACERS = Limit(200, _("A race can have up to %(limit)s players."))
NEW_RACES = AccountLimit("races", per_minute=20)

# Receivers get `race` and its `rematch`, inside the transaction that makes the second.
rematched = Signal()


def create(host: User, **settings: Any) -> Race:
    code = get_random_string(CODE_LENGTH, CODE_ALPHABET)
    return Race.objects.create(code=code, host=host, **settings)


@transaction.atomic
def join(race: Race, player: Player, shows_username: bool) -> Rush:
    race = _locked(race)
    if rush := race.rushes.filter(player=player).first():
        return rush
    if race.phase == "over":
        raise RefusedError(409, "time_up", gettext("This race is over."))
    RACERS.check(race.rushes.count() + 1)
    last_seat = race.rushes.aggregate(last=Max("seat", default=-1))["last"]
    rush = Rush(player=player, race=race, seat=last_seat + 1, shows_username=shows_username)
    _put_on_track(rush, race)
    if race.phase != "lobby":
        _add_latecomers_share(race)
    rush.save(force_insert=True)
    return rush


@transaction.atomic
def set_up(race: Race, **settings: Any) -> None:
    if _locked(race).phase == "lobby":
        Race.objects.filter(pk=race.pk).update(**settings)


@transaction.atomic
def start(race: Race, **settings: Any) -> None:
    set_up(race, **settings)
    race = _locked(race)
    if race.phase != "lobby":
        return
    racers = list(race.rushes.filter(removed=False))
    race.starts_at = timezone.now() + COUNTDOWN
    race.ends_at = race.starts_at + timedelta(minutes=race.minutes)
    race.goal = _whole_shares(race, len(racers))
    race.save()
    for rush in racers:
        _put_on_track(rush, race)
    Rush.objects.bulk_update(racers, ["curve", "starts_at", "length_ms", "position"])


@transaction.atomic
def remove(race: Race, seat: int) -> None:
    _locked(race).rushes.filter(seat=seat).update(removed=True, closed=True)


@transaction.atomic
def let_back_in(race: Race, seat: int) -> None:
    race = _locked(race)
    rush = race.rushes.filter(seat=seat, removed=True).first()
    if rush and race.phase != "over":
        rush.removed = rush.closed = False
        if rush.starts_at is None and race.phase != "lobby":
            _put_on_track(rush, race)
            _add_latecomers_share(race)
        rush.save()


@transaction.atomic
def end(race: Race) -> None:
    race = _locked(race)
    phase = race.phase
    if phase == "over":
        return
    race.ends_at = timezone.now()
    if phase == "countdown":
        # Nobody has played, so it is called off as a lobby is.
        race.starts_at = None
        race.rushes.update(starts_at=None)
    race.save(update_fields=["starts_at", "ends_at"])
    if race.starts_at and phase == "running":
        # Moves that are on their way get the same grace as at any other end.
        race.rushes.update(length_ms=ms_between(race.starts_at, race.ends_at))
    else:
        race.rushes.update(closed=True)


def keep_lobby_open(race: Race) -> None:
    Race.objects.filter(pk=race.pk, ends_at=None).update(shown_at=timezone.now())


def unfinished_race(player: Player) -> Race | None:
    """Return the race among friends that this player has wandered away from."""
    now = timezone.now()
    is_on = Q(ends_at__gt=now) | Q(ends_at=None, created_at__gt=now - LOBBY_OFFERED)
    joined = player.rushes.filter(removed=False).values("race")
    return Race.objects.filter(is_on, pk__in=joined, is_private=False).order_by("created_at").last()


def latest(race: Race) -> Race:
    """Follow a race that is over to its last rematch."""
    while race.phase == "over" and race.rematch:
        race = race.rematch
    return race


def end_hosted_by(instance: User, **kwargs: Any) -> None:
    """Nobody could start them. A class's race has other hosts."""
    for race in Race.objects.filter(host=instance, is_private=False, starts_at=None):
        end(race)


@transaction.atomic
def rematch(race: Race, host: User) -> Race:
    end(race)
    race = _locked(race)
    settings = {name: getattr(race, name) for name in SETTINGS}
    # Asked of an old race, it follows the last one.
    while race.rematch and race.rematch.phase == "over":
        race = _locked(race.rematch)
    if race.rematch is None:
        race.rematch = create(host, is_private=race.is_private, **settings)
        race.save(update_fields=["rematch"])
        rematched.send(Race, race=race, rematch=race.rematch)
    return race.rematch


def goal_for(race: Race, racers: int) -> int:
    """However many have been removed, it is no more than a whole share for each who is left."""
    return min(race.goal, _whole_shares(race, racers))


def _whole_shares(race: Race, racers: int) -> int:
    return max(1, racers) * race.minutes * PUZZLES_A_MINUTE[race.difficulty]


def _locked(race: Race) -> Race:
    return get_object_or_404(Race.objects.select_for_update(no_key=True), pk=race.pk)


def _add_latecomers_share(race: Race) -> None:
    """The goal allows for one racer from the start, and a tower that is built stays built."""
    assert race.ends_at
    scores = list(race.rushes.filter(removed=False).values_list("score", flat=True))
    if scores and sum(scores) < goal_for(race, len(scores)):
        minutes = min(race.minutes, (race.ends_at - timezone.now()) / timedelta(minutes=1))
        race.goal += round(minutes * PUZZLES_A_MINUTE[race.difficulty])
        race.save(update_fields=["goal"])


def _put_on_track(rush: Rush, race: Race) -> None:
    rush.curve = race.difficulty
    rush.seed = race.seed
    rush.starts_at = race.starts_at
    rush.length_ms = race.minutes * 60_000
    rush.position = rush.puzzle.start

"""Deletes what nobody can reach any more. Each web process does it, so there is no scheduler."""

import logging
import random
import threading
import time
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import Error, connection, transaction
from django.db.models import ProtectedError, QuerySet
from django.utils import timezone

from puzzles.classrooms import audit
from puzzles.classrooms.membership import retention
from puzzles.levels.models import Level
from puzzles.lms import background
from puzzles.lms import upkeep as lms_upkeep
from puzzles.play import earlier_levels
from puzzles.play.guests import other_progress
from puzzles.play.models import Attempt, Player
from puzzles.rush import upkeep

EVERY_SECONDS = 60 * 60
# Small, so that no deletion keeps a move waiting.
GUESTS_AT_ONCE = 20
SESSIONS_AT_ONCE = 500

logger = logging.getLogger(__name__)
_started = threading.Lock()


def sweep(dry_run: bool = False) -> dict[str, int]:
    """Return how many of each kind went, or would go. Safe to run in several processes at once."""
    return {
        "Idle guests": _prune_guests(dry_run),
        "Unused copies of edited levels": _prune_levels(dry_run),
        "Expired sessions": _prune_sessions(dry_run),
        "Old unranked rushes": upkeep.prune_runs(dry_run),
        "Old races": upkeep.prune_races(dry_run),
        "Archived classes": retention.delete_expired(dry_run),
        "Old audit entries": audit.prune(dry_run),
        "Old LMS launches and keys": lms_upkeep.prune(dry_run),
    }


def start() -> None:
    """Start this process's hourly sweeps and its errands to an LMS, unless it has already."""
    if _started.acquire(blocking=False):
        threading.Thread(target=_keep_house, name="housekeeping", daemon=True).start()
        threading.Thread(target=background.keep_working, name="lms", daemon=True).start()


def _idle_guests() -> QuerySet[Player]:
    long_ago = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    guests = Player.objects.filter(user=None, created_at__lt=long_ago)
    for times in ("attempts__active_at", "waiting_help__seen_at", *other_progress):
        guests = guests.exclude(**{f"{times}__gte": long_ago})
    return guests


def _prune_guests(dry_run: bool) -> int:
    idle = _idle_guests()
    if dry_run:
        return idle.count()
    count = 0
    while batch := list(idle.values_list("pk", flat=True)[:GUESTS_AT_ONCE]):
        attempts = Attempt.objects.filter(player__in=batch)
        players = Player.objects.filter(pk__in=batch)
        with transaction.atomic():
            # A move locks its attempt, and signing up its player. Wait for both, and ask again.
            for rows in (attempts, players):
                list(rows.select_for_update().order_by("pk").values_list("pk"))
            _total, deleted = idle.filter(pk__in=batch).delete()
        count += deleted.get(Player._meta.label, 0)
    return count


def _prune_levels(dry_run: bool) -> int:
    """Nothing leads to an earlier version of a level but the attempts at it."""
    copies = Level.objects.filter(id__startswith=earlier_levels.ID_PREFIX)
    if dry_run:
        staying = Attempt.objects.exclude(player__in=_idle_guests())
        return copies.exclude(attempts__in=staying).count()
    try:
        _total, deleted = copies.filter(attempts=None).delete()
    except ProtectedError:
        # Someone has just begun to play one. The next sweep takes the rest.
        return 0
    return deleted.get(Level._meta.label, 0)


def _prune_sessions(dry_run: bool) -> int:
    expired = Session.objects.filter(expire_date__lt=timezone.now())
    if dry_run:
        return expired.count()
    count = 0
    while keys := list(expired.values_list("pk", flat=True)[:SESSIONS_AT_ONCE]):
        deleted, _by_model = expired.filter(pk__in=keys).delete()
        count += deleted
    return count


def _keep_house() -> None:
    # Soon after starting, since a teacher's laptop may never run for an hour.
    time.sleep(random.uniform(1, 5))
    while True:
        try:
            sweep()
            retention.warn_teachers(dry_run=False)
        except Error as error:
            logger.warning("Old guests and sessions were not cleared this time: %s", error)
        finally:
            connection.close()
        time.sleep(EVERY_SECONDS)

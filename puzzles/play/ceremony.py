"""Remembers that levels have just opened, until a page can celebrate it."""

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from puzzles.levels.models import Level, Tier
from puzzles.levels.queries import pack_levels

from .models import Attempt

OPENED = "opened"
BY_ACCOUNT = "account"
NEW_FOR = timedelta(hours=1)


def note_sign_in(request: HttpRequest, user: User) -> None:
    """It is news to a new account, and to someone who has played only the guests' levels."""
    if user.managed:
        return
    played = Attempt.objects.filter(player__user=user).values_list("level__tier", flat=True)
    tiers = set(played.distinct())
    is_new = user.date_joined > timezone.now() - NEW_FOR
    if tiers == {Tier.GUEST} or (is_new and not tiers):
        request.session[OPENED] = BY_ACCOUNT


def note_payment(request: HttpRequest, level: Level) -> None:
    request.session[OPENED] = f"level:{level.id}"


def take_news(request: HttpRequest, level: Level | None = None) -> str:
    """Return, once, the words for the map or for this level's page."""
    opened = request.session.get(OPENED)
    if opened == BY_ACCOUNT and (level is None or (level.pack and level.tier == Tier.ACCOUNT)):
        del request.session[OPENED]
        count = pack_levels().filter(tier=Tier.ACCOUNT).count()
        words = ngettext("%(count)s more level is open!", "%(count)s more levels are open!", count)
        return words % {"count": count}
    if level and opened == f"level:{level.id}":
        del request.session[OPENED]
        return _("%(level)s is open!") % {"level": level}
    return ""

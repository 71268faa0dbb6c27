"""Which player a request comes from."""

import uuid

from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.access import signed_in_user
from accounts.models import User
from puzzles.guards.rate_limits import AddressLimit
from puzzles.guards.refusals import RefusedError
from puzzles.levels.days import site_day

from .models import Player

# The name of a session key, and of the cookie that keeps a copy through signing in and out.
GUEST_KEY = "guest"
PLAYER_HEADER = "HTTP_X_HANOI_PLAYER"
NEW_GUESTS = AddressLimit("guests", per_minute=1000)


class PlayerLimit(AddressLimit):
    def _subject(self, request: HttpRequest) -> str:
        return player_key(request)


def player_of(user: User) -> Player:
    try:
        return user.player
    except Player.DoesNotExist:
        user.player = Player.objects.get_or_create(user=user)[0]
        return user.player


def device_guest(request: HttpRequest) -> Player | None:
    """Return the guest who has played in this browser, whoever is signed in now."""
    key = request.session.get(GUEST_KEY) or request.get_signed_cookie(GUEST_KEY, default=None)
    return Player.objects.filter(key=key, user=None).first() if key else None


def current_player(request: HttpRequest) -> Player | None:
    """Return None for a guest who has not played yet."""
    user = signed_in_user(request)
    return player_of(user) if user else device_guest(request)


def ensure_player(request: HttpRequest) -> Player:
    if player := current_player(request):
        return player
    NEW_GUESTS.check(request)
    return Player.objects.get_or_create(key=player_key(request), user=None)[0]


def player_key(request: HttpRequest) -> str:
    """Return the name that a page gives its steps. A guest has one before their first move."""
    if user := signed_in_user(request):
        return str(player_of(user).key)
    if GUEST_KEY not in request.session:
        guest = device_guest(request)
        request.session[GUEST_KEY] = str(guest.key if guest else uuid.uuid4())
    # Changing the session renews its cookie and the guest's own, so they last while play does.
    if request.session.get("seen") != (today := site_day().isoformat()):
        request.session["seen"] = today
    return str(request.session[GUEST_KEY])


def check_same_player(request: HttpRequest, claimed_key: str | None) -> None:
    """Refuse what a page sends on behalf of someone who has since left this device."""
    if not claimed_key or claimed_key == player_key(request):
        return
    if signed_in_user(request):
        message = _("Someone else is using this device now, so that was not saved for them.")
    else:
        message = _("You are not signed in any more, so that was not saved. Sign in again.")
    raise RefusedError(409, "player_changed", message)

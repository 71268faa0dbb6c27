from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject, cached_property

from accounts.access import signed_in_user

from . import guests, queries
from .modes import mode_of
from .players import current_player, device_guest, player_key, player_of
from .scores import points


class Visitor:
    """What any page may ask about whoever is looking. Nothing is read until it does."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request

    @cached_property
    def points(self) -> int:
        return points.balance(current_player(self.request))

    @property
    def key(self) -> str:
        return player_key(self.request)

    @property
    def known_key(self) -> str:
        """The key if there is one yet, so that looking at the map starts no session."""
        return self.key if self.request.session.session_key else ""

    @property
    def former_keys(self) -> str:
        user = signed_in_user(self.request)
        return " ".join(player_of(user).former_keys) if user else ""

    @cached_property
    def guest_to_ask_about(self) -> queries.Totals | None:
        if not self.request.session.get(guests.ASK_ABOUT_GUEST):
            return None
        guest = device_guest(self.request)
        return queries.totals(guest) if guest else None


def visitor(request: HttpRequest) -> dict[str, Any]:
    # An error page can be drawn before the session and the user are attached.
    if not hasattr(request, "user"):
        return {}
    return {"visitor": Visitor(request), "mode": SimpleLazyObject(lambda: mode_of(request))}

"""The rate limits on signing up, signing in and changing a password."""

import time
from typing import Any

from allauth.core.internal import ratelimit as allauth_ratelimit
from django.core.cache import cache
from django.http import HttpRequest

from puzzles.guards.rate_limits import AccountLimit, AddressLimit

from .models import User
from .usernames import username_key

_WRONG_PASSWORDS: dict[str, Any] = {"app": "allauth.account", "action": "login_failed"}


def lockout_key(username: str) -> str:
    """Return what wrong guesses at a name are counted against: the password that it has now.

    So a new password lifts a lockout, however it was set, and respelling the name does not.
    """
    user = User.objects.named(username).first()
    if user is None:
        return f"name {username_key(username)}"
    return f"user {user.pk} {user.password}"


def is_locked_out(request: HttpRequest, username: str) -> bool:
    for rate in allauth_ratelimit.get_rates(**_WRONG_PASSWORDS):
        key = allauth_ratelimit.get_cache_key(
            request, rate=rate, key=lockout_key(username), **_WRONG_PASSWORDS
        )
        allowed, _guesses = allauth_ratelimit.apply_rate(cache.get(key, []), time.time(), rate)
        if not allowed:
            return True
    return False


def forget_wrong_passwords(request: HttpRequest, user: User) -> None:
    key = lockout_key(user.username)
    allauth_ratelimit.clear(request, key=key, **_WRONG_PASSWORDS)


# A whole school can share one address.
SIGN_UPS = AddressLimit("sign-up", per_minute=300)
SIGN_INS = AddressLimit("sign-in", per_minute=600)
PASSWORD_RESETS = AddressLimit("password reset", per_minute=100)
PASSWORD_CHANGES = AccountLimit("password change", per_minute=20)

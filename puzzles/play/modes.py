"""How the site presents itself to someone. A class decides that for its students."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from accounts.access import signed_in_user
from accounts.models import User
from puzzles.guards.refusals import RefusedError

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


@dataclass(frozen=True)
class Mode:
    # A room full of tablets starts with the sound off.
    in_class: bool = False
    # For young children: only assignments and the journey, with no clocks, ranks or formulas.
    simple: bool = False


# Other apps add what they know of a user.
mode_rules: list[Callable[[User], Mode]] = []


def mode_of(request: HttpRequest) -> Mode:
    user = signed_in_user(request)
    if user is None:
        return Mode()
    # Kept on the user, who is loaded afresh for each request.
    if "_mode" not in vars(user):
        modes = [rule(user) for rule in mode_rules]
        in_class = any(mode.in_class for mode in modes)
        simple = any(mode.simple for mode in modes)
        vars(user)["_mode"] = Mode(in_class, simple)
    mode: Mode = vars(user)["_mode"]
    return mode


def not_in_simple_mode(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, *arguments: Any, **named: Any) -> HttpResponseBase:
        if mode_of(request).simple:
            raise RefusedError(403, "simple_mode", _("Your class does not use this page."))
        return view(request, *arguments, **named)

    return cast(View, guarded)

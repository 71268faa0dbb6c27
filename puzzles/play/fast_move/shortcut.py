"""Answers a plain move early. The middleware for pages would cost as much as the move itself."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple
from uuid import UUID

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.crypto import constant_time_compare
from ninja.utils import check_csrf
from pydantic import BaseModel, ValidationError

from accounts.middleware import Handler, use_language
from accounts.models import session_hash
from puzzles.play.api import steps_reply
from puzzles.play.players import GUEST_KEY, PLAYER_HEADER
from puzzles.play.schemas import StepsIn

from . import step_store

STEPS_PATH = re.compile("/api/([a-z]+)/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/steps")
# Starting an attempt is part of saving its first move.
OTHER_MOVE_PATHS = re.compile("/api/attempts|/levels/[^/]+/press/")
# Under 100,000 bytes, which holds the most steps that a request may.
SMALL_LENGTH = re.compile("[0-9]{1,5}")


class Game(NamedTuple):
    """Something that takes steps, as its ordinary route would treat them."""

    schema: type[BaseModel]
    load: Callable[[UUID, str], tuple[Any, step_store.Owner, str] | None]
    reply: Callable[[Any, Any], HttpResponse]


# By the word in the path. A higher app may add its own.
games = {"attempts": Game(StepsIn, step_store.load, steps_reply)}


def saves_moves(path: str) -> bool:
    if route := STEPS_PATH.fullmatch(path):
        return route[1] in games
    return bool(OTHER_MOVE_PATHS.fullmatch(path))


def answer_plain_moves(get_response: Handler) -> Handler:
    """In any doubt the request goes on to its ordinary route, which says what is wrong with it."""

    def middleware(request: HttpRequest) -> HttpResponse:
        route = STEPS_PATH.fullmatch(request.path_info)
        if route and route[1] in games:
            return _answer(request, games[route[1]], UUID(route[2])) or get_response(request)
        return get_response(request)

    return middleware


def _answer(request: HttpRequest, game: Game, game_id: UUID) -> HttpResponse | None:
    # First, or an error would be in the language that this thread last used.
    translation.activate(translation.get_language_from_request(request))
    # Raises for a host that is not allowed.
    request.get_host()
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    if not (session_key.isascii() and session_key.isalnum()):
        return None
    if (steps := _valid_steps(request, game.schema)) is None:
        return None
    if (found := game.load(game_id, session_key)) is None:
        return None
    played, owner, session_data = found
    claimed_key = request.META.get(PLAYER_HEADER) or owner.key
    if claimed_key != owner.key or not _is_owners(session_data, owner):
        return None
    use_language(request, owner.language)
    return game.reply(played, steps)


def _valid_steps(request: HttpRequest, schema: type[BaseModel]) -> BaseModel | None:
    small = SMALL_LENGTH.fullmatch(str(request.META.get("CONTENT_LENGTH")))
    is_json = request.method == "POST" and request.content_type == "application/json"
    if not (small and is_json) or check_csrf(request):
        return None
    try:
        return schema.model_validate_json(request.body)
    except ValidationError:
        return None


@lru_cache(maxsize=4096)
def _is_owners(session_data: str, owner: step_store.Owner) -> bool:
    """Make Django's own check of a session.

    Both arguments are read afresh for every move, so signing out stops the next one.
    """
    session = SessionStore().decode(session_data)
    if owner.user_id is None:
        return auth.SESSION_KEY not in session and session.get(GUEST_KEY) == owner.key
    if owner.password is None or session.get(auth.SESSION_KEY) != str(owner.user_id):
        return False
    valid = session_hash(owner.password, owner.session_round)
    return constant_time_compare(session.get(auth.HASH_SESSION_KEY, ""), valid)

from collections.abc import Callable
from typing import NamedTuple

from django.dispatch import Signal
from django.http import HttpRequest, JsonResponse

# Apps add tests for requests outside the API that a script reads, so that an error is JSON there.
json_rules: list[Callable[[HttpRequest], bool]] = []
# A refusal is being sent. The sender is its code.
refused = Signal()


class Link(NamedTuple):
    words: str
    address: str


class RefusedError(Exception):
    """A request that is understood but not carried out, with words for the player."""

    def __init__(self, status: int, code: str, message: object, way_on: Link | None = None) -> None:
        super().__init__(code)
        self.status, self.code, self.message = status, code, str(message)
        self.way_on = way_on


def error_response(status: int, code: str, message: str, **beside: object) -> JsonResponse:
    refused.send(code)
    return JsonResponse({"error": {"code": code, "message": message}, **beside}, status=status)

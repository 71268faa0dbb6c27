"""Lets the parts of one page share what they read, without knowing of each other.

Only a GET remembers, and only until its reply: a request that writes must see its own changes.
"""

import threading
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpRequest, HttpResponse

Reader = TypeVar("Reader", bound=Callable[..., Any])
Handler = Callable[[HttpRequest], HttpResponse]

_this_thread = threading.local()


def remember_reads(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        _this_thread.memory = {} if request.method == "GET" else None
        try:
            return get_response(request)
        finally:
            _this_thread.memory = None

    return middleware


def once_per_page(read: Reader) -> Reader:
    """Callers share the result, so they must not change it."""

    @wraps(read)
    def remembering(*arguments: Hashable) -> Any:
        memory = getattr(_this_thread, "memory", None)
        if memory is None:
            return read(*arguments)
        key = read, arguments
        if key not in memory:
            memory[key] = read(*arguments)
        return memory[key]

    return cast(Reader, remembering)

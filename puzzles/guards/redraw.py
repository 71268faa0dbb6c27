"""Draws the reply to a posted form again, without letting the form change anything.

A preview, a confirmation or a form with errors has no address of its own. Its page carries the
fields that were posted, and sends them here after a change of language, a reload or Back.
"""

import copy
import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any
from urllib.parse import unquote, urlsplit

from django.contrib import messages
from django.db import connection, transaction
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import resolve
from django.utils.datastructures import MultiValueDict
from django.utils.html import escape

from .models import RateWindow
from .refusals import RefusedError

# Forms that take a secret or send mail. Their limits on guessing need to write, too.
# A board's forms store steps by SQL of their own, which cannot be stopped from here.
NEVER_REDRAWN = ("/accounts/", "/admin/", "/api/", "/card/", "/levels/", "/attempts/")
# A yes to a question is given once.
ANSWERS = ("confirm", "confirmed")
# What a page sends back has to fit in an ordinary request.
LONGEST_SENT = 900_000
# A form is shown again with one of these. A redirect means that it is done with.
PAGE_STATUSES = (200, 400, 409)
WRITE = re.compile(r'\s*(?:INSERT|UPDATE|DELETE)\b[^"]*"?(?P<table>\w*)', re.IGNORECASE)
FORM_WITHOUT_ACTION = re.compile(r"<form(?![^>]*\saction=)")


class WouldWriteError(Exception):
    """A view that was only to read has come to its first write."""


def sent_fields(request: HttpRequest) -> str:
    """Return the posted fields as one query string, or "" if this reply cannot be drawn again."""
    if request.method != "POST" or request.path.startswith(NEVER_REDRAWN):
        return ""
    # Until the token has passed, the body may be another site's, or too large to read.
    if not getattr(request, "csrf_processing_done", False) or request.FILES:
        return ""
    if any("password" in name for name in request.POST):
        return ""
    sent = _without_answers(request.POST).urlencode()
    return sent if len(sent) <= LONGEST_SENT else ""


def reply_again(request: HttpRequest, address: str, sent: str) -> HttpResponse | None:
    """Return what posting `sent` to `address` shows, or None if it would do more than show."""
    try:
        again = _posted_to(request, address, sent)
    except ValueError:
        return None
    if again.path.startswith(NEVER_REDRAWN):
        return None
    response = _page_without_writing(again)
    if response is None:
        # What the view meant to say about a form that nobody sent is dropped by reading it.
        list(messages.get_messages(request))
        return None
    # The browser is at another address now, where such a form would otherwise be sent.
    opening = f'<form action="{escape(again.get_full_path())}"'
    response.content = FORM_WITHOUT_ACTION.sub(lambda _: opening, response.text)
    return response


def _page_without_writing(request: HttpRequest) -> HttpResponse | None:
    """Most views only read, and so are spared a transaction, which on SQLite holds up moves."""
    try:
        with _own_savepoint(), connection.execute_wrapper(_only_read):
            return _page(request)
    except WouldWriteError:
        return _page_after_trial(request)


def _own_savepoint() -> AbstractContextManager[Any]:
    """A stopped write must not spoil a transaction that is already open around the request."""
    return transaction.atomic() if connection.in_atomic_block else nullcontext()


def _page_after_trial(request: HttpRequest) -> HttpResponse | None:
    """A view may try a change and undo it, to ask about what it would cost. Nothing is kept."""
    with transaction.atomic():
        with connection.execute_wrapper(_note_writes):
            response = _page(request)
        # Django forgets the commit hooks of whatever the view itself has rolled back.
        carried_out = any(entry[1] is _written for entry in connection.run_on_commit)
        transaction.set_rollback(True)
    return None if carried_out else response


def _page(request: HttpRequest) -> HttpResponse | None:
    try:
        match = request.resolver_match = resolve(request.path_info)
        response = match.func(request, *match.args, **match.kwargs)
    except RefusedError as error:
        if error.code == "busy":
            raise
        return render(request, "refused.html", {"error": error}, status=error.status)
    except Http404:
        return None
    is_page = isinstance(response, HttpResponse) and response.status_code in PAGE_STATUSES
    return response if is_page and response["Content-Type"].startswith("text/html") else None


def _posted_to(request: HttpRequest, address: str, sent: str) -> HttpRequest:
    parts = urlsplit(address)
    again = copy.copy(request)
    again.path = again.path_info = unquote(parts.path)
    again.META = {
        **request.META,
        "QUERY_STRING": parts.query,
        "HTTP_REFERER": request.POST.get("next", ""),
    }
    again.GET = QueryDict(parts.query)
    again.POST = _without_answers(QueryDict(sent))  # type: ignore[assignment]
    again._files = MultiValueDict()  # type: ignore[attr-defined]
    return again


def _without_answers(fields: QueryDict) -> QueryDict:
    kept = fields.copy()
    # With `once`, the view would write to the cache, and so seem to have done its work.
    for name in ("csrfmiddlewaretoken", "once", *ANSWERS):
        kept.pop(name, None)
    return kept


def _is_write(sql: str) -> bool:
    """Counting against a rate limit is let through, so that redrawing is no way round one."""
    write = WRITE.match(sql)
    return write is not None and write["table"] != RateWindow._meta.db_table


def _only_read(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    if _is_write(sql):
        raise WouldWriteError
    return execute(sql, *rest)


def _note_writes(execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
    if _is_write(sql):
        transaction.on_commit(_written)
    return execute(sql, *rest)


def _written() -> None:
    """Marks a write among the commit hooks. It is never called, as the trial never commits."""

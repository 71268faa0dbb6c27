"""Calls to an LMS's services, and what its failures mean."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import requests
from django.utils.translation import gettext_lazy as _
from pylti1p3.exception import LtiServiceException
from pylti1p3.service_connector import ServiceConnector
from urllib3.exceptions import InvalidHeader, MaxRetryError
from urllib3.util import Retry

from puzzles.guards import other_sites

from . import keys
from .claims import one_line
from .models import Registration

LONGEST_QUOTE = 300
TOKEN_MARGIN_SECONDS = 60
PROBLEMS = {
    "down": _("The LMS did not answer. The site keeps trying."),
    "throttled": _("The LMS asked the site to slow down. The site keeps trying."),
    "not_trusted": _("The LMS did not accept this site's key. Ask your admin to check the set-up."),
    "newer": _("The LMS has a grade with a later time, or its clock is ahead."),
    "gone": _("The LMS no longer has this assignment or course."),
    "test_student": _("The LMS takes no grades for its Test Student."),
    "refused": _("The LMS would not take it."),
    "unreadable": _("The LMS's class list could not be read."),
    "too_many": _("The LMS's class list has more students than this site allows."),
}
# Asking again may be all that these need.
PASSING = {"down", "throttled", "not_trusted"}

# By client, token address and scope: an access token, and when to stop using it.
_tokens: dict[tuple[str, ...], tuple[str, float]] = {}


class ServiceError(Exception):
    def __init__(
        self, problem: str, reply: requests.Response | None = None, may_have_arrived: bool = False
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.may_have_arrived = may_have_arrived
        self.status = None if reply is None else reply.status_code
        self.lms_said = ""
        self.wait_seconds = 0.0
        if reply is not None:
            words = "" if _is_a_page(reply) else reply.text
            self.lms_said = one_line(f"{reply.status_code} {words or reply.reason}")[:LONGEST_QUOTE]
            self.wait_seconds = _retry_after(reply)


class _Connector(ServiceConnector):
    """The library's key for a token lacks the client id, and Canvas schools share an issuer."""

    def __init__(self, registration: Registration, session: requests.Session) -> None:
        super().__init__(keys.signer(registration), session)
        self.client = registration.client_id, registration.token_url

    def forget_token(self, scope: str) -> None:
        _tokens.pop((*self.client, self._scope_key([scope])), None)

    def _get_cached_access_token(self, scope_key: str) -> str | None:
        token, until = _tokens.get((*self.client, scope_key), (None, 0.0))
        return token if time.monotonic() < until else None

    def _cache_access_token(self, scope_key: str, access_token: str, expires_in: float) -> None:
        until = time.monotonic() + float(expires_in or 0) - TOKEN_MARGIN_SECONDS
        _tokens[*self.client, scope_key] = access_token, until


def call(
    registration: Registration, scope: str, method: str, address: str, **options: Any
) -> requests.Response:
    """Return a reply that says yes, or raise `ServiceError`."""
    with other_sites.Session() as session:
        connector = _Connector(registration, session)
        with _asking_for_a_token():
            session.headers["Authorization"] = "Bearer " + connector.get_access_token([scope])
        try:
            reply = session.request(method, address, allow_redirects=False, **options)
        except requests.RequestException as error:
            never_connected = any(isinstance(cause, MaxRetryError) for cause in error.args)
            raise ServiceError("down", may_have_arrived=not never_connected) from None
    # A site that is closed for maintenance may say so with a page, and 200.
    if 200 <= reply.status_code < 300 and not _is_a_page(reply):
        return reply
    problem = _problem_in(reply)
    if problem == "not_trusted":
        connector.forget_token(scope)
    raise ServiceError(problem, reply, may_have_arrived=reply.status_code in (500, 502, 504))


@contextmanager
def _asking_for_a_token() -> Iterator[None]:
    try:
        yield
    except LtiServiceException as error:
        problem = _problem_in(error.response)
        raise ServiceError(
            problem if problem in PASSING else "not_trusted", error.response
        ) from None
    except (requests.RequestException, KeyError, TypeError, ValueError):
        raise ServiceError("down") from None


def _problem_in(reply: requests.Response) -> str:
    status, words = reply.status_code, reply.text.lower()
    # Earlier versions of Canvas throttle with 403.
    if status == 429 or (status == 403 and "rate limit" in words):
        return "throttled"
    if status == 401:
        return "not_trusted"
    # Moodle says 409, and Canvas 400.
    if status == 409 or (status == 400 and "timestamp" in words):
        return "newer"
    if status in (404, 410):
        return "gone"
    return "refused" if 400 <= status < 500 and status != 408 else "down"


def _is_a_page(reply: requests.Response) -> bool:
    return b"<html" in reply.content[:1000].lower()


def _retry_after(reply: requests.Response) -> float:
    try:
        return Retry().parse_retry_after(reply.headers.get("Retry-After", "0"))
    except (InvalidHeader, OverflowError, ValueError):
        return 0

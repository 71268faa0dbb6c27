"""Requests to a school's own servers, which may be slow or down without holding anyone else up."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import requests

from . import heavy_work, lanes

CONNECT_SECONDS, REPLY_SECONDS = 5, 10
# Canvas refuses a request that does not name its sender.
USER_AGENT = "hanoi-site"


@contextmanager
def waiting() -> Iterator[None]:
    """Give up this request's lane and database connection meanwhile."""
    lane = lanes.current()
    heavy_work.release_connection()
    if lane and not lanes.enter(lanes.OTHER_SITES):
        raise heavy_work.busy()
    try:
        yield
    finally:
        # With no room it goes on regardless, since the answer may not be had a second time.
        if lane:
            lanes.enter(lane, lanes.FORM_ALLOWANCE)


class Session(requests.Session):
    def __init__(self) -> None:
        super().__init__()
        self.headers["User-Agent"] = USER_AGENT

    def request(self, *args: Any, **options: Any) -> requests.Response:
        options["timeout"] = (CONNECT_SECONDS, REPLY_SECONDS)
        with waiting():
            return super().request(*args, **options)

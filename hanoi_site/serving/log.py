import logging
import re
from typing import Any

import psycopg
from django.core.exceptions import DisallowedHost

# The secrets that this site puts in a path: reset keys, join codes and an LMS's invitation.
IN_A_PATH = re.compile(r"(/reset/key/|/join/|/lti/register/)[^/\s]+")
# PostgreSQL quotes the row that it refused.
ROW = re.compile(r"^(DETAIL: +)(Key|Failing row) .*", re.MULTILINE)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for private in (IN_A_PATH, ROW):
            text = private.sub(r"\1[hidden]", text)
        return text

    def formatException(self, exc_info: Any) -> str:
        """An outage fails every request in the same way, and its cause is all there is to say."""
        if isinstance(exc_info[1], DisallowedHost):
            return "The site answers only to the name in HANOI_SITE_URL."
        cause = getattr(exc_info[1], "__cause__", None)
        # A connection that has failed gives no code, and one that was shut down gives 57P.
        is_down = (
            isinstance(cause, psycopg.OperationalError) and (cause.sqlstate or "57P")[:3] == "57P"
        )
        if is_down or isinstance(cause, psycopg.errors.ReadOnlySqlTransaction):
            return f"The database is unavailable: {' '.join(str(cause).split())}"
        return super().formatException(exc_info)

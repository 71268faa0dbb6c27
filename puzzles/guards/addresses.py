"""Which addresses of other sites are safe to send a secret to. The settings use this too."""

import re
from urllib.parse import urlsplit

# No wildcard, space or semicolon, so that an origin can stand in a Content-Security-Policy.
SECURE = re.compile(
    r"(https://[a-z0-9_.-]+|https?://(localhost|127(\.\d{1,3}){3}|\[::1\]))(:\d{1,5})?([/?#][!-~]*)?",
    re.IGNORECASE | re.ASCII,
)


def is_secure(address: str) -> bool:
    """Plain http is allowed on loopback, for testing."""
    return bool(SECURE.fullmatch(address))


def origin(address: str) -> str:
    parts = urlsplit(address)
    return f"{parts.scheme}://{parts.netloc}".lower()

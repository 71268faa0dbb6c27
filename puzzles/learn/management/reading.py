import sys
from pathlib import Path

from django.core.management import CommandError


def read_bytes(file: str, limit: int) -> bytes:
    """Read one byte past the limit, which shows that it is passed. `-` is standard input."""
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}") from error

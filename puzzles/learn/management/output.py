import os
import sys
from collections.abc import Iterable

from django.core.management.base import CommandError, OutputWrapper


def write_utf8(out: OutputWrapper, pieces: Iterable[bytes]) -> None:
    """Write the same bytes whatever the locale, and end quietly when the reader has had enough."""
    buffer = getattr(out, "buffer", None)
    try:
        for piece in pieces:
            if buffer:
                buffer.write(piece)
            else:
                out.write(piece.decode(), ending="")
        out.flush()
    except OSError as error:
        # Python flushes once more on the way out, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise CommandError(f"Cannot write the output: {error.strerror}") from error

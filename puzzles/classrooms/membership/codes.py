"""Join codes, which a child can read off a screen."""

import unicodedata

from django.utils.crypto import get_random_string

# Nothing that passes for something else: no 0/O, 1/I/L, 2/Z, 5/S, 6/G, 8/B or U/V.
CODE_ALPHABET = "ACDEFHJKMNPQRTWXY3479"
CODE_LENGTH = 6


def new_join_code() -> str:
    return get_random_string(CODE_LENGTH, CODE_ALPHABET)


def typed_code(text: str) -> str:
    """Forgive case, width, spaces and hyphens."""
    plain = unicodedata.normalize("NFKC", text[:100]).upper()
    return "".join(filter(str.isalnum, plain.encode("ascii", "ignore").decode()))

"""What a username may hold, and when two are the same."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

MAX_LENGTH = 30
PUNCTUATION = "._-+@・"
# Letters and marks by their Unicode category, but they draw nothing.
INVISIBLE = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")


def username_key(username: str) -> str:
    """Return what is compared: `Ｈａｎａ`, `HANA` and `hana` give the same key."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", username).casefold())


def validate_username(username: str) -> None:
    if not all(map(_is_allowed, unicodedata.normalize("NFKC", username))):
        raise ValidationError(
            _("Use letters, numbers and . _ - only, with no spaces. Japanese is welcome."),
            code="invalid",
        )


def _is_allowed(character: str) -> bool:
    if any(word in unicodedata.name(character, "") for word in INVISIBLE):
        return False
    return character in PUNCTUATION or unicodedata.category(character)[0] in "LMN"

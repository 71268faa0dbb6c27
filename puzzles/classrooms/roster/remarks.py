"""Takes from names what people write beside them: a reading, さん, or "(new)"."""

import re
from collections import Counter

from .guessing import mostly
from .readings import FEWEST_WITH_READINGS, has_kanji, is_kana
from .table import word_key
from .vocabulary import INACTIVE_STATUSES, REMARKS

# The reading of a whole name is at least this long. A given name in kana seldom is.
SHORTEST_READING = 5

_BRACKETED = re.compile(r"(.+?)\s?[(（]([^()（）]+)[)）]")
_HONORIFIC = re.compile(r"(.{2,}?)\s?(?:さん|くん|ちゃん|君|様)")
# Brackets, a code or a sentence's marks. A number at the end only tells namesakes apart.
_MORE_THAN_A_NAME = re.compile(r"[(（\[【:：!！/。※*]|\s[-–—]\s|\d\D")


def without_remarks(names: list[str]) -> list[str]:
    """What could also be part of a name goes only if most of the list has it."""
    bare = list(map(_without_brackets, names))
    if len(bare) > 1 and mostly(bare, _HONORIFIC.fullmatch):
        bare = list(map(_without_honorific, bare))
    if len(bare) >= FEWEST_WITH_READINGS and mostly(
        bare, lambda name: _without_reading(name) != name
    ):
        bare = list(map(_without_reading, bare))
    # A remark that tells two students apart stays.
    spellings = Counter(name for name, _ in set(zip(bare, names, strict=True)))
    return [name if spellings[name] == 1 else old for name, old in zip(bare, names, strict=True)]


def barest(name: str) -> str:
    """Return a form for telling whether two names may be one. Never store or show it."""
    name = _without_honorific(_without_brackets(name))
    return _without_reading(name) if len(name.split()) > 2 else name


def has_left(name: str) -> bool:
    """Is this "(withdrawn)", alone or after a name?"""
    bracketed = _BRACKETED.fullmatch(name)
    return word_key(bracketed[2] if bracketed else name) in INACTIVE_STATUSES


def holds_more_than_a_name(name: str) -> bool:
    return bool(_MORE_THAN_A_NAME.search(name))


def _without_brackets(name: str) -> str:
    parts = _BRACKETED.fullmatch(name)
    if parts and (word_key(parts[2]) in REMARKS or (is_kana(parts[2]) and has_kanji(parts[1]))):
        return parts[1]
    return name


def _without_honorific(name: str) -> str:
    parts = _HONORIFIC.fullmatch(name)
    return parts[1] if parts else name


def _without_reading(name: str) -> str:
    """A reading has as many words as the name."""
    words = re.findall(r"\S+\s?", name)
    half = len(words) // 2
    first, second = "".join(words[:half]).strip(), "".join(words[half:]).strip()
    if len(words) % 2:
        return name
    for written, reading in ((first, second), (second, first)):
        is_long = half > 1 or (len(reading) >= SHORTEST_READING and len(written) > 2)
        if is_long and is_kana(reading) and (half > 1 or has_kanji(written)):
            return written
    return name

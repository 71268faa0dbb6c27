"""What a student writes beside a move, told apart from a trace or a heading that starts alike."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from .pattern import Pattern
from .tokens import Tokens, kind_of, shape_of, tidy, tokenize
from .vocabulary import SPARE_NAMES, Kind

# "A -> C  <- is this right?"
_POINTED_AT = re.compile(r"(.+)(?:<[-=]|[←⇐])(.*)")
# "A -> C (now B is free)", "A -> C  # why?"
_COMMENT_SIGNS = ("#", "＃", "//", "※")
_SET_OFF = re.compile("|".join((*_COMMENT_SIGNS, "[(（]", " (?:--?|[–—]) ")))
_OF_A_TOWER = SPARE_NAMES | {"goal"}
MOST_MARKS = 4


def before_a_pointer(record: str) -> str:
    """In "A -> C <- hanoi(3)", the remark makes the line a trace."""
    match = _POINTED_AT.match(record)
    return match[1] if match and Kind.SUMMARY not in shape_of(tokenize(match[2])) else ""


class Asides:
    """Remarks in brackets or comments. A program repeats its words, and a person does not."""

    def __init__(self, pattern: Pattern, sample: Iterable[str]) -> None:
        self.pattern, self.sample = pattern, sample

    def before_one(self, record: str, *, first: bool) -> str:
        """Return the part of a record that may be a move, if a person wrote the rest."""
        move, remark = self._parted(record)
        wording = self._wording(remark)
        if not move or self._wordings[wording] > 1:
            return ""
        if any(word in _OF_A_TOWER or kind_of(word) is Kind.SUMMARY for word in wording):
            return ""
        # A heading says little: "A -> C (with B)", "A -> C (n = 3)".
        fewest_words = 3 if first and not remark.lstrip().startswith(_COMMENT_SIGNS) else 1
        return move if len(wording) >= fewest_words or _asks(remark) else ""

    def _parted(self, record: str) -> tuple[str, str]:
        for mark in islice(_SET_OFF.finditer(record), MOST_MARKS):
            move = record[: mark.start()]
            if len(tokenize(move)) == len(self.pattern.table.shape):
                return move, record[mark.start() :]
        return "", ""

    def _wording(self, remark: str) -> Tokens:
        # With its question mark, it would be cut away as a prompt.
        tokens = tokenize(tidy(remark).replace("?", " "))
        words = (word for word in tokens if kind_of(word) not in (Kind.LETTER, Kind.NUMBER))
        return tuple(word for word in words if word not in self.pattern.labels)

    @cached_property
    def _wordings(self) -> Counter[Tokens]:
        parted = map(self._parted, self.sample)
        return Counter(self._wording(remark) for move, remark in parted if move)


def _asks(remark: str) -> bool:
    return "?" in tidy(remark)

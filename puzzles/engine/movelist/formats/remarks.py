"""What a student writes among the moves, told apart from a trace or a heading that starts alike."""

import re
from collections import Counter
from functools import cached_property
from itertools import islice

from ..listing import LONGEST_QUOTE, Written, is_whole
from .moves import Format
from .pattern import Pattern
from .routes import labels_both_ends
from .tokens import Tokens, kind_of, shape_of, tidy, tokenize
from .vocabulary import NO_VALUE_WORDS, PROMPT_WORDS, SPARE_NAMES, Kind

# "A -> C  <- is this right?"
_POINTED_AT = re.compile(r"(.+)(?:<[-=]|[←⇐])(.*)")
# "#1" is a counter.
_COMMENT = re.compile(r"(?:[#＃]+|//|※)(?!\d)")
SET_OFF = re.compile(r"[#＃※(（←⇐]|//|<[-=]| (?:--?|[–—]) ")
_KEY = re.compile(
    r"(?i)^\W*(?:\w+ )?(?:format|notation)\b|\b(?:means|for example)\b|\be\.g\."
    r"|意味|形式|^\W*例[:)]"
)
_TITLE = re.compile(
    r"(?i)\W*(?:(?:section|part|period|class|group|question)s? \w ?[-–,/&] ?\w|\d+/\d+)\W*"
)
# "Enter n (e.g. 3): A -> C" ends in a move.
_BRACKETED = re.compile(r"\([^()]*\)")
_YES_OR_NO = re.compile(r"(?i)\by(?:es)?/no?\W{1,5}(?:y|n|yes|no)?\s*$")
_TYPED_ANSWER = re.compile(
    r"(?i)(?:(?<![-=>])|(?:choice|select|option|mode) ?[-=]{1,2})>{1,3} ?\w+\s*$"
)
_BARE_SIGN = re.compile(r"\w ?>")
_OF_A_TOWER = SPARE_NAMES | {"goal"}
_VALUES = frozenset({Kind.LETTER, Kind.NUMBER})
MOST_MARKS = 4
# A heading says little: "A -> C (with B)", "A -> C (n = 3)".
MOST_HEADING_WORDS = 2


class Remarks:
    """A program repeats its words, or keeps them for its first and last line. A person does not."""

    def __init__(self, text: str, found: Format, pattern: Pattern) -> None:
        self.text, self.found, self.pattern = text, found, pattern

    def is_comment(self, record: str) -> bool:
        """Say whether a whole line is one, as the moves are not."""
        return _COMMENT.match(record) is not None and self._moves_are_uncommented

    def is_a_title(self, record: str, *, first: bool) -> bool:
        """Say whether it is the one "Section A - B" or "1/2", above or below the moves."""
        if not _is_like_a_title(record) or self._titles > 1 or len(self._plain_moves) < 2:
            return False
        return first or record not in self._before_the_last_move

    def is_a_key(self, record: str) -> bool:
        """Say whether a line only shows how the moves are written: "Format: A -> B"."""
        is_a_prompt = not PROMPT_WORDS.isdisjoint(tokenize(record))
        if is_a_prompt or self._is_plain_move(record) or self._parted(record)[0]:
            return False
        return _KEY.search(_BRACKETED.sub("", tidy(record))) is not None

    def is_a_banner(self, record: str, *, first: bool) -> bool:
        """Say whether it is the one line like "Source: A, Target: C", above or below the moves."""
        if not labels_both_ends(record) or self._is_plain_move(record):
            return False
        return self._banners == 1 and (first or record not in self._before_the_last_move)

    def is_an_answer(self, record: str, *, first: bool) -> bool:
        """Say whether it was typed, as "> 3" is. Among the moves, that one has lost a peg."""
        if len(record) > LONGEST_QUOTE or not _TYPED_ANSWER.search(record):
            return False
        if not NO_VALUE_WORDS.isdisjoint(tokenize(record)[:1]):
            return False
        is_the_arrow = any(_BARE_SIGN.search(self._sample[at]) for at in self._plain_moves[:1])
        return not is_the_arrow and (first or record not in self._before_the_last_move)

    def move_in(self, record: str, moves_before: int) -> str:
        """Return the part of a record that is like the other moves, if a person wrote the rest."""
        move, remark = self._parted(record)
        if not move or self._is_plain_move(record):
            return ""
        if "?" in tidy(remark):
            return move
        wording = self._wording(remark)
        if not wording or self._wordings[wording] > 1:
            return ""
        if not moves_before:
            return "" if self._is_heading(remark, wording) else move
        if record in self._before_the_last_move:
            return move
        # A closing line says little too: "A -> C (7 moves)", "A -> C (via B)".
        has_a_value = not _VALUES.isdisjoint(shape_of(tokenize(remark)))
        is_terse = len(wording) == 1 and has_a_value
        return "" if is_terse or is_whole(moves_before) else move

    def _is_heading(self, remark: str, wording: Tokens) -> bool:
        if any(word in _OF_A_TOWER or kind_of(word) is Kind.SUMMARY for word in wording):
            return True
        if is_whole(len(self._plain_moves)):
            return True
        values = sum(kind in _VALUES for kind in shape_of(tokenize(remark)))
        # The list lacks just this move, and the remark gives no lone spare peg or amount.
        if values != 1 and is_whole(len(self._plain_moves) + 1):
            return False
        return len(wording) <= MOST_HEADING_WORDS and not _COMMENT.match(remark)

    def _parted(self, record: str) -> tuple[str, str]:
        for mark in islice(SET_OFF.finditer(record, 0, LONGEST_QUOTE), MOST_MARKS):
            if self._is_plain_move(move := record[: mark.start()]):
                return move, record[mark.start() : LONGEST_QUOTE]
        return "", ""

    def _is_plain_move(self, record: str) -> bool:
        return shape_of(self.found.tokenize(record)) == self.pattern.table.shape

    def _wording(self, remark: str) -> Tokens:
        labels = self.pattern.labels
        words = (word for word in tokenize(remark) if word not in labels)
        silent = _VALUES | {Kind.LEFT_ARROW}
        return tuple(word for word in words if kind_of(word) not in silent)

    @cached_property
    def _sample(self) -> list[str]:
        return self.found.short_records(self.text)

    @cached_property
    def _plain_moves(self) -> list[int]:
        """Their places in the sample."""
        return [place for place, record in enumerate(self._sample) if self._is_plain_move(record)]

    @cached_property
    def _titles(self) -> int:
        return sum(map(_is_like_a_title, self._sample))

    @cached_property
    def _banners(self) -> int:
        return sum(map(labels_both_ends, self._sample))

    @cached_property
    def _before_the_last_move(self) -> set[str]:
        return set(self._sample[: max(self._plain_moves, default=0)])

    @cached_property
    def _moves_are_uncommented(self) -> bool:
        comments = sum(bool(_COMMENT.match(self._sample[place])) for place in self._plain_moves)
        return 2 * comments < len(self._plain_moves)

    @cached_property
    def _wordings(self) -> Counter[Tokens]:
        parted = map(self._parted, self._sample)
        return Counter(self._wording(remark) for move, remark in parted if move)


def _is_like_a_title(record: str) -> bool:
    return _TITLE.fullmatch(record[:LONGEST_QUOTE]) is not None


def is_yes_or_no(record: str, move: Written) -> bool:
    """Say whether the pegs of a move are only the letters of "(y/n)"."""
    pegs = {move.source.strip().lower(), move.target.strip().lower()}
    return pegs <= {"y", "n"} and _YES_OR_NO.search(record[-LONGEST_QUOTE:]) is not None


def before_a_pointer(record: str) -> str:
    """Return what an arrow points at. In "A -> C <- hanoi(3)", the words make the line a trace."""
    match = _POINTED_AT.match(record)
    return match[1] if match and Kind.SUMMARY not in shape_of(tokenize(match[2])) else ""

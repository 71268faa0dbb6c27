"""A first or last line that was read as a move, and may be a heading or a closing line."""

import re
from typing import NamedTuple

from ..listing import Listing
from .cutters import record_at
from .moves import Format
from .pattern import Pattern
from .remarks import SET_OFF, before_a_pointer
from .routes import amounts_of_disks
from .surroundings import heading_above
from .tokens import kind_of, shape_of, tidy
from .vocabulary import BASE_CASE_WORDS, SEQUENCE_WORDS, Kind

_LEADS_ON = re.compile(r"(?::|\.\.\.) *$")
_OF_THE_LARGEST = re.compile(r"(?i)\b(?:largest|biggest|bottom|nth)\b|最大|一番(?:大き|下)")
_COLUMN_HEADINGS = re.compile(r"\W*(From|FROM)\W+(?:To|TO)\W*")
_GIVES_THE_DISKS = re.compile(r"\bn ?= ?(?!1\b)\d")


class Captions(NamedTuple):
    likely: frozenset[str] = frozenset()  # "From A to C (please wait)", "From A to C:"
    possible: frozenset[str] = frozenset()  # Those, and a bare "Moving from A to C".


def find_captions(text: str, found: Format, pattern: Pattern, listing: Listing) -> Captions:
    if listing.count < 2 or listing.stop:
        return Captions()
    first, second, last = (listing.written(number) for number in (0, 1, -1))
    # Any lone move solves one disk, so it shows nothing unless the caption is about it.
    if listing.count == 2 and first[1:] != last[1:]:
        return Captions()
    lines = _Lines(text, found, pattern)
    head, tail = (record_at(found.cut, text, listing.offsets[end]) for end in (0, -1))
    likely, possible = set(), set()
    if not first.disk and (lines.is_marked(head) or lines.tells_the_method(head, listing)):
        likely.add(head)
    elif not first.disk and first.source == second.source and lines.is_worded_apart(head):
        possible.add(head)
    elif (headings := _COLUMN_HEADINGS.fullmatch(head)) and text.count(headings[1]) == 1:
        possible.add(head)  # Above pegs that are called "from" and "to".
    start = second.source if likely else first.source
    if not last.disk and last.source == start and lines.is_marked(tail):
        likely.add(tail)
    return Captions(frozenset(likely), frozenset(likely | possible))


class _Lines(NamedTuple):
    text: str
    found: Format
    pattern: Pattern

    def is_marked(self, record: str) -> bool:
        """Say whether its words or signs are a caption's, and not a remark on a printed move."""
        if _LEADS_ON.search(tidy(record)) or self.has_words_but_no_disk(record):
            return self.is_worded_apart(record)
        for mark in SET_OFF.finditer(record):
            move, remark = record[: mark.start()], record[mark.start() :]
            if len(self.pattern.labels.intersection(self.found.tokenize(move))) < 2:
                continue
            if before_a_pointer(record) == move:
                return False
            if _GIVES_THE_DISKS.search(remark):
                return True
            is_of_a_disk = Kind.DISK in shape_of(self.found.tokenize(remark))
            return not is_of_a_disk and self.is_worded_apart(move) and self.is_worded_apart(record)
        return False

    def tells_the_method(self, head: str, listing: Listing) -> bool:
        """As "2. Move the largest disk from A to C" does, with more words before the moves."""
        if 1 not in listing.breaks[:1] or not _OF_THE_LARGEST.search(head):
            return False
        # Without its first call, a program prints that very move, and then only the smaller tower.
        leaves_the_spare = listing.written(1).source not in listing.written(0)[1:]
        towers = amounts_of_disks(heading_above(self.text, listing.offsets[0]))
        is_taller = any(listing.count > 2**disks for disks in towers)
        return (is_taller or not leaves_the_spare) and self.is_worded_apart(head)

    def has_words_but_no_disk(self, record: str) -> bool:
        """As "Result: A -> C" has, among moves that name their disks."""
        if not (self.pattern.disk and self.pattern.table.on_topic):
            return False
        words = set(self.found.tokenize(record)) - self.pattern.labels - SEQUENCE_WORDS
        kinds = set(map(kind_of, words))
        return Kind.WORD in kinds and kinds.isdisjoint((Kind.DISK, Kind.MOVE))

    def is_worded_apart(self, record: str) -> bool:
        """Say whether no other line has its shape, and no plain move stands at either end of it."""
        tokens, plain = self.found.tokenize(record), self.pattern.table.shape
        shape = shape_of(tokens)
        if "?" in tidy(record) or not BASE_CASE_WORDS.isdisjoint(tokens):
            return False
        if plain in (shape[: len(plain)], shape[-len(plain) :]):
            return False
        others = self.found.short_records(self.text)
        return sum(shape_of(self.found.tokenize(other)) == shape for other in others) <= 1

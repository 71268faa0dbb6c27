"""Reads a whole text with the pattern that was found in its sample."""

import re

from ..listing import LONGEST_RECORD, LONGEST_SILENCE, Listing, Route, Written
from ..reading import Numbering, Overrides, Reading
from ..report import Problem
from . import cutters
from .heights import asks_for_disks
from .moves import Format
from .pattern import Pattern
from .records import Meaning, Role, is_garbled, read_record
from .remarks import Remarks, before_a_pointer, is_yes_or_no
from .routes import NamedRoutes
from .surroundings import has_an_unfilled_disk, is_code, is_unfilled
from .tokens import is_letter, tokenize_glued
from .vocabulary import Kind

# No legal list has this many different moves, so reading can stop: a fault lies behind.
MOST_DISTINCT_MOVES = 20_000
# Real output repeats itself. Text that does not is slow to read, so only this much is.
MOST_NEW_CHARACTERS = 1_500_000
# What it costs to read a new record at all, in characters.
RECORD_COST = 30

# Stands for any counter or time in a remembered record.
MASK = "999"
_COUNTER = re.compile(r"[0-9][0-9](?::[0-9][0-9]:[0-9.,]+|[0-9]+)")
# Not "the next smallest".
_OF_THE_SMALLEST = re.compile(
    r"(?i)(?:^\W*|\b(?:move|moving|take|put) )(?:the )?(smallest)\b"
    r"|(?<!に)(?:(最小)の|(一番小さい))(?:円[盤板]|ディスク)を"
)
_ONLY_NUMBERS = re.compile(r"[\d\s,|\[\](){}]*")


def read_moves(
    text: str, found: Format, pattern: Pattern, overrides: Overrides, captions: frozenset[str]
) -> Listing:
    """Read every record. This loop runs millions of times, so a known move takes a short cut."""
    reader = _Reader(text, found, pattern, overrides, captions)
    listing, known = reader.listing, reader.known_moves.get
    add_move, add_offset = listing.sequence.append, listing.offsets.append
    without_counters = _COUNTER.sub
    for offset, record in found.cut(text):
        index = known(record)
        if index is None:
            if len(record) > LONGEST_RECORD:
                return listing.stopped(offset, Problem.UNCLEAR_LINE)
            key = without_counters(MASK, record)
            index = known(key)
        if index is not None:
            add_move(index)
            add_offset(offset)
        elif not reader.read(record, key, offset):
            break
    listing.route = reader.routes.of_the_tower(listing)
    return listing


class _Reader:
    """Reads new records, and remembers them with their long numbers masked."""

    def __init__(
        self,
        text: str,
        found: Format,
        pattern: Pattern,
        overrides: Overrides,
        captions: frozenset[str],
    ) -> None:
        self.tokenize, self.pattern, self.overrides = found.tokenize, pattern, overrides
        self.inline = found.cut not in (cutters.lines, cutters.across_lines)
        self.remarks, self.captions = Remarks(text, found, pattern), captions
        self.listing = _empty_listing(pattern, overrides)
        self.known_moves: dict[str, int] = {}
        self.known_others: dict[str, Meaning] = {}
        self.new_characters = 0
        self.routes = NamedRoutes()
        self.silent_since = (-1, 0, 0)  # The moves, ignored records and offset at the last move.

    def read(self, record: str, key: str, offset: int) -> bool:
        """Add one record to the listing, and say whether to go on."""
        listing = self.listing
        role, move = self.known_others.get(key) or self._read_new(record, key)
        if self.new_characters > MOST_NEW_CHARACTERS:
            listing.stopped(offset, Problem.TOO_MUCH_TEXT)
        elif role is Role.MOVE:
            listing.add(move, offset)
        elif role is Role.UNCLEAR:
            listing.stopped(offset, Problem.UNCLEAR_LINE)
        else:
            self._ignore(offset)
        if role is Role.HEADING:
            self.routes.note(Route(move.source, move.target), record, among_moves=listing.count > 0)
        return listing.stop is None and len(listing.distinct) < MOST_DISTINCT_MOVES

    def _read_new(self, record: str, key: str) -> Meaning:
        if self.pattern.stated and _ONLY_NUMBERS.fullmatch(record):
            return Meaning(Role.OTHER)
        self.new_characters += len(record) + RECORD_COST
        count = self.listing.count
        first = not count
        meaning = self._meaning_of(self.remarks.move_in(record, count) or record, first)
        if meaning.role is not Role.MOVE and (pointed_at := before_a_pointer(record)):
            bare = self._meaning_of(pointed_at, first)
            meaning = bare if bare.role is Role.MOVE else meaning
        if record in self.captions:
            meaning = meaning._replace(role=Role.HEADING)
        if meaning.role in (Role.MOVE, Role.UNCLEAR) and self._is_only_a_note(record, first):
            meaning = Meaning(Role.OTHER)
        if meaning.role is Role.UNCLEAR and self.remarks.is_an_answer(record, first=first):
            meaning = Meaning(Role.OTHER)
        if meaning.role is Role.MOVE and is_yes_or_no(record, meaning.move):
            meaning = Meaning(Role.OTHER)
        if meaning.role is Role.MOVE and self._is_unfilled(record):
            meaning = Meaning(Role.UNCLEAR)
        if meaning.role is not Role.OTHER and is_code(record):
            meaning = Meaning(Role.OTHER)
        # A long number in the move itself is no counter.
        in_the_move = any(len(name) > 2 and name[-1].isdigit() for name in meaning.move)
        if first:
            return meaning
        if in_the_move or (self.tokenize is tokenize_glued and record.strip().isdecimal()):
            key = record
        if meaning.role is Role.MOVE:
            distinct = self.listing.distinct
            self.known_moves[key] = distinct.setdefault(meaning.move, len(distinct))
        else:
            self.known_others[key] = meaning
        return meaning

    def _is_unfilled(self, record: str) -> bool:
        """Names in braces are real if they change from line to line."""
        disk = self.pattern.disk
        if has_an_unfilled_disk(record) and not (disk and disk.varies):
            return self.overrides.numbering is not Numbering.NONE
        return is_unfilled(record) and not self.pattern.target.varies

    def _is_only_a_note(self, record: str, first: bool) -> bool:
        if self.remarks.is_comment(record) or self.remarks.is_a_banner(record, first=first):
            return True
        if not self.inline and self.remarks.is_a_title(record, first=first):
            return True
        return first and not self.inline and self.remarks.is_a_key(record)

    def _meaning_of(self, record: str, first: bool) -> Meaning:
        tokens = self.tokenize(record)
        prompted = first and asks_for_disks(record)
        role, move = read_record(
            self.pattern, tokens, self.overrides, first=first, inline=self.inline, prompted=prompted
        )
        if role is Role.OTHER and is_garbled(self.pattern, record, tokens):
            return Meaning(Role.UNCLEAR)
        if role is Role.MOVE and not move.disk and (said := _OF_THE_SMALLEST.search(record)):
            move = move._replace(disk="".join(said.groups("")).lower())
        # A heading or a position names a peg by its plain letter.
        return Meaning(role, Written(*(name.strip() if is_letter(name) else name for name in move)))

    def _ignore(self, offset: int) -> None:
        listing = self.listing
        if listing.count != self.silent_since[0]:
            self.silent_since = (listing.count, listing.ignored, offset)
        listing.ignore(offset)
        if listing.ignored - self.silent_since[1] > LONGEST_SILENCE:
            listing.stopped(self.silent_since[2], Problem.TOO_MUCH_TEXT)


def _empty_listing(pattern: Pattern, overrides: Overrides) -> Listing:
    numbers, disk = pattern.table.numbers, pattern.disk
    is_directed = pattern.stated or pattern.order_headed
    reading = Reading(
        kind=pattern.kind,
        order=pattern.order,
        order_stated=bool(pattern.order and is_directed and not overrides.order),
        disk_field=numbers.index(disk) + 1 if disk in numbers else None,
        number_fields=len(numbers),
    )
    is_named = not disk or disk.named_as_disk or disk.is_what_moves or disk.holds_sizes
    disk_stated = is_named or pattern.disk_headed or bool(overrides.disk_field)
    return Listing(reading, disk_stated=disk_stated, sizes=Kind.SIZE in pattern.table.shape)

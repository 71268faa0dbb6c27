"""Ways to cut a text into records, each of which should hold one move."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import islice

from ..listing import LONGEST_QUOTE, LONGEST_RECORD
from .tokens import RIGHT_ARROW, ROLE_WORDS, Tokens, shape_of, tokenize
from .vocabulary import Kind

Record = tuple[int, str]
"""Where a piece of the text starts, and the piece."""

Cutter = Callable[[str], Iterator[Record]]

LINE = re.compile(r"\S[^\n]*")
# The most words and numbers that a move with only spaces round it may have.
MOST_PARTS = 6
OPENING_LINES = 40

_SEPARATORS = (r")\]}）", ";；", ",、，", ".。", "|/", r"\t", "へ")
_UP_TO_THE_TARGET = re.compile(
    rf"(?=\S)[^\n]{{1,{LONGEST_QUOTE}}}?(?:{RIGHT_ARROW}|\bto\b) ?(?:[A-Z](?![a-z])|\d|[a-z]+)"
    rf"|\S[^\n]{{0,{LONGEST_QUOTE}}}"
)
# Each also matches the text round the items.
_IN_BRACKETS = re.compile(r"[\[({][^\[\](){}]{1,400}[\])}]|[^\s\[\](){},;][^\n\[({]*")
_IN_QUOTES = re.compile(r"""'[^'\n]{1,400}'|"[^"\n]{1,400}"|[^\s\[\],'"][^\n'"]*""")
_TWO_NAMES = re.compile(r"\w++(?:\W++\w++)?")
_HALVES = {
    Kind.FROM: Kind.FROM,
    Kind.FROM_AFTER: Kind.FROM,
    Kind.TO: Kind.TO,
    Kind.TO_AFTER: Kind.TO,
}
_TELLING = (Kind.WORD, Kind.DISK, Kind.MOVE)


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[Record]:
    for match in pattern.finditer(text):
        yield match.start(), match[0]


def record_at(cut: Cutter, text: str, offset: int) -> str:
    _, record = next(cut(text[offset : offset + LONGEST_QUOTE]), (0, ""))
    return record


def lines(text: str) -> Iterator[Record]:
    return _matches(LINE, text)


def pairs_of_lines(text: str) -> Iterator[Record]:
    return _matches(_TWO_NAMES, text)


def within_lines(sample: str) -> Iterator[Cutter]:
    """Yield the ways to part many moves on a line, the surest first."""
    patterns = []
    for slash in map(re.escape, "\\/"):
        if re.search(f"{slash}n", sample):
            patterns.append(rf"\S[^\n{slash}]*(?:{slash}n)?")
    for marks in _SEPARATORS:
        if re.search(f"[{marks}]", sample):
            patterns.append(rf"[^\s,{marks}][^\n{marks}]*[{marks}]?")
    patterns.append(r"\S[^\n]*?(?=[^\S ]| \s| ?\Z)")
    words = Counter(re.findall(r"[A-Z]?[a-z]{2,}|[^\W\da-zA-Z]{2}", sample[:LONGEST_RECORD]))
    if words:
        most = max(words.values())
        opening = next(word for word, count in words.items() if count >= most / 2)
        patterns.append(rf"\S[^\n]*?(?={opening}|\n|\Z)")
    patterns.append(_UP_TO_THE_TARGET.pattern)
    patterns += [rf"\S++(?:[^\S\n]++\S++){{0,{more}}}" for more in range(MOST_PARTS)]
    if "," in sample:
        patterns.append(rf"[^\s,]++(?:, ?[^\s,]++){{0,{_fields_to_a_move(sample) - 1}}}")
    for pattern in patterns:
        yield partial(_matches, re.compile(pattern))


def _fields_to_a_move(line: str) -> int:
    """For a list with no brackets. Cut into pairs, "1,1,3,2,1,2" would move from 1 to 1."""
    fields = re.sub(r"^[^,]*:| ", "", line).split(",")
    has_a_double = any(map(str.__eq__, fields[::2], fields[1::2]))
    starts_with_a_disk = fields[0].isdecimal() and (has_a_double or not fields[1].isdecimal())
    return 3 if starts_with_a_disk else 2


def list_items(sample: str) -> Iterator[Cutter]:
    """Yield the ways to part a printed list, wherever its lines break: by brackets or by quotes."""
    if re.search(r"\[\s*[\[({]", sample):
        yield partial(_matches, _IN_BRACKETS)
    if re.search(r"\[\s*['\"]", sample):
        yield partial(_matches, _IN_QUOTES)


def across_lines(text: str) -> Iterator[Record]:
    """Join the lines of one move: "From: A" and "To: C", and "Disk: 2" if it is beside them."""
    start = end = 0
    told: set[Kind] = set()
    first_half = _first_half(text)
    for offset, line in lines(text):
        part = part_of_a_move(line[:LONGEST_QUOTE])
        if part is Kind.MOVE or (offset < first_half and part is not Kind.DISK):
            part = None
        if told and (part is None or part in told):
            yield start, text[start:end]
            told = set()
        if part is None:
            yield offset, line
            continue
        if not told:
            start = offset
        told.add(part)
        end = offset + len(line)
    if told:
        yield start, text[start:end]


def _first_half(text: str) -> int:
    """Return where the moves start. "Welcome to my program" would pair every half wrongly."""
    opening = {offset: line[:LONGEST_QUOTE] for offset, line in islice(lines(text), OPENING_LINES)}
    parts = {offset: part_of_a_move(line) for offset, line in opening.items()}
    halves = {at: tokenize(opening[at]) for at, part in parts.items() if part in _HALVES}
    for offset, tokens in halves.items():
        alike = [other for at, other in halves.items() if parts[at] is parts[offset]]
        shapes = Counter(map(shape_of, alike))
        if _is_worded_like(tokens, max(alike, key=lambda other: shapes[shape_of(other)])):
            return offset
    return 0


def _is_worded_like(tokens: Tokens, usual: Tokens) -> bool:
    """A prompt or a remark may stand beside it, and a base case may have words of its own."""
    shape, own = shape_of(usual), shape_of(tokens)
    if any(own[at : at + len(shape)] == shape for at in range(len(own))):
        return True
    words = {token for token, kind in zip(usual, shape, strict=True) if kind in _TELLING}
    return not words.isdisjoint(tokens)


@lru_cache(1024)
def part_of_a_move(line: str) -> Kind | None:
    """Return FROM, TO or DISK for a line that tells only that, and MOVE for a whole move."""
    tokens = tokenize(line)
    shape = shape_of(tokens)
    halves = {_HALVES[kind] for kind in shape if kind in _HALVES}
    if Kind.SUMMARY in shape:
        return None
    ends_in_a_name = tokens[-2:-1] == ("→",) and tokens[-1] in ROLE_WORDS
    if len(halves) > 1 or ends_in_a_name:
        return Kind.MOVE
    if halves:
        return halves.pop()
    return Kind.DISK if shape == (Kind.DISK, Kind.NUMBER) else None

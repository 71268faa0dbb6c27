"""Finds the print statement that writes the moves. Nothing here knows the rules of the game."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, pairwise

from ..listing import LONGEST_QUOTE, LONGEST_RECORD
from ..reading import Overrides
from . import cutters, disk_and_target, peg_pairs
from .columns import MOSTLY
from .credibility import is_credible
from .cutters import Cutter
from .headings import order_in_heading, table_under_headings
from .heights import where_few_moves_are_due
from .pattern import FEWEST_ROWS, Pattern, Table
from .tokens import (
    ROLE_WORDS,
    Shape,
    Tokenizer,
    Tokens,
    shape_of,
    tokenize,
    tokenize_glued,
    tokenize_mixed,
    tokenize_phrases,
    tokenize_roles,
)
from .vocabulary import Kind

SAMPLE_RECORDS = 600
MOST_SHAPES = 30
MOST_TOKENS = 40
# A line of many moves is looked for among this many of the longest.
LONG_LINES = 30
# A print statement with a smaller share of the commonest one's lines is a heading.
HEADING_SHARE = 0.25

_WORD = re.compile(r"[^\W\d]{3}")
_OPENS_A_LIST = re.compile(r"(?m)\[ *$")

Finder = Callable[[Table, Overrides], list[Pattern]]


@dataclass(frozen=True)
class Format:
    cut: Cutter
    tokenize: Tokenizer
    patterns: list[Pattern]  # The likeliest first.

    @property
    def rows(self) -> int:
        return len(self.patterns[0].table.rows)

    def short_records(self, text: str) -> list[str]:
        """Return those of the first records that are short enough to quote."""
        records = islice(self.cut(text), SAMPLE_RECORDS)
        return [record for _, record in records if len(record) <= LONGEST_QUOTE]


def find_format(sample: str, overrides: Overrides) -> Format | None:
    """Return the first reader's answer that shows a pattern, or else the fullest answer."""
    if headed := _under_headings(sample, overrides):
        return headed
    short = []
    for reader in READERS:
        for found in reader(sample, overrides):
            if found.rows >= FEWEST_ROWS:
                return found
            short.append(found)
    return max(short, key=lambda found: found.rows, default=None)


def _under_headings(sample: str, overrides: Overrides) -> Format | None:
    if overrides.order or overrides.disk_field:
        return None
    lines = [line[:LONGEST_RECORD] for _, line in islice(cutters.lines(sample), SAMPLE_RECORDS)]

    def read(tokenizer: Tokenizer) -> Format | None:
        pattern = table_under_headings(lines, tokenizer)
        return Format(cutters.lines, tokenizer, [pattern]) if pattern else None

    return _plain_or_mixed(read)


def two_lines_to_a_move(sample: str, overrides: Overrides) -> Iterator[Format]:
    records = list(islice(cutters.lines(sample), SAMPLE_RECORDS))
    parts = Counter(cutters.part_of_a_move(line[:LONGEST_RECORD]) for _, line in records)
    fewer, more = sorted((parts[Kind.FROM], parts[Kind.TO]))
    if fewer >= MOSTLY * more and parts[Kind.MOVE] < MOSTLY * fewer:
        found = next(_formats(cutters.across_lines, sample, overrides), None)
        # With more moves than halves, the halves are a heading: "Source: A", "Target: C".
        if found and (more >= FEWEST_ROWS or found.rows <= more):
            yield found


def a_list_over_many_lines(sample: str, overrides: Overrides) -> Iterator[Format]:
    if _OPENS_A_LIST.search(sample):
        yield from a_list(sample, overrides)


def a_list(sample: str, overrides: Overrides) -> Iterator[Format]:
    for cut in cutters.list_items(sample):
        yield from islice(_formats(cut, sample, overrides), 1)


def one_move_to_a_line(sample: str, overrides: Overrides) -> Iterator[Format]:
    return _formats(cutters.lines, sample, overrides)


def many_moves_on_a_line(sample: str, overrides: Overrides) -> Iterator[Format]:
    lines = [line[:LONGEST_RECORD] for line in sample.split("\n")]
    lines.sort(key=len, reverse=True)
    # A short list may be shorter than the command that printed it.
    wordless = (line for line in lines[:LONG_LINES] if not _WORD.search(line))
    for line in dict.fromkeys([lines[0], next(wordless, lines[0])]):
        yield from _cut_like(line, sample, overrides)


def _cut_like(longest: str, sample: str, overrides: Overrides) -> Iterator[Format]:
    for cut in cutters.within_lines(longest):
        # The cut is right if it parts the longest line into moves, and little else.
        if next(_formats(cut, longest, overrides), None) is None:
            continue
        for found in _formats(cut, sample, overrides):
            shapes = [shape_of(found.tokenize(record)) for _, record in cut(longest)]
            shapes = list(filter(None, shapes))
            moves = shapes.count(found.patterns[0].table.shape)
            if moves > 1 and moves >= min(MOSTLY * len(shapes), len(shapes) - 1):
                yield found if overrides.order else _as_headed(found, sample, longest)


def _as_headed(found: Format, sample: str, moves: str) -> Format:
    above = sample[: sample.index(moves)].strip().rpartition("\n")[2]
    order = order_in_heading(above[:LONGEST_QUOTE])
    if order is None or found.patterns[0].stated:
        return found
    in_order = [pattern for pattern in found.patterns if pattern.order is order]
    patterns = [replace(pattern, order_headed=True) for pattern in in_order]
    return replace(found, patterns=patterns or found.patterns)


def one_peg_to_a_line(sample: str, overrides: Overrides) -> Iterator[Format]:
    records = islice(cutters.lines(sample), SAMPLE_RECORDS)
    if all(len(tokenize(line[:LONGEST_RECORD])) <= 1 for _, line in records):
        found = next(_formats(cutters.pairs_of_lines, sample, overrides), None)
        if found and found.rows >= FEWEST_ROWS:
            yield found


READERS = (
    two_lines_to_a_move,
    a_list_over_many_lines,
    one_move_to_a_line,
    many_moves_on_a_line,
    one_peg_to_a_line,
    a_list,
)


def _formats(cut: Cutter, sample: str, overrides: Overrides) -> Iterator[Format]:
    """Yield what a record may hold: two pegs, two pegs run together, or a disk and its target."""
    records = [record for _, record in islice(cut(sample), SAMPLE_RECORDS)]
    records = [record for record in records if len(record) <= LONGEST_RECORD]
    lines_due = where_few_moves_are_due(sample) if cut is cutters.lines else []

    def read(tokenizer: Tokenizer, find: Finder) -> Format | None:
        rows, due = list(map(tokenizer, records)), list(map(tokenizer, lines_due))
        patterns = _main_patterns(rows, due, find, overrides)
        return Format(cut, tokenizer, patterns) if patterns else None

    plain = _plain_or_mixed(partial(read, find=_pegs_or_disk))
    if plain is None or plain.rows < len(records):
        # Names of unlike lengths, such as "A" and "the spare one", give one statement many shapes.
        phrased = read(tokenize_phrases, peg_pairs.find)
        plain_rows = plain.rows if plain else FEWEST_ROWS - 1
        if phrased and plain_rows < MOSTLY * phrased.rows and phrased.patterns[0].is_plain:
            plain, plain_rows = phrased, phrased.rows
        by_roles = read(tokenize_roles, peg_pairs.find)
        if by_roles and by_roles.rows > plain_rows and _has_roles_for_names(by_roles):
            plain = by_roles
    if plain:
        yield plain
    glued = read(tokenize_glued, peg_pairs.find)
    # One number of two digits is not a list.
    is_list = glued and glued.rows >= FEWEST_ROWS and not _are_typed_names(glued)
    if glued and (is_list or glued.patterns[0].target.kind is Kind.LETTER):
        yield glued
    with_a_disk = partial(read, find=disk_and_target.find)
    # Where pairs of pegs were found, a word among the letters is a slip in one of them.
    found = with_a_disk(tokenize) if plain else _plain_or_mixed(with_a_disk)
    if found:
        yield found
    if (found := with_a_disk(tokenize_glued)) and not _are_typed_names(found):
        yield found


def _has_roles_for_names(found: Format) -> bool:
    """A heading such as "From -> To" stands once, where pegs of those names are in most moves."""
    pattern = found.patterns[0]
    pairs = [{move.source, move.target} for move in map(pattern.read, pattern.table.rows)]
    names = set(map(str.title, ROLE_WORDS))
    return sum(bool(pair & names) for pair in pairs) * 2 > len(pairs)


def _are_typed_names(found: Format) -> bool:
    """Lines of "10", "11" and "12" name the three pegs."""
    lines = map("".join, found.patterns[0].table.rows)
    numbers = [int(line) for line in lines if re.fullmatch(r"[1-9]\d", line)]
    return len(numbers) == found.rows == 3 and all(b - a == 1 for a, b in pairwise(numbers))


def _plain_or_mixed(read: Callable[[Tokenizer], Format | None]) -> Format | None:
    """Pegs such as "A", "temp" and "C" give one statement many shapes, until letters are words."""
    plain, mixed = read(tokenize), read(tokenize_mixed)
    if mixed is None or not mixed.patterns[0].mixes_names:
        return plain
    return plain if plain and plain.rows > mixed.rows else mixed


def _pegs_or_disk(table: Table, overrides: Overrides) -> list[Pattern]:
    """In "1 -> 3" and "ring 1 to 3", the first number may be a peg or the disk."""
    patterns = peg_pairs.find(table, overrides)
    if not patterns or overrides.order:
        return patterns
    source = patterns[0].source
    if patterns[0].disk or not source or source.kind is not Kind.NUMBER:
        return patterns
    rivals = [rival for rival in disk_and_target.find(table, overrides) if rival.disk is source]
    if source.marker is Kind.FROM:
        return patterns
    if source.named_as_disk:
        return rivals + patterns
    return patterns + rivals


def _main_patterns(
    rows: list[Tokens], due: list[Tokens], find: Finder, overrides: Overrides
) -> list[Pattern]:
    by_shape: dict[Shape, list[Tokens]] = defaultdict(list)
    for row in rows:
        if 1 < len(row) <= MOST_TOKENS:
            by_shape[shape_of(row)].append(row)
    statements = []
    credible = partial(is_credible, records=sum(map(bool, rows)), due=due)
    for group in sorted(by_shape.values(), key=len, reverse=True)[:MOST_SHAPES]:
        patterns = list(filter(credible, find(Table(group), overrides)))
        if patterns:
            statements.append(patterns)
    if not statements:
        return []
    fewest = HEADING_SHARE * len(statements[0][0].table.rows)
    common = [patterns for patterns in statements if len(patterns[0].table.rows) >= fewest]
    others = [patterns[0] for patterns in common]
    common = [
        patterns for patterns in common if not _stands_outside_a_list(patterns[0], others, rows)
    ]
    return max(common, key=lambda patterns: _merit(patterns[0]))


def _stands_outside_a_list(pattern: Pattern, others: list[Pattern], rows: list[Tokens]) -> bool:
    """Say whether it is one line, above or below a list. A trace stands round its one move."""
    if len(pattern.table.rows) > 1:
        return False
    place = rows.index(pattern.table.rows[0])
    words = [column for column in pattern.table.columns if column not in pattern.fields]
    is_other_text = bool(words) and not pattern.table.on_topic
    for other in others:
        table = other.table
        is_a_list = len(table.rows) > 1 and Kind.SUMMARY not in table.shape
        outweighs = len(table.rows) >= FEWEST_ROWS and is_other_text
        if is_a_list and not other.has_third_peg and (outweighs or pattern.labels <= other.labels):
            sides = {index < place for index, row in enumerate(rows) if row in table.rows}
            if len(sides) == 1:
                return True
    return False


def _merit(pattern: Pattern) -> tuple[int, ...]:
    """Rank the print statements. Each test only breaks a tie in those before it."""
    table = pattern.table
    return (
        Kind.SUMMARY not in table.shape,
        pattern.stated and table.on_topic and not pattern.has_third_peg,
        pattern.stated or pattern.target.kind is not Kind.NUMBER,
        not pattern.has_third_peg,
        pattern.stated,
        0 if table.on_topic and pattern.stated else -len(table.columns),
        len(table.rows),
    )

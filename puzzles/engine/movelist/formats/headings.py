"""A table whose headings say what its columns hold."""

import re
from collections.abc import Iterable

from ..reading import LineKind, Order
from .columns import VALUES
from .pattern import Pattern, Table, find_disk
from .peg_pairs import holds_many_moves
from .tokens import Tokenizer, Tokens, shape_of, tidy
from .vocabulary import BASE_CASE_WORDS, FILLERS, PEG_NOUNS, SPARE_NAMES, Kind

_COLUMNS = {
    **dict.fromkeys(("from", "source", "src", "移動元"), Kind.FROM),
    **dict.fromkeys(("to", "target", "dst", "dest", "destination", "移動先"), Kind.TO),
    **dict.fromkeys(("disk", "disc", "ring", "plate", "円盤", "円板", "ディスク"), Kind.DISK),
}
# These end a heading of two words: "From peg", "Disk no.".
_SECOND_WORDS = PEG_NOUNS | FILLERS | {"size"}
_ORDERS: dict[tuple[Kind | None, ...], Order] = {
    (Kind.FROM, Kind.TO): Order.SOURCE_FIRST,
    (Kind.TO, Kind.FROM): Order.DESTINATION_FIRST,
}
MOST_COLUMNS = 6


def table_under_headings(lines: Iterable[str], tokenize: Tokenizer) -> Pattern | None:
    """Read bare values by the headings above them: "Step  Disk  From  To"."""
    headings: list[Kind | None] = []
    rows: list[Tokens] = []
    for line in lines:
        if not headings:
            headings = _headings_in(line)
        elif row := tokenize(line):
            rows.append(_without_tag(row))
    if not rows or not VALUES.issuperset(shape_of(rows[0])):
        return None
    table = Table([row for row in rows if shape_of(row) == shape_of(rows[0])])
    return _read_by(headings, table) if 2 * len(table.rows) >= len(rows) else None


def order_in_heading(line: str) -> Order | None:
    """A line of only "To From" gives the order of the pegs, however the moves are laid out."""
    return _ORDERS.get(tuple(_headings_in(line)))


def _without_tag(row: Tokens) -> Tokens:
    while len(row) > 1 and row[-1] in BASE_CASE_WORDS:
        row = row[:-1]
    return row


def _read_by(headings: list[Kind | None], table: Table) -> Pattern | None:
    # They are matched from the right. Among numbers, only a counter may lack one.
    first, last, unheaded = table.columns[0], table.columns[-1], len(table.columns) - len(headings)
    has_index = unheaded == 1 and first.counts_lines
    if unheaded and not has_index and (last.kind is Kind.NUMBER or headings[-1] is None):
        return None
    if unheaded > 1 and holds_many_moves(table):
        return None
    columns = dict(zip(reversed(headings), reversed(table.columns), strict=False))
    source, target, disk = map(columns.get, (Kind.FROM, Kind.TO, Kind.DISK))
    if not source or not target or source.kind is not target.kind:
        return None
    by_its_values = find_disk(table, source, target)
    if disk is None or (disk.counts_lines and by_its_values):
        return Pattern(LineKind.PEGS, table, by_its_values, source, target)
    return Pattern(LineKind.PEGS, table, disk, source, target, disk_headed=True)


def _headings_in(line: str) -> list[Kind | None]:
    words = [
        word for word in re.findall(r"[^\W_]+", tidy(line).lower()) if word not in _SECOND_WORDS
    ]
    headings = list(map(_COLUMNS.get, words))
    if len(words) > MOST_COLUMNS or any(map(str.isdecimal, words)):
        return []
    # With a column for the spare peg, it may be a trace of the calls.
    if not SPARE_NAMES.isdisjoint(words):
        return []
    if headings.count(Kind.FROM) != 1 or headings.count(Kind.TO) != 1:
        return []
    # In "from A to C", they are not side by side.
    return headings if abs(headings.index(Kind.FROM) - headings.index(Kind.TO)) == 1 else []

"""What the lines above the moves say outright: a table's columns, and the pegs' roles."""

import re
from collections.abc import Iterable

from ..reading import LineKind
from .columns import VALUES
from .pattern import Pattern, Table, find_disk
from .surroundings import HEADING_CHARACTERS
from .tokens import Tokens, shape_of, tidy, tokenize
from .vocabulary import PEG_NOUNS, Kind

_COLUMNS = {
    **dict.fromkeys(("from", "source", "src", "移動元"), Kind.FROM),
    **dict.fromkeys(("to", "target", "dst", "dest", "destination", "移動先"), Kind.TO),
    **dict.fromkeys(("disk", "disc", "円盤", "円板"), Kind.DISK),
}
MOST_COLUMNS = 6

_NOUN = r"(?: (?:peg|rod|pole|tower|pin|post|stack|needle)|の?[柱棒杭塔])?"
_ROLES = [
    re.compile(
        rf"(?i)(?:{words}){_NOUN}(?: \([^\n)]{{0,20}}\))? ?(?:[:=] *|is |on (?:the )?)"
        rf"(?:(?:peg|rod|pole|tower) )?['\"]?(\w{{1,12}})\b(?!\W? ?\d)"
        rf"|\b(\w{{1,12}}) is the (?:{words})"
    )
    for words in (
        r"\b(?:source|start(?:s|ing)?|origin)|移動元|出発|開始",
        r"\b(?:target|destination|goal|ends?)|移動先|目的|ゴール",
    )
]


def stated_ends(text: str, first_move: int) -> list[str | None]:
    """Return the names given to the start and the goal, as in "Source peg: A"."""
    heading = tidy(text[max(0, first_move - HEADING_CHARACTERS) : first_move])
    ends = []
    for role in _ROLES:
        # A prompt that was asked again has its answer last.
        names = [name for match in role.findall(heading) for name in tokenize("".join(match))]
        ends.append(names[-1] if names else None)
    return ends


def table_under_headings(lines: Iterable[str]) -> Pattern | None:
    """Read bare values by the headings above them: "Step  Disk  From  To"."""
    headings: list[Kind | None] = []
    rows: list[Tokens] = []
    for line in lines:
        if not headings:
            headings = _headings_in(line)
        elif row := tokenize(line):
            rows.append(row)
    if not rows or not VALUES.issuperset(shape_of(rows[0])):
        return None
    table = Table([row for row in rows if shape_of(row) == shape_of(rows[0])])
    # A counter may have no heading, or one of two words, so they are matched from the right.
    if len(headings) != len(table.columns) and headings[-1] is None:
        return None
    columns = dict(zip(reversed(headings), reversed(table.columns), strict=False))
    source, target, disk = map(columns.get, (Kind.FROM, Kind.TO, Kind.DISK))
    if (
        not source
        or not target
        or source.kind is not target.kind
        or 2 * len(table.rows) < len(rows)
    ):
        return None
    return Pattern(
        LineKind.PEGS,
        table,
        disk or find_disk(table, source, target),
        source,
        target,
        disk_headed=disk is not None,
    )


def _headings_in(line: str) -> list[Kind | None]:
    words = [word for word in re.findall(r"[^\W_]+", tidy(line).lower()) if word not in PEG_NOUNS]
    headings = list(map(_COLUMNS.get, words))
    if len(words) > MOST_COLUMNS or any(map(str.isdecimal, words)):
        return []
    if headings.count(Kind.FROM) != 1 or headings.count(Kind.TO) != 1:
        return []
    # In "from A to C", they are not side by side.
    return headings if abs(headings.index(Kind.FROM) - headings.index(Kind.TO)) == 1 else []

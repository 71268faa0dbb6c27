"""A table whose headings say what its last columns hold: "Step  Disk  From  To"."""

import re
from dataclasses import replace

from ..reading import LineKind, Order, Overrides
from .pattern import Pattern, find_disk
from .surroundings import HEADING_CHARACTERS
from .tokens import tidy
from .vocabulary import Kind

_PEG = r"(?:[ _](?:peg|rod|pole|tower))?"
_SOURCE = rf"(?:from|source|src|移動元){_PEG}"
_TARGET = rf"(?:to|target|dst|dest|destination|移動先){_PEG}"
_GAP = r"[^\w\n]+"
_HEADINGS = {
    order: re.compile(rf"(?im)(\b(?:dis[ck]|円[盤板]){_GAP})?\b{first}{_GAP}{last}[^\w\n]*$")
    for order, first, last in (
        (Order.SOURCE_FIRST, _SOURCE, _TARGET),
        (Order.DESTINATION_FIRST, _TARGET, _SOURCE),
    )
}


def by_headings(guess: Pattern, sample: str, overrides: Overrides) -> Pattern | None:
    """Return the one reading that the headings allow, unless the lines or the user say more."""
    top, table = tidy(sample[:HEADING_CHARACTERS]), guess.table
    found = {order: match for order, words in _HEADINGS.items() if (match := words.search(top))}
    if len(found) != 1 or guess.stated or overrides.order or overrides.disk_field:
        return None
    order, match = found.popitem()
    *others, source, target = table.columns
    if source.kind is not target.kind:
        return None
    if order is Order.DESTINATION_FIRST:
        source, target = target, source
    pattern = Pattern(LineKind.PEGS, table, find_disk(table, source, target), source, target)
    if match[1] and others and others[-1].kind is Kind.NUMBER:
        return replace(pattern, disk=others[-1], disk_headed=True)
    return pattern

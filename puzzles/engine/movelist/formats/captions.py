"""Tells a heading or a closing line that is worded like a move from the first or last move."""

from ..listing import LONGEST_QUOTE, Listing, is_whole
from .labels import natural_order
from .remarks import Remarks


def find_captions(listing: Listing, remarks: Remarks) -> set[str]:
    """Return the lines to set aside. Where their words leave it open, the number of moves tells."""
    if listing.count < 2 or listing.stop:
        return set()
    first, second, last = (listing.written(number) for number in (0, 1, -1))
    head, tail = (_record_at(listing.offsets[end], remarks) for end in (0, -1))
    leftmost = (natural_order(remarks.pattern.labels, 3) or [])[:1]
    may_head = first.source in (second.source, *leftmost) or remarks.sounds_like_a_caption(head)
    suspects = []
    if may_head and not first.disk and remarks.stands_out(head):
        suspects.append(head)
    # A closing line tells where the tower came from, which a move too many seldom does.
    start = second.source if suspects else first.source
    tells_the_route = last.source == start != last.target
    if tells_the_route and not last.disk and remarks.stands_out(tail):
        suspects.append(tail)
    # A heading names the goal, where the first move of an even tower never goes.
    is_even = listing.count.bit_length() % 2 == 0
    starts_wrongly = head in suspects and is_even and first.target == last.target
    if is_whole(listing.count) and not starts_wrongly:
        return set()
    fewest = 1 if first == last else 3
    for captions in (suspects, suspects[:1], suspects[1:]):
        moves = listing.count - len(captions)
        if captions and moves >= fewest and is_whole(moves):
            return set(captions)
    likely = set(filter(remarks.sounds_like_a_caption, suspects))
    return likely if len(likely) < listing.count else set()


def _record_at(offset: int, remarks: Remarks) -> str:
    _, record = next(remarks.found.cut(remarks.text[offset : offset + LONGEST_QUOTE]), (0, ""))
    return record

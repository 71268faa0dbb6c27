from copy import copy

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from puzzles.guards import shared_reads
from puzzles.guards.page_memory import once_per_page

from .models import Level


def pack_levels() -> QuerySet[Level]:
    """Return every level that is on the map, in playing order."""
    return Level.objects.exclude(pack="")


@once_per_page
@shared_reads.once_a_second
def levels_on_the_map() -> list[Level]:
    # The database's own ordering takes the ORM longer to write than these few take to sort.
    return sorted(pack_levels().order_by(), key=lambda level: level.place_in_order)


def level_or_404(level_id: str) -> Level:
    # PostgreSQL raises an error on a NUL or a lone surrogate, instead of finding nothing.
    if not level_id.isprintable():
        raise Http404
    if shared_reads.is_sharing():
        for level in levels_on_the_map():
            # An author must see their own edit at once.
            if level.id == level_id and level.author_id is None:
                return copy(level)
    return get_object_or_404(Level, id=level_id)


def level_after(level: Level) -> Level | None:
    if not level.pack:
        return None
    in_pack = [one for one in levels_on_the_map() if one.pack == level.pack]
    return next((one for one in in_pack if one.number > level.number), None)

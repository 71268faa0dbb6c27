from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from puzzles.guards.page_memory import once_per_page

from .models import Level


def pack_levels() -> QuerySet[Level]:
    """Return every level that is on the map, in playing order."""
    return Level.objects.exclude(pack="")


@once_per_page
def levels_on_the_map() -> list[Level]:
    # The database's own ordering takes the ORM longer to write than these few take to sort.
    return sorted(pack_levels().order_by(), key=lambda level: level.place_in_order)


def level_or_404(level_id: str) -> Level:
    # PostgreSQL raises an error on a NUL or a lone surrogate, instead of finding nothing.
    if not level_id.isprintable():
        raise Http404
    return get_object_or_404(Level, id=level_id)


def level_after(level: Level) -> Level | None:
    if not level.pack:
        return None
    later = Level.objects.filter(pack=level.pack, number__gt=level.number)
    return later.order_by("number", "id").first()

"""The named parts of the journey. Each has a scene, which is drawn behind its boards."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from .models import MAIN_PACK, Level


@dataclass(frozen=True, eq=False)
class Chapter:
    # The name of a picture in static/art/, and of its colours in scenes.css.
    scene: str
    name: StrOrPromise


FIRST_SCENE = "meadow"
# The main levels, by their number of disks.
JOURNEY = {
    3: Chapter(FIRST_SCENE, _("Clover Meadow")),
    4: Chapter("bay", _("Seashell Bay")),
    5: Chapter("forest", _("Maple Forest")),
    6: Chapter("dunes", _("Golden Dunes")),
    7: Chapter("summit", _("Snowy Summit")),
}
# The other packs, by their rules.
SIDE_PATHS = {
    "four-pegs": Chapter("garden", _("Blossom Garden")),
    "cyclic": Chapter("windmills", _("Windmill Hills")),
    "adjacent": Chapter("pond", _("Lily Pond")),
}
# Daily puzzles, and whatever else people make.
TOWN = Chapter("town", _("Lantern Town"))


def chapter_of(level: Level) -> Chapter:
    if level.pack == MAIN_PACK:
        return JOURNEY.get(level.disks, TOWN)
    return SIDE_PATHS.get(level.rules, TOWN)


def stretch_of(level: Level) -> tuple[str, Chapter]:
    """Neighbours on the map that share this are one chapter. A later run of it is another."""
    return level.pack, chapter_of(level)

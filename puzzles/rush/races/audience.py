"""Who may see, join and run a race, and what each racer is called."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime

from django.http import Http404
from django.utils import translation
from django.utils.translation import gettext, pgettext_lazy

from accounts.models import User

from ..models import Race, Rush

COLOURS = [
    pgettext_lazy("racer", "Red"),
    pgettext_lazy("racer", "Blue"),
    pgettext_lazy("racer", "Green"),
    pgettext_lazy("racer", "Gold"),
    pgettext_lazy("racer", "Silver"),
    pgettext_lazy("racer", "Purple"),
    pgettext_lazy("racer", "Orange"),
]
ANIMALS = [
    pgettext_lazy("racer", "Fox"),
    pgettext_lazy("racer", "Owl"),
    pgettext_lazy("racer", "Otter"),
    pgettext_lazy("racer", "Tiger"),
    pgettext_lazy("racer", "Dolphin"),
    pgettext_lazy("racer", "Rabbit"),
    pgettext_lazy("racer", "Panda"),
    pgettext_lazy("racer", "Penguin"),
    pgettext_lazy("racer", "Lion"),
    pgettext_lazy("racer", "Koala"),
    pgettext_lazy("racer", "Squirrel"),
]


@dataclass(frozen=True)
class Audience:
    """For a private race: by user id, who runs it, who may join, and real names."""

    hosts: Collection[int] = ()
    members: Collection[int] = ()
    names: Mapping[int, str] = field(default_factory=dict)
    # Where its hosts came from.
    home_url: str = ""
    # When each member came, which may be after the race.
    came_at: Mapping[int, datetime] = field(default_factory=dict)
    # A class looks on the projector for the names on its own screens, so they share a language.
    language: str = field(default_factory=translation.get_language)

    def members_at(self, moment: datetime | None) -> list[int]:
        if moment is None:
            return list(self.members)
        return [member for member in self.members if self.came_at.get(member, moment) <= moment]


# Other apps add what they know of a private race.
audience_rules: list[Callable[[Race], Audience | None]] = []


def audience_of(race: Race) -> Audience:
    if not race.is_private:
        return Audience(hosts=[race.host_id] if race.host_id else [])
    return next(filter(None, (rule(race) for rule in audience_rules)), Audience())


def check_may_see(race: Race, audience: Audience, user: User | None) -> None:
    if race.is_private and not (user and user.pk in {*audience.hosts, *audience.members}):
        raise Http404


def generated_name(race: Race, seat: int, language: str = "") -> str:
    """The two lists' lengths share no factor, so every pair comes up before one repeats."""
    laps, place = divmod(seat, len(COLOURS) * len(ANIMALS))
    place += sum(race.code.encode())
    parts = {"colour": COLOURS[place % len(COLOURS)], "animal": ANIMALS[place % len(ANIMALS)]}
    with translation.override(language or translation.get_language()):
        name = gettext("%(colour)s %(animal)s") % parts
    return f"{name} {laps + 1}" if laps else name


def shown_names(race: Race, audience: Audience, racers: Iterable[Rush]) -> dict[int, str]:
    """By seat. The runs must come with their players' users."""
    names = {}
    for rush in racers:
        user = rush.player.user
        names[rush.seat] = generated_name(race, rush.seat, audience.language)
        if user and race.real_names and user.pk in audience.names:
            names[rush.seat] = audience.names[user.pk]
        elif user and user.is_public and rush.shows_username:
            names[rush.seat] = user.username
    return names


def racers_in(race: Race) -> list[Rush]:
    return list(race.rushes.filter(removed=False).select_related("player__user").order_by("seat"))

"""What a link assigns. It is all in the link's custom parameters, which a copy keeps."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from puzzles.classrooms.items.practice import Exercises, Lessons
from puzzles.classrooms.models import LEVELS_KIND, Assignment
from puzzles.guards.refusals import RefusedError
from puzzles.levels.models import Level

PRACTICE: dict[str, Mapping[str, object]] = {
    Lessons.name: Lessons.offered,
    Exercises.name: Exercises.offered,
}
KINDS = [LEVELS_KIND, *PRACTICE]
GOALS = [Assignment.Goal.SOLVE, Assignment.Goal.OPTIMAL]
ONE_KIND = gettext_lazy("A link can assign only one of levels, lessons and exercises.")
SEPARATORS = re.compile(r"[\s,;、]+")


def levels_on_offer() -> QuerySet[Level]:
    """A teacher's own level is left out, since a copied course may be another teacher's."""
    return Level.objects.exclude(pack="")


@dataclass(frozen=True)
class Asked:
    kind: str
    names: list[str]
    goal: str
    help_allowed: bool

    @property
    def custom(self) -> dict[str, str]:
        custom = {self.kind: ",".join(self.names)}
        if self.goal != Assignment.Goal.SOLVE:
            custom["goal"] = self.goal
        if not self.help_allowed:
            custom["hints"] = "no"
        return custom

    @property
    def levels(self) -> list[Level]:
        return list(Level.objects.filter(pk__in=self.names)) if self.kind == LEVELS_KIND else []

    @property
    def values(self) -> dict[str, Any]:
        """For the assignment's fields."""
        parts = [] if self.kind == LEVELS_KIND else self.names
        return {"parts": parts, "goal": self.goal, "help_allowed": self.help_allowed}

    @property
    def points(self) -> int:
        if self.kind == LEVELS_KIND:
            return len(self.names)
        sample = Assignment(kind=self.kind, parts=self.names)
        return len(sample.item_kind.items(sample))

    @property
    def title(self) -> str:
        kind = Assignment(kind=self.kind).item_kind
        return kind.automatic_title({**self.values, "levels": self.levels})


def read(custom: Mapping[str, str]) -> Asked | None:
    """Return None for a link that assigns nothing, such as one in the course's menu."""
    words = {name: _words(custom.get(name, "")) for name in [*KINDS, "goal", "hints"]}
    kinds = [kind for kind in KINDS if words[kind]]
    if not kinds:
        return None
    if len(kinds) > 1:
        raise _refusal(str(ONE_KIND))
    kind = kinds[0]
    offered = list(PRACTICE[kind]) if kind in PRACTICE else [one.pk for one in levels_on_offer()]
    choices: dict[str, Sequence[str]] = {kind: offered, "goal": GOALS, "hints": ["yes", "no"]}
    for name, allowed in choices.items():
        if unknown := [word for word in words[name] if word not in allowed]:
            problem = _("This link asks for something that this site does not have: %(what)s")
            raise _refusal(problem % {"what": f"{name}={unknown[0][:40]}"})
    names = [name for name in offered if name in words[kind]]
    goal = next(iter(words["goal"]), Assignment.Goal.SOLVE.value)
    return Asked(kind, names, goal, help_allowed="no" not in words["hints"])


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).lower()
    return [word for word in SEPARATORS.split(plain) if word]


def _refusal(message: str) -> RefusedError:
    return RefusedError(400, "bad_link", message)

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.errors import Flaw, MalformedError
from puzzles.engine.puzzle import Puzzle
from puzzles.engine.rules import Rules
from puzzles.engine.rulesets import CLASSIC, rules_named

from .wording import RULES_NAMES, flaw_message

MAIN_PACK = "main"
# More would not fit the board on a phone, or a lifetime.
MAX_LEVEL_DISKS = 12
# The id of a level that stands in for an assigned one, for one student.
OWN_START_PREFIX = "own-"


class Tier(models.TextChoices):
    GUEST = "guest", _("Open to everyone")
    ACCOUNT = "account", _("Needs an account")
    POINTS = "points", _("Costs points")


class Level(models.Model):
    id = models.SlugField(primary_key=True, max_length=32)
    pack = models.SlugField(
        _("pack"),
        max_length=32,
        blank=True,
        help_text=_("A level outside every pack is reached by its link and gives no points."),
    )
    number = models.PositiveSmallIntegerField(_("number"), default=0)
    title = models.CharField(_("title"), max_length=80, blank=True)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, verbose_name=_("author")
    )
    rules = models.CharField(_("rules"), max_length=16, default="classic")
    start = models.CharField(_("start"), max_length=MAX_LEVEL_DISKS)
    goal = models.CharField(_("goal"), max_length=MAX_LEVEL_DISKS)
    optimal = models.PositiveIntegerField(_("optimal"), editable=False)
    tier = models.CharField(_("tier"), max_length=8, choices=Tier, default=Tier.ACCOUNT)
    # Set for a daily puzzle.
    day = models.DateField(null=True, unique=True, editable=False)

    class Meta:
        # The main pack comes first, and levels outside every pack last.
        ordering = [
            models.Case(
                models.When(pack=MAIN_PACK, then=0), models.When(pack="", then=2), default=1
            ),
            "pack",
            "number",
            "id",
        ]
        verbose_name = _("level")
        verbose_name_plural = _("levels")

    def __str__(self) -> str:
        if self.day:
            return f"{gettext('Daily puzzle')} {self.day}"
        numbered = gettext("Level %(number)s") % {"number": self.number or self.id}
        if self.rules != CLASSIC.name and self.rules in RULES_NAMES:
            numbered = gettext("%(rules)s %(number)s") % {
                "rules": RULES_NAMES[self.rules],
                "number": self.number,
            }
        name = self.title or numbered
        if self.id.startswith(OWN_START_PREFIX):
            return gettext("%(level)s (own start)") % {"level": name}
        return name

    def get_absolute_url(self) -> str:
        return reverse("level", args=[self.id])

    def clean(self) -> None:
        try:
            self.optimal = self.ruleset.distance(self.start, self.goal)
        except MalformedError as error:
            raise ValidationError(flaw_message(error)) from error
        if self.disks > (limit := self.ruleset.max_scattered_disks):
            raise ValidationError(flaw_message(MalformedError(Flaw.TOO_MANY_DISKS, limit=limit)))
        if not self.optimal:
            raise ValidationError(gettext("The start and the goal are the same."))

    @property
    def ruleset(self) -> Rules:
        return rules_named(self.rules)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.ruleset, self.start, self.goal)

    @property
    def place_in_order(self) -> tuple[bool, bool, str, int, str]:
        """Sorts as `Meta.ordering` does."""
        return self.pack != MAIN_PACK, not self.pack, self.pack, self.number, self.id

    @property
    def disks(self) -> int:
        return len(self.start)

    @property
    def heading(self) -> str:
        """What the level stands under on the map."""
        if not self.pack:
            return gettext("Custom levels")
        if self.pack != MAIN_PACK:
            return str(RULES_NAMES[self.rules])
        return ngettext("%(disks)s disk", "%(disks)s disks", self.disks) % {"disks": self.disks}

    @property
    def is_shareable(self) -> bool:
        """A daily puzzle is shared from its day's page, and a student's own start not at all."""
        return self.day is None and not self.id.startswith(OWN_START_PREFIX)

    @property
    def gives_points(self) -> bool:
        return bool(self.pack)

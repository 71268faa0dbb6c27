import secrets
import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from puzzles.engine.puzzle import Puzzle
from puzzles.play.models import Player
from puzzles.play.scores import scoring

from .puzzles import MOST_DISKS, RUSH, puzzle_at

# What a run stores only for speed. Each follows from its log.
DERIVED_FIELDS = ["score", "position", "combo", "best_combo", "slips", "added_ms", "lost_ms"]


def new_seed() -> str:
    return secrets.token_hex(16)


class Race(models.Model):
    class Mode(models.TextChoices):
        TOGETHER = "together", _("Together: build one tower")
        RACE = "race", _("Race: who solves the most")

    class Difficulty(models.TextChoices):
        EASY = "easy", _("Easy")
        MEDIUM = "medium", _("Medium")
        HARD = "hard", _("Hard")

    code = models.CharField(primary_key=True, max_length=16)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # Only the audience that another app names can see it, such as a class.
    is_private = models.BooleanField(default=False)
    mode = models.CharField(_("Game"), max_length=8, choices=Mode, default=Mode.RACE)
    minutes = models.PositiveSmallIntegerField(
        _("Minutes"), choices=[(n, str(n)) for n in (1, 2, 3, 5, 10)], default=3
    )
    difficulty = models.CharField(
        _("Difficulty"), max_length=8, choices=Difficulty, default=Difficulty.MEDIUM
    )
    real_names = models.BooleanField(_("Show real names"), default=False)
    seed = models.CharField(max_length=32, default=new_seed)
    created_at = models.DateTimeField(default=timezone.now)
    # When its lobby was last on a projector.
    shown_at = models.DateTimeField(null=True)
    # These are set when the host starts it. Ending it early brings `ends_at` forward.
    starts_at = models.DateTimeField(null=True)
    ends_at = models.DateTimeField(null=True)
    goal = models.PositiveIntegerField(default=0)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.code])

    @property
    def phase(self) -> str:
        now = timezone.now()
        if self.ends_at and self.ends_at <= now:
            return "over"
        if self.starts_at is None:
            return "lobby"
        return "countdown" if now < self.starts_at else "running"


class Rush(models.Model):
    """One player's timed run, alone or in a race."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="rushes", verbose_name=_("player")
    )
    race = models.ForeignKey(Race, models.CASCADE, null=True, related_name="rushes", db_index=False)
    # In a race: the order of joining, which gives a generated name and an order of the pegs.
    seat = models.PositiveSmallIntegerField(default=0)
    shows_username = models.BooleanField(default=False)
    removed = models.BooleanField(default=False)
    curve = models.CharField(max_length=8, default=RUSH)
    # Never sent to a browser, since it gives every puzzle.
    seed = models.CharField(max_length=32, default=new_seed)
    # None in a race's lobby.
    starts_at = models.DateTimeField(_("started"), null=True)
    length_ms = models.PositiveIntegerField()
    # Two letters for each move. It only ever grows.
    log = models.TextField(_("moves"), blank=True)
    # When the last move reached the server.
    active_at = models.DateTimeField(default=timezone.now)
    # No move can be added any more, and the result has been counted.
    closed = models.BooleanField(default=False)
    voided = models.BooleanField(_("voided"), default=False)
    # Recorded as it closes: it solved something, at a human pace.
    counts = models.BooleanField(default=False)

    score = models.PositiveIntegerField(_("Score"), default=0)
    position = models.CharField(max_length=MOST_DISKS)
    combo = models.PositiveIntegerField(default=0)
    best_combo = models.PositiveIntegerField(default=0)
    slips = models.PositiveIntegerField(_("Slips"), default=0)
    added_ms = models.PositiveIntegerField(default=0)
    lost_ms = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint("race", "player", name="one_run_in_a_race"),
            models.UniqueConstraint("race", "seat", name="one_racer_in_a_seat"),
        ]
        indexes = [
            models.Index(
                fields=["starts_at"], condition=models.Q(closed=False, race=None), name="rush_open"
            )
        ]
        verbose_name = _("rush")
        verbose_name_plural = _("rushes")

    def __str__(self) -> str:
        return f"{self.player}: {self.score}"

    def get_absolute_url(self) -> str:
        if self.race_id:
            return reverse("race", args=[self.race_id])
        return reverse("rush_run", args=[self.pk])

    @property
    def seq(self) -> int:
        return len(self.log) // 2

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzle_at(self.score)

    def puzzle_at(self, index: int) -> Puzzle:
        return puzzle_at(self.curve, self.seed, index, self.seat)

    @property
    def ends_ms(self) -> int:
        """When its time is up, counted from its start."""
        return self.length_ms + self.added_ms - self.lost_ms

    def elapsed_ms(self, now: datetime) -> int | None:
        """Negative during the countdown, and None before that."""
        return (now - self.starts_at) // timedelta(milliseconds=1) if self.starts_at else None

    @property
    def accuracy(self) -> int:
        """The percentage of moves that came closer, rounded down so that 100 means all."""
        return 100 * (self.seq - self.slips) // self.seq if self.seq else 0

    @property
    def is_too_fast(self) -> bool:
        return scoring.too_fast(self.seq, max(0, self.elapsed_ms(self.active_at) or 0))

    @property
    def can_rank(self) -> bool:
        return self.counts and not self.voided


class RushBest(models.Model):
    """A public player's best ever, and in the latest week and on the latest day that they ran."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    # Each is a `bests.key_of`, lowest best.
    ever = models.BigIntegerField()
    week = models.DateField()
    in_week = models.BigIntegerField()
    day = models.DateField()
    on_day = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["ever", "player"], name="rush_ranking"),
            models.Index(fields=["week", "in_week", "player"], name="rush_week_ranking"),
            models.Index(fields=["day", "on_day", "player"], name="rush_day_ranking"),
        ]

    def __str__(self) -> str:
        return str(self.player)

import uuid
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.engine.game import Game, Play, standing_moves
from puzzles.engine.position import Move, Position
from puzzles.levels.models import MAX_LEVEL_DISKS, Level

from .logged_steps import LoggedStep, play_of
from .scores import scoring

# Most callers need only the end of a log, so it is read backwards in pages that grow.
LOG_PAGE, LOG_PAGE_GROWTH = 50, 20
# What an attempt stores only for speed.
DERIVED_FIELDS = [
    "position",
    "seq",
    "moves",
    "assisted",
    "remaining",
    "closest",
    "closest_moves",
    "closest_at",
    "first_mistake",
    "browser_ms",
    "first_move_at",
    "active_at",
    "solved_at",
]


class Player(models.Model):
    """Whoever owns attempts and points: a user, or a guest who may yet become one."""

    key = models.UUIDField(unique=True, default=uuid.uuid4, editable=False)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True)
    # The keys of players merged into this one, so that steps still queued under them come too.
    former_keys = models.JSONField(default=list, editable=False)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.user.username if self.user else gettext("Guest")

    @property
    def is_public(self) -> bool:
        return self.user is not None and self.user.is_public

    def lock(self) -> None:
        """Hold off other changes to this player's points and results until the commit."""
        # SQLite ignores this, but there a transaction already excludes every other writer.
        Player.objects.select_for_update(no_key=True).values_list("pk").get(pk=self.pk)


class Attempt(models.Model):
    """One go at a level. Every field from `position` on can be rebuilt from its steps."""

    # The browser may choose the id, so that sending "start" twice starts only one.
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="attempts", db_index=False, verbose_name=_("player")
    )
    level = models.ForeignKey(
        Level, models.PROTECT, related_name="attempts", verbose_name=_("level")
    )
    # Practice starts from a position of its own, and earns no stars, points or rank.
    practice = models.BooleanField(_("practice"), default=False)
    # The one attempt at a daily puzzle that can be ranked: the first, signed in, begun on its day.
    first_of_day = models.BooleanField(default=False)
    # For a daily puzzle begun on its day: a solve after this earns no rank and keeps no streak.
    due_at = models.DateTimeField(null=True)
    # The attempt that another device was playing, which this one's steps could not continue.
    kept_beside = models.UUIDField(null=True)
    # Kept although it could not be stored as it was played, and so never ranked.
    salvaged = models.BooleanField(default=False, db_default=False)
    voided = models.BooleanField(_("voided"), default=False)
    start = models.CharField(_("start"), max_length=MAX_LEVEL_DISKS)
    optimal = models.PositiveIntegerField(_("optimal"))
    created_at = models.DateTimeField(_("started"), default=timezone.now)

    position = models.CharField(_("position"), max_length=MAX_LEVEL_DISKS)
    seq = models.PositiveIntegerField(_("steps"), default=0)
    moves = models.PositiveIntegerField(_("moves"), default=0)
    assisted = models.BooleanField(_("used help"), default=False)
    # The moves still needed, the fewest that ever were, and the count and time when they were.
    remaining = models.PositiveIntegerField()
    closest = models.PositiveIntegerField()
    closest_moves = models.PositiveIntegerField(default=0)
    closest_at = models.DateTimeField()
    # The position from which the first move that came no closer was made.
    first_mistake = models.CharField(max_length=MAX_LEVEL_DISKS, blank=True)
    browser_ms = models.PositiveBigIntegerField(default=0)
    first_move_at = models.DateTimeField(null=True)
    active_at = models.DateTimeField(default=timezone.now)
    solved_at = models.DateTimeField(_("solved"), null=True)

    class Meta:
        # No index holds a field that a move changes, so a move rewrites none of them.
        indexes = [
            models.Index(fields=["player", "level"], name="attempt_player_level"),
            models.Index(
                fields=["player", "level"],
                condition=models.Q(solved_at=None),
                name="attempt_unfinished",
            ),
        ]
        verbose_name = _("attempt")
        verbose_name_plural = _("attempts")

    def __str__(self) -> str:
        return f"{self.player}: {self.level}"

    def get_absolute_url(self) -> str:
        return reverse("attempt", args=[self.id])

    @staticmethod
    def opening(level: Level, start: Position, now: datetime) -> dict[str, Any]:
        """Return the fields of an attempt that has no steps yet."""
        optimal = (
            level.optimal if start == level.start else level.ruleset.distance(start, level.goal)
        )
        return {
            "level": level,
            **dict.fromkeys(["start", "position"], start),
            **dict.fromkeys(["optimal", "remaining", "closest"], optimal),
            **dict.fromkeys(["created_at", "active_at", "closest_at"], now),
        }

    @property
    def play_url(self) -> str:
        return f"{reverse('level', args=[self.level_id])}?attempt={self.id}"

    @property
    def solved(self) -> bool:
        return self.solved_at is not None

    @property
    def late(self) -> bool:
        return self.due_at is not None and (self.solved_at or timezone.now()) > self.due_at

    @property
    def extra_moves(self) -> int:
        return self.moves - self.optimal

    @property
    def stars(self) -> int:
        if not self.solved or self.practice:
            return 0
        return scoring.stars(self.moves, self.optimal, self.assisted)

    @property
    def timed_from(self) -> datetime | None:
        """Planning is the skill in a daily puzzle, so its clock does not wait for a move."""
        return self.created_at if self.level.day and not self._state.adding else self.first_move_at

    @property
    def ms(self) -> int:
        """The time to the last move, or to now: the longer of the two clocks."""
        if self.timed_from is None:
            return 0
        seen = scoring.ms_between(self.timed_from, self.solved_at or timezone.now())
        return max(seen, self.browser_ms)

    @property
    def unranked(self) -> scoring.Unranked | None:
        """Why this solve stays off the leaderboards, if it does."""
        if self.practice:
            return scoring.Unranked.PRACTICE
        if self.voided:
            return scoring.Unranked.VOIDED
        if self.salvaged:
            return scoring.Unranked.SALVAGED
        if self.level.day and not self.first_of_day:
            return scoring.Unranked.NOT_FIRST
        if self.late:
            return scoring.Unranked.LATE
        if self.assisted:
            return scoring.Unranked.ASSISTED
        return scoring.Unranked.TOO_FAST if scoring.too_fast(self.moves, self.ms) else None

    @property
    def is_open_for_rank(self) -> bool:
        """Say whether this is a daily puzzle's ranked attempt, and can still earn its rank."""
        return self.first_of_day and not (self.solved or self.late or self.assisted or self.voided)

    def game(self) -> Game:
        """Resume the game where it stands."""
        rules, goal = self.level.ruleset, self.level.goal
        return Game(rules, self.start, goal, self.position, self.moves, self.assisted, self.trail())

    def trail(self) -> Iterator[Move]:
        """Yield the moves that undo would take back, newest first."""
        return standing_moves(step.play for step in self.steps_backwards(self.seq))

    def steps_backwards(self, before: int) -> Iterator[LoggedStep]:
        end, size = before, LOG_PAGE
        while end > 0:
            page = self.steps.filter(seq__lt=end, seq__gte=end - size).order_by("-seq")
            yield from map(LoggedStep._make, page.values_list(*LoggedStep._fields))
            end -= size
            size *= LOG_PAGE_GROWTH


class AppendOnly(models.Model):
    class Meta:
        abstract = True

    def save(self, **options: Any) -> None:
        if not self._state.adding:
            raise TypeError(f"A stored {type(self).__name__} never changes.")
        super().save(**{**options, "force_insert": True})


class Step(AppendOnly):
    pk = models.CompositePrimaryKey("attempt", "seq")
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="steps", db_index=False)
    seq = models.PositiveIntegerField()
    action = models.CharField(max_length=12)
    move = models.CharField(max_length=2, blank=True)
    # The browser's time since the first move, and when the server received the step.
    ms = models.PositiveBigIntegerField(null=True)
    at = models.DateTimeField()

    class Meta:
        ordering = ["seq"]

    def __str__(self) -> str:
        return f"{self.seq} {self.action} {self.move}"

    @property
    def play(self) -> Play:
        return play_of(self.action, self.move)


class WaitingHelp(models.Model):
    """A walkthrough seen with no attempt in progress. It becomes the next attempt's first step."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="waiting_help", db_index=False)
    level = models.ForeignKey(Level, models.CASCADE, related_name="+")
    # The rules, start and goal that were shown: an author can change a level until it is played.
    puzzle = models.CharField(max_length=48)
    seen_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("player", "level", name="one_waiting_help")]

    def __str__(self) -> str:
        return f"{self.player}: {self.level}"


class BestResult(models.Model):
    """A player's best at a level, kept for speed. `scores.results` is its only writer."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="results", db_index=False)
    level = models.ForeignKey(Level, models.PROTECT, related_name="results", db_index=False)
    stars = models.PositiveSmallIntegerField()
    moves = models.PositiveIntegerField()
    ms = models.PositiveBigIntegerField()
    # The best run that may be ranked, which need not be the best run.
    ranked_attempt = models.ForeignKey(Attempt, models.SET_NULL, null=True, related_name="+")
    ranked_moves = models.PositiveIntegerField(null=True)
    ranked_ms = models.PositiveBigIntegerField(null=True)
    # Set only while the player is on the public leaderboards.
    score = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "level", name="one_best_result")]
        indexes = [
            models.Index(
                fields=["level", "score", "player"],
                condition=models.Q(score__isnull=False),
                name="level_ranking",
            )
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.level}"


class Total(models.Model):
    """Where a public player stands overall, and in the latest week in which they earned points."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    score = models.BigIntegerField()
    week = models.DateField()
    week_score = models.BigIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["score", "player"], name="overall_ranking"),
            models.Index(fields=["week", "week_score", "player"], name="week_ranking"),
        ]

    def __str__(self) -> str:
        return str(self.player)


class PointEntry(AppendOnly):
    """One line of the points ledger. The constraint is why nothing is earned or paid twice."""

    class Reason(models.TextChoices):
        FIRST_SOLVE = "first_solve", _("First solve")
        THREE_STARS = "three_stars", _("First three-star solve")
        UNLOCK = "unlock", _("Opened the level")

    player = models.ForeignKey(Player, models.CASCADE, related_name="ledger", db_index=False)
    level = models.ForeignKey(Level, models.PROTECT, related_name="+")
    reason = models.CharField(max_length=16, choices=Reason)
    amount = models.IntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("player", "level", "reason", name="points_once")]

    def __str__(self) -> str:
        return f"{self.player}: {self.amount:+}"


class Grant(models.Model):
    """This user may play this level, because of `source`: points, or what another app names."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False)
    level = models.ForeignKey(Level, models.CASCADE, related_name="+")
    source = models.CharField(max_length=64, db_index=True)
    opens_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("user", "level", "source", name="one_grant")]

    def __str__(self) -> str:
        return f"{self.user}: {self.level}"

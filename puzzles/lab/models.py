from django.db import models
from django.utils import timezone

from puzzles.play.models import Player

from .running import bugs


class Draft(models.Model):
    """What is in a player's editor."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="drafts", db_index=False)
    exercise = models.CharField(max_length=32)
    source = models.TextField()
    # Rises with each save, so that a save can tell whether it replaces text that it never saw.
    revision = models.PositiveIntegerField(default=1)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint("player", "exercise", name="one_draft")]

    def __str__(self) -> str:
        return f"{self.player}: {self.exercise}"


class Try(models.Model):
    """One try at an exercise, or at a step of the course. Marks are worked out from these."""

    player = models.ForeignKey(Player, models.CASCADE, db_index=False)
    item = models.CharField(max_length=32)
    # None for a draft that was put aside without being run, or an answer that is right so far.
    passed = models.BooleanField(null=True)
    # How many tries there had been, with this one. Older rows may since have gone.
    number = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True
        default_related_name = "%(class)ss"
        ordering = ["created_at", "id"]
        indexes = [models.Index(fields=["player", "item"], name="%(class)s_by_item")]

    def __str__(self) -> str:
        return f"{self.player}: {self.item}"


class Version(Try):
    """A program as it was when it was run, and how that went."""

    source = models.TextField()
    # For a script: the answers to its input().
    typed = models.TextField(blank=True)
    bug = models.CharField(max_length=32, blank=True)
    line = models.PositiveIntegerField(null=True)

    @property
    def bug_in_words(self) -> str:
        return bugs.describe(self.bug)

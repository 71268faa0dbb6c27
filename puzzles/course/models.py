from django.db import models

from puzzles.lab.models import Try

from .lessons import STEPS


class Answer(Try):
    """An answer to a step. A step with code has the lab's versions in place of these."""

    # The values of the step's fields, in order.
    given = models.JSONField()

    @property
    def in_words(self) -> str:
        return STEPS[self.item].in_words(self.given)

    @property
    def why_wrong(self) -> str:
        return STEPS[self.item].why_wrong(self.given)

from django.db import models

from puzzles.lab.models import Try


class Answer(Try):
    """An answer to a step. A step with code has the lab's versions in place of these."""

    # The values of the step's fields, in order.
    given = models.JSONField()

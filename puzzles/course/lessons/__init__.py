"""The lessons. Their names and their steps' names are stored with assignments, so they stay."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from ..steps import Step
from . import going_further, with_code, without_code


@dataclass(frozen=True)
class Lesson:
    name: str
    title: StrOrPromise
    summary: StrOrPromise
    scene: str
    steps: Sequence[Step]


_ALL = [
    Lesson(
        "without-code",
        _("Lesson 1: Ask a helper"),
        _("Find the plan that moves any tower. No code. About 45 minutes."),
        "meadow",
        without_code.STEPS,
    ),
    Lesson(
        "with-code",
        _("Lesson 2: Teach the computer"),
        _("Follow the calls, then write them in Python. About 45 minutes."),
        "bay",
        with_code.STEPS,
    ),
    Lesson(
        "going-further",
        _("Going further"),
        _("New rules, any start, and a tower of 64 disks."),
        "summit",
        going_further.STEPS,
    ),
]
LESSONS = {lesson.name: lesson for lesson in _ALL}
STEPS = {step.name: step for lesson in _ALL for step in lesson.steps}
LESSON_OF = {step.name: lesson for lesson in _ALL for step in lesson.steps}

"""Lessons of the course, and exercises of the lab. Each step or exercise is passed or not."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from puzzles.classrooms.forms.assignments import AssignmentForm
from puzzles.classrooms.grades.records import Records
from puzzles.classrooms.grades.tries import Tried
from puzzles.classrooms.models import LONGEST_TITLE, Assignment, Student
from puzzles.course.lessons import LESSONS, STEPS, Lesson
from puzzles.lab.exercises import EXERCISES, Exercise

from .kinds import ItemKind


class PracticeForm(AssignmentForm):
    parts = forms.MultipleChoiceField(
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one.")},
    )

    class Meta(AssignmentForm.Meta):
        fields = [*AssignmentForm.Meta.fields, "parts"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        del self.fields["goal"]
        kind, field = self.instance.item_kind, self.fields["parts"]
        assert isinstance(kind, Practice)
        self.offered = kind.offered
        field.label = kind.label
        field.choices = [(name, part.title) for name, part in kind.offered.items()]  # type: ignore[attr-defined]

    def clean_parts(self) -> list[str]:
        return [name for name in self.offered if name in self.cleaned_data["parts"]]


class Practice(ItemKind):
    form = PracticeForm
    counts_moves = False
    label: Any
    offered: Mapping[str, Lesson | Exercise]

    @property
    def template(self) -> str:
        return "classrooms/items/practice.html"

    def automatic_title(self, values: Mapping[str, Any]) -> str:
        names = ", ".join(str(self.offered[name].title) for name in values["parts"])
        return Truncator(names).chars(LONGEST_TITLE)

    def finished(
        self, records: Records, assignment: Assignment, student: Student, item: str
    ) -> Sequence[Tried]:
        return records.tries[student.user_id, item]


class Lessons(Practice):
    name = "lessons"
    label = _("Lessons")
    offered = LESSONS
    goal_text = _("Finish every step")

    def items(self, assignment: Assignment) -> list[str]:
        return [step.name for name in assignment.parts for step in LESSONS[name].steps]

    def item_title(self, records: Records, item: str) -> str:
        return str(STEPS[item].title)

    def address(self, item: str) -> str:
        return STEPS[item].get_absolute_url()


class Exercises(Practice):
    name = "exercises"
    label = _("Python exercises")
    # A script chooses its own puzzle, so a pass there proves nothing.
    offered = {name: one for name, one in EXERCISES.items() if not one.is_script}
    goal_text = _("Write a program that passes")

    def items(self, assignment: Assignment) -> list[str]:
        return list(assignment.parts)

    def item_title(self, records: Records, item: str) -> str:
        return str(EXERCISES[item].title)

    def address(self, item: str) -> str:
        return EXERCISES[item].get_absolute_url()

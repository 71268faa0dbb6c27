"""Levels to play on the board."""

from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.db.models import Q
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from puzzles.classrooms.forms.assignments import AssignmentForm
from puzzles.classrooms.grades.records import Records
from puzzles.classrooms.models import LEVELS_KIND, LONGEST_TITLE, Assignment, Student
from puzzles.levels.models import Level
from puzzles.play.models import Attempt

from .kinds import ItemKind


class LevelsForm(AssignmentForm):
    levels = forms.ModelMultipleChoiceField(
        Level.objects.none(),
        label=_("Levels"),
        error_messages={"required": _("Choose at least one level.")},
    )

    class Meta(AssignmentForm.Meta):
        fields = [
            *AssignmentForm.Meta.fields,
            "levels",
            "help_allowed",
            "earlier_count",
            "own_starts",
        ]
        help_texts = {
            "own_starts": _(
                "Each is as long to solve as the level itself, so copying a neighbour does not "
                "work. They earn no points."
            )
        }

    def __init__(self, *args: Any, teacher: User, **kwargs: Any) -> None:
        super().__init__(*args, teacher=teacher, **kwargs)
        self.fix_once_begun("own_starts")
        already = [level.pk for level in self.initial.get("levels", [])]
        # Taking out a colleague's own level must be possible to undo.
        for terms in self.instance.earlier_terms.all() if self.instance.pk else ():
            already += terms.items
        self.assignable = Level.objects.filter(~Q(pack="") | Q(author=teacher) | Q(pk__in=already))
        self.fields["levels"].queryset = self.assignable  # type: ignore[attr-defined]

    @property
    def picked(self) -> set[str]:
        return set(map(str, self["levels"].value() or ()))


class Levels(ItemKind):
    name = LEVELS_KIND
    form = LevelsForm
    is_played = True

    def items(self, assignment: Assignment) -> list[str]:
        return [level.pk for level in assignment.levels.all()]

    def item_title(self, records: Records, item: str) -> str:
        return str(records.assigned_levels[item])

    def automatic_title(self, values: Mapping[str, Any]) -> str:
        names = ", ".join(map(str, values["levels"]))
        return Truncator(names).chars(LONGEST_TITLE)

    def finished(
        self, records: Records, assignment: Assignment, student: Student, item: str
    ) -> Sequence[Attempt]:
        level = records.level_to_play(assignment, student, item)
        return records.solved[student.user_id][level.pk] if level else []

from typing import Any

from django import forms
from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from accounts.languages import language_choices
from accounts.time_zones import zone_choices
from puzzles.classrooms.membership import identifiers
from puzzles.classrooms.models import Classroom, Student
from puzzles.classrooms.roster import MAX_ID_LENGTH
from puzzles.guards.left_open import SavesOnlyEdits, remember_what_was_shown


class NewClassForm(forms.ModelForm[Classroom]):
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=zone_choices)
    language = forms.ChoiceField(
        label=_("Language"),
        choices=language_choices,
        help_text=_("For login cards, and for the accounts that you make."),
    )

    class Meta:
        model = Classroom
        fields = ["name", "time_zone", "language", "simple_mode"]


class SettingsForm(SavesOnlyEdits, NewClassForm):
    keeps_clock_times = forms.BooleanField(
        label=_("In a new zone, keep the times that I typed"),
        help_text=_("Work that is still to open or fall due at 09:00 stays at 09:00."),
        initial=True,
        required=False,
    )
    field_order = ["name", "time_zone", "keeps_clock_times"]

    class Meta(NewClassForm.Meta):
        fields = [*NewClassForm.Meta.fields, "leaderboard_on"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # It is not stored, so there is no other page's edit to keep.
        self.fields["keeps_clock_times"].show_hidden_initial = False

    def clean_simple_mode(self) -> bool:
        """The form of version 0.1.0 has no such box, which is not the same as unticking it."""
        had_the_box = {"simple_mode", self.add_initial_prefix("simple_mode")} & self.data.keys()
        source = self.cleaned_data if had_the_box else self.initial
        return bool(source["simple_mode"])

    @property
    def edited(self) -> list[str]:
        return [name for name in self.Meta.fields if self.cleaned_data[name] != self.initial[name]]


class CoTeacherForm(forms.Form):
    username = forms.CharField(label=_("Co-teacher's username"), max_length=100)


class JoinForm(forms.ModelForm[Student]):
    class Meta:
        model = Student
        fields = ["name"]
        labels = {"name": _("Your real name")}
        help_texts = {"name": _("Only you and this class's teachers see it.")}


class StudentForm(forms.ModelForm[Student]):
    """Saves only what the teacher edited, so a page left open undoes nobody else's change."""

    class Meta:
        model = Student
        fields = ["name", "number"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        known = identifiers.by_kind(self.instance)
        known[identifiers.SCHOOL_ID] = identifiers.school_id(self.instance)
        for kind, label in identifiers.LABELS.items():
            self.fields[kind] = forms.CharField(
                label=label, max_length=MAX_ID_LENGTH, required=False
            )
            self.initial[kind] = known.get(kind, "")
        self.fields["id_number"].help_text = _("When blank, the Moodle file uses the School ID.")
        remember_what_was_shown(self)

    def save(self, commit: bool = True) -> Student:
        with transaction.atomic():
            self.instance.classroom.lock()
            student = get_object_or_404(Student, pk=self.instance.pk)
            edits = self._edits()
            student.name = edits.pop("name", student.name)
            student.number = edits.pop("number", student.number)
            if edits:
                identifiers.correct(student, edits)
            if commit:
                student.save(update_fields=["name", "number", "external_id", "identifiers"])
        return student

    def _edits(self) -> dict[str, str]:
        """A field that was not sent is not an edit."""
        edits = {}
        for name, value in self.cleaned_data.items():
            shown = self.data.get(self.add_initial_prefix(name), self.initial[name])
            if name in self.data and value != shown:
                edits[name] = value
        return edits

"""A page that was left open must save only what was edited on it."""

from typing import Any

from django import forms


class SavesOnlyEdits(forms.BaseForm):
    """Each field that was not edited is cleaned to the value that is stored now."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        remember_what_was_shown(self)

    def clean(self) -> None:
        super().clean()
        for name, field in self.fields.items():
            if field.show_hidden_initial and was_left_alone(self, name):
                self.cleaned_data[name] = field.to_python(self.initial[name])


def remember_what_was_shown(form: forms.BaseForm) -> None:
    for field in form.fields.values():
        field.show_hidden_initial = True


def was_left_alone(form: forms.BaseForm, name: str) -> bool:
    """A request that does not say what it was shown means all that it sends."""
    return form.add_initial_prefix(name) in form.data and name not in form.changed_data

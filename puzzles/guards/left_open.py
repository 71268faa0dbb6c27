"""A page that was left open must save only what was edited on it."""

from django import forms


def remember_what_was_shown(form: forms.BaseForm) -> None:
    for field in form.fields.values():
        field.show_hidden_initial = True


def was_left_alone(form: forms.BaseForm, name: str) -> bool:
    """A request that does not say what it was shown means all that it sends."""
    return form.add_initial_prefix(name) in form.data and name not in form.changed_data


def keep_what_was_left_alone(form: forms.BaseForm) -> None:
    """Call this from `clean`. Each field that was not edited gets the value that is stored now."""
    for name, field in form.fields.items():
        if was_left_alone(form, name):
            form.cleaned_data[name] = field.to_python(form.initial[name])

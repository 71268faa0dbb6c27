"""A new language takes a catalogue, and nothing else."""

import io
import re

import pytest
from babel.messages import Catalog
from django.core.management import call_command

import catalogue
from hanoi_site import languages
from puzzles.classrooms.models import Classroom
from tests.school import School
from tests.visitors import Visitor


@pytest.fixture
def french(settings, tmp_path):
    texts = Catalog(locale="fr", fuzzy=False)
    texts.add("English", "Français", context="the name of your own language")
    texts.add("Levels", "Niveaux")
    path = tmp_path / "fr/LC_MESSAGES/django.mo"
    path.parent.mkdir(parents=True)
    path.write_bytes(catalogue.compiled(texts))
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, tmp_path]
    settings.LANGUAGES = [*settings.LANGUAGES, *languages.with_catalogues(tmp_path)[1:]]


def test_the_languages_are_those_with_a_catalogue(settings):
    shipped = {("en", "English"), ("ja", "日本語"), ("ja-hira", "にほんご")}
    catalogues = list(settings.PACKAGE_DIR.glob("locale/*/LC_MESSAGES/django.mo"))

    assert shipped <= set(settings.LANGUAGES)
    assert len(settings.LANGUAGES) == len(catalogues) + 1


def test_a_teacher_can_use_it_and_give_it_to_a_class(db, french):
    school = School(Visitor().signed_up())
    teacher = school.teacher
    assert "Français" in teacher.page("/")

    teacher.submit("/accounts/language/", {"language": "fr", "next": "/"})
    form = {"name": "CM2", "time_zone": "Europe/Paris", "language": "fr"}
    teacher.submit(f"{school.url}settings/", form)
    school.add("Sample Pupil")

    classroom = Classroom.objects.get()
    assert classroom.language == "fr"
    assert re.fullmatch(r"[a-z]+\d+", classroom.students.get().user.username)
    assert "Niveaux" in teacher.page("/")
    assert "billion years" in teacher.page("/solver/?disks=64")


def test_it_needs_no_migration(db, french):
    out = io.StringIO()
    call_command("makemigrations", "--check", "--dry-run", stdout=out)
    assert out.getvalue() == "No changes detected\n"


def test_the_script_starts_a_catalogue_with_every_text(monkeypatch, tmp_path):
    monkeypatch.setattr(catalogue, "LOCALES", tmp_path)

    started = catalogue.update("pt_BR")

    assert "Levels" in catalogue.untranslated(started)
    assert languages.with_catalogues(tmp_path) == [("en", "English"), ("pt-br", "pt-br")]

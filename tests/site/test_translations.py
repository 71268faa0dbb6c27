import re

import pytest

import catalogue

PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|</?\w+")

pytestmark = pytest.mark.parametrize("locale", ["ja", catalogue.KANA])


def test_every_text_in_use_is_translated(locale):
    stored = catalogue.stored(locale)
    in_use = catalogue.texts_in_use(locale)
    missing = [text.id for text in in_use if not stored.get(text.id, text.context)]

    assert [text for text in missing if text] == []
    assert list(catalogue.untranslated(stored)) == []


def test_the_compiled_catalogue_is_current(locale):
    compiled = catalogue.path_of(locale).with_suffix(".mo").read_bytes()

    assert compiled == catalogue.compiled(catalogue.stored(locale))


def test_a_translation_keeps_the_placeholders_and_markup(locale):
    for message in filter(lambda message: message.id, catalogue.stored(locale)):
        english = message.id[-1] if message.pluralizable else message.id
        translated = message.string[0] if message.pluralizable else message.string

        assert set(PLACEHOLDER.findall(translated)) == set(PLACEHOLDER.findall(english)), english

"""Finds the site's texts and keeps each catalogue in step, without GNU gettext."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "hanoi_site/locale"
PO = LOCALES / "ja/LC_MESSAGES/django.po"
MO = PO.with_suffix(".mo")
SOURCES = ["accounts/**/*.py", "hanoi_site/**/*.py", "puzzles/**/*.py", "templates/**/*.*"]
KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
}

# Kana is for children. Texts that only teachers and admins see fall back to Japanese.
KANA = "ja_Hira"
ONLY_FOR_ADULTS = re.compile(
    r"""
    .*/(admin|apps)\.py
    | puzzles/lms/(models | registering | services | signals | views/(picking|status))\.py
    | templates/lms/(admin_list | pick\w* | register\w* | slots/(?!sign_in)\w+ | status)\.html
    | puzzles/classrooms/(
        coursework/program_mistakes | forms/(assignments|grades|rosters) | grades/grade_files
        | membership/(classes|identifiers|merging|retention|roster_preview|roster_wording)
        | views/(assigning|cards|doubles|practice|results|rosters|students|watching)
    )\.py
    | templates/classrooms/deletion_warning\.\w+
    | templates/(rush/report | site/address_warning)\.html
    | templates/classrooms/(
        assignment | assignment_form | audit_trail | base | confirm | confirm_edit | delete
        | export | gradebook | grid | losses | merge\w* | mistake\w* | overview | practice_mistakes
        | no_students | program_mistakes | projector | remark | roster\w* | settings
        | student\w* | ways_in
    )\.html
    """,
    re.VERBOSE,
)
# Django and allauth have Japanese for these, but no kana.
LIBRARIES_TEXTS: list[str | tuple[str, str]] = [
    "This field is required.",
    "Enter a valid email address.",
    "Enter a whole number.",
    "Select a valid choice. %(value)s is not one of the available choices.",
    "Ensure this value is less than or equal to %(limit_value)s.",
    "Ensure this value is greater than or equal to %(limit_value)s.",
    (
        "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
        "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
    ),
    "The submitted file is empty.",
    "You must type the same password each time.",
    "Please type your current password.",
    "This account is currently inactive.",
    "You have signed out.",
    "Password successfully changed.",
    "Password successfully set.",
]


def texts_in_use(locale: str = "ja") -> Catalog:
    catalog = Catalog()
    for path in sorted(path for pattern in SOURCES for path in ROOT.glob(pattern)):
        if locale == KANA and ONLY_FOR_ADULTS.fullmatch(path.relative_to(ROOT).as_posix()):
            continue
        for _line, text, _comments, context in extract("python", _as_python(path), KEYWORDS):
            catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    if locale == KANA:
        for text in LIBRARIES_TEXTS:
            catalog.add(text)
    return catalog


def japanese() -> Catalog:
    return stored("ja")


def path_of(locale: str) -> Path:
    return LOCALES / locale / "LC_MESSAGES/django.po"


def stored(locale: str) -> Catalog:
    # Babel knows the plural rules of a language, but not of every way of writing it.
    language = locale.partition("_")[0]
    if not path_of(locale).exists():
        return Catalog(locale=language, project="hanoi-site", fuzzy=False)
    with path_of(locale).open("rb") as file:
        return read_po(file, locale=language, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    buffer = io.BytesIO()
    write_mo(buffer, catalog)
    return buffer.getvalue()


def untranslated(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        strings = message.string if isinstance(message.string, tuple) else (message.string,)
        if message.id and (message.fuzzy or not all(strings)):
            yield message.id if isinstance(message.id, str) else message.id[0]


def update(locale: str = "ja") -> Catalog:
    catalog = stored(locale)
    catalog.update(texts_in_use(locale), no_fuzzy_matching=True, update_creation_date=False)
    path = path_of(locale)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(stored(locale)))
    return catalog


def _as_python(path: Path) -> io.BytesIO:
    source = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        # What is left of a template is gettext calls among filler, at any indentation.
        source = "\n".join(line.strip() for line in templatize(source).splitlines())
    return io.BytesIO(source.encode())


def main(locales: list[str]) -> int:
    status = 0
    for locale in locales or sorted(folder.name for folder in LOCALES.iterdir()):
        if missing := list(untranslated(update(locale))):
            print(*missing, sep="\n")
            print(f"{len(missing)} texts need translating in {path_of(locale).relative_to(ROOT)}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

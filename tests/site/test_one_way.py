"""Templates, template tags and URL names point the same way as imports: down."""

import re
import tomllib
from pathlib import Path

import pytest
from django.template import Context, Template, engines
from django.urls import URLResolver, get_resolver

ROOT = Path(__file__).parents[2]
TEMPLATE = re.compile(r"""["']([a-z]+)/[\w/]+\.html""")
URL_NAME = re.compile(r"""(?:\{% url |reverse\(|reverse_lazy\(|redirect\()["']([a-z_]+)["']""")
LIBRARIES = re.compile(r"\{% load (.*?) %\}")
SLOT = re.compile(r"""(?:slot |slots\.render\()"(\w+)\"""")
# Django expects a model to know its own address, and a level's is the page where it is played.
ALLOWED = {("puzzles/levels/models.py", "level")}


def heights():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]
    found = {}
    for height, layer in enumerate(reversed(contracts["contracts"][0]["layers"])):
        for package in layer.split(" | "):
            found[package.removeprefix("puzzles.")] = height
    # The site's frame and widgets are there for every app.
    del found["hanoi_site"]
    return found


def app_of(module):
    return module.removeprefix("puzzles.").split(".")[0]


def url_owners():
    owners = {}
    for included in get_resolver().url_patterns:
        if isinstance(included, URLResolver) and not included.namespace:
            app = app_of(included.urlconf_module.__name__)
            owners |= {name: app for name in included.reverse_dict if isinstance(name, str)}
    return owners


def files_of(app):
    package = ROOT / (app if app == "accounts" else f"puzzles/{app}")
    yield from package.rglob("*.py")
    yield from (ROOT / "templates" / app).rglob("*.html")
    if app == "accounts":
        yield from (ROOT / "templates/account").rglob("*.html")


def references(text):
    """Yield each name in this text that belongs to an app, with that app."""
    owners, libraries = url_owners(), engines["django"].engine.libraries
    for match in TEMPLATE.finditer(text):
        yield match[0], match[1]
    for name in URL_NAME.findall(text):
        yield name, owners.get(name)
    for name in " ".join(LIBRARIES.findall(text)).split():
        yield name, app_of(libraries[name])


def upward(app, text):
    height = heights()
    return [
        name
        for name, owner in references(text)
        if owner != app and height.get(owner, -1) >= height[app]
    ]


@pytest.mark.parametrize("app", heights())
def test_an_app_names_nothing_of_an_app_above_or_beside_it(app):
    found = {
        (path.relative_to(ROOT).as_posix(), name)
        for path in files_of(app)
        for name in upward(app, path.read_text(encoding="utf-8"))
    }
    assert found - ALLOWED == set()


@pytest.mark.parametrize(
    "text",
    ['{% include "classrooms/times.html" %}', "{% load ranks %}", 'redirect("daily", day)'],
)
def test_each_kind_of_upward_reference_is_noticed(text):
    assert len(upward("play", text)) == 1
    assert upward("classrooms", text) == []


def test_every_slot_is_filled_and_every_filling_has_a_slot():
    texts = [path.read_text(encoding="utf-8") for app in heights() for path in files_of(app)]
    texts.append((ROOT / "templates/base.html").read_text(encoding="utf-8"))
    offered = set(SLOT.findall("".join(texts)))

    assert offered == {path.stem for path in ROOT.glob("templates/*/slots/*.html")}


def test_a_slot_shows_each_app_s_part_in_order_and_an_unfilled_one_is_empty():
    page = Template('{% load widgets %}{% slot "map_links" %}|{% slot "unfilled" %}')
    links, unfilled = page.render(Context()).split("|")

    assert re.findall(r'<a [^>]*href="(.*?)"', links) == [
        "/daily/",
        "/rush/",
        "/editor/",
        "/how-to-play/",
        "/course/",
    ]
    assert unfilled == ""

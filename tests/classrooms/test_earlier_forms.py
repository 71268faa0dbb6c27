"""Forms as version 0.1.0 sent them, from a script or a page left open over the upgrade."""

from base64 import b64encode
from io import BytesIO

import pytest
from openpyxl import Workbook

from puzzles.classrooms.models import Assignment, Classroom
from tests.classrooms.test_importing import listed
from tests.forms import form_with

NO_COLUMNS = dict.fromkeys(["name", "family_name", "given_name", "number", "external_id"], "")


def confirm(school, source, menus=None, **fields):
    """Its fingerprint is out of date, so the list is shown once more."""
    sent = {"source": b64encode(source).decode(), "table": "/", "confirm": "old"}
    page = school.submit("roster/preview/", sent | NO_COLUMNS | fields)
    if menus:
        page = school.submit("roster/preview/", form_with("table", page.text) | menus)
    again = form_with("table", page.text) | {"confirm": page.context["plan"].fingerprint}
    school.submit("roster/preview/", again)


def test_columns_that_were_left_out_stay_out(school):
    confirm(school, b"Name,No.,Student ID\nAda Sample,11,X1\n", name="0")

    assert listed(school, "name", "number", "external_id") == [("Ada Sample", "", "")]


@pytest.mark.parametrize(
    ("menus", "added"),
    [({"column_1": "name"}, ("Addy", "11", "")), ({"column_2": "unused"}, ("Ada Sample", "", ""))],
)
def test_a_menu_changed_afterwards_changes_only_its_own_column(school, menus, added):
    rows = b"Name,Nick,No.,Student ID\nAda Sample,Addy,11,X1\n"

    confirm(school, rows, menus, name="0", number="2")

    assert listed(school, "name", "number", "external_id") == [added]


def test_lists_side_by_side_are_added_as_they_were_shown(school):
    rows = b"No.,Name,No.,Name\n1,Ada Sample,3,Cy Sample\n2,Bo Sample,4,Di Sample\n"

    confirm(school, rows, name="1", number="0")

    assert len(listed(school, "name")) == 4


def test_columns_chosen_for_another_encoding_are_dropped(school):
    confirm(school, b"Name\nAda Sample\n", encoding="utf-8")

    assert listed(school, "name", "number") == [("Ada Sample", "")]


def test_a_column_chosen_on_a_chosen_sheet_is_kept(school):
    book, saved = Workbook(), BytesIO()
    book.active.append(["Otto Sample"])
    second = book.create_sheet("B")
    for row in (["Name", "Known as"], ["Adelaide Sample", "Ada Sample"]):
        second.append(row)
    book.save(saved)

    confirm(school, saved.getvalue(), sheet="B", table="/B", name="1")

    assert listed(school, "name", "number") == [("Ada Sample", "")]


def test_an_edit_keeps_the_instructions(school):
    address = school.assign(1, instructions="Read page 4")
    earlier = school.assignment_form(1, title="New")
    earlier.pop("instructions", None)

    school.teacher.submit(f"{address}edit/", earlier)

    assert Assignment.objects.values_list("title", "instructions").get() == ("New", "Read page 4")


def test_a_new_name_keeps_simple_mode_and_the_box_still_turns_it_off(school):
    Classroom.objects.update(simple_mode=True)

    school.submit("settings/", {"name": "New", "time_zone": "UTC", "language": "en"})
    assert Classroom.objects.values_list("name", "simple_mode").get() == ("New", True)

    today = form_with("time_zone", school.teacher.page(f"{school.url}settings/"))
    del today["simple_mode"]
    school.submit("settings/", today)
    assert not Classroom.objects.get().simple_mode

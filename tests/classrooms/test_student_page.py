"""Showing and correcting one student's identifiers."""

import re
from html import unescape

import pytest

from puzzles.classrooms.membership import identifiers
from tests.classrooms.test_matching import ADA, BO, CANVAS, MOODLE, SCHOOL, enrol


def opened(school, name=ADA):
    """The page's address, and its form as a browser would send it."""
    path = f"students/{school.student(name).pk}/"
    form = school.teacher.page(school.url + path).split('class="card stack"')[1].split("</form>")[0]
    fields = re.findall(r'<input type="\w+" name="([\w-]+)"(?: value="([^"]*)")?', form)
    return path, {name: unescape(value) for name, value in fields}


def test_each_identifier_is_shown_and_can_be_changed_or_removed(school):
    school.add(CANVAS)
    path, form = opened(school)
    assert [form[kind] for kind in identifiers.LABELS] == [
        *("S01", "7001", "S01", "ada", "Maths"),
        *("", "", ""),
    ]

    school.submit(path, form | {"canvas_id": "7005", "sis_login_id": "", "username": "asample"})

    assert school.student(ADA).identifiers == {
        "canvas_id": "7005",
        "sis_user_id": "S01",
        "canvas_section": "Maths",
        "username": "asample",
    }


@pytest.mark.parametrize("lists", [[SCHOOL], [MOODLE], [CANVAS], [CANVAS, MOODLE, SCHOOL]])
@pytest.mark.parametrize("whole_form", [True, False])
def test_a_corrected_school_id_reaches_moodle(school, lists, whole_form):
    for text in lists:
        school.add(text)
    path, form = opened(school)
    canvas = identifiers.for_canvas(school.student(ADA))

    for corrected in ("S11", "S12"):
        form = opened(school)[1] if whole_form else {"name": ADA, "number": ""}
        school.submit(path, form | {"external_id": corrected})

        assert identifiers.for_moodle(school.student(ADA), "id_number") == corrected
    assert identifiers.for_canvas(school.student(ADA)) == canvas


@pytest.mark.parametrize("old_list", [MOODLE, SCHOOL], ids=["moodle", "school"])
@pytest.mark.parametrize(
    "lists", [[CANVAS], [CANVAS, MOODLE], [SCHOOL, CANVAS], [SCHOOL, CANVAS, MOODLE]]
)
def test_the_old_list_does_not_undo_a_correction_unasked(school, lists, old_list):
    for text in lists:
        school.add(text)
    path, form = opened(school)
    school.submit(path, form | {"external_id": "S11"})

    preview = school.preview(old_list)
    school.confirm(preview)

    assert "A student with this name has another ID" in preview.text
    assert "S11" in preview.text
    assert school.student(ADA).external_id == "S11"
    assert identifiers.for_moodle(school.student(ADA), "id_number") == "S11"


def test_moodles_own_number_survives_a_corrected_school_id_and_the_teacher_is_told(school):
    enrol(school, ADA, "S01", id_number="0041")
    path, form = opened(school)

    reply = school.submit(path, form | {"external_id": "S11"}, follow=True)

    assert "Moodle ID number, 0041" in reply.text
    assert identifiers.for_moodle(school.student(ADA), "id_number") == "0041"


def test_a_canvas_id_stored_as_the_school_id_does_not_linger_once_corrected(school):
    enrol(school, ADA, "7001", canvas_id="7001")
    path, form = opened(school)

    school.submit(path, form | {"canvas_id": "7005"})

    assert identifiers.by_kind(school.student(ADA)) == {"canvas_id": "7005"}


def test_a_page_left_open_does_not_undo_a_later_import(school):
    school.add(ADA)
    path, form = opened(school)
    school.add(CANVAS)

    school.submit(path, form | {"number": "4"})

    ada = school.student(ADA)
    assert (ada.number, ada.external_id, ada.identifiers["canvas_id"]) == ("4", "S01", "7001")


def test_an_id_that_another_student_has_is_pointed_out(school):
    school.add(SCHOOL)
    path, form = opened(school)

    reply = school.submit(path, form | {"external_id": "S02"}, follow=True)

    assert f"{BO} has one of the same IDs" in reply.text
    assert f">{BO}</a>" in school.teacher.page(school.url + path)

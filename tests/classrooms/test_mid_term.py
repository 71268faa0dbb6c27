"""A class list that comes again, and other changes in the middle of a term."""

import pytest

from accounts.models import User
from puzzles.classrooms.models import Submission
from tests.classrooms.grading import edit
from tests.forms import form_with
from tests.school import menus
from tests.visitors import Visitor, optimal_moves

CLASS = "No,Name\n1,Ai Sample\n2,Ken Sample\n3,Ken Sample\n4,Yu Sample"


@pytest.mark.parametrize(
    ("numbers", "is_asked"), [("12", True), ("34", True), ("23", False), ("25", False)]
)
def test_namesakes_are_not_swapped_by_a_renumbering(school, numbers, is_asked):
    school.add(CLASS)
    kens = [str(school.classroom.students.get(number=number).pk) for number in "23"]

    preview = school.preview("No,Name\n" + "".join(f"{one},Ken Sample\n" for one in numbers))

    assert [chosen for _, chosen, _ in menus(preview)] == (["", ""] if is_asked else kens)


@pytest.mark.parametrize(
    ("text", "not_listed"),
    [
        (CLASS, []),
        (CLASS.replace("Yu Sample", "Yu Renamed"), ["Yu Sample"]),
        ("No,Name\n1,Ken Sample\n2,Ken Sample\n3,Yu Sample", ["Ai Sample"]),
        ("No,Name\n5,Mia Sample", []),
    ],
)
def test_the_preview_names_those_whom_a_whole_list_leaves_out(school, text, not_listed):
    school.add(CLASS)

    preview = school.preview(text)

    assert [one.partition(" (")[0] for one in preview.context["preview"].not_listed] == not_listed
    assert ("matched to no row: " + ", ".join(not_listed) in preview.text) == bool(not_listed)


def test_a_namesake_who_takes_a_leavers_number_is_asked_about(school):
    school.add(CLASS)

    preview = school.preview("No,Name\n1,Ai Sample\n2,Ken Sample\n3,Yu Sample")

    assert [bool(chosen) for _, chosen, _ in menus(preview)].count(False) == 1


def test_a_namesake_who_had_no_number_can_be_given_one(school):
    school.add("No,Name\n1,Ai Sample\n2,Ken Sample\n3,Yu Sample\n,Ken Sample")

    preview = school.preview("No,Name\n1,Ai Sample\n2,Ken Sample\n3,Yu Sample\n4,Ken Sample")

    assert [chosen.isdecimal() for _, chosen, _ in menus(preview)] == [True] * 4


def test_a_password_that_an_admin_gives_a_child_works_as_it_was_typed(school, admin_client):
    (card,) = school.add("Ada Sample")
    password = "Tall Tower-64"
    form = {"password1": password, "password2": password, "usable_password": "true"}

    user = User.objects.get(username=card.username)
    admin_client.post(f"/admin/accounts/user/{user.pk}/password/", form)

    assert Visitor().sign_in(card.username, password).status_code == 302


def test_output_for_the_disks_before_an_edit_is_not_marked(school):
    ada = school.pupil()
    assignment = school.assign(program_disks=3, program_rules="classic")
    text = "".join(f"{source} -> {target}\n" for source, target in optimal_moves("AAA"))
    form = form_with("puzzle", ada.page(assignment)) | {"text": text}
    edit(school, assignment, program_disks=4, program_rules="classic")

    reply = ada.submit(assignment, form)

    assert "has changed this assignment" in reply.text
    assert not Submission.objects.exists()
    assert ada.submit(assignment, form_with("puzzle", reply.text)).status_code == 302

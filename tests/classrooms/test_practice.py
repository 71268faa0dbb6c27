"""Lessons and exercises as assignments. All names are samples."""

from io import StringIO

import pytest
from django.core.management import call_command

from puzzles.classrooms.membership import merging
from puzzles.classrooms.models import Assignment
from puzzles.course.lessons import LESSONS
from puzzles.lab.models import Draft, Version
from tests.course.answers import do
from tests.lab.programs import COUNT, TEXTBOOK
from tests.school import School
from tests.visitors import Visitor

ADA, BO = "Ada Sample", "Bo Sample"
NO_BASE_CASE = TEXTBOOK.replace("n == 0", "False")


@pytest.fixture
def pupils(school):
    return [card.signed_in() for card in school.add(f"{ADA}\n{BO}")]


def scores(school):
    rows = school.teacher.get(f"{school.url}gradebook/grades.csv?former=1").text.splitlines()[1:]
    return [row.split(",")[4:6] for row in rows]


def code_page(school, assignment, name, item="tower"):
    return f"{assignment}students/{school.student(name).pk}/code/{item}/"


def nothing_to_rebuild():
    said = StringIO()
    call_command("rebuild_results", stdout=said)
    return said.getvalue() == "Nothing changed.\n"


def test_an_exercise_goes_from_trying_to_stuck_to_done_and_stays_done(school, pupils):
    assignment, ada = school.assign_parts("exercises", "count", "tower"), pupils[0]
    seen = []

    for source in [*(f"# {n}" for n in range(5)), TEXTBOOK, NO_BASE_CASE]:
        ada.run("tower", source)
        seen.append(school.states(assignment)[ADA][0])

    assert seen == [*["playing"] * 4, "stuck", "done", "done"]
    assert scores(school) == [["1", "0"], ["0", "0"]]
    assert "6 tries" in school.teacher.page(assignment)
    assert 'href="/lab/count/"' in ada.page("/")
    assert nothing_to_rebuild()


def test_a_ready_lesson_is_one_click_and_a_second_click_adds_nothing(school, pupils):
    first, second = (
        school.submit("assignments/lesson/", {"lesson": "with-code"}) for _ in range(2)
    )
    steps = LESSONS["with-code"].steps
    for step in steps:
        do(pupils[0], step)

    assert first.url == second.url
    assert Assignment.objects.get().title == "Lesson 2: Teach the computer"
    assert scores(school)[0] == [str(len(steps)), "0"]
    assert "Assignment done!" in pupils[0].page(first.url)
    assert "1 of 2 finished" in school.teacher.page(school.url)
    assert nothing_to_rebuild()


def test_what_was_passed_before_counts_however_it_reaches_the_class(school, pupils):
    pupils[0].run("count", COUNT)
    assignment = school.assign_parts("exercises", "count")
    newcomer, at_home = Visitor(), Visitor()
    for guest in (newcomer, at_home):
        guest.run("count", COUNT)

    newcomer.signed_up().submit(f"/join/{school.classroom.code}/", {"name": "New Sample"})
    name = school.joined_by("Own Sample").name
    at_home.sign_in(name)
    at_home.submit("/profile/guest-progress/", {"answer": "mine"})

    done = {name for name, states in school.states(assignment).items() if states == ["done"]}
    assert done == {ADA, "New Sample", "Own Sample"}


def test_a_pass_after_the_due_time_is_late(clock, school, pupils):
    school.assign_parts("exercises", "count", due_at="2026-12-25T10:00")
    pupils[0].run("count", COUNT)
    clock("2026-12-25 11:00")
    for pupil in pupils:
        pupil.run("count", COUNT + "# again")

    assert scores(school) == [["1", "0"], ["1", "1"]]


def test_taking_out_an_exercise_asks_first_and_a_copy_keeps_the_choice(school, pupils):
    assignment = school.assign_parts("exercises", "tower", "count")
    pupils[0].run("count", COUNT)

    asked = school.teacher.submit(f"{assignment}edit/", {"parts": "tower", "for_everyone": "True"})
    copy = school.teacher.get(f"{school.url}assignments/new/?copy={assignment.split('/')[-2]}")

    assert (asked.status_code, ADA in asked.text) == (200, True)
    assert scores(school)[0][0] == "1"
    assert copy.context["form"]["parts"].value() == ["tower", "count"]


def test_a_teacher_sees_the_students_code_and_neither_draft_changes(school, pupils):
    assignment, teacher = school.assign_parts("exercises", "tower"), school.teacher
    teacher.save_draft("tower", "# the teacher's own")
    pupils[0].run("tower", NO_BASE_CASE)
    pupils[0].save_draft("tower", "# not run yet")
    page, earlier = code_page(school, assignment, ADA), Version.objects.get()
    before = list(Draft.objects.values_list("source", "revision"))

    latest = teacher.get(page).context["bench"]
    chosen = teacher.get(page, {"version": earlier.pk}).context["bench"]
    teacher.run("tower", chosen.source, keep=False)

    assert (latest.source, chosen.source, chosen.draft_url) == ("# not run yet", NO_BASE_CASE, "")
    assert list(Draft.objects.values_list("source", "revision")) == before
    assert Version.objects.count() == 1
    assert "no code to show" in teacher.page(code_page(school, assignment, BO))


def test_only_the_teacher_sees_code_and_only_what_was_assigned_while_in_the_class(school, pupils):
    assignment = school.assign_parts("exercises", "tower")
    page = code_page(school, assignment, ADA)
    own = school.joined_by("Own Sample")
    pupils[0].run("count", COUNT)
    school.act("remove", "Own Sample")
    own.run("tower", TEXTBOOK + "# private")
    own.save_draft("tower", "# private")

    assert [one.get(page).status_code for one in (*pupils, School().teacher)] == [404] * 3
    assert school.teacher.get(code_page(school, assignment, ADA, "count")).status_code == 404
    assert "private" not in school.teacher.page(code_page(school, assignment, "Own Sample"))
    assert scores(school)[2][0] == "0"


def test_a_comment_reaches_the_student_beside_their_code(school, pupils):
    assignment = school.assign_parts("exercises", "tower")
    form = {"marks": "tower", "tower-comment": "Where does it stop?"}

    school.teacher.submit(f"{assignment}students/{school.student(ADA).pk}/", form)

    assert "Where does it stop?" in pupils[0].page("/lab/tower/")
    assert "Where does it stop?" not in pupils[1].page("/lab/tower/")


def test_the_commonest_bug_counts_students_and_is_projected_without_a_name(school, pupils):
    assignment = school.assign_parts("lessons", "with-code")
    for number in range(3):
        pupils[0].run("tower", f"def hanoi( # {number}")
    for pupil in pupils:
        pupil.run("tower", NO_BASE_CASE)
    pupils[1].answer("after-return", "0")

    page = school.teacher.get(f"{assignment}mistakes/")
    found = [(row.item, [one.students for one in row.mistakes]) for row in page.context["items"]]
    example = page.context["items"][0].mistakes[0].example
    projected = school.teacher.page(
        f"{code_page(school, assignment, ADA)}?version={example.pk}&project"
    )

    assert found == [("tower", [2, 1]), ("after-return", [1])]
    assert "The calls go on past zero" in page.text
    assert "<strong>The program ends.</strong>" in page.text
    assert ("if False" in projected, ADA in projected, "past zero" in projected) == (
        True,
        False,
        False,
    )


def test_merging_two_students_keeps_the_code_and_marks_of_both(school, pupils):
    assignment = school.assign_parts("exercises", "tower", "count")
    pupils[0].run("tower", TEXTBOOK)
    pupils[1].run("count", COUNT)

    merging.merge(school.student(ADA), school.student(BO), school.teacher.user)

    assert school.states(assignment) == {ADA: ["done", "done"]}
    assert pupils[0].get("/lab/count/").context["bench"].source == COUNT
    assert nothing_to_rebuild()


def test_moves_that_are_right_so_far_are_no_try_and_no_mistake(school, pupils):
    assignment = school.assign_parts("lessons", "without-code")
    moves = ["AB", "AC", "BC", "AB", "CA", "CB"]

    for count in range(len(moves)):
        pupils[0].answer("four-disks", " ".join(moves[: count + 1]))

    assert set(school.states(assignment)[ADA]) == {"not_started", "playing"}
    assert school.teacher.get(f"{assignment}mistakes/").context["items"] == []
    assert pupils[0].get("/course/four-disks/").context["fields"]["moves"] == " ".join(moves)


@pytest.mark.parametrize(("other", "label"), [("63", "Answered:"), ("5", "One of their answers:")])
def test_one_students_answer_is_not_given_as_everyones(school, pupils, other, label):
    assignment = school.assign_parts("lessons", "without-code")
    pupils[0].answer("twice-plus-one", "63")
    pupils[1].answer("twice-plus-one", other)

    page = school.teacher.page(f"{assignment}mistakes/")

    assert "Students: 2 of 2" in page
    assert label in page


def test_the_warning_before_an_edit_names_the_exercise_that_would_be_lost(school, pupils):
    assignment = school.assign_parts("exercises", "tower", "count")
    pupils[0].run("tower", TEXTBOOK)

    page = school.teacher.submit(f"{assignment}edit/", {"parts": "count", "for_everyone": "True"})

    assert "Move a tower" in page.text.partition('class="losses"')[2]

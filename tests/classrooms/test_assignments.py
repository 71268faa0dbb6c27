from datetime import UTC, datetime

import pytest

from puzzles.classrooms.models import Assignment, OwnStart, Submission
from puzzles.play.models import Attempt
from tests.school import School

ADA = "Ada Sample"
TWO_DISKS = "A -> B\nA -> C\nB -> C\n"


def work(school, assignment):
    return school.teacher.get(assignment).context["works"][0]


def test_a_student_sees_what_is_due_and_goes_from_one_assigned_level_to_the_next(school):
    student = school.pupil()
    school.assign(2, 8, title="Monday")
    assert 'large" href="/levels/2/"' in student.page("/").split("From your teacher")[1]

    assert 'href="/levels/8/"' in student.page(f"/attempts/{student.solve(2)['id']}/result/")
    assert "Assignment done!" in student.page(f"/attempts/{student.solve(8)['id']}/result/")
    assert "Monday" not in student.page("/")


def test_an_assignment_opens_a_point_level_free_for_its_students_from_its_opening(school, clock):
    chosen, other = (card.signed_in() for card in school.add(f"{ADA}\nBo Sample"))
    clock("2026-12-26 08:00")
    only = {"for_everyone": "False", "students": school.student(ADA).pk}
    assignment = school.assign(25, opens_at="2026-12-26T09:00", **only)
    assert (chosen.level(25)["locked"], chosen.get(assignment).status_code) == (True, 404)

    clock("2026-12-26 09:01")
    chosen.solve(25)

    assert chosen.me()["points"] == 20
    assert (other.level(25)["locked"], other.get(assignment).status_code) == (True, 404)


def test_a_latecomer_gets_the_levels_and_a_removed_student_loses_them(school):
    school.assign(25)
    student = school.joined_by(ADA)
    assert not student.level(25)["locked"]

    school.act("remove", ADA)
    assert student.level(25)["locked"]


@pytest.mark.parametrize(
    ("goal", "extra", "state"),
    [
        ("solve", 9, "done"),
        ("within", 4, "done"),
        ("within", 5, "short"),
        ("optimal", 1, "short"),
        ("optimal", 0, "optimal"),
    ],
)
def test_a_solve_counts_when_it_meets_the_goal(school, goal, extra, state):
    student, assignment = school.pupil(), school.assign(1, goal=goal)

    student.solve(1, extra)

    assert school.states(assignment) == {ADA: [state]}


@pytest.mark.parametrize(("earlier_count", "state"), [(False, "not_started"), ("on", "optimal")])
def test_earlier_solves_count_only_when_the_teacher_says_so(school, earlier_count, state):
    school.pupil().solve(1)

    assert school.states(school.assign(1, earlier_count=earlier_count)) == {ADA: [state]}


def test_a_teacher_sees_none_of_a_students_other_play(school):
    student = school.joined_by(ADA)
    earlier = student.solve(1)
    assignment = school.assign(1)
    unassigned, assigned = student.solve(2), student.solve(1)

    reviews = f"{assignment}students/{school.student(ADA).pk}/"
    statuses = [
        school.teacher.get(f"{reviews}{a['id']}/").status_code
        for a in (earlier, unassigned, assigned)
    ]

    assert statuses == [404, 404, 200]
    assert school.teacher.get(f"/attempts/{assigned['id']}/review/").status_code == 404


def test_help_that_is_barred_is_refused_until_the_goal_is_met(school):
    student = school.pupil()
    school.assign(1, help_allowed=False)
    attempt = student.play(1, "CA")

    assert student.send(attempt, "hint").json()["error"]["code"] == "help_withheld"
    assert student.get("/levels/1/walkthrough/").status_code == 403
    assert student.submit(f"/attempts/{attempt['id']}/review/").status_code == 403
    assert 'value="hint"' not in student.page("/levels/1/")
    assert student.get("/levels/2/walkthrough/").status_code == 200

    student.solve(1)
    assert student.get("/levels/1/walkthrough/").status_code == 200


def test_late_work_is_kept_and_marked_unless_the_student_has_an_extension(school, clock):
    clock("2026-12-26 08:00")
    student, assignment = school.pupil(), school.assign(1, due_at="2026-12-26T09:00")
    clock("2026-12-26 09:30")
    student.solve(1)
    assert (work(school, assignment).score, work(school, assignment).late) == (1, 1)

    school.teacher.submit(
        f"{assignment}students/{school.student(ADA).pk}/", {"due_at": "2026-12-26T10:00"}
    )

    assert work(school, assignment).late == 0
    assert "10:00 UTC" in student.page(assignment)


@pytest.mark.parametrize(
    ("typed", "hour", "shown"),
    [("2030-03-09T09:00", 14, "09:00 EST"), ("2030-03-11T09:00", 13, "09:00 EDT")],
)
def test_times_are_the_classs_own_across_a_clock_change(db, clock, typed, hour, shown):
    school = School(zone="America/New_York")
    school.teacher.submit("/accounts/settings/", {"time_zone": "Asia/Tokyo"})

    assignment = school.assign(1, due_at=typed)

    assert Assignment.objects.get().due_at == datetime.fromisoformat(typed).replace(
        hour=hour, tzinfo=UTC
    )
    assert f"{shown} (America/New_York)" in school.teacher.page(assignment)
    assert f'value="{typed}"' in school.teacher.page(f"{assignment}edit/")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"due_at": "2030-03-10T02:30"}, "The clocks change then"),
        ({"due_at": "2030-11-03T01:30"}, "The clocks change then"),
        ({"due_at": "2020-01-01T09:00"}, "due after it opens"),
        ({"due_at": "9999-12-31T23:59"}, "valid date"),
        ({"levels": []}, "at least one level"),
        ({"for_everyone": "False"}, "at least one student"),
    ],
)
def test_a_bad_assignment_is_refused_with_the_cause(db, clock, fields, cause):
    school = School(zone="America/New_York")

    assert cause in school.submit("assignments/new/", school.assignment_form(1) | fields).text
    assert not Assignment.objects.exists()


def test_editing_keeps_the_work_done_and_moves_the_grants(school):
    student, assignment = school.pupil(), school.assign(1, 25)
    student.solve(1)
    opens_at = Assignment.objects.get().opens_at

    form = school.assignment_form(1, 26, opens_at=f"{opens_at:%Y-%m-%dT%H:%M}")
    school.teacher.submit(f"{assignment}edit/", form)

    assert Assignment.objects.get().opens_at == opens_at
    assert school.states(assignment) == {ADA: ["optimal", "not_started"]}
    assert [student.level(number)["locked"] for number in (25, 26)] == [True, False]


def test_a_copy_starts_from_the_original_and_only_for_its_teacher(school):
    school.assign(3, 8, title="Towers", goal="optimal")
    new = f"assignments/new/?copy={Assignment.objects.get().pk}"
    mine, stranger = School(school.teacher), School()

    form = mine.teacher.get(mine.url + new).context["form"]

    assert (form["title"].value(), form["goal"].value(), form.picked) == (
        "Towers",
        "optimal",
        {"3", "8"},
    )
    assert stranger.teacher.get(stranger.url + new).status_code == 404


@pytest.mark.parametrize("level", ["1", "5", "16", "four-pegs-2", "cyclic-4", "adjacent-3"])
def test_35_students_get_different_starts_of_the_same_length(school, level):
    school.add("".join(f"{number} Sample Pupil\n" for number in range(1, 35)))
    assignment = school.assign(level, own_starts="on")
    latecomer = school.joined_by(ADA)

    puzzles = [own.level.puzzle for own in OwnStart.objects.all()]

    assert len({puzzle.start for puzzle in puzzles}) == 35
    assert {puzzle.solve().length for puzzle in puzzles} == {latecomer.level(level)["optimal"]}
    latecomer.solve(level)
    assert school.states(assignment)[ADA] == ["not_started"]
    latecomer.solve(OwnStart.objects.get(student__name=ADA).level_id)
    assert school.states(assignment)[ADA] == ["optimal"]


def test_a_program_is_marked_and_the_teacher_sees_what_was_handed_in(school):
    student = school.pupil()
    assignment = school.assign(program_disks=2, program_rules="classic", goal="optimal")

    student.submit(assignment, {"text": "A -> C\n<b>\x00"})
    assert school.states(assignment) == {ADA: ["short"]}
    assert "A -&gt; C\n&lt;b&gt;" in school.teacher.page(
        f"{school.url}submissions/{Submission.objects.get().pk}/"
    )

    assert (
        "Correct and optimal" in student.submit(assignment, {"text": TWO_DISKS}, follow=True).text
    )
    assert school.states(assignment) == {ADA: ["optimal"]}
    assert not Attempt.objects.exists()


def test_a_student_cannot_overrule_the_arrows_that_their_program_printed(school):
    assignment = school.assign(program_disks=2, program_rules="classic")

    school.pupil().submit(
        assignment, {"text": "B -> A\nC -> A\nC -> B\n", "order": "destination_first"}
    )

    assert Submission.objects.get().verdict == "illegal"


def test_bare_pairs_that_pass_only_when_read_backwards_earn_no_mark(school):
    assignment = school.assign(program_disks=2, program_rules="classic")

    school.pupil().submit(assignment, {"text": "B A\nC A\nC B\n"})

    assert school.states(assignment) == {ADA: ["short"]}


def test_different_starts_cannot_be_switched_on_under_finished_work(school):
    student, assignment = school.pupil(), school.assign(1)
    student.solve(1)

    school.teacher.submit(f"{assignment}edit/", school.assignment_form(1, own_starts="on"))

    assert school.states(assignment) == {ADA: ["optimal"]}


def test_the_student_is_pointed_to_their_own_start_and_the_teacher_told_of_any_sharing(school):
    level = {"title": "Tiny", "rules": "cyclic", "start": "A", "goal": "B", "action": "save"}
    level_id = school.teacher.submit("/editor/", level).url.split("/")[2]
    student = school.add("".join(f"{n} Sample Pupil\n" for n in range(1, 6)))[0].signed_in()

    assignment = school.assign(level_id, own_starts="on")

    assert "too few different starts of its length (3)" in school.teacher.page(assignment)
    assert "Play your own start" in student.page(f"/levels/{level_id}/")


def test_backdating_the_opening_shows_no_earlier_play(school):
    school.pupil().play(1, "CA")

    assert school.states(school.assign(1, opens_at="2020-01-01T09:00")) == {ADA: ["not_started"]}


def test_an_extension_never_makes_a_student_late(school, clock):
    student, assignment = school.pupil(), school.assign(1, due_at="2026-12-26T09:00")
    extension = f"{assignment}students/{school.student(ADA).pk}/"
    assert (
        "has to be after" in school.teacher.submit(extension, {"due_at": "2026-12-25T12:00"}).text
    )
    school.teacher.submit(extension, {"due_at": "2026-12-27T09:00"})
    school.teacher.submit(
        f"{assignment}edit/", school.assignment_form(1, due_at="2026-12-29T09:00")
    )

    clock("2026-12-28 09:00")
    student.solve(1)

    assert work(school, assignment).late == 0


def test_a_removed_students_grades_are_kept_through_an_edit(school):
    ada, _bo = school.add(f"{ADA}\nBo Sample")
    both = [school.student(name).pk for name in (ADA, "Bo Sample")]
    assignment = school.assign(1, 2, for_everyone="False", students=both)
    tablet = ada.signed_in()
    tablet.solve(1)
    school.act("remove", ADA)
    tablet.solve(2)

    form = school.assignment_form(1, 2, for_everyone="False", students=both[1:])
    school.teacher.submit(f"{assignment}edit/", form)

    book = school.teacher.get(f"{school.url}gradebook/?former=1").context["book"]
    assert [(row.student.name, row.score, row.possible) for row in book.rows] == [
        (ADA, 1, 2),
        ("Bo Sample", 0, 2),
    ]


def test_the_class_leaderboard_drops_voided_runs_and_lets_no_bot_win(school):
    bot, child, voided = (
        card.signed_in() for card in school.add("Bot Sample\nChild Sample\nVoid Sample")
    )
    school.assign(16)
    bot.solve(16, gap_ms=1)
    child.solve(16, extra=3)
    Attempt.objects.filter(pk=voided.solve(16)["id"]).update(voided=True)

    standings = school.teacher.get(f"{school.url}leaderboard/").context["standings"]

    assert [row.student.name for row in standings] == ["Child Sample", "Bot Sample"]


def test_the_projected_mistake_takes_only_a_levels_size(school):
    assert (
        school.teacher.get(f"{school.assign(1)}mistakes/walkthrough/?disks=64").status_code == 404
    )

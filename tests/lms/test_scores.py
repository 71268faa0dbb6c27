from datetime import datetime, timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from puzzles.classrooms.coursework import assignments
from puzzles.classrooms.models import Assignment, Classroom, Mark, Student
from puzzles.lms import sending
from puzzles.lms.claims import TEST_ROLE
from puzzles.lms.models import Link, Score
from tests.lms.sample_lms import LEARNER, Visit, teacher
from throwaway_postgres import free_port

ADA = ("link-1", "student-1")
CANVAS = "https://canvas.instructure.com"


@pytest.fixture
def owner(lms):
    return lms.launch(teacher())


@pytest.fixture
def student(lms, owner):
    return lms.launch()


def status_page():
    return f"{Classroom.objects.get().get_absolute_url()}lms/"


def mark(owner, item, done):
    path = f"{owner.landed}students/{Student.objects.get().pk}/"
    form = {"marks": item, f"{item}-done": done, f"initial-{item}-done": "" if done else "True"}
    assert owner.submit(path, form).status_code == 302


@pytest.mark.parametrize("rules", ["canvas", "moodle"])
def test_each_change_of_score_arrives_once_and_in_order(lms, owner, student, after, rules):
    lms.rules = rules
    after()
    assert lms.scores == []

    student.solve(1)
    after()
    student.solve(1)
    student.solve(2)
    after()
    assert lms.grades() == {ADA: (1, 2)}
    after(1)
    after(3600)

    assert [(s["scoreGiven"], s["activityProgress"]) for _link, s in lms.scores] == [
        (1, "InProgress"),
        (2, "Completed"),
    ]
    assert "1 sent, 0 waiting, 0 refused" in owner.page(owner.landed)


def test_the_score_is_written_with_the_mark_or_not_at_all(student):
    with transaction.atomic():
        student.solve(1)
        assert (Mark.objects.count(), Score.objects.count()) == (1, 1)
        transaction.set_rollback(True)

    assert not Score.objects.exists()


def test_a_teachers_mark_and_an_edit_are_sent_too(lms, owner, student, after):
    mark(owner, "1", "True")
    after(2)
    assert lms.grades() == {ADA: (1, 2)}

    form = {"levels": ["1", "2", "3"], "goal": "solve", "for_everyone": "True"}
    owner.submit(owner.landed + "edit/", form)
    after(2)
    assert lms.grades() == {ADA: (1, 3)}

    mark(owner, "1", "")
    after(2)
    assert lms.grades() == {ADA: (None, 3)}

    mark(owner, "2", "False")
    after(2)
    assert lms.grades() == {ADA: (0, 3)}


def test_a_lesson_step_is_scored(lms, after):
    student = lms.launch(Visit(custom={"lessons": "without-code"}))

    student.answer("one-disk", "AC")
    after()

    assert lms.grades()[ADA][0] == 1


def test_a_long_outage_loses_nothing_and_makes_nothing_late(lms, owner, student, after):
    lms.is_down = True
    student.solve(1)
    student.solve(2)
    solved_at = timezone.now()
    for _ in range(sending.QUICK_TRIES + 3):
        after(600)
    assert "did not answer" in owner.page(status_page())

    lms.is_down = False
    after(600)

    ((_link, score),) = lms.scores
    submitted_at = datetime.fromisoformat(score["submission"]["submittedAt"])
    assert (score["scoreGiven"], abs(submitted_at - solved_at) < timedelta(minutes=1)) == (2, True)


@pytest.mark.parametrize(
    "fault",
    [
        (500, "Oops"),
        (503, ""),
        (401, "Expired"),
        (302, "", {"Location": "/login"}),
        (200, "<html>Closed for maintenance</html>"),
        (403, "403 Forbidden (Rate Limit Exceeded)"),
        (409, "Earlier timestamp"),
        (400, "Provided timestamp is before the last update"),
    ],
)
def test_a_passing_fault_is_waited_out(lms, student, after, fault):
    lms.score_faults = [fault]
    student.solve(1)

    after()
    assert (lms.scores, Score.objects.get().state) == ([], "waiting")
    after(3)

    assert lms.grades() == {ADA: (1, 2)}


def test_a_key_that_is_not_accepted_is_reported_and_tried_again(lms, owner, student, after):
    after()
    lms.token_faults = [(400, {"error": "invalid_client"})]
    student.solve(1)

    after()
    page = owner.page(status_page())
    after(3)

    assert "did not accept this site" in page
    assert "invalid_client" in page
    assert lms.grades() == {ADA: (1, 2)}


def test_being_told_to_wait_holds_back_that_lms_alone(new_lms, after):
    slow, other = (new_lms(issuer=CANVAS, client_id=name) for name in ("east", "west"))
    slow.score_faults = [(429, "Slow down", {"Retry-After": "120"})]
    for subject in ("first", "second"):
        for school in (slow, other):
            school.launch(Visit(subject=subject)).solve(1)

    after()
    after(100)
    assert (len(slow.scores), len(other.scores)) == (0, 2)
    after(21)

    assert len(slow.scores) == 2
    assert (slow.tokens_given, other.tokens_given) == (1, 1)


def test_a_score_whose_answer_is_lost_counts_once(lms, student, after):
    lms.rules, lms.score_faults = "moodle", ["lose"]
    student.solve(1)

    after()
    after(3)

    assert (len(lms.scores), Score.objects.get().state) == (1, "sent")


def test_a_sender_that_dies_is_taken_over_from(lms, student, after, monkeypatch):
    lms.rules = "moodle"
    student.solve(1)
    with monkeypatch.context() as dying:
        dying.setattr(sending, "_note_success", lambda score: None)
        after()
    after(5)
    assert Score.objects.get().state == "waiting"

    after(sending.CLAIM.total_seconds())

    assert (len(lms.scores), Score.objects.get().state) == (1, "sent")


def test_a_mark_earned_during_a_send_is_not_settled_by_it(lms, student, after, monkeypatch):
    student.solve(1)
    post = sending._post
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(sending, "_post", lambda *sent: (student.solve(2), post(*sent)))
        sending.send_next()

    after(2)

    assert [score["scoreGiven"] for _link, score in lms.scores] == [1, 2]


def test_a_refusal_is_shown_with_its_reason_and_holds_up_nobody(lms, owner, after):
    lms.launch(Visit("test-student", "Test Student", [LEARNER, TEST_ROLE])).solve(1)
    lms.launch().solve(1)

    after()
    after(3600)

    assert lms.grades() == {ADA: (1, 2)}
    assert "1 sent, 0 waiting, 1 refused" in owner.page(owner.landed)
    assert "no grades for its Test Student" in owner.page(status_page())


@pytest.mark.parametrize("by", ["the teacher", "a launch"])
def test_a_refused_score_can_be_sent_again(lms, owner, student, after, by):
    lms.score_faults = [(422, "<b>This assignment is still unpublished")]
    student.solve(1)
    after()
    assert "&lt;b&gt;This assignment is still unpublished" in owner.page(status_page())

    if by == "the teacher":
        owner.submit(status_page(), {"action": "send"})
    else:
        lms.launch()
    after(2)

    assert lms.grades() == {ADA: (1, 2)}


def test_a_later_grade_in_the_lms_is_given_up_on(lms, owner, student, after):
    lms.score_faults = [(409, "")] * 20
    student.solve(1)

    for _ in range(10):
        after(60)

    assert len(lms.score_faults) == 20 - sending.TRIES_AGAINST_A_LATER_GRADE
    assert "grade with a later time" in owner.page(status_page())


def test_a_column_that_comes_later_gets_the_scores_so_far(lms, after):
    owner = lms.launch(teacher(graded=False))
    lms.launch(Visit(graded=False)).solve(1)
    after()
    assert "no column in the LMS" in owner.page(owner.landed)

    lms.launch(teacher())
    after()

    assert lms.grades() == {ADA: (1, 2)}


def test_each_link_gets_its_own_score(lms, student, after):
    lms.launch(Visit(link="link-2", custom={"levels": "1"}))

    student.solve(1)
    after()

    assert lms.grades() == {ADA: (1, 2), ("link-2", "student-1"): (1, 1)}


def test_only_the_first_full_score_is_an_attempt_in_canvas(lms, owner, student, after):
    for change in (
        lambda: student.solve(1),
        lambda: student.solve(2),
        lambda: mark(owner, "1", "False"),
        lambda: mark(owner, "1", ""),
    ):
        change()
        after(2)

    assert attempts_in(lms) == [(1, False), (2, True), (1, False), (2, False)]


def test_finished_work_is_handed_in_to_a_new_column_too(lms, student, after):
    student.solve(1)
    student.solve(2)
    after()
    Link.objects.update(line_item="https://lms.example.org/an-earlier-column")

    lms.launch(teacher())
    after(2)

    assert attempts_in(lms) == [(2, True), (2, True)]


def test_a_repeat_after_a_lost_answer_is_no_second_attempt_in_canvas(lms, student, after):
    student.solve(1)
    student.solve(2)
    lms.score_faults = ["lose"]

    after()
    after(3)

    assert attempts_in(lms) == [(2, True), (2, False)]
    assert len({score["timestamp"] for _link, score in lms.scores}) == 1


def test_a_score_that_never_arrived_is_not_taken_for_sent(lms, student, after):
    student.solve(1)
    lms.score_faults = [(502, "Bad gateway"), (400, "Provided timestamp is before the last update")]

    for _ in range(3):
        after(5)

    assert lms.grades() == {ADA: (1, 2)}


def test_an_lms_that_cannot_be_reached_leaves_no_doubt(lms, student, after):
    student.solve(1)
    Link.objects.update(line_item=f"http://127.0.0.1:{free_port()}/items/1")

    after()

    assert Score.objects.values_list("problem", "stamp").get() == ("down", None)


def test_work_done_before_the_opening_is_sent_at_the_opening(lms, after):
    student = lms.launch(Visit(custom={"lessons": "without-code"}))
    assignment = Assignment.objects.get()
    assignment.opens_at = timezone.now() + timedelta(hours=2)
    assignments.save(assignment, [])
    student.answer("one-disk", "AC")

    after(2)
    assert lms.scores == []
    after(2 * 60 * 60)

    assert lms.grades()[ADA][0] == 1


@pytest.mark.parametrize("custom", [{"exercises": "count"}, {"levels": "3"}])
def test_a_link_that_asks_for_other_work_takes_its_scores_along(lms, student, after, custom):
    student.solve(1)
    after()

    lms.launch(teacher(custom=custom))
    after(2)

    assert lms.grades() == {ADA: (None, 2)}
    assert Link.objects.get().assignment.title == "Sample homework"

    lms.launch(teacher())
    after(2)

    assert lms.grades() == {ADA: (1, 2)}


def test_deleting_linked_work_comes_with_a_warning(owner):
    assert "delete it there first" in owner.page(owner.landed + "delete/")


def attempts_in(lms):
    extension = f"{CANVAS}/lti/submission"
    return [(one["scoreGiven"], one[extension]["new_submission"]) for _link, one in lms.scores]

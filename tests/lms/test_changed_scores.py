"""A score follows an edit or a merge."""

from django.utils import timezone

from puzzles.classrooms.membership import enrolment, merging
from puzzles.classrooms.models import Classroom, Student
from tests.classrooms.grading import ADA, BO, fingerprint_on, mark_fields
from tests.lms.sample_lms import Visit, teacher
from tests.visitors import Visitor

KEY = ("link-1", "student-1")
FORM = {"levels": [1, 2], "goal": "solve", "help_allowed": "on", "for_everyone": "True"}


def test_a_grade_is_cleared_when_its_student_is_taken_out(lms, after):
    owner, ada = lms.launch(teacher()), lms.launch()
    lms.launch(Visit(subject="student-2", name=BO))
    ada.solve(1)
    after()
    form = FORM | {"for_everyone": "False", "students": [Student.objects.get(name=BO).pk]}
    asked = owner.submit(f"{owner.landed}edit/", form)
    done = owner.submit(f"{owner.landed}edit/", form | {"confirm": fingerprint_on(asked)})
    assert done.status_code == 302
    after(5)
    assert lms.grades() == {KEY: (None, 2)}

    owner.submit(f"{owner.landed}edit/", FORM)
    after(5)
    assert lms.grades() == {KEY: (1, 2)}


def test_a_merged_mark_carries_the_time_when_it_was_earned(lms, after):
    owner, _ada = lms.launch(teacher()), lms.launch()
    Classroom.objects.update(joining_open=True)
    own = Visitor().signed_up()
    own.submit(f"/join/{Classroom.objects.get().code}/", {"name": "Ada at home"})
    own.solve(1)
    own.solve(2)
    earned_on = timezone.now().date().isoformat()
    after(5 * 86400)
    merging.merge(
        Student.objects.get(name=ADA), Student.objects.get(name="Ada at home"), owner.user
    )
    after(5)
    assert lms.grades() == {KEY: (2, 2)}
    assert lms.scores[-1][1]["submission"]["submittedAt"].startswith(earned_on)


def test_an_easier_goal_sends_the_earlier_time(lms, after):
    custom = {"levels": "1", "goal": "optimal"}
    owner, ada = lms.launch(teacher(custom=custom)), lms.launch(Visit(custom=custom))
    ada.solve(1, extra=1)
    after(5 * 86400)
    ada.solve(1)
    after(5)
    assert owner.submit(f"{owner.landed}edit/", FORM | {"levels": [1]}).status_code == 302
    after(5)
    earned = owner.get(owner.landed).context["works"][0].finished_at
    assert lms.scores[-1][1]["submission"]["submittedAt"][:10] == earned.isoformat()[:10]


def test_a_student_who_has_left_keeps_their_grade_when_the_link_changes(lms, after):
    lms.launch(teacher())
    lms.launch().solve(1)
    enrolment.set_removed(Classroom.objects.get(), [Student.objects.get()], True)
    after(5)

    lms.launch(teacher(custom={"levels": "3"}))
    after(5)

    assert lms.grades() == {KEY: (1, 2)}


def test_solving_what_the_teacher_has_marked_done_sends_nothing_more(lms, after):
    owner, ada = lms.launch(teacher()), lms.launch()
    owner.submit(f"{owner.landed}students/{Student.objects.get().pk}/", mark_fields("1", "True"))
    after(5)

    ada.solve(1)
    after(5)

    assert len(lms.scores) == 1


def test_an_earlier_time_after_a_lost_reply_is_no_second_attempt(lms, after):
    custom = {"levels": "1", "goal": "optimal"}
    owner, ada = lms.launch(teacher(custom=custom)), lms.launch(Visit(custom=custom))
    ada.solve(1, extra=1)
    after(60)
    ada.solve(1)
    lms.score_faults = ["lose"]
    after(2)

    owner.submit(f"{owner.landed}edit/", FORM | {"levels": [1]})
    after(60)

    sent = [score["https://canvas.instructure.com/lti/submission"] for _link, score in lms.scores]
    assert [one["new_submission"] for one in sent] == [False, True, False]


def test_removing_the_only_level_solved_clears_the_grade_until_more_is_done(lms, after):
    owner, ada = lms.launch(teacher()), lms.launch()
    ada.solve(1)
    after()
    form = FORM | {"levels": [2]}

    asked = owner.submit(f"{owner.landed}edit/", form)
    owner.submit(f"{owner.landed}edit/", form | {"confirm": fingerprint_on(asked)})
    after(5)
    assert lms.grades()[KEY][0] is None

    ada.solve(2)
    after(5)
    assert lms.grades() == {KEY: (1, 1)}

"""What a teacher's comment and their Send again button do to a score."""

from puzzles.classrooms.models import Classroom, Student
from puzzles.lms.models import Score
from tests.classrooms.grading import mark_fields
from tests.lms.sample_lms import teacher


def test_a_comment_changes_no_grade(lms):
    owner = lms.launch(teacher())
    lms.launch().solve(1)
    lms.launch(teacher(custom={"levels": "3,4"}))
    before = Score.objects.values("given", "version").get()

    address = f"{owner.landed}students/{Student.objects.get().pk}/"
    assert owner.submit(address, mark_fields("3", "", "Start here")).status_code == 302

    assert Score.objects.values("given", "version").get() == before


def test_send_again_does_not_wait_after_a_long_outage(lms, after):
    owner = lms.launch(teacher())
    lms.launch().solve(1)
    lms.score_faults = [(502, "Bad gateway")] * 36
    while lms.score_faults:
        after(61)
    after(30)

    owner.submit(f"{Classroom.objects.get().get_absolute_url()}lms/", {"action": "send"})
    after()

    assert Score.objects.get().state == Score.State.SENT

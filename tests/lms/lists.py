"""What tests of an LMS's class list share."""

from puzzles.classrooms.models import Student
from tests.lms.sample_lms import LEARNER


def listed(number, **more):
    return {"user_id": f"student-{number}", "roles": [LEARNER], "name": f"Sample {number}", **more}


def is_signed_in(visitor):
    return bool(visitor.me().get("username"))


def names():
    return sorted(Student.objects.filter(removed_at=None).values_list("name", flat=True))

import pytest

from puzzles.classrooms.membership import merging
from puzzles.classrooms.models import Classroom, Student
from puzzles.guards.refusals import RefusedError
from tests.lms.sample_lms import INSTRUCTOR, LEARNER, Visit, teacher


def listed(number, **more):
    return {"user_id": f"student-{number}", "roles": [LEARNER], "name": f"Sample {number}", **more}


def names():
    return sorted(Student.objects.filter(removed_at=None).values_list("name", flat=True))


@pytest.fixture
def read(lms, after):
    """The teacher launches, and the LMS lists these."""

    def read_list(*members):
        lms.members = [{"user_id": "teacher-1", "roles": [INSTRUCTOR]}, *members]
        owner = lms.launch(teacher())
        after()
        return owner

    return read_list


@pytest.mark.parametrize("next_in_header", [True, False])
def test_every_page_is_read(lms, read, next_in_header):
    lms.next_in_header = next_in_header

    read(
        *map(listed, range(1, 6)),
        listed(1),
        listed(6, status="Inactive"),
        listed(7, roles=["Mentor"]),
    )

    assert names() == [f"Sample {number}" for number in range(1, 6)]
    assert lms.launch().user == Student.objects.get(name="Sample 1").user


def test_people_with_no_names_are_told_apart_until_the_lms_gives_one(lms, read):
    read(
        {"user_id": 1, "roles": ["Learner"]},
        listed(2, name=None, given_name="Bo"),
        listed(3, name=""),
    )
    first = Student.objects.order_by("pk").first()
    assert (first.name, len(set(names()))) == (first.user.username, 3)
    Student.objects.filter(name="Bo").update(name="As the teacher typed")

    lms.launch(Visit(subject="1"))
    lms.launch(Visit(subject="student-2"))

    assert {"Ada Sample", "As the teacher typed"} < set(names())


def test_someone_who_leaves_keeps_their_work_and_can_come_back(lms, read):
    read(listed(1), listed(2))
    lms.launch().solve(1)

    read(listed(2))
    assert names() == ["Sample 2"]
    owner = read(listed(1), listed(2, status="Deleted"))

    assert names() == ["Sample 1"]
    assert owner.get(owner.landed).context["works"][0].score == 1


def test_the_list_undoes_neither_a_launch_nor_a_teachers_removal(lms, read):
    owner = read(listed(2))
    base = Classroom.objects.get().get_absolute_url()
    owner.submit(f"{base}students/act/", {"action": "remove", "everyone": 1, "confirmed": 1})
    lms.launch()

    read(listed(2))

    assert names() == ["Ada Sample"]


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ((503, ""), "did not answer"),
        ((403, "No"), "would not take"),
        ((200, {"no": "members"}), "could not be read"),
        ((200, {"members": [], "next": "https://other.example/members"}), "could not be read"),
    ],
)
def test_half_a_list_removes_nobody(lms, read, fault, words):
    everyone = [listed(number) for number in range(1, 5)]
    read(*everyone)
    lms.roster_faults = [None, fault]

    owner = read(*everyone)

    assert len(names()) == 4
    assert words in owner.page(f"{Classroom.objects.get().get_absolute_url()}lms/")


def test_a_list_is_tried_again_and_can_be_asked_for(lms, read, after):
    lms.roster_faults = [(503, "")]
    owner = read(listed(1))
    after(3)
    assert names() == ["Sample 1"]

    lms.members.append(listed(2))
    owner.submit(f"{Classroom.objects.get().get_absolute_url()}lms/", {"action": "roster"})
    after()

    assert names() == ["Sample 1", "Sample 2"]


def test_a_merge_keeps_the_student_whom_the_lms_knows(lms, read, member):
    owner = read(listed(1))
    classroom = Classroom.objects.get()
    theirs, other = Student.objects.get(), classroom.students.create(user=member.user, name="Twin")

    with pytest.raises(RefusedError, match="cannot_merge"):
        merging.merge(other, theirs, owner.user)
    merging.merge(theirs, other, owner.user)

    assert lms.launch().user == theirs.user

import pytest

from accounts.models import User
from puzzles.classrooms.membership import enrolment, managed
from puzzles.classrooms.models import Classroom, Student
from puzzles.lms import rosters, services
from puzzles.lms.claims import SPEC
from tests.lms.lists import listed, names
from tests.lms.sample_lms import INSTRUCTOR, Visit, teacher
from tests.visitors import Visitor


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
    listed_first = Student.objects.get(name="Sample 1")
    assert lms.launch().user == listed_first.user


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


def test_a_teachers_removal_stands_after_the_list_has_once_dropped_the_student(lms, read):
    read(listed(1))
    owner = read()
    path = f"{Classroom.objects.get().get_absolute_url()}students/act/"
    for action in ("restore", "remove"):
        owner.submit(path, {"action": action, "student": Student.objects.get().pk, "confirmed": 1})

    assert lms.post(Visit()).status_code == 403


def test_a_new_name_in_the_lms_arrives_unless_the_teacher_has_typed_one(read):
    read(listed(1), listed(2))
    Student.objects.filter(name="Sample 2").update(name="Typed")

    read(listed(1, name="Renamed"), listed(2, name="Renamed too"))

    assert names() == ["Renamed", "Typed"]


def test_namesakes_in_the_lms_are_not_taken_for_one_student(read):
    owner = read(listed(1, name="Ada Sample"), listed(2, name="Ada Sample"))

    page = owner.get(f"{Classroom.objects.get().get_absolute_url()}students/")

    assert not page.context["has_doubles"]


@pytest.mark.parametrize(("of_class", "gets"), [("en", "ja"), ("ja-hira", "ja-hira")])
def test_a_listed_student_starts_in_the_language_of_their_lms(lms, read, of_class, gets):
    read(listed(1))
    User.objects.update(language=of_class)

    assert lms.launch(Visit(claims={"locale": "ja_JP"})).user.language == gets
    assert lms.launch(Visit(claims={"locale": "en"})).user.language == gets


def test_the_trail_names_the_teacher_and_what_the_lms_did(read):
    owner, classroom = read(listed(1)), Classroom.objects.get()
    owner.submit(f"{classroom.get_absolute_url()}archive/", {"archived": "yes"})
    username = owner.user.username

    def trail():
        return [(entry.action, entry.actor_name) for entry in classroom.audit_trail.all()]

    assert trail() == [("archive", f"Tess Sample ({username})"), ("import", "LMS")]
    classroom.teachers.add(User.objects.create_user("colleague"))
    owner.user.delete()
    assert trail()[-2] == ("archive", username)


def test_not_you_points_to_the_course_and_not_to_a_card(lms):
    student = lms.launch()
    student.sign_out()

    page = student.page("/accounts/login/")

    assert "open the link there again" in page
    assert "Get your card" not in page


def test_someone_never_listed_stays_only_while_they_go_on_launching(lms, read, after):
    read(listed(1))
    for number in (2, 3):
        lms.launch(Visit(f"student-{number}", f"Sample {number}"))
    after(7 * 24 * 60 * 60)
    lms.launch(Visit("student-3", "Sample 3"))
    after(2 * 24 * 60 * 60)
    services._tokens.clear()

    read(listed(1))

    assert names() == ["Sample 1", "Sample 3"]
    lms.launch(Visit("student-2", "Sample 2"))
    assert len(names()) == 3


def test_the_page_says_when_the_site_has_given_up_on_the_list(lms, read, after):
    lms.roster_faults = [(503, "")] * rosters.MOST_TRIES
    owner = read(listed(1))
    address = f"{Classroom.objects.get().get_absolute_url()}lms/"
    assert "keeps trying" in owner.page(address)

    while lms.roster_faults:
        after(61)

    assert "stopped trying" in owner.page(address)


@pytest.mark.parametrize("sign", ["a card", "being brought back"])
def test_other_signs_of_life_keep_someone_who_was_never_listed(lms, read, after, sign):
    read(listed(1))
    lms.launch(Visit("student-2", "Sample 2"))
    after(9 * 24 * 60 * 60)
    services._tokens.clear()
    student = Student.objects.get(name="Sample 2")
    if sign == "a card":
        (card,) = managed.issue_cards(student.classroom, [student])
        Visitor().submit("/card/", {"token": card.secrets.token})
    else:
        read(listed(1))
        enrolment.set_removed(student.classroom, [student], False)

    read(listed(1))

    assert names() == ["Sample 1", "Sample 2"]


def test_a_courses_new_title_arrives_unless_the_teacher_has_typed_one(lms):
    def name_after(title):
        context = {"id": "course-1", "title": title, "label": "C1"}
        lms.launch(teacher(claims={f"{SPEC}/lti/claim/context": context}))
        return Classroom.objects.get().name

    assert name_after("") == "C1"
    assert name_after("Maths 5") == "Maths 5"
    assert name_after("") == "Maths 5"
    assert name_after("Maths 5B " * 40).startswith("Maths 5B")
    assert name_after("Maths 6") == "Maths 6"
    Classroom.objects.update(name="As the teacher typed")
    assert name_after("Maths 7") == "As the teacher typed"


def test_a_teachers_link_that_is_refused_still_fills_the_class(lms, after):
    lms.members = [{"user_id": "teacher-1", "roles": [INSTRUCTOR]}, listed(1)]

    assert lms.post(teacher(custom={"levels": "9999"})).status_code >= 400
    after()

    assert names() == ["Sample 1"]

import pytest

from accounts.models import User
from puzzles.classrooms.membership import classes, enrolment, managed, merge_preview, merging
from puzzles.classrooms.models import Classroom, ManagedAccount, Mark, Student
from puzzles.guards.refusals import RefusedError
from puzzles.lms import rosters, services
from puzzles.lms.claims import ADMIN_ROLE, SPEC
from puzzles.lms.models import Score
from tests.lms.sample_lms import INSTRUCTOR, LEARNER, ROLES, Visit, teacher
from tests.school import cards_on
from tests.visitors import Visitor


def listed(number, **more):
    return {"user_id": f"student-{number}", "roles": [LEARNER], "name": f"Sample {number}", **more}


def is_signed_in(visitor):
    return bool(visitor.me().get("username"))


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


def test_a_merge_keeps_the_student_whom_the_lms_knows(lms, read, member):
    owner = read(listed(1))
    classroom = Classroom.objects.get()
    theirs, other = Student.objects.get(), classroom.students.create(user=member.user, name="Twin")

    with pytest.raises(RefusedError, match="cannot_merge"):
        merging.merge(other, theirs, owner.user)
    merging.merge(theirs, other, owner.user)

    assert lms.launch().user == theirs.user


def test_a_teachers_removal_stands_after_the_list_has_once_dropped_the_student(lms, read):
    read(listed(1))
    owner = read()
    path = f"{Classroom.objects.get().get_absolute_url()}students/act/"
    for action in ("restore", "remove"):
        owner.submit(path, {"action": action, "student": Student.objects.get().pk, "confirmed": 1})

    assert lms.post(Visit()).status_code == 403


def test_a_teacher_who_leaves_the_course_loses_the_class_and_an_admin_does_not(lms, read):
    leaver = lms.launch(teacher(subject="teacher-2"))
    admin = lms.launch(teacher(subject="admin", roles=[ADMIN_ROLE]))
    read({"user_id": "teacher-2", "roles": [INSTRUCTOR]})
    assert leaver.get(leaver.landed).status_code == 200

    stayer = read()

    assert [one.get(one.landed).status_code for one in (leaver, admin, stayer)] == [404, 200, 200]
    classroom = Classroom.objects.get()
    assert classroom.owner != leaver.user
    latest = classroom.audit_trail.first()
    assert (latest.actor_name, latest.action, latest.subject) == (
        "LMS",
        "remove_teacher",
        leaver.user,
    )


def test_one_courses_teacher_cannot_reach_into_another_through_a_shared_student(lms):
    first = lms.launch(teacher())
    lms.launch()
    student = Student.objects.get()
    lms.launch(teacher(subject="teacher-2", course="other", link="other"))
    lms.launch(Visit(course="other", link="other"))
    students = f"{student.classroom.get_absolute_url()}students/"

    exported = first.get(f"{students}{student.pk}/data/").getvalue().decode()
    first.submit(f"{students}act/", {"action": "delete", "everyone": 1, "confirmed": 1})

    assert "Sample course-1" in exported
    assert "Sample other" not in exported
    assert Student.objects.count() == 2


@pytest.mark.parametrize(("other_teacher", "works"), [("teacher-1", True), ("teacher-2", False)])
def test_a_card_stops_working_once_no_teacher_could_replace_it(lms, other_teacher, works):
    first = lms.launch(teacher())
    lms.launch()
    act = f"{Classroom.objects.get().get_absolute_url()}students/act/"
    (card,) = cards_on(first.submit(act, {"action": "cards", "everyone": 1, "confirmed": 1}))
    with_card = card.signed_in()

    lms.launch(teacher(subject=other_teacher, course="other", link="other"))
    launched = lms.launch(Visit(course="other", link="other"))

    assert is_signed_in(launched)
    assert is_signed_in(with_card) == works
    assert bool(managed.user_with_card(card.token)) == works


@pytest.mark.parametrize("course", ["course-1", "other"])
def test_either_teacher_can_sign_a_shared_student_out(lms, course):
    teachers = {}
    for name in ("course-1", "other"):
        teachers[name] = lms.launch(teacher(subject=f"of-{name}", course=name, link=name))
        student = lms.launch(Visit(course=name, link=name))
    place = Student.objects.get(classroom__owner=teachers[course].user)
    students = f"{place.classroom.get_absolute_url()}students/"
    assert "An admin can help" in teachers[course].page(f"{students}{place.pk}/")
    assert is_signed_in(student)

    teachers[course].submit(f"{students}act/", {"action": "sign_out", "student": place.pk})

    assert not is_signed_in(student)


def test_deleting_one_course_keeps_the_grades_of_another_that_the_student_has_left(lms):
    lms.launch()
    home = Classroom.objects.get()
    lms.launch(Visit(course="other", link="other")).solve(1)
    left = Student.objects.exclude(classroom=home).get()
    enrolment.set_removed(left.classroom, [left], True)

    classes.delete(home)

    assert Mark.objects.get().student == left
    assert ManagedAccount.objects.get().home == left.classroom


def test_a_leavers_class_goes_to_a_listed_teacher_and_not_to_their_own_account(lms, read, member):
    lms.launch(teacher(subject="teacher-2"))
    Classroom.objects.get().teachers.add(member.user)
    lms.launch(teacher(subject="admin", roles=[ADMIN_ROLE]))
    read({"user_id": "teacher-2", "roles": [INSTRUCTOR]})

    stayer = read()

    assert Classroom.objects.get().owner == stayer.user


def test_a_designer_chooses_work_and_gets_no_class(lms):
    designer = {"subject": "designer", "roles": [f"{ROLES}/membership#ContentDeveloper"]}

    assert "Choose the work" in lms.post(teacher(picking=True, **designer)).text
    assert lms.post(teacher(**designer)).status_code == 403
    assert not Classroom.objects.get().teachers.filter(is_active=True).exists()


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


def review_merge(owner, one, other):
    address = f"{one.classroom.get_absolute_url()}students/merge/review/"
    return owner.get(f"{address}?one={one.pk}&other={other.pk}")


def test_a_merge_offers_only_the_way_that_keeps_the_lmss_student(lms, read, member):
    owner = read(listed(1), listed(2))
    theirs, second = Student.objects.order_by("name")
    twin = theirs.classroom.students.create(user=member.user, name="Twin")

    page = review_merge(owner, twin, theirs)

    assert [outcome.kept for outcome in page.context["offered"][0][0]] == [theirs]
    assert "Sample 1 comes from the LMS" in page.text
    assert "cannot be merged" in owner.page(review_merge(owner, theirs, second).url)


def test_work_follows_a_child_to_whom_the_lms_gives_a_new_id(lms, read, after):
    owner = read(listed(1))
    lms.launch(Visit(name="Sample 1")).solve(1)
    read(listed(9, name="Sample 1"))
    old, new = Student.objects.order_by("pk")
    page = review_merge(owner, old, new)

    owner.submit(page.wsgi_request.get_full_path(), {"keep-0": page.context["offered"][0][1]})

    assert Student.objects.get() == new
    assert list(Score.objects.values_list("member__subject", "given")) == [("student-9", 1)]


def test_a_dropped_student_is_merged_into_a_card_only_after_a_while(lms, read, after, member):
    owner = read(listed(1))
    read(listed(2))
    dropped = Student.objects.get(name="Sample 1")
    twin = dropped.classroom.students.create(user=member.user, name="Twin")
    assert "may list Sample 1 again" in owner.page(review_merge(owner, twin, dropped).url)

    after(9 * 24 * 60 * 60)

    outcomes = merge_preview.outcomes(dropped, twin, dropped.classroom.owner)
    assert [outcome.kept for outcome in outcomes] == [twin]


def test_a_teachers_removal_does_not_let_two_listed_students_be_merged(lms, read):
    owner = read(listed(1), listed(2))
    one, other = Student.objects.all()
    enrolment.set_removed(one.classroom, [one], True)

    assert "cannot be merged" in owner.page(review_merge(owner, one, other).url)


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


def test_a_teacher_replaced_before_the_first_list_loses_the_class(lms, read, after):
    lms.roster_faults = [(403, "")]
    leaver = lms.launch(teacher(subject="teacher-2"))
    after()
    colleague = lms.launch(teacher(subject="teacher-3", course="course-2", link="link-2"))
    address = Classroom.objects.get(name="Sample course-1").get_absolute_url()
    leaver.submit(f"{address}teachers/", {"username": colleague.user.username})
    after(2 * 60 * 60)
    services._tokens.clear()
    lms.launch(teacher(subject="teacher-2", course="course-2", link="link-2"))
    admin = lms.launch(teacher(subject="admin", roles=[ADMIN_ROLE]))

    stayer = read()

    visitors = leaver, admin, stayer, colleague
    assert [one.get(address).status_code for one in visitors] == [404, 200, 200, 200]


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

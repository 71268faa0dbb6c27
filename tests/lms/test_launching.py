import json
from datetime import timedelta

import jwt
import pytest
from django.utils import timezone

from accounts.models import User
from puzzles.classrooms.models import Assignment, Classroom, Student
from puzzles.lms.claims import SPEC
from puzzles.lms.models import Identity, Launch, Registration
from tests.lms.conftest import FRAME, WINDOW, ticket_on
from tests.lms.sample_lms import INSTRUCTOR, LEARNER, ROLES, Visit, key_pair, teacher
from tests.visitors import Visitor

CANVAS = "https://canvas.instructure.com"


def items_of(assignment):
    return assignment.item_kind.items(assignment)


def test_a_teacher_makes_the_class_and_a_student_lands_on_the_work(lms, settings):
    settings.HANOI_SIGNUP, settings.HANOI_TEACHERS_NEED_APPROVAL = "closed", True

    owner, student = lms.launch(teacher()), lms.launch()

    assignment = Assignment.objects.get()
    classroom = assignment.classroom
    assert (classroom.name, classroom.owner) == ("Sample course-1", owner.user)
    assert (assignment.title, items_of(assignment)) == ("Sample homework", ["1", "2"])
    assert owner.landed == student.landed == assignment.get_absolute_url()
    assert "Ada Sample" in owner.page(owner.landed)
    assert 'href="/levels/1/"' in student.page(student.landed)
    assert student.get(f"/classes/{classroom.pk}/students/").status_code == 404
    assert (student.user.is_public, student.user.email) == (False, "")
    assert "ada" not in student.user.username
    assert student.client.session.get_expire_at_browser_close()


def test_a_launch_works_on_a_site_with_two_auth_backends(lms, settings):
    settings.AUTHENTICATION_BACKENDS = [
        "django.contrib.auth.backends.ModelBackend",
        "allauth.account.auth_backends.AuthenticationBackend",
    ]

    assert lms.launch().user == Student.objects.get().user


def test_launching_again_makes_nothing_twice(lms):
    first = [lms.launch(visit).user for visit in (teacher(), Visit())]

    assert [lms.launch(visit).user for visit in (teacher(), Visit())] == first
    assert [model.objects.count() for model in (User, Student, Assignment)] == [2, 1, 1]


def test_a_student_who_comes_first_is_not_kept_waiting(lms):
    student = lms.launch()
    student.solve(1)
    assert not Classroom.objects.get().owner.is_active

    owner = lms.launch(teacher())

    classroom = Classroom.objects.get()
    assert (classroom.owner, list(classroom.teachers.all())) == (owner.user, [owner.user])
    assert owner.get(owner.landed).context["works"][0].score == 1


def test_a_copied_course_has_its_own_class_and_assignment(lms):
    lms.launch(teacher())
    lms.launch().solve(1)

    owner = lms.launch(teacher(course="copy", link="link-1"))
    assert owner.get(owner.landed).context["works"] == []
    student = lms.launch(Visit(course="copy", link="link-1"))

    assert Classroom.objects.count() == Assignment.objects.count() == 2
    assert student.user.enrolments.count() == 2
    assert owner.get(owner.landed).context["works"][0].score == 0


def test_two_schools_with_one_issuer_share_nothing(new_lms):
    schools = [new_lms(issuer=CANVAS, client_id=name) for name in ("east", "west")]

    people = [school.launch(visit).user for school in schools for visit in (teacher(), Visit())]

    assert (len(set(people)), Classroom.objects.count()) == (4, 2)


def test_whoever_was_signed_in_is_signed_out_and_left_as_they_were(lms, member):
    member.solve(1)
    before = member.user

    lms.launch(visitor=member)

    assert member.user != before
    assert member.me()["points"] == 0
    assert not before.enrolments.exists()
    assert not Identity.objects.filter(user=before).exists()


def test_a_guests_progress_is_asked_about_and_not_taken(lms, guest):
    guest.solve(1)

    lms.launch(visitor=guest)

    assert guest.me()["points"] == 0
    assert "/profile/guest-progress/" in guest.page(guest.landed)


def test_a_framed_launch_sets_no_cookie_and_its_button_signs_in_once(lms, guest):
    reply = lms.post(Visit(), guest, FRAME)

    assert not guest.client.cookies
    assert (reply.text.count("<button"), reply.text.count("<a ")) == (1, 0)
    assert f"frame-ancestors {lms.url}" in reply["Content-Security-Policy"]
    assert "X-Frame-Options" not in reply
    press = {"ticket": ticket_on(reply)}
    elsewhere = {"Origin": "https://other.example"}
    assert guest.submit("/lti/enter/", press, headers=elsewhere).status_code == 403
    work = guest.submit("/lti/enter/", press).url
    assert guest.submit("/lti/enter/", press).url == work
    assert "frame-ancestors 'none'" in guest.get(work)["Content-Security-Policy"]
    guest.sign_out()
    assert "used already" in guest.submit("/lti/enter/", press).text


def test_a_browser_that_does_not_say_where_it_is_gets_in_either_way(lms, guest):
    assert lms.post(Visit(), guest, {}).status_code == 303

    without_the_cookie = Visitor().submit("/lti/launch/", lms.form_for(Visit(), guest, {}))
    assert "Open in a new window" in without_the_cookie.text


def test_a_launch_begun_in_another_browser_signs_nobody_in(lms, guest):
    reply = guest.submit("/lti/launch/", lms.form_for(Visit(), Visitor()), headers=WINDOW)

    assert "another browser" in guest.get(reply.url).text
    assert guest.me()["username"] is None


def test_a_replay_is_refused(lms, guest):
    form = lms.form_for(Visit(), guest)
    assert guest.submit("/lti/launch/", form, headers=WINDOW).status_code == 303

    again = guest.submit("/lti/launch/", form, headers=WINDOW)
    with_a_new_state = {**form, "state": lms.form_for(Visit(), guest)["state"]}

    assert (again.status_code, "used already" in again.text) == (403, True)
    assert guest.submit("/lti/launch/", with_a_new_state).status_code == 403


def refused(reply, words, status=403):
    assert (reply.status_code, words in reply.text) == (status, True), reply.text
    assert not Student.objects.exists()


def test_an_expired_message_and_a_late_answer_are_refused(lms, guest, time_machine):
    refused(lms.post(Visit(expires_in=-60)), "has expired")

    question = guest.get(lms.login_url(Visit())).url
    time_machine.move_to(timezone.now() + timedelta(minutes=16))
    refused(guest.submit("/lti/launch/", lms.answer(question)), "has expired")


@pytest.mark.parametrize("how", ["another key", "its key's id", "no signature", "a shared secret"])
def test_a_wrong_signature_is_refused(lms, guest, how):
    form = lms.form_for(Visit(), guest)
    claims = jwt.decode(form["id_token"], options={"verify_signature": False})
    header = {
        "kid": "other" if how == "another key" else lms.platform().get_jwks()["keys"][0]["kid"]
    }
    key, algorithm = {"no signature": (None, "none"), "a shared secret": ("x" * 32, "HS256")}.get(
        how, (key_pair("other")[0], "RS256")
    )
    form["id_token"] = jwt.encode(claims, key, algorithm, header)

    refused(guest.submit("/lti/launch/", form), "not signed by")


def test_the_lms_may_change_its_key(lms):
    lms.launch()
    lms.key_name = lms.published_key = "other"

    assert lms.launch().landed


def test_another_deployment_is_refused_at_either_step(lms, guest):
    question = guest.get(lms.login_url(Visit())).url
    lms.deployment_id = "deployment-2"

    refused(guest.get(lms.login_url(Visit())), "deployment-2")
    refused(guest.submit("/lti/launch/", lms.answer(question)), "deployment is not registered")


def test_an_lms_that_is_unknown_off_or_down_is_named_as_that(new_lms, guest):
    known, unknown = new_lms(), new_lms(registered=False)
    reply = guest.get(unknown.login_url(Visit()))
    refused(reply, "not registered here")
    assert unknown.url not in reply["Content-Security-Policy"]

    known.is_down = True
    refused(known.post(Visit()), "cannot reach the LMS", 503)
    Registration.objects.update(is_active=False)
    refused(guest.get(known.login_url(Visit())), "not registered here")


@pytest.mark.parametrize(
    ("claim", "value"),
    [
        ("sub", None),
        ("sub", "a\0b"),
        ("sub", "x" * 256),
        ("aud", ["client-1", 5]),
        (f"{SPEC}/lti/claim/version", "1.1"),
        (f"{SPEC}/lti/claim/roles", "Learner"),
        (f"{SPEC}/lti/claim/context", None),
        (f"{SPEC}/lti/claim/resource_link", None),
        (f"{SPEC}/lti/claim/message_type", "LtiSubmissionReviewRequest"),
        (f"{SPEC}/lti-ags/claim/endpoint", {"lineitem": "http://lms.example/items/1"}),
    ],
)
def test_a_message_that_makes_no_sense_is_refused(lms, claim, value):
    assert lms.post(Visit(claims={claim: value})).status_code in (400, 403)
    assert not Launch.objects.exclude(user=None).exists()


@pytest.mark.parametrize("form", [{}, {"id_token": "a.b.c"}, {"error": "login_required"}])
def test_a_form_that_makes_no_sense_is_refused(lms, guest, form):
    refused(guest.submit("/lti/launch/", form), "not one that this site can read", 400)


@pytest.mark.parametrize(
    ("roles", "outcome"),
    [
        ([LEARNER, f"{ROLES}/institution/person#Instructor"], "studies"),
        ([LEARNER, f"{ROLES}/institution/person#Administrator"], "studies"),
        (["Learner"], "studies"),
        ([f"{ROLES}/membership/Instructor#TeachingAssistant"], "teaches"),
        ([f"{ROLES}/institution/person#Administrator"], "teaches"),
        ([INSTRUCTOR, f"{ROLES}/institution/person#Student"], "teaches"),
        ([f"{ROLES}/membership#Mentor", f"{ROLES}/institution/person#Instructor"], "refused"),
        ([f"{ROLES}/institution/person#Instructor"], "refused"),
        ([], "refused"),
    ],
)
def test_the_role_in_the_course_decides(lms, roles, outcome):
    lms.post(Visit(roles=roles))

    teaches = list(Identity.objects.filter(subject="student-1").values_list("teaches", flat=True))
    assert teaches == {"studies": [False], "teaches": [True], "refused": []}[outcome]


def test_users_text_stays_text_and_long_text_is_cut(lms):
    visit = Visit(name="<b>Ada</b>\0" + "a" * 200, title="<i>" + "題" * 200, course="c" * 255)

    framed = lms.post(visit, headers=FRAME).text

    assert "<b>" not in framed
    assert "<i>" not in framed
    assert len(Student.objects.get().name) == 100


def test_the_class_takes_the_language_of_its_lms(lms):
    claims = {f"{SPEC}/lti/claim/launch_presentation": {"locale": "ja-JP"}}

    lms.launch(teacher(claims=claims))

    assert lms.launch().user.language == Classroom.objects.get().language == "ja"


@pytest.mark.parametrize(
    ("custom", "items"),
    [
        ({"levels": " 2, 1 ,2,"}, ["1", "2"]),
        ({"levels": "１、３"}, ["1", "3"]),
        ({"levels": 3}, ["3"]),
        ({"levels": "Cyclic-1", "other": None}, ["cyclic-1"]),
        ({"exercises": "count"}, ["count"]),
    ],
)
def test_a_link_typed_by_hand_is_read(lms, custom, items):
    lms.launch(Visit(custom=custom))

    assert items_of(Assignment.objects.get()) == items


@pytest.mark.parametrize(
    ("custom", "words"),
    [
        ({"levels": "1,999"}, "levels=999"),
        ({"levels": "1", "goal": "quick"}, "goal=quick"),
        ({"exercises": "free"}, "exercises=free"),
        ({"levels": "1", "lessons": "with-code"}, "only one of"),
    ],
)
def test_a_link_that_asks_for_the_impossible_says_what(lms, custom, words):
    reply = lms.post(teacher(custom=custom))

    assert (reply.status_code, words in reply.text) == (400, True)


def test_a_link_with_no_work_opens_the_class(lms):
    assert lms.launch(Visit(custom={})).landed == Classroom.objects.get().get_absolute_url()


def test_an_edit_here_stands_until_the_link_itself_asks_for_other_work(lms):
    owner = lms.launch(teacher())
    form = {"levels": ["1", "2", "3"], "goal": "optimal", "for_everyone": "True", "title": "Mine"}
    assert owner.submit(owner.landed + "edit/", form).status_code == 302

    def as_it_stands(**changes):
        lms.launch(Visit(**changes))
        assignment = Assignment.objects.get()
        return assignment.title, items_of(assignment), assignment.goal

    assert as_it_stands() == ("Mine", ["1", "2", "3"], "optimal")
    assert as_it_stands(title="Renamed") == ("Renamed", ["1", "2", "3"], "optimal")
    assert as_it_stands(title="Renamed", custom={"levels": "4"}) == ("Renamed", ["4"], "solve")


def test_a_removed_student_and_an_archived_class_stay_so(lms):
    owner = lms.launch(teacher())
    lms.launch()
    base = Classroom.objects.get().get_absolute_url()

    owner.submit(f"{base}students/act/", {"action": "remove", "everyone": 1, "confirmed": 1})
    assert "You were removed" in lms.post(Visit()).text

    owner.submit(f"{base}archive/", {"archived": "yes"})
    assert "class has ended" in lms.post(Visit(subject="new")).text
    assert lms.launch(teacher(link="new")).landed == base


def test_deleting_the_class_deletes_its_students_and_the_next_launch_starts_afresh(lms):
    owner, student = lms.launch(teacher()), lms.launch()
    student.solve(1)
    exported = json.loads(student.get("/accounts/data/").text)
    assert exported["lms_accounts"][0]["subject"] == "student-1"
    base = Classroom.objects.get().get_absolute_url()

    owner.submit(f"{base}archive/", {"archived": "yes"})
    owner.submit(f"{base}delete/")

    assert list(User.objects.all()) == [owner.user]
    assert lms.launch().me()["points"] == 0


def test_work_of_an_earlier_kind_says_that_it_was_replaced(lms):
    def titles():
        return list(Assignment.objects.order_by("pk").values_list("title", flat=True))

    lms.launch(teacher())
    lms.launch(teacher(custom={"exercises": "count"}))
    assert titles() == ["Replaced: Sample homework", "Sample homework"]

    lms.launch(teacher())
    assert titles() == ["Sample homework", "Replaced: Sample homework"]


def test_nobody_is_told_that_work_has_no_due_time_when_the_lms_may_hold_one(lms):
    owner, student = lms.launch(teacher()), lms.launch()

    assert "system for any due time" in student.page(owner.landed)
    extension = owner.page(f"{owner.landed}students/{Student.objects.get().pk}/")
    assert "Give more time in the LMS" in extension

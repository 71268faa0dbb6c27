"""Every route, as six kinds of visitor. A route that is not listed here fails the first test."""

import re

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver

from puzzles.classrooms.models import Submission
from puzzles.lms.models import Course, Registration
from tests.accounts.school_service import offer_service
from tests.rush.support import Runner
from tests.school import School
from tests.visitors import Visitor, optimal_moves
from throwaway_postgres import free_port

# One mark each for a guest, the student, a classmate, a co-teacher, another class's teacher and the
# owner. Y is shown or done, > is sent on elsewhere, L is sent to sign in,
# - is "there is no such thing", X is forbidden, and ! is refused for a reason other than who asks.
ANYONE, SENT_ON, NOBODY = "YYYYYY", ">>>>>>", "------"
SIGNED_IN, OWN_ACCOUNT = "LYYYYY", "LXXYYY"
THE_STUDENT = "-Y----"
MEMBERS, TEACHERS, TEACHERS_ACT = "LYYY-Y", "L--Y-Y", "L-->->"
CLASS = "classes/<key:classroom_id>/"
ASSIGNMENT = f"{CLASS}assignments/<key:assignment_id>/"
CODE = f"{ASSIGNMENT}students/<key:student_id>/code/<slug:item>/"

# A route that takes a POST gives its form as well.
EXPECTED = {
    "": ANYONE,
    "healthz": ANYONE,
    "privacy/": ANYONE,
    # Its token is not set. tests/site/test_metrics.py sets one.
    "metrics": NOBODY,
    # No session opens these. tests/lms tries them with signatures and tickets.
    "lti/keys/": ANYONE,
    "lti/login/": "!!!!!!",
    "lti/launch/": ("!!!!!!", {"id_token": "none"}),
    "lti/enter/": "XXXXXX",
    "lti/pick/": ("XXXXXX", {"ticket": "none"}),
    "lti/register/<str:invitation>/": "XXXXXX",
    "how-to-play/": ANYONE,
    "manifest.webmanifest": ANYONE,
    "service-worker.js": ANYONE,
    "offline/": ANYONE,
    "offline/levels/<slug:level_id>/": ANYONE,
    "levels/<slug:level_id>/": ANYONE,
    "levels/<slug:level_id>/press/": ("!!!!!!", {}),
    "levels/<slug:level_id>/unlock/": (SENT_ON, {}),
    "levels/<slug:level_id>/walkthrough/": ANYONE,
    "attempts/<uuid:attempt_id>/": THE_STUDENT,
    "attempts/<uuid:attempt_id>/result/": "->----",
    "attempts/<uuid:attempt_id>/hint/": THE_STUDENT,
    "attempts/<uuid:attempt_id>/review/": THE_STUDENT,
    "attempts/<uuid:attempt_id>/practise/": ("->----", {}),
    # A managed student's runs are on no public board.
    "replays/<uuid:attempt_id>/": NOBODY,
    "profile/": SIGNED_IN,
    "profile/guest-progress/": ("L>>>>>", {}),
    "solver/": ANYONE,
    "solver/download/": ANYONE,
    "check/": ANYONE,
    "check/replay/": NOBODY,
    "course/": ANYONE,
    "course/<slug:step_name>/": ANYONE,
    "lab/": ANYONE,
    "lab/<slug:item>/": ANYONE,
    "lab/<slug:item>/versions/": ANYONE,
    "rush/": ANYONE,
    "rush/<uuid:rush_id>/": THE_STUDENT,
    "rush/<uuid:rush_id>/<key:number>/": THE_STUDENT,
    "leaderboards/rush/": ANYONE,
    "leaderboards/rush/week/": ANYONE,
    "leaderboards/rush/all/": ANYONE,
    "race/": ("L>>>>>", {}),
    # The class's own race. tests/rush/test_races.py has an open one too.
    "race/<slug:race_code>/": "LYY>->",
    "race/<slug:race_code>/names/": MEMBERS,
    "race/<slug:race_code>/projector/": TEACHERS,
    "race/<slug:race_code>/act/": (TEACHERS_ACT, {"action": "end"}),
    "race/<slug:race_code>/report/": TEACHERS,
    "class-races/": NOBODY,
    f"{CLASS}race/": (TEACHERS_ACT, {}),
    "daily/": ANYONE,
    "daily/<day:day>/": ANYONE,
    "editor/": SIGNED_IN,
    "editor/<slug:level_id>/": "L----Y",
    "editor/<slug:level_id>/delete/": ("L---->", {}),
    "leaderboards/": ANYONE,
    "leaderboards/week/": ANYONE,
    "leaderboards/levels/": SENT_ON,
    "leaderboards/levels/<slug:level_id>/": ANYONE,
    "leaderboards/daily/": ANYONE,
    "leaderboards/daily/<day:day>/": ANYONE,
    "classes/": ANYONE,
    "join/": ANYONE,
    "join/<str:code>/": "Y>>>Y>",
    "card/": ANYONE,
    CLASS: MEMBERS,
    f"{CLASS}settings/": TEACHERS,
    f"{CLASS}audit/": TEACHERS,
    f"{CLASS}lms/": TEACHERS,
    f"{CLASS}archive/": (TEACHERS_ACT, {"archived": "yes"}),
    f"{CLASS}delete/": "L--X-!",
    f"{CLASS}teachers/": ("L--X->", {"username": "nobody"}),
    f"{CLASS}teachers/<key:user_id>/": ("L--X->", {"action": "hand_over"}),
    f"{CLASS}code/": TEACHERS,
    f"{CLASS}students/": TEACHERS,
    f"{CLASS}students/act/": (TEACHERS_ACT, {"action": "sign_out", "everyone": "yes"}),
    f"{CLASS}students/merge/": TEACHERS,
    f"{CLASS}students/merge/review/": TEACHERS_ACT,
    f"{CLASS}students/<key:student_id>/": TEACHERS,
    f"{CLASS}students/<key:student_id>/data/": TEACHERS,
    f"{CLASS}making-cards/": TEACHERS,
    f"{CLASS}cards/<slug:batch>/": TEACHERS_ACT,
    f"{CLASS}roster/": TEACHERS,
    f"{CLASS}roster/preview/": (TEACHERS, {"source": "QWRh"}),
    f"{CLASS}assignments/new/": TEACHERS,
    f"{CLASS}assignments/lesson/": (TEACHERS_ACT, {"lesson": "with-code"}),
    f"{CLASS}submissions/<key:submission_id>/": "LY-Y-Y",
    f"{CLASS}gradebook/": TEACHERS,
    f"{CLASS}gradebook/<str:name>": TEACHERS,
    f"{CLASS}leaderboard/": TEACHERS,
    ASSIGNMENT: MEMBERS,
    f"{ASSIGNMENT}edit/": TEACHERS,
    f"{ASSIGNMENT}delete/": (TEACHERS_ACT, {}),
    f"{ASSIGNMENT}mistakes/": TEACHERS,
    f"{ASSIGNMENT}mistakes/walkthrough/": TEACHERS,
    f"{ASSIGNMENT}students/<key:student_id>/": TEACHERS,
    f"{ASSIGNMENT}students/<key:student_id>/<uuid:attempt_id>/": TEACHERS,
    CODE: TEACHERS,
    "accounts/signup/": "Y>>>>>",
    "accounts/login/": "Y>>>>>",
    "accounts/logout/": ">YYYYY",
    "accounts/password/change/": OWN_ACCOUNT,
    "accounts/password/set/": "LXX>>>",
    "accounts/password/reset/": ANYONE,
    "accounts/password/reset/done/": ANYONE,
    "accounts/password/reset/key/done/": ANYONE,
    "accounts/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$": ANYONE,
    # The service cannot be reached. tests/accounts/test_school_sign_in.py has one that can.
    "accounts/school/<slug:provider_id>/": ("L>>>>>", {}),
    "accounts/school/<slug:provider_id>/callback/": "L>>>>>",
    "accounts/school/<slug:provider_id>/link/": OWN_ACCOUNT,
    "accounts/language/": (SENT_ON, {"language": "en"}),
    "accounts/settings/": SIGNED_IN,
    "accounts/email/": OWN_ACCOUNT,
    "accounts/data/": SIGNED_IN,
    "accounts/delete/": OWN_ACCOUNT,
    # One site-wide guard covers everything under the admin.
    "admin/": "LLLLLL",
    "api/": NOBODY,
    "api/docs": ANYONE,
    "api/openapi.json": ANYONE,
    "api/me": ANYONE,
    "api/levels": ANYONE,
    "api/levels/<level_id>": ANYONE,
    "api/levels/<level_id>/board": ANYONE,
    "api/levels/<level_id>/ghost": ANYONE,
    "api/levels/<level_id>/unlock": (ANYONE, {}),
    "api/attempts": (ANYONE, {"level": "1"}),
    "api/attempts/<attempt_id>": THE_STUDENT,
    "api/attempts/<attempt_id>/board": THE_STUDENT,
    "api/attempts/<attempt_id>/steps": (THE_STUDENT, {"seq": 0, "steps": []}),
    "api/leaderboards/levels/<level_id>": ANYONE,
    "api/solver/solution": ANYONE,
    "api/solver/position": ANYONE,
    "api/check": (ANYONE, {"text": "A -> C"}),
    "api/rushes": (ANYONE, {}),
    "api/rushes/<rush_id>": THE_STUDENT,
    "api/rushes/<rush_id>/steps": (THE_STUDENT, {"seq": 0, "steps": []}),
    "api/rushes/<rush_id>/finish": (THE_STUDENT, {}),
    "api/races/<race_code>": ANYONE,
    "api/programs/run": (ANYONE, {"exercise": "count", "source": "x = 1"}),
    "api/programs/drafts/<exercise>": (ANYONE, {"source": "x = 1"}),
}


def routes(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver) and route != "admin/":
            yield from routes(pattern.url_patterns, route)
        else:
            yield route


def mark(response):
    if response.status_code == 302:
        return "L" if "/login/?next=" in response.url else ">"
    marks = {200: "Y", 201: "Y", 404: "-", 403: "X", 400: "!", 409: "!"}
    return marks.get(response.status_code, "?")


@pytest.fixture
def world(school, member, clock, settings, monkeypatch):
    offer_service(settings, monkeypatch, f"http://127.0.0.1:{free_port()}")
    registration = Registration.objects.create(issuer="sample", client_id="1", deployment_id="1")
    Course.objects.create(registration=registration, classroom=school.classroom)
    student, classmate = (card.signed_in() for card in school.add("Ada Sample\nBo Sample"))
    school.submit("teachers/", {"username": "member"})
    level = {"title": "Mine", "rules": "classic", "start": "AA", "goal": "CC", "action": "save"}
    level_id = school.teacher.submit("/editor/", level).url.split("/")[2]
    assignment = school.assign(3)
    student.submit(school.assign(program_disks=1, program_rules="classic"), {"text": "A -> C"})
    people = [Visitor(), student, classmate, member, School().teacher, school.teacher]
    values = {
        "level_id": level_id,
        "attempt_id": student.play(3, "AB", "BA", *optimal_moves("AAA"))["id"],
        "classroom_id": school.id,
        "assignment_id": assignment.split("/")[-2],
        "student_id": school.student("Ada Sample").pk,
        "submission_id": Submission.objects.get().pk,
        "user_id": member.user.pk,
        "code": school.classroom.code,
        "day": "2026-12-24",
        "name": "grades.csv",
        "provider_id": "oidc",
        "invitation": "none",
        "batch": "gone",
        "rush_id": Runner(student).solve().finish()["id"],
        "number": 1,
        "race_code": school.submit("race/").url.split("/")[2],
        "step_name": "counts",
        "item": "tower",
        "exercise": "tower",
        "exercises_id": school.assign_parts("exercises", "tower").split("/")[-2],
    }
    return people, values


def test_every_route_has_a_stated_expectation():
    assert set(routes(get_resolver().url_patterns)) == set(EXPECTED)


def test_each_visitor_gets_what_is_stated(world):
    people, values = world
    seen, stated = {}, {}
    for route, expectation in EXPECTED.items():
        stated[route], form = expectation if isinstance(expectation, tuple) else (expectation, None)
        path = path_for(route, values)
        seen[route] = "".join(mark(visit(person, path, form)) for person in people)

    assert seen == stated


def path_for(route, values):
    if route == CODE:
        route = route.replace("assignment_id", "exercises_id")
    plain = re.sub(r"\^(password/reset/key/).*", r"\g<1>1-stale/", route)
    return "/" + re.sub(r"<(?:\w+:)?(\w+)>", lambda found: str(values[found[1]]), plain)


def visit(person, path, form, query=(("start", "AA"), ("step", 0))):
    """Whatever the visit changes is undone, so that each visitor meets the same site."""
    cookies = {name: cookie.value for name, cookie in person.client.cookies.items()}
    with transaction.atomic():
        if form is None:
            response = person.get(path, dict(query))
        else:
            response = (person.post_json if path.startswith("/api/") else person.submit)(path, form)
        transaction.set_rollback(True)
    if response.streaming:
        response.getvalue()
    person.client.cookies.clear()
    person.client.cookies.load(cookies)
    return response

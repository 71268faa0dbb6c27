"""Whatever is sent, the answer is never a 500."""

import json
import re
from urllib.parse import quote

import pytest
import schemathesis
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from tests.site.test_who_sees_what import EXPECTED, path_for, visit, world  # noqa: F401
from tests.visitors import RemoteVisitor

NASTY = ["\x00", "9" * 30, "9" * 5000, "-1", "²", "<x>\r\n", "🗼"]
FIELDS = [
    "action",
    "answer",
    "around",
    "attempt",
    "confirm",
    "copy",
    "disk_field",
    "disks",
    "due_at",
    "email",
    "encoding",
    "extra_moves",
    "column_0",
    "for_everyone",
    "goal",
    "held",
    "interval",
    "labels",
    "language",
    "length",
    "level",
    "levels",
    "login",
    "moves",
    "name",
    "namesake",
    "next",
    "notation",
    "number",
    "opens_at",
    "page",
    "parts",
    "remove",
    "classes",
    "lesson",
    "version",
    "password",
    "peg",
    "program_disks",
    "rules",
    "seq",
    "sheet",
    "source",
    "start",
    "step",
    "student",
    "students",
    "table",
    "target",
    "text",
    "time_zone",
    "title",
    "to",
    "token",
    "username",
]
# With these, a form gets past its first check and on to the field under test.
SOUND = {
    "source": "QWRh",
    "table": "/",
    "text": "A -> C",
    "action": "copy",
    "goal": "solve",
    "levels": "1",
    "extra_moves": "1",
    "for_everyone": "True",
    "rules": "classic",
}


@pytest.mark.parametrize("nasty", NASTY, ids=range(len(NASTY)))
def test_no_page_fails_on_a_nasty_field_or_path(world, nasty):  # noqa: F811
    (guest, student, *_others, owner), values = world
    everything = dict.fromkeys(FIELDS, nasty)
    for route in (route for route in EXPECTED if not route.startswith(("api/", "admin/"))):
        path = path_for(route, values)
        person = guest if re.search("login|signup|reset", route) else owner
        person = student if route.startswith("attempts/") else person
        for form in (everything, everything | SOUND):
            assert visit(person, path, form).status_code < 500, route
        assert visit(person, path, None, everything).status_code < 500, route
        odd_path = path_for(route, dict.fromkeys(values, quote(nasty)))
        assert odd_path == path or visit(person, odd_path, None).status_code < 500, route


@settings(max_examples=150)
@given(
    data=st.binary(max_size=200) | st.text('ABC123 ,\t\n\x00"->→名前', max_size=200).map(str.encode)
)
def test_no_upload_fails_either_reader(school, data):
    for path in ("/check/", f"{school.url}roster/"):
        assert (
            school.teacher.submit(path, {"file": SimpleUploadedFile("x", data)}).status_code == 200
        )


@pytest.mark.parametrize("text", ["\ud800", "A -> \ud800\nA -> C\n", "A -> C\x00"], ids=range(3))
@pytest.mark.parametrize("field", ["text", "start", "goal", "rules"])
def test_the_checker_survives_text_that_is_not_unicode(guest, field, text):
    assert (
        guest.post_json("/api/check", json.dumps({"text": "A -> C", field: text})).status_code < 500
    )


ODD_HEADERS = [
    *(
        {"Content-Type": kind}
        for kind in (
            "multipart/form-data",
            "multipart/form-data; boundary=x",
            "application/x-www-form-urlencoded; charset=latin-1",
            "application/json; a*=bogus''%ff",
            "application/json; charset=hex",
            "",
        )
    ),
    *({"Cookie": f'{name}="\\000aaaaaaaaaa"'} for name in ("sessionid", "guest", "messages")),
]


@pytest.mark.parametrize("headers", ODD_HEADERS, ids=range(len(ODD_HEADERS)))
def test_no_odd_header_is_a_server_error(site, headers):
    player = RemoteVisitor(site.url)
    steps = f"/api/attempts/{player.start(3)['id']}/steps"
    token = {"X-CSRFToken": player.client.cookies["csrftoken"]}
    sent = {"content": b'{"seq": 0, "steps": []}', "headers": token | headers}

    assert player.client.post(steps, **sent).status_code == (403 if "Cookie" in headers else 200)
    assert player.client.post("/check/?a=%ff", **sent).status_code < 500
    assert player.get("/levels/1/?a=%ff", headers=headers).status_code == 200


def test_a_body_of_unstated_length_is_told_so(site):
    reply = RemoteVisitor(site.url).client.post("/api/check", content=iter([b'{"text": "A C"}']))

    assert (reply.status_code, reply.json()["error"]["code"]) == (411, "length_required")


def test_the_api_keeps_to_its_own_description(site):
    player = RemoteVisitor(site.url).signed_up()
    schema = schemathesis.openapi.from_dict(player.get("/api/openapi.json").json())
    cookies = dict(player.client.cookies)
    real = {"attempt_id": player.start(16)["id"], "level_id": "1"}
    real["rush_id"] = player.post_json("/api/rushes").json()["id"]
    real["race_code"] = player.submit("/race/").headers["Location"].split("/")[2]
    real["exercise"] = "tower"
    checks = [
        schemathesis.checks.not_a_server_error,
        status_code_conformance,
        response_schema_conformance,
    ]
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) >= 12

    for operation in operations:
        modes = schemathesis.GenerationMode

        @settings(max_examples=30, suppress_health_check=list(HealthCheck))
        @given(case=st.one_of(*(operation.as_strategy(mode) for mode in modes)), ours=st.booleans())
        def keeps_to_it(case, ours):
            if ours:
                case.path_parameters = {name: real[name] for name in case.path_parameters}
            token = {"X-CSRFToken": cookies["csrftoken"]}
            case.call_and_validate(
                site.url, headers=token, cookies=cookies, checks=checks, proxies={"http": None}
            )

        keeps_to_it()

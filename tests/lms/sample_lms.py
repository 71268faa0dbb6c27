"""An LMS on loopback. lti1p3platform signs and checks every message. All names are samples.

That library does not judge scores, so the rules of Canvas and of Moodle are added here.
"""

import json
import secrets
import threading
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from pylti1p3.dynamic_registration import generate_key_pair

from puzzles.lms.claims import ROSTER_SCOPE, SCORE_SCOPE

ROLES = "http://purl.imsglobal.org/vocab/lis/v2"
LEARNER, INSTRUCTOR = f"{ROLES}/membership#Learner", f"{ROLES}/membership#Instructor"


@cache
def key_pair(_name):
    return generate_key_pair(2048)


@dataclass
class Visit:
    """Someone following one link."""

    subject: str = "student-1"
    name: str = "Ada Sample"
    roles: list = field(default_factory=lambda: [LEARNER])
    course: str = "course-1"
    link: str = "link-1"
    title: str = "Sample homework"
    custom: dict = field(default_factory=lambda: {"levels": "1,2"})
    picking: bool = False
    graded: bool = True
    expires_in: int = 300
    claims: dict = field(default_factory=dict)


def teacher(**changes):
    return Visit(
        **{"subject": "teacher-1", "name": "Tess Sample", "roles": [INSTRUCTOR], **changes}
    )


class Platform(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, registration):
        self._registration = registration

    def get_registration_by_params(self, **_):
        return self._registration


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, hint):
        self._lti_message_hint = hint

    def get_redirect(self, url):
        return url


class Query(Request):
    def build_metadata(self, query):
        return {"get_data": query, "form_data": {}}


class Answer(LTIAdvantageMessageLaunchAbstract):
    def render_launch_form(self, launch_data):
        return launch_data


class SampleLms:
    def __init__(self, site="http://testserver", client_id="client-1", issuer=None):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        # Another host than the site's, so that a browser treats it as another site.
        self.url = f"http://localhost:{self.server.server_port}"
        self.site, self.client_id, self.issuer = site, client_id, issuer or self.url
        self.deployment_id, self.key_name, self.published_key = "deployment-1", "first", "first"
        # Given, since a test client's site has no address to fetch them from.
        self.tool_keys = None
        self.visits, self.picked, self.registered = {}, [], []
        self.members, self.page_size, self.next_in_header = [], 2, False
        self.rules = "canvas"
        self.scores, self.tokens_given = [], 0
        # What the next requests get in place of an answer. With "lose", the score is taken first.
        self.score_faults, self.roster_faults, self.token_faults = [], [], []
        self.is_down = False
        self.on_score = lambda: None

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    @property
    def flags(self):
        return [
            *("--issuer", self.issuer, "--client-id", self.client_id),
            *("--deployment-id", self.deployment_id, "--auth-url", f"{self.url}/auth"),
            *("--token-url", f"{self.url}/token", "--keyset-url", f"{self.url}/keys"),
        ]

    def platform(self, key_name=None):
        private, public = key_pair(key_name or self.key_name)
        ours = Registration().set_iss(self.issuer).set_client_id(self.client_id)
        ours.set_deployment_id(self.deployment_id).set_oidc_login_url(f"{self.site}/lti/login/")
        ours.set_launch_url(f"{self.site}/lti/launch/")
        ours.set_deeplink_launch_url(f"{self.site}/lti/launch/")
        ours.set_platform_private_key(private).set_platform_public_key(public)
        ours.set_tool_key_set_url(f"{self.site}/lti/keys/").set_tool_key_set(self.tool_keys)
        return Platform(registration=ours)

    def login_url(self, visit):
        hint = secrets.token_hex(4)
        self.visits[hint] = visit
        login = Login(None, self.platform())
        login.set_lti_message_hint(hint)
        return login.initiate_login(visit.subject)

    def framed_url(self, visit):
        return f"{self.url}/course?" + urlencode({"frame": self.login_url(visit)})

    def answer(self, address):
        """Return the form that it has the browser post."""
        query = dict(parse_qsl(urlsplit(address).query))
        visit = self.visits[query["lti_message_hint"]]
        answer = Answer(Query(query), self.platform())
        answer.set_user_data(visit.subject, visit.roles, visit.name, "someone@school.example")
        answer.set_launch_context_claim(visit.course, context_title=f"Sample {visit.course}")
        answer.set_id_token_expiration(visit.expires_in)
        answer.set_nrps(f"{self.url}/members?course={visit.course}")
        if visit.picking:
            answer.set_dl(f"{self.url}/picked", extra_data="opaque")
        else:
            answer.set_resource_link_claim(visit.link, title=visit.title)
            answer.set_custom_parameters_claim(visit.custom)
            column = f"{self.url}/items/{visit.link}?type_id=1" if visit.graded else None
            answer.set_ags(f"{self.url}/items", column)
        answer.set_extra_claims(visit.claims)
        return answer.lti_launch()

    def grades(self):
        """The latest score for each link and student."""
        return {
            (link, s["userId"]): (s.get("scoreGiven"), s["scoreMaximum"]) for link, s in self.scores
        }

    def _reply(self, path, query, headers, body):
        form = dict(parse_qsl(body))
        if self.is_down:
            return 503, "Down for maintenance"
        if path == "/keys":
            return 200, self.platform(self.published_key).get_jwks()
        if path == "/course":
            frame = f'<iframe title="Tool" width="800" height="560" src="{escape(query["frame"])}">'
            return 200, f"<html>{frame}</iframe></html>"
        if path == "/auth":
            sent = self.answer("?" + urlencode(query))
            fields = "".join(f'<input name="{k}" value="{sent[k]}">' for k in ("state", "id_token"))
            posted = f'<form method="post" action="{sent["launch_url"]}" hidden>{fields}</form>'
            return 200, f"<html>{posted}<script>document.forms[0].submit()</script></html>"
        if path == "/picked":
            self.picked += self.platform().validate_deeplinking_resp(form)
            return 200, "<html><h1>Link added</h1></html>"
        if path == "/token":
            self.tokens_given += 1
            return self._fault(self.token_faults) or (200, self.platform().get_access_token(form))
        if path in ("/configuration", "/register"):
            return self._register(path, headers, body)
        token = headers["Authorization"].removeprefix("Bearer ")
        scope = ROSTER_SCOPE if path == "/members" else SCORE_SCOPE
        if not self.platform().validate_token(token, [scope]):
            return 401, "Wrong scope"
        if path == "/members":
            return self._fault(self.roster_faults) or self._members(query)
        _, _items, link, ending = path.split("/")
        assert (ending, query) == ("scores", {"type_id": "1"})
        assert headers["Content-Type"] == "application/vnd.ims.lis.v1.score+json"
        self.on_score()
        fault = self._fault(self.score_faults)
        if fault == "lose":
            self._score(link, json.loads(body))
            return None
        return fault or self._score(link, json.loads(body))

    def _fault(self, faults):
        return faults.pop(0) if faults else None

    def _members(self, query):
        page = int(query.get("page", 0))
        first, after = page * self.page_size, (page + 1) * self.page_size
        reply, headers = {"members": self.members[first:after]}, {}
        following = f"{self.url}/members?page={page + 1}"
        if after < len(self.members) and self.next_in_header:
            headers["Link"] = f'<{self.url}/members>; rel="first",<{following}>; rel="next"'
        elif after < len(self.members):
            reply["next"] = following
        return 200, reply, headers

    def _score(self, link, score):
        if "scoreMaximum" not in score or score["gradingProgress"] != "FullyGraded":
            return 422, "Not a score that can be shown"
        if score["userId"] == "test-student":
            return 422, {"errors": {"message": "User not found in course or is not a student"}}
        ours = [s for at, s in self.scores if (at, s["userId"]) == (link, score["userId"])]
        now, before = (
            datetime.fromisoformat(s["timestamp"]) for s in (score, (ours or [score])[-1])
        )
        if self.rules == "moodle" and ours and int(before.timestamp()) >= int(now.timestamp()):
            return 409, "Refusing score with an earlier timestamp"
        if before > now:
            return 400, {"errors": {"message": "Provided timestamp is before the last update"}}
        self.scores.append((link, score))
        return 200, ""

    def _register(self, path, headers, body):
        if headers["Authorization"] != "Bearer sample-token":
            return 401, "No token"
        if path == "/register":
            self.registered.append(json.loads(body))
            return 200, {"client_id": self.client_id, **json.loads(body)}
        paths = {"authorization": "auth", "token": "token", "registration": "register"}
        endpoints = {f"{name}_endpoint": f"{self.url}/{path}" for name, path in paths.items()}
        return 200, {"issuer": self.issuer, "jwks_uri": f"{self.url}/keys", **endpoints}

    def _handler(lms):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                address = urlsplit(self.path)
                if address.path == "/favicon.ico":
                    return self.send_error(404)
                body = self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
                reply = lms._reply(address.path, dict(parse_qsl(address.query)), self.headers, body)
                if reply is None:
                    return None
                status, content, *more = reply
                is_text = isinstance(content, str)
                self.send_response(status)
                self.send_header("Content-Type", "text/html" if is_text else "application/json")
                for name, value in more[0].items() if more else ():
                    self.send_header(name, value)
                self.end_headers()
                return self.wfile.write((content if is_text else json.dumps(content)).encode())

            do_POST = do_GET

            def log_message(self, *_):
                pass

        return Handler

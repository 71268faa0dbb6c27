import io
import re
from contextlib import ExitStack
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from puzzles.lms import background, keys, services, verifying
from puzzles.lms.models import SigningKey
from tests.lms.sample_lms import INSTRUCTOR, SampleLms, Visit, key_pair, teacher
from tests.visitors import Visitor

WINDOW, FRAME = {"Sec-Fetch-Dest": "document"}, {"Sec-Fetch-Dest": "iframe"}


def ticket_on(reply):
    return re.search(r'name="ticket" value="(.*?)"', reply.text)[1]


class LocalLms(SampleLms):
    """For a site that Django's test client visits."""

    def form_for(self, visit, visitor, headers=WINDOW):
        return self.answer(visitor.get(self.login_url(visit), headers=headers).url)

    def post(self, visit, visitor=None, headers=WINDOW):
        visitor = visitor or Visitor()
        return visitor.submit(
            "/lti/launch/", self.form_for(visit, visitor, headers), headers=headers
        )

    def launch(self, visit=None, visitor=None):
        """Return the visitor, with where they landed."""
        visitor = visitor or Visitor()
        reply = self.post(visit or Visit(), visitor)
        assert reply.status_code == 303, reply.text
        visitor.landed = visitor.get(reply.url).url
        return visitor


@pytest.fixture
def new_lms(db):
    private_pem, public_pem = key_pair("ours")
    SigningKey.objects.create(private_pem=private_pem, public_pem=public_pem)
    services._tokens.clear()
    verifying._keyset.cache_clear()
    with ExitStack() as stack:

        def make(registered=True, **options):
            made = stack.enter_context(LocalLms(**options))
            made.tool_keys = keys.keyset()
            if registered:
                call_command("add_lms", *made.flags, stdout=io.StringIO(), stderr=io.StringIO())
            return made

        yield make


@pytest.fixture
def lms(new_lms):
    return new_lms()


@pytest.fixture
def after(time_machine):
    """Let some seconds pass, and then do what the background thread would."""

    def work(seconds=0):
        time_machine.move_to(timezone.now() + timedelta(seconds=seconds))
        background.do_what_is_due()

    return work


@pytest.fixture
def read(lms, after):
    """The teacher launches, and the LMS lists these."""

    def read_list(*members):
        lms.members = [{"user_id": "teacher-1", "roles": [INSTRUCTOR]}, *members]
        owner = lms.launch(teacher())
        after()
        return owner

    return read_list

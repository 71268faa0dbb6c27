"""`scripts/bench lesson` must send what a browser sends, or its figures mean nothing."""

import asyncio
import json
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

import lesson
from tablet import Log, Tablet
from tests.school import School
from tests.visitors import RemoteVisitor, optimal_moves

pytestmark = pytest.mark.browser

IDS = re.compile("[0-9a-f]{8}-[0-9a-f-]{27}")
RACE_CHECK = ("GET", "/class-races/")


def outline(method, address, body):
    """What decides a request's cost: its route, and the fields and steps that it carries."""
    path = IDS.sub("<id>", urlsplit(address).path)
    if not path.startswith("/api/") or not body:
        return method, path
    sent = json.loads(body)
    return method, path, *sorted(sent), *(step["action"] for step in sent.get("steps", []))


class RecordingTablet(Tablet):
    def __init__(self, port):
        super().__init__(port, Log())
        self.sent = []

    async def request(self, method, path, body=b"", headers=""):
        self.sent.append(outline(method, path, body))
        return await super().request(method, path, body, headers)

    async def post_json(self, path, body, player):
        """A slow reply would let steps share a request, as it would in a browser."""
        if len(body.get("steps", [])) > 1:
            for number, step in enumerate(body["steps"]):
                one = {**body, "seq": body["seq"] + number, "steps": [step]}
                reply = await super().post_json(path, one, player)
            return reply
        return await super().post_json(path, body, player)


async def replay(tablet, card):
    student = lesson.Student(tablet, pace=0.02)
    # The benchmark's student asks again for ever, so an error would otherwise hang the test.
    with suppress(TimeoutError):
        async with asyncio.timeout(60):
            await student.arrive(card.username, card.password)
            await student.play("1", hint=True)
            await student.play("3", review=True)
    tablet.close()
    assert not tablet.log.errors


def play_in_browser(tab, card):
    tab.sign_in(card.username, card.password)
    for level, start in {"1": "BAC", "3": "AAA"}.items():
        tab.open_level(level)
        for number, move in enumerate(optimal_moves(start)):
            with tab.page.expect_response("**/steps"):
                tab.keys(move)
            if (level, number) == ("1", 0):
                with tab.page.expect_response("**/steps"):
                    tab.page.click("[value=hint]")
        tab.solved()
    tab.page.goto(tab.page.locator("#result a[href$='/review/']").first.get_attribute("href"))
    tab.page.wait_for_load_state("networkidle")


def test_the_benchmarks_student_sends_what_a_browser_does(tab, site):
    school = School(RemoteVisitor(site.url).signed_up())
    first, second = school.add("Ada Sample\nBen Sample")
    school.assign("1", "3")
    requests, tablet = [], RecordingTablet(site.port)
    tab.page.context.on("request", lambda request: requests.append(request))

    play_in_browser(tab, first)
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, replay(tablet, second)).result()

    # How often a page asks about races depends on how long it is open.
    assert RACE_CHECK in tablet.sent
    tablet.sent = [one for one in tablet.sent if one != RACE_CHECK]
    timed = [one for one in requests if outline(one.method, one.url, None) == RACE_CHECK]
    assert timed
    requests = [one for one in requests if one not in timed and "/static/" not in one.url]
    # The service worker sends a page's request on, and so it is seen twice.
    sent_on = [one for one in requests if not one.response().from_service_worker]
    real = [outline(one.method, one.url, one.post_data) for one in sent_on]
    assert Counter(real) == Counter(tablet.sent)
    assert [one for one in real if one[0] == "POST"] == [
        one for one in tablet.sent if one[0] == "POST"
    ]

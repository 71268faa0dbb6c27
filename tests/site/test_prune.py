import io
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.core.management import call_command

from puzzles.levels.models import Level
from puzzles.play.models import Player
from tests.visitors import Visitor

COUNTS = [
    "  Idle guests: 1",
    "  Unused copies of edited levels: 1",
    "  Expired sessions: 2",
    "  Old unranked rushes: 0",
    "  Old races: 0",
    "  Archived classes: 0",
    "  Old audit entries: 0",
    "  Old LMS launches and keys: 0",
]

UNDER_ANOTHER_SERVER = """
import threading, time
from wsgiref.util import setup_testing_defaults
from hanoi_site.wsgi import application
def sweepers():
    return sum(thread.name == "housekeeping" for thread in threading.enumerate())
Player.objects.create(created_at="2020-01-01T00:00Z")
before = sweepers()
for _ in range(2):
    environ = {"PATH_INFO": "/healthz", "REMOTE_ADDR": "127.0.0.1"}
    setup_testing_defaults(environ)
    application(environ, lambda *_: None)
deadline = time.monotonic() + 60
while Player.objects.exists() and time.monotonic() < deadline:
    time.sleep(0.1)
print(before, sweepers(), Player.objects.count())
"""


def prune(*flags):
    out = io.StringIO()
    call_command("prune", *flags, stdout=out)
    return out.getvalue().splitlines()


def stored():
    return Player.objects.count(), Level.objects.filter(pack="").count(), Session.objects.count()


def test_a_dry_run_counts_what_the_real_one_then_deletes(member, time_machine):
    puzzle = {"start": "AA", "goal": "CC", "optimal": 3, "tier": "guest"}
    for level_id, player in {"was-a-guests": Visitor(), "was-a-members": member}.items():
        Level.objects.create(id=level_id, **puzzle)
        player.solve(level_id)
    time_machine.move_to(timedelta(days=91))

    assert prune("--dry-run") == ["Would delete:", *COUNTS]
    assert stored() == (2, 2, 2)
    assert prune() == ["Deleted:", *COUNTS]
    assert stored() == (1, 1, 0)
    assert prune()[1] == "  Idle guests: 0"


def test_another_wsgi_server_gets_housekeeping_from_its_first_request(new_site):
    site = new_site(migrated=True)

    assert site.python(UNDER_ANOTHER_SERVER) == "0 1 0"


def test_a_database_that_awaits_its_upgrade_gets_one_line(new_site):
    site = new_site()
    site.run("migrate")
    site.run("migrate", "play", "0001")

    (line,) = site.run("prune").stderr.splitlines()

    assert line.endswith("is of an earlier version. Run serve or migrate.")

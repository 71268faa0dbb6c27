import gc
import os
import shutil
from contextlib import ExitStack
from datetime import UTC, datetime

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from hanoi_site.cli import OBJECTS_BETWEEN_COLLECTIONS
from local_site import scratch_database
from tests.forked_site import ForkedSite
from tests.school import School
from tests.visitors import Visitor
from throwaway_postgres import find_programs, running_cluster

CLUSTER_URL = os.environ.get("HANOI_TEST_DATABASE_URL", "")
# The headless shell is the same engine without a window, and takes a third less processor time.
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
CHROMIUM = os.environ.get("HANOI_TEST_CHROMIUM") or next(
    filter(None, map(shutil.which, BROWSERS)), None
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not CLUSTER_URL:
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("postgres")])
        items[:] = [item for item in items if not item.get_closest_marker("postgres")]
    for item in items:
        if item.get_closest_marker("browser") and not CHROMIUM:
            item.add_marker(pytest.mark.skip("Left out: browser tests. Chromium is not on PATH."))


def pytest_collection_finish():
    """Keep the garbage collector from searching every loaded module again and again."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    report = yield
    return _fail_a_skip_in_ci(report)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    return _fail_a_skip_in_ci(report)


def _fail_a_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI may skip nothing: {report.longrepr}"
    return report


def pytest_report_header():
    return f"database: {'PostgreSQL' if CLUSTER_URL else 'SQLite'}; browser: {CHROMIUM or 'none'}"


@pytest.fixture(autouse=True)
def _english_again():
    """A request leaves its language active in the thread."""
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _long_school_day(settings):
    """Many tests jump days ahead while signed in. tests/accounts/test_school_day.py opts out."""
    settings.HANOI_SCHOOL_DAY_HOURS = settings.SESSION_COOKIE_AGE // 3600


@pytest.fixture
def real_hasher():
    """Ask for this to have passwords hashed as on the real site."""


@pytest.fixture(autouse=True)
def _quick_hasher(request, settings):
    """Hashing would be much of the time of a test that signs people up. Real servers still do."""
    if "real_hasher" not in request.fixturenames:
        settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]


@pytest.fixture
def guest(db):
    return Visitor()


@pytest.fixture
def member(db):
    return Visitor().signed_up("member")


@pytest.fixture
def school(db):
    return School()


@pytest.fixture
def clock(time_machine):
    """Set the time, from text in UTC. It runs on from there."""
    return lambda text: time_machine.move_to(datetime.fromisoformat(text).replace(tzinfo=UTC))


@pytest.fixture(autouse=True)
def _fixed_morning(request):
    """A test that sets the clock has its other fixtures made on one known Friday."""
    if "clock" in request.fixturenames:
        request.getfixturevalue("clock")("2026-12-25 09:00")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The real server, shared by every test that only needs accounts of its own."""
    folder = tmp_path_factory.mktemp("site")
    with scratch_database(CLUSTER_URL) as url, ForkedSite(folder, url) as running:
        yield running
        assert "Traceback" not in running.log.read_text()


@pytest.fixture
def own_cluster():
    """A PostgreSQL with durable commits, which a test may crash."""
    with running_cluster(find_programs(), durable=True) as cluster:
        yield cluster


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    """A folder that holds a migrated SQLite database, and nothing else."""
    folder = tmp_path_factory.mktemp("template")
    ForkedSite(folder, HANOI_SECRET_KEY="unused").run("migrate").check_returncode()
    return folder


@pytest.fixture(scope="session")
def postgres_template(tmp_path_factory):
    """The name of a migrated PostgreSQL database."""
    with scratch_database(CLUSTER_URL) as url:
        ForkedSite(tmp_path_factory.mktemp("template"), url).run("migrate").check_returncode()
        yield url.rpartition("/")[2]


@pytest.fixture
def new_site(request, site, tmp_path):
    """Make more sites, not yet started. Their databases are empty, unless `migrated` is asked."""
    with ExitStack() as stack:

        def make(name="site", database_url=None, migrated=False, **environment):
            if database_url is None:
                template = "template0"
                if migrated and CLUSTER_URL:
                    template = request.getfixturevalue("postgres_template")
                database_url = stack.enter_context(scratch_database(CLUSTER_URL, template=template))
            if migrated and not database_url:
                shutil.copytree(request.getfixturevalue("sqlite_template"), tmp_path / name)
            made = ForkedSite(tmp_path / name, database_url, **environment)
            # Static files are slow to compress, and a server keeps those that are up to date.
            shutil.copytree(site.folder / "static", made.folder / "static", copy_function=os.link)
            stack.callback(made.kill)
            return made

        yield make

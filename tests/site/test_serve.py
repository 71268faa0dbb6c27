import json
import signal
import socket
import stat
import sys

import httpx
import pytest

import hanoi_site
import virtualenv_setup
from local_site import LocalSite, scratch_database
from tests.conftest import CLUSTER_URL
from tests.site.test_faults import wait_until
from tests.site.test_two_servers import is_listening
from throwaway_postgres import free_port

MANIFEST = "static/staticfiles.json"
SCRIPTS_ADDRESS = "from django.templatetags.static import static; print(static('js/site.js'))"


def one_line(done):
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def test_it_prints_its_address_and_database_and_no_password(site):
    printed, url = site.log.read_text(), site.environment["DATABASE_URL"]

    assert f"Serving at {site.url}/" in printed
    assert f"Database: {'PostgreSQL' if url else 'SQLite'}" in printed
    assert not url or httpx.URL(url).password not in printed


def test_static_files_are_hashed_compressed_and_cached(site):
    with httpx.Client(base_url=site.url, trust_env=False) as client:
        path = client.get("/").text.split('rel="stylesheet" href="')[1].split('"')[0]
        headers = client.get(path, headers={"Accept-Encoding": "gzip"}).headers
        missing = client.get("/no-such-page/")

    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]
    assert (missing.status_code, "DEBUG" in missing.text) == (404, False)


def test_a_plain_collectstatic_collects_what_serve_does(site, tmp_path):
    done = LocalSite(tmp_path).run("collectstatic", "--noinput")

    assert (done.returncode, done.stderr) == (0, "")
    ours, served = (json.loads((one / MANIFEST).read_text()) for one in (tmp_path, site.folder))
    assert ours["paths"] == served["paths"]
    assert LocalSite(tmp_path).python(SCRIPTS_ADDRESS) == f"/static/{ours['paths']['js/site.js']}"


def test_a_collection_that_left_files_out_is_not_used(tmp_path):
    site = LocalSite(tmp_path)

    assert site.run("collectstatic", "--noinput", "-i", "admin", "-i", "ninja").returncode == 0
    assert (tmp_path / MANIFEST).exists()
    assert site.python(SCRIPTS_ADDRESS) == "/static/js/site.js"


def test_files_that_an_earlier_version_collected_are_not_used(tmp_path):
    earlier = {"paths": {"js/site.js": "js/site.0123.js"}, "version": "1.1", "hash": "0123"}
    (tmp_path / "static").mkdir()
    (tmp_path / MANIFEST).write_text(json.dumps(earlier))
    (tmp_path / "static/sources.sha256").write_text("0123")

    assert LocalSite(tmp_path).python(SCRIPTS_ADDRESS) == "/static/js/site.js"


def test_only_its_owner_can_read_the_secret_key(site):
    assert stat.S_IMODE((site.folder / "secret-key").stat().st_mode) == 0o600


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = LocalSite(tmp_path).run("serve", f"--port={port}")

    assert f"Port {port} is already in use" in one_line(done)


def test_an_unreachable_database_gets_one_line_without_the_password(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"postgres://me:secret@127.0.0.1:{closed.getsockname()[1]}/hanoi"
        line = one_line(LocalSite(tmp_path, url).run("serve", f"--port={free_port()}"))

    assert "Cannot use the PostgreSQL database hanoi on 127.0.0.1" in line
    assert "secret" not in line


@pytest.mark.postgres
def test_a_database_that_cannot_hold_every_name_gets_a_warning(site, new_site):
    with scratch_database(CLUSTER_URL, "SQL_ASCII") as url, new_site(database_url=url) as narrow:
        assert "encoding is SQL_ASCII" in narrow.log.read_text()
    assert "encoding" not in site.log.read_text()


@pytest.mark.parametrize(
    "name",
    [
        "DATABASE_URL",
        "HANOI_SITE_URL",
        "HANOI_TIME_ZONE",
        "HANOI_TEACHERS_NEED_APPROVAL",
        "HANOI_TRUSTED_PROXIES",
        "HANOI_MAX_MOVES_PER_SECOND",
        "HANOI_SIGNUP",
        "HANOI_KEEP_ARCHIVED_DAYS",
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(tmp_path, name):
    done = LocalSite(tmp_path, **{name: "non sense"}).run("serve", f"--port={free_port()}")

    assert one_line(done).startswith(f"{name} must")


@pytest.fixture
def as_in_a_terminal():
    """Under nohup, a server would inherit this process's deafness to a hang-up."""
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, before)


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGKILL], ids=["hang-up", "kill"])
def test_no_worker_outlives_the_server_or_its_terminal(as_in_a_terminal, new_site, ending):
    site = new_site(migrated=True)
    site.start()

    site.process.send_signal(ending)

    wait_until(lambda: not is_listening(site.port))


def test_a_short_secret_key_gets_a_warning(new_site):
    with new_site(migrated=True, HANOI_SECRET_KEY="x") as site:
        assert "HANOI_SECRET_KEY is easy to guess" in site.log.read_text()


def test_an_address_without_a_database_name_gets_one_line(tmp_path):
    done = LocalSite(tmp_path, "postgres://me@127.0.0.1").run("check")

    assert one_line(done).startswith("DATABASE_URL must")


@pytest.mark.parametrize("command", ["rebuild_results", "changepassword sample"])
def test_a_command_that_finds_no_site_says_where_it_looked(tmp_path, command):
    done = LocalSite(tmp_path).run(*command.split())

    assert f"There is no site in the SQLite at {tmp_path}" in one_line(done)


def test_an_old_python_gets_one_line(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 4))

    with pytest.raises(SystemExit, match=r"needs Python 3.11 or newer, and .* is 3.10.4"):
        virtualenv_setup.install("requirements.txt")


def test_the_port_comes_from_the_environment_unless_it_is_given(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        from_environment = LocalSite(tmp_path, PORT=str(port)).run("serve")
        given = LocalSite(tmp_path, PORT="web").run("serve", f"--port={port}")

    for done in (from_environment, given):
        assert f"Port {port} is already in use" in one_line(done)
    assert "PORT" in one_line(LocalSite(tmp_path, PORT="web").run("serve"))


def test_the_version_is_ours_even_with_a_bad_setting(tmp_path):
    done = LocalSite(tmp_path, HANOI_SIGNUP="ajar").run("--version")

    assert done.stdout == f"hanoi-site {hanoi_site.__version__}\n"

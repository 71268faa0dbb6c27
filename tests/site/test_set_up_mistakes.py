"""A mistake in setting a site up gets words that name it."""

import os
import stat
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import httpx
import psycopg
import pytest
from django.core.management import CommandError, call_command

from local_site import LocalSite, scratch_database
from tests.conftest import CLUSTER_URL
from tests.site.test_backups import RELEASED
from tests.site.test_serve import one_line


@pytest.mark.postgres
def test_a_migration_that_is_not_allowed_gives_the_databases_reason(tmp_path):
    role = f"sample_{uuid4().hex}"
    with scratch_database(CLUSTER_URL) as url, psycopg.connect(url, autocommit=True) as owner:
        owner.execute(f"CREATE ROLE {role} LOGIN PASSWORD 'sample'")
        owner.execute("REVOKE CREATE ON SCHEMA public FROM PUBLIC")
        parts = urlsplit(url)
        as_role = f"postgres://{role}:sample@{parts.hostname}:{parts.port}{parts.path}"

        done = LocalSite(tmp_path, as_role).run("migrate")

    assert "permission denied for schema public" in one_line(done)


@pytest.mark.postgres
def test_a_good_backup_is_not_blamed_for_the_databases_encoding(tmp_path):
    with scratch_database(CLUSTER_URL, "LATIN1") as url:
        done = LocalSite(tmp_path, url).run("restore", str(RELEASED[0]))

    assert "A database in LATIN1 cannot hold" in one_line(done)


def test_a_new_sqlite_file_is_private_in_a_folder_that_is_not(tmp_path):
    site = LocalSite(tmp_path)

    with site:
        modes = {stat.S_IMODE(file.stat().st_mode) for file in tmp_path.rglob("hanoi.sqlite3*")}

    assert modes == {0o600}


def test_another_name_and_another_proxy_are_each_named(new_site):
    right = "https://hanoi.example.org"
    with new_site(migrated=True, HANOI_SITE_URL=right, HANOI_TRUSTED_PROXIES="10.0.0.2") as site:
        httpx.get(site.url, headers={"X-Forwarded-Proto": "https"}, trust_env=False)
        httpx.get(f"{site.url}/healthz", headers={"Host": "www.example.org"}, trust_env=False)

    log = site.log.read_text()
    assert "a proxy that is not in HANOI_TRUSTED_PROXIES" in log
    assert "the name in HANOI_SITE_URL" in log
    assert "Traceback" not in log


def test_a_visitor_under_another_name_is_given_the_right_one(guest, settings):
    settings.ALLOWED_HOSTS = ["hanoi.example.org"]
    settings.SITE_URL = urlsplit("http://hanoi.example.org")

    page, api = guest.get("/join/ABCDEF/"), guest.get("/api/me")

    assert (page.status_code, api.status_code) == (400, 400)
    assert 'href="http://hanoi.example.org/join/ABCDEF/"' in page.text
    assert api.json()["error"]["code"] == "wrong_host"


def test_two_names_are_no_site_url(tmp_path):
    site = LocalSite(tmp_path, HANOI_SITE_URL="http://hanoi.example.org,www.example.org")

    assert one_line(site.run("check")).startswith("HANOI_SITE_URL must")


def test_an_empty_key_file_is_named(tmp_path):
    site = LocalSite(tmp_path)
    folder = Path(site.environment["HANOI_DATA_DIR"])
    folder.mkdir(exist_ok=True)
    (folder / "secret-key").touch()

    assert "secret-key is empty" in one_line(site.run("check"))


def test_a_data_folder_in_nobodys_home_is_named(tmp_path):
    site = LocalSite(tmp_path)
    site.environment["HANOI_DATA_DIR"] = "~no-such-sample-user/data"

    assert one_line(site.run("check")).startswith("Cannot use HANOI_DATA_DIR=~no-such")


def test_a_backup_in_a_pipe_is_not_called_damaged(tmp_path):
    os.mkfifo(tmp_path / "pipe")

    with pytest.raises(CommandError, match="not a pipe"):
        call_command("restore", tmp_path / "pipe")

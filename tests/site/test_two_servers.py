"""Two servers with one PostgreSQL, behind nginx with the configuration that the docs ship."""

import re
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests.site.test_faults import wait_until
from tests.visitors import RemoteVisitor, optimal_moves
from throwaway_postgres import free_port

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SHIPPED = Path(__file__).parents[2] / "docs/deploy/nginx.conf"

pytestmark = [
    pytest.mark.postgres,
    pytest.mark.skipif(not NGINX, reason="Left out: the two-server test. nginx is not installed."),
]


@pytest.fixture
def servers(new_site):
    port = free_port()
    shared = {
        "HANOI_SECRET_KEY": "the same on both, and long enough for a deployed site 0123456789",
        "HANOI_SITE_URL": f"https://127.0.0.1:{port}",
        "HANOI_TRUSTED_PROXIES": "127.0.0.1",
    }
    first = new_site("first", **shared)
    both = [first, new_site("second", first.environment["DATABASE_URL"], **shared)]
    for server in both:
        server.start(workers=1, wait=False)
    for server in both:
        server.wait_until_serving()
    return both


@pytest.fixture
def address(servers, tmp_path):
    url = servers[0].environment["HANOI_SITE_URL"]
    config = SHIPPED.read_text()
    for shipped, local in {
        "10.0.0.11:8000": f"127.0.0.1:{servers[0].port}",
        "10.0.0.12:8000": f"127.0.0.1:{servers[1].port}",
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen {url.removeprefix('https://')}",
        "/etc/ssl/hanoi": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert shipped in config
        config = config.replace(shipped, local)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds)
    foreground = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
    (tmp_path / "nginx.conf").write_text(f"{foreground} http {{ {scratch}\n{config} }}")
    certificate = "openssl req -x509 -nodes -subj /CN=test -keyout key.pem -out fullchain.pem"
    subprocess.run(
        [*certificate.split(), "-newkey", "rsa:2048"], cwd=tmp_path, check=True, capture_output=True
    )
    with subprocess.Popen(
        [NGINX, "-c", tmp_path / "nginx.conf", "-e", tmp_path / "errors"]
    ) as nginx:
        try:
            wait_until(lambda: nginx.poll() is not None or is_listening(httpx.URL(url).port))
            yield url
        finally:
            nginx.terminate()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def check_long_addresses(visitor):
    """A redirect repeats the address, and nginx blames the server for headers that do not fit."""
    for length in (4200, 8000):
        reply = visitor.get(f"/solver?x={'a' * length}")
        assert (reply.status_code, reply.headers["Location"]) == (301, f"/solver/?x={'a' * length}")
    # The way to the sign-in page spells each of these with three characters.
    assert visitor.get(f"/accounts/settings/?x={'=' * 5000}").status_code == 302
    assert visitor.get(f"/accounts/settings/?x={'=' * 8000}").status_code in (302, 400)
    assert visitor.get(f"/solver?x={'a' * 9000}").status_code == 414
    for target in ("/" + "あ" * 2000, "/" + "a" * 500_000):
        reply = visitor.submit("/accounts/language/", {"language": "en", "next": target})
        assert reply.status_code in (302, 400, 414)


def test_a_game_a_sign_in_and_a_limit_span_both_servers_and_outlast_one(servers, address, tmp_path):
    assert sorted("migrations" in server.log.read_text() for server in servers) == [False, True]

    player, guesser = (RemoteVisitor(address, headers={"Origin": address}) for _ in range(2))
    attempt, moves = player.signed_up().start(16), optimal_moves("AAAAA")
    for move in moves[:10]:
        assert player.send(attempt, move).status_code == 200
    replies = [guesser.sign_in(player.name, "a guess").text for _ in range(9)]
    assert ["Too many wrong" in reply for reply in replies] == [False] * 8 + [True]
    guesser.get("/accounts/password/reset/key/1-secret/")
    log = (tmp_path / "hanoi.log").read_text()
    for path in ("/steps", "/accounts/login/"):
        served_by = re.findall(rf'POST \S*{path}" 200 .*:(\d+)', log)
        assert set(map(int, served_by)) == {server.port for server in servers}
    assert "secret" not in log

    # A refusal that cut nginx off would make it take both servers for dead.
    for megabytes in [10] * 40 + [64]:
        refusal = guesser.client.post("/api/attempts", content=b" " * megabytes * 1_000_000)
        assert (refusal.status_code, refusal.json()["error"]["code"]) == (413, "too_large")
    assert "upstream" not in (tmp_path / "errors").read_text()

    check_long_addresses(guesser)
    assert "upstream" not in (tmp_path / "errors").read_text()

    # granian hangs up on this many headers before the site sees them, and nginx blames the server.
    crowded = {f"X-{number}": "a" for number in range(150)}
    for _ in range(6):
        guesser.client.post("/check/", headers=crowded, content=b" " * 10_000_000)
        assert guesser.get("/healthz").status_code == 200

    with ThreadPoolExecutor(1) as pool:
        rest = pool.submit(lambda: [player.send(attempt, move).status_code for move in moves[10:]])
        wait_until(lambda: attempt["seq"] > 12)
        servers[0].kill()

    assert set(rest.result()) == {200}
    assert (attempt["solved"], attempt["moves"], player.me()["points"]) == (True, 31, 20)

    servers[1].kill()
    page, form = player.client.get("/classes/1/a.csv"), player.client.post("/accounts/login/")
    assert [(reply.status_code, reply.headers.get("Refresh")) for reply in (page, form)] == [
        (502, "5"),
        (502, None),
    ]
    assert page.headers["Content-Type"].startswith("text/html")
    assert "Back in a moment" in page.text

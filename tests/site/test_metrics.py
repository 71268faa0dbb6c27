from concurrent.futures import ThreadPoolExecutor

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.conftest import CLUSTER_URL
from tests.visitors import RemoteVisitor, optimal_moves

TOKEN = "sample-token"
STEPS = "/api/attempts/<attempt_id>/steps"


def scrape(site, token=TOKEN):
    headers = {"Authorization": f"Bearer {token}", "Host": "server-1.example:8000"}
    return httpx.get(f"{site.url}/metrics", headers=headers, trust_env=False)


def total(text, name, **labels):
    samples = [one for family in text_string_to_metric_families(text) for one in family.samples]
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def test_without_a_token_there_is_no_such_page(guest):
    assert guest.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


def test_the_figures_are_summed_over_the_workers(new_site):
    def play(_):
        player = RemoteVisitor(site.url)
        attempt = player.start(1)
        first = optimal_moves(attempt["position"])[0]
        for play in (first, "undo", first, "AA"):
            player.send(attempt, play)
        player.get("/join/SECRET/")
        return attempt["id"]

    settings = {"HANOI_METRICS_TOKEN": TOKEN, "HANOI_SITE_URL": "http://hanoi.example.org"}
    with new_site(migrated=True, **settings) as site:
        counted = site.folder / "metrics" / str(site.port)
        played = []
        # Until both workers have answered some of it.
        while len(list(counted.glob("histogram_*"))) < 2 and len(played) < 400:
            with ThreadPoolExecutor(4) as pool:
                played += pool.map(play, range(8))
        text = scrape(site).text
        refusals = [scrape(site, token).status_code for token in ("wrong", TOKEN[:-1])]

    assert len(list(counted.glob("histogram_*"))) == 2
    assert total(text, "hanoi_moves_total") == 2 * len(played)
    assert total(text, "hanoi_requests_total", route=STEPS, status="200") == 3 * len(played)
    assert total(text, "hanoi_request_duration_seconds_count", route=STEPS) == 4 * len(played)
    assert total(text, "hanoi_refusals_total", code="same_peg") == len(played)
    assert total(text, "hanoi_db_pool_connections", state="allowed") == (16 if CLUSTER_URL else 0)
    assert "hanoi_pending_scores 0.0" in text
    assert "SECRET" not in text
    assert played[0] not in text
    assert refusals == [401] * 2

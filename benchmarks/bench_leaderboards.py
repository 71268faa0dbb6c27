"""Each board's first page, for a player near the bottom, at 100,000 players and at 100."""

import asyncio
import gzip
import sys
import time
from statistics import median
from typing import Any

from harness import durable_postgres, main, run_sql, serving
from local_site import LocalSite
from site_load import Connection, seat_players

LARGE, SMALL = 100_000, 100
REQUESTS = 60
BOARDS = {
    "overall": "/leaderboards/",
    "this week": "/leaderboards/week/",
    "a level": "/leaderboards/levels/1/",
    "the daily": "/leaderboards/daily/",
    "around me": "/leaderboards/?around=me",
    "rush today": "/leaderboards/rush/",
    "rush ever": "/leaderboards/rush/all/",
    "a class": "/classes/1/leaderboard/",
}

# The worst case: every player is on every board that is measured, with ten results each.
FILL = """
INSERT INTO accounts_user (username, username_key, password, email, language, time_zone,
    date_joined, is_active, is_staff, is_superuser, managed, approved_teacher, on_leaderboards,
    hidden, session_round)
SELECT 'sample-' || n, 'sample-' || n, '!', '', '', '', now(), true, false, false, false, false,
    true, false, 0
FROM generate_series(1, {players}) n;

INSERT INTO play_player (key, user_id, former_keys, created_at)
SELECT gen_random_uuid(), id, '[]', now() FROM accounts_user WHERE password = '!';

INSERT INTO play_bestresult (player_id, level_id, stars, moves, ms, ranked_moves, ranked_ms, score)
SELECT player, level, 1, moves, ms, moves, ms, moves << 32 | ms
FROM (
    SELECT p.id player, l.id AS level, l.optimal + (random() * 20)::bigint moves,
        (2000 + random() * 200000)::bigint ms
    FROM play_player p JOIN accounts_user u ON u.id = p.user_id AND u.password = '!', levels_level l
    WHERE l.day IS NOT NULL OR (l.pack = 'main' AND l.number < 10)
) runs;

INSERT INTO play_total (player_id, score, week, week_score)
SELECT player_id, score, date_trunc('week', now() AT TIME ZONE 'UTC'), score
FROM (
    SELECT player_id, (8191 - 90 - 10 * (random() * 9)::bigint) << 50
        | (random() * 200)::bigint << 32 | sum(ms)::bigint score
    FROM play_bestresult GROUP BY player_id
) totals ON CONFLICT DO NOTHING;

INSERT INTO rush_rushbest (player_id, ever, week, in_week, day, on_day)
SELECT id, key, date_trunc('week', today), key, today, key
FROM (
    SELECT id, (now() AT TIME ZONE 'UTC')::date today,
        CASE WHEN id = {last} THEN 65535::bigint << 16
        ELSE (65534 - (random() * 30)::bigint) << 16 | (random() * 20)::bigint END AS key
    FROM play_player
) runs;

UPDATE play_bestresult SET score = 90::bigint << 32 | ms WHERE player_id = {last};
UPDATE play_total SET score = 8150::bigint << 50, week_score = 8150::bigint << 50
WHERE player_id = {last};

VACUUM ANALYZE
"""
LAST = "(SELECT max(id) FROM play_player)"


def fill(site: LocalSite, players: int) -> dict[str, Connection]:
    """Return who looks at each board: its last player, or the class's teacher."""
    site.run("demo")
    site.python("from puzzles.daily import services, views; services.level_of(views.site_day())")
    run_sql(site, *FILL.format(players=players, last=LAST).split(";"))
    viewers = '[Player.objects.latest("pk").user, User.objects.get(username="sample-teacher")]'
    player, teacher = (seat.connection for seat in seat_players(site, users=viewers))
    results = int(run_sql(site, "SELECT count(*) FROM play_bestresult"))
    print(f"{players:,} players, {results:,} best results")
    return {name: teacher if name == "a class" else player for name in BOARDS}


async def page_ms(name: str, viewer: Connection) -> float:
    began = time.perf_counter()
    status, body = await viewer.request(BOARDS[name])
    took = 1000 * (time.perf_counter() - began)
    wanted = b'class="rank' if name == "a class" else b'class="you"'
    if status != 200 or wanted not in gzip.decompress(body):
        sys.exit(f"{BOARDS[name]} answered {status}, or without the viewer's rank.")
    return took


async def compare(small: dict[str, Connection], large: dict[str, Connection]) -> dict[str, float]:
    ratios = {}
    for name in BOARDS:
        pairs = [
            (await page_ms(name, small[name]), await page_ms(name, large[name]))
            for _ in range(REQUESTS)
        ]
        few, many = map(median, zip(*pairs, strict=True))
        ratios[name] = many / few
        print(f"{name:10} {few:5.1f} ms at {SMALL}, {many:5.1f} ms at {LARGE:,}: ×{many / few:.2f}")
    return ratios


def benchmark() -> dict[str, Any]:
    with durable_postgres() as cluster, serving(cluster) as small, serving(cluster, small) as large:
        ratios = asyncio.run(compare(fill(small, SMALL), fill(large, LARGE)))
    print(f"Worst ratio {max(ratios.values()):.2f} (target: 3 or less)")
    return {"ratio": max(ratios.values()), "boards": ratios}


if __name__ == "__main__":
    main(benchmark)

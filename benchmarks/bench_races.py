"""Five classes of 35 race at two moves a second, each with its projector, on PostgreSQL."""

import asyncio
import json
import random
import sys
import time
from typing import Any

from hanoi_site.serving.open_files import allow_many_connections
from harness import durable_postgres, main, percentiles, run_sql, serving
from puzzles.engine.rulesets import CLASSIC
from site_load import Connection

CLASSES, CLASS_SIZE, SECONDS = 5, 35, 40
MOVES_A_SECOND = 2
# As in static/js/rush/race.js. A racer hears the news with each move, and need not ask.
ASK_EVERY = 0.9
SLIPS = 0.15
AIM_MS = 100

MAKE_RACES = f"""
import json
from django.test import Client
from puzzles.classrooms import races
from puzzles.classrooms.membership import classes
from puzzles.play.players import player_of
from puzzles.rush.races import hosting
made = {{}}
for number in range({CLASSES}):
    teacher = User.objects.create_user(f"sample-teacher-{{number}}")
    classroom = classes.create(teacher, "Sample class", "UTC", "en")
    race = races.open_race(classroom, teacher)
    made[race] = []
    for place in range({CLASS_SIZE}):
        user, client = User.objects.create_user(f"sample-{{number}}-{{place}}"), Client()
        classroom.students.create(user=user, name="Sample student")
        client.force_login(user)
        rush = hosting.join(race, player_of(user), False)
        made[race].append([client.session.session_key, str(rush.pk)])
for race in made:
    hosting.start(race, mode="race", difficulty="medium")
print(json.dumps({{race.code: racers for race, racers in made.items()}}))
"""


async def ask(connection: Connection, path: str, body: Any = None) -> Any:
    status, reply = await connection.request(path, body)
    if status != 200:
        sys.exit(f"{path} answered {status}.")
    return json.loads(reply)


async def race(connection: Connection, rush_id: str, waits: list[float]) -> int:
    """Return the moves acknowledged. A move that waits behind a slow one is charged for that."""
    path = f"/api/rushes/{rush_id}/steps"
    await asyncio.sleep(random.uniform(0, ASK_EVERY))
    rush = await ask(connection, path, {"seq": 0, "steps": []})
    began = time.perf_counter() + max(0, -rush["elapsed_ms"] / 1000) + random.random()
    for number in range(SECONDS * MOVES_A_SECOND):
        due = began + number / MOVES_A_SECOND
        move = CLASSIC.solve(rush["position"], rush["goal"]).move(1)
        if random.random() < SLIPS:
            move = random.choice(list(CLASSIC.options(rush["position"])))
        await asyncio.sleep(due - time.perf_counter())
        steps = [{"action": "move", "move": move.move}]
        rush = await ask(connection, path, {"seq": rush["seq"], "steps": steps})
        waits.append(time.perf_counter() - due)
    return int(rush["seq"])


async def project(connection: Connection, code: str, waits: list[float]) -> None:
    while True:
        asked = time.perf_counter()
        status, _reply = await connection.request(f"/api/races/{code}")
        if status != 200:
            sys.exit(f"A projector got {status}.")
        waits.append(time.perf_counter() - asked)
        await asyncio.sleep(ASK_EVERY)


async def hold(port: int, made: dict[str, list[list[str]]]) -> dict[str, Any]:
    moves: list[float] = []
    polls: list[float] = []
    projectors = [asyncio.create_task(project(Connection(port, ""), code, polls)) for code in made]
    racers = [one for entrants in made.values() for one in entrants]
    counts = await asyncio.gather(*(race(Connection(port, key), id_, moves) for key, id_ in racers))
    for projector in projectors:
        projector.cancel()
    return {
        "moves": percentiles(moves),
        "projector": percentiles(polls),
        "acknowledged": sum(counts),
    }


def benchmark() -> dict[str, Any]:
    allow_many_connections()
    with durable_postgres() as cluster, serving(cluster) as site:
        figures = asyncio.run(hold(site.port, json.loads(site.python(MAKE_RACES))))
        stored = int(run_sql(site, "SELECT sum(length(log)) / 2 FROM rush_rush"))
    if stored != figures["acknowledged"]:
        sys.exit("The moves stored are not the moves acknowledged.")
    print(f"{CLASSES * CLASS_SIZE} racers made {stored:,} moves, and all were stored.")
    print(f"A move, in ms: {figures['moves']} (aim: a 95th percentile under {AIM_MS})")
    print(f"A projector's question, in ms: {figures['projector']}")
    return figures


if __name__ == "__main__":
    main(benchmark)

"""One minute of a school at play, with every teacher watching."""

import asyncio
import json
import random
import sys
import time
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from puzzles.engine.position import carry
from puzzles.engine.rules import Solution
from puzzles.engine.rulesets import CLASSIC
from site_load import Connection, Seat

CLASSES, CLASS_SIZE = 10, 35
SECONDS, GRID_EVERY = 60, 1.5
# Students have finished up to four small levels, and are all on a large one.
FINISHED, PLAYING = ["1", "3", "5", "8"], "30"

MAKE_CLASSES = f"""
import json
from puzzles.classrooms import assignments, classes
from puzzles.engine.game import Action, Play
from puzzles.play import attempts, players
levels, paths = list(Level.objects.filter(id__in={[*FINISHED, PLAYING]})), []
for number in range({CLASSES}):
    teacher = User.objects.create_user(f"sample-teacher-{{number}}")
    classroom = classes.create(teacher, "Sample class", "UTC", "en")
    names = (f"sample-student-{{number}}-{{place}}" for place in range({CLASS_SIZE}))
    users = [User.objects.create_user(name) for name in names]
    for user in users:
        classroom.students.create(user=user, name="Sample student")
    assignment = Assignment(classroom=classroom, title="Sample")
    assignments.save(assignment, levels)
    paths.append(assignment.get_absolute_url())
    for place, user in enumerate(users):
        for level in levels[: place % len(levels)]:
            moves = level.puzzle.solve().moves()
            steps = [attempts.NewStep(Play(Action.MOVE, move.move)) for move in moves]
            attempts.record(attempts.start_attempt(players.player_of(user), level), 0, steps)
print(json.dumps(paths))
"""


class Lesson(NamedTuple):
    """A seat for each attempt that was played, and the seconds that each move and grid took."""

    seats: list[Seat]
    moves: list[float]
    grids: list[float]


def wandering(solution: Solution, head_start: int) -> list[str]:
    """Students who all made the same moves would let a grid draw one board for the whole class."""
    route = [move.move for move in solution.moves()][:head_start]
    position = solution.position_after(head_start)
    for _ in range(SECONDS):
        onward = [move.move for move in CLASSIC.options(position) if move.move != route[-1][::-1]]
        route.append(random.choice(onward))
        position = carry(position, route[-1])
    return route


async def get_ready(seats: Sequence[Seat]) -> None:
    """Half of the students will solve the level during the minute, and half will stray."""
    level = json.loads((await seats[0].connection.request(f"/api/levels/{PLAYING}"))[1])
    solution = CLASSIC.solve(level["start"], level["goal"])
    for place, seat in enumerate(seats):
        offset = random.randrange(1, SECONDS)
        if place % 2:
            seat.route = [move.move for move in solution.moves()]
            await seat.move(solution.length - offset)
        else:
            seat.route = wandering(solution, offset)
            await seat.move(offset)


async def play(seat: Seat, began: float, waits: list[float]) -> list[Seat]:
    """A move is charged for any wait: behind a slow move, or for its new attempt to start."""
    offset, played = random.random(), [seat]
    for second in range(SECONDS):
        due = began + offset + second
        await asyncio.sleep(due - time.perf_counter())
        if seat.acknowledged == len(seat.route):
            status, reply = await seat.connection.request("/api/attempts", {"level": PLAYING})
            if status != 201:
                sys.exit(f"A new attempt answered {status}.")
            played.append(seat := Seat(seat.connection, json.loads(reply)["id"], route=seat.route))
        await seat.move()
        waits.append(time.perf_counter() - due)
    return played


async def watch(teacher: Connection, path: str, began: float) -> list[float]:
    await asyncio.sleep(random.uniform(0, GRID_EVERY))
    took = []
    while (asked := time.perf_counter()) < began + SECONDS:
        status, _grid = await teacher.request(path, headers="HX-Request: true\r\n")
        if status != 200:
            sys.exit(f"A grid answered {status}.")
        took.append(time.perf_counter() - asked)
        await asyncio.sleep(GRID_EVERY - took[-1])
    return took


async def lesson(seats: Sequence[Seat], teachers: Sequence[Seat], paths: list[str]) -> Lesson:
    # Opening the page is what makes a tablet's connection, and wakes each worker.
    for seat in (*seats, *teachers):
        await seat.connection.request("/api/me")
    await get_ready(seats)
    began, waits = time.perf_counter(), []
    watchers = (watch(t.connection, path, began) for t, path in zip(teachers, paths, strict=True))
    grids, played = await asyncio.gather(
        asyncio.gather(*watchers), asyncio.gather(*(play(seat, began, waits) for seat in seats))
    )
    return Lesson(list(chain.from_iterable(played)), waits, list(chain.from_iterable(grids)))

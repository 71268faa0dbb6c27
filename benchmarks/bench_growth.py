"""What each page costs with ten times the history, or more, as a ratio within one run."""

import asyncio
import json
import time
from statistics import median
from typing import Any, NamedTuple

from harness import durable_postgres, main, serving
from lesson import PART_OF_A_PAGE, Student
from local_site import LocalSite
from site_load import seat_players
from tablet import Log, Tablet

SAMPLES = 15
PATIENCE_SECONDS = 120
# For `mid_year.fill`: students, the size of a class, assignments, and attempts for each student.
SCHOOLS = {
    "5 assignments": (35, 35, 5, 100),
    "50 assignments": (35, 35, 50, 100),
    "350 students": (350, 350, 50, 100),
    "100 attempts": (1, 1, 5, 100),
    "10,000 attempts": (1, 1, 5, 10_000),
    "1 attempt a level": (35, 35, 5, 30),
    "10 attempts a level": (35, 35, 5, 300),
}
LONG_ATTEMPTS = {"2,000 steps": 2000, "20,000 steps": 19_990}
COMPARISONS = [
    ("level page", "5 assignments", "50 assignments"),
    ("result", "5 assignments", "50 assignments"),
    ("map", "5 assignments", "50 assignments"),
    ("map", "100 attempts", "10,000 attempts"),
    ("class overview", "5 assignments", "50 assignments"),
    ("gradebook", "5 assignments", "50 assignments"),
    ("class overview", "50 assignments", "350 students"),
    ("gradebook", "50 assignments", "350 students"),
    ("grid", "1 attempt a level", "10 attempts a level"),
    ("resuming", "2,000 steps", "20,000 steps"),
    ("review frames", "2,000 steps", "20,000 steps"),
    # These come last, since they add assignments.
    ("different starts, 3 pegs", "50 assignments", "350 students"),
    ("different starts, 4 pegs", "50 assignments", "350 students"),
]


class Page(NamedTuple):
    tablet: Tablet
    path: str
    headers: str = ""
    form: str = ""

    async def milliseconds(self) -> float:
        began = time.perf_counter()
        method, expected = ("POST", 302) if self.form else ("GET", 200)
        reply = await self.tablet.request(method, self.path, self.form.encode(), self.headers)
        if reply.status != expected:
            raise RuntimeError(f"{self.path} answered {reply.status}.")
        return 1000 * (time.perf_counter() - began)


def different_starts(teacher: Tablet, overview: str, level: str) -> Page:
    headers = (
        "Content-Type: application/x-www-form-urlencoded\r\n"
        f"X-CSRFToken: {teacher.cookies['csrftoken']}\r\n"
    )
    form = f"levels={level}&own_starts=on&goal=solve&extra_moves=4&for_everyone=True"
    return Page(teacher, f"{overview}assignments/new/", headers, form)


async def school_pages(site: LocalSite, number: int, sizes: tuple[int, ...]) -> dict[str, Page]:
    code = f"import json, mid_year; print(json.dumps(mid_year.fill(*{sizes}, 'sample{number}')))"
    [classroom] = json.loads(site.python(code))
    student, teacher = (Tablet(site.port, Log(), PATIENCE_SECONDS) for _ in range(2))
    await student.sign_in(classroom["students"][0], classroom["password"])
    await teacher.sign_in(classroom["teacher"], classroom["password"])
    await Student(student, pace=0).play("2")
    [attempt] = student.log.acknowledged
    overview = classroom["grid"].partition("assignments/")[0]
    return {
        "level page": Page(student, "/levels/4/"),
        "result": Page(student, f"/attempts/{attempt}/result/", PART_OF_A_PAGE),
        "map": Page(student, "/"),
        "class overview": Page(teacher, overview),
        "gradebook": Page(teacher, f"{overview}gradebook/"),
        "grid": Page(teacher, classroom["grid"], PART_OF_A_PAGE),
        "different starts, 3 pegs": different_starts(teacher, overview, "30"),
        "different starts, 4 pegs": different_starts(teacher, overview, "four-pegs-10"),
    }


async def long_attempt_pages(site: LocalSite, steps: int) -> dict[str, Page]:
    [seat] = seat_players(site, 1)
    await seat.skip_to(steps)
    tablet = Tablet(site.port, Log(), PATIENCE_SECONDS)
    tablet.cookies["sessionid"] = seat.connection.session
    return {
        "resuming": Page(tablet, "/levels/16/"),
        "review frames": Page(
            tablet, f"/attempts/{seat.attempt}/review/?frames&step={steps - 100}"
        ),
    }


async def compare(site: LocalSite) -> dict[str, dict[str, float]]:
    print("Filling the site with sample classes ...", flush=True)
    pages = {}
    for number, (name, sizes) in enumerate(SCHOOLS.items()):
        pages[name] = await school_pages(site, number, sizes)
    for name, steps in LONG_ATTEMPTS.items():
        pages[name] = await long_attempt_pages(site, steps)
    figures = {}
    for page, small, large in COMPARISONS:
        pair = pages[small][page], pages[large][page]
        samples = [[await one.milliseconds() for one in pair] for _ in range(SAMPLES)]
        low, high = map(median, zip(*samples, strict=True))
        name = f"{page}, from {small} to {large}"
        figures[name] = {"small_ms": round(low), "large_ms": round(high), "ratio": high / low}
        print(f"{name:58}{low:6.0f} ms{high:6.0f} ms   x{high / low:.2f}", flush=True)
    return figures


def benchmark() -> dict[str, Any]:
    with durable_postgres() as cluster, serving(cluster) as site:
        return asyncio.run(compare(site))


if __name__ == "__main__":
    main(benchmark)

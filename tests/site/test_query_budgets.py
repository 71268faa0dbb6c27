"""The pages of a lesson make a fixed number of queries, however much has gone before."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from puzzles.guards import shared_reads
from tests.visitors import optimal_moves

pytestmark = pytest.mark.postgres

# A move's own two statements do not pass through Django's cursors, and are not counted.
BUDGETS = {
    "map": 17,
    "level page": 12,
    "start": 7,
    "solve": 10,
    "result": 11,
    "review": 8,
    "grid": 9,
    "class overview": 11,
    "gradebook": 14,
}


def queries_for_a_level(school, student, grid, level):
    counts = {}

    def count(name, request, *arguments, **options):
        with CaptureQueriesContext(connection) as made:
            reply = request(*arguments, **options)
        assert getattr(reply, "status_code", 200) == 200
        # A test's own transaction turns each BEGIN and COMMIT into one of these.
        counts[name] = sum("SAVEPOINT" not in query["sql"] for query in made)
        return reply

    first, *others = optimal_moves(student.level(level)["start"])
    part = {"HX-Request": "true"}
    count("map", student.get, "/")
    count("level page", student.get, f"/levels/{level}/")
    attempt = count("start", student.start, level)
    student.send(attempt, first)
    count("solve", student.send, attempt, *others)
    count("result", student.get, f"/attempts/{attempt['id']}/result/", headers=part)
    count("review", student.get, f"/attempts/{attempt['id']}/review/")
    count("grid", school.teacher.get, grid, headers=part)
    count("class overview", school.teacher.get, school.url)
    count("gradebook", school.teacher.get, f"{school.url}gradebook/")
    return counts


@pytest.mark.parametrize(("students", "assignments"), [(1, 1), (8, 12)])
def test_each_page_keeps_to_its_budget(school, students, assignments, monkeypatch):
    cards = school.add("".join(f"{number + 1} Sample Pupil\n" for number in range(students)))
    pupils = [card.signed_in() for card in cards]
    for number in range(assignments):
        school.assign("1", "2", title=f"Sample {number}")
    grid = school.assign("3", "4", "5")
    for pupil in pupils:
        for _ in range(students // 4 + 1):
            pupil.solve(1)
        pupil.play(2, optimal_moves(pupil.level(2)["start"])[0])
    # The first visit fills what a process keeps for everyone, as it would outside a transaction.
    monkeypatch.setattr(shared_reads, "is_sharing", lambda: True)
    monkeypatch.setattr(shared_reads, "_this_second", lambda: -students)
    queries_for_a_level(school, pupils[0], grid, 3)

    counts = queries_for_a_level(school, pupils[0], grid, 4)

    assert {name: count for name, count in counts.items() if count > BUDGETS[name]} == {}

"""The quick searches, against a plain one that shares no code with them."""

import random

import pytest

from puzzles.engine.rulesets import rules_named
from puzzles.engine.search import distances_to
from puzzles.engine.tables import index_of, position_at
from tests.engine.search import all_positions, distances_from, neighbours


@pytest.mark.parametrize(("name", "disks"), [("four-pegs", 6), ("cyclic", 7), ("adjacent", 6)])
@pytest.mark.parametrize("seed", range(3))
def test_a_table_holds_the_fewest_moves_from_every_position(name, disks, seed):
    rules = rules_named(name)
    positions = all_positions(disks, rules.pegs)
    goal = random.Random(seed).choice(positions)

    table = dict(zip(positions, distances_to(rules, goal), strict=True))

    # Only true distances are zero at the goal, and elsewhere one more than the best neighbour's.
    assert table.pop(goal) == 0
    for position, distance in table.items():
        nearest = min(table.get(after, 0) for after in neighbours(position, name).values())
        assert distance == nearest + 1


@pytest.mark.parametrize("name", ["four-pegs", "cyclic"])
def test_the_largest_table_has_room_for_the_longest_solution(name):
    rules = rules_named(name)
    start = "A" * rules.max_scattered_disks
    distances = distances_from(start, name)
    furthest = max((one for one in distances if len(set(one)) > 1), key=distances.get)

    assert rules.distance(start, furthest) == distances[furthest]


def test_positions_are_numbered_in_alphabetical_order():
    rules = rules_named("four-pegs")

    for index, position in enumerate(all_positions(3, "ABCD")):
        assert (index_of(rules, position), position_at(rules, 3, index)) == (index, position)

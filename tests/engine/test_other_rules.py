import random
from itertools import islice, permutations

import pytest

from puzzles.engine import search
from puzzles.engine.errors import Flaw, IllegalStepError, MalformedError
from puzzles.engine.rulesets import rules_named

from .search import all_positions, distances_from, walk
from .test_classic import PUBLISHED

NAMES = ["four-pegs", "cyclic", "adjacent"]


@pytest.mark.parametrize("known", PUBLISHED["towers"], ids=lambda known: known["source"])
def test_published_tower_counts(known):
    for disks, count in enumerate(known["optimal_from_1_disk"], start=1):
        solution = rules_named(known["rules"]).solve("A" * disks, known["goal_peg"] * disks)
        path = walk(solution, known["rules"])

        assert (solution.length, len(path) - 1, path[-1]) == (count, count, solution.goal)


@pytest.mark.parametrize("name", NAMES)
def test_every_pair_of_three_disk_positions_agrees_with_a_search(name):
    rules = rules_named(name)
    for start in all_positions(3, rules.pegs):
        for goal, distance in distances_from(start, name).items():
            solution = rules.solve(start, goal)
            path, moves = walk(solution, name), list(solution.moves())

            assert (solution.length, len(moves), path[-1]) == (distance, distance, goal)
            assert [solution.position_after(step) for step in range(len(path))] == path
            assert list(solution.moves(distance // 2)) == moves[distance // 2 :]


@pytest.mark.parametrize(("name", "disks"), [("four-pegs", 8), ("cyclic", 10), ("adjacent", 10)])
def test_the_largest_searched_size_agrees_with_an_independent_search(name, disks):
    rules, rng = rules_named(name), random.Random(disks)
    start, *goals = ("".join(rng.choices(rules.pegs, k=disks)) for _ in range(3))
    distances = distances_from(start, name)

    for goal in [*goals, rules.pegs[-1] * disks]:
        assert rules.distance(start, goal) == distances[goal]


@pytest.mark.parametrize("name", NAMES)
def test_a_tower_of_64_is_solved_lazily_between_any_two_pegs(name):
    rules = rules_named(name)
    for source, target in permutations(rules.pegs, 2):
        solution = rules.solve(source * 64, target * 64)
        step = solution.length * 2 // 3

        position = solution.position_after(step)
        for move in islice(solution.moves(step), 200):
            position = rules.play(position, move.move)

        assert position == solution.position_after(step + 200)
        assert solution.position_after(solution.length) == target * 64


def test_frame_stewart_for_64_disks():
    assert rules_named("four-pegs").distance("A" * 64, "D" * 64) == 18433


@pytest.mark.parametrize(
    ("name", "start", "flaw"),
    [
        ("four-pegs", "AB" * 4 + "A", Flaw.TOO_LARGE_TO_SEARCH),
        ("cyclic", "AB" * 5 + "A", Flaw.TOO_LARGE_TO_SEARCH),
        ("cyclic", "A" * 65, Flaw.TOO_MANY_DISKS),
    ],
)
def test_beyond_the_limits_it_says_so(name, start, flaw):
    with pytest.raises(MalformedError) as error:
        rules_named(name).solve(start, "C" * len(start))

    assert error.value.flaw is flaw


def test_one_search_serves_every_position_with_that_goal():
    rules = rules_named("cyclic")
    rules.distance("AAAB", "ABCA")
    searches = search.distances_to.cache_info().misses

    for start in all_positions(4):
        rules.distance(start, "ABCA")

    assert search.distances_to.cache_info().misses == searches


@pytest.mark.parametrize(("name", "move"), [("cyclic", "AC"), ("adjacent", "AC"), ("cyclic", "AD")])
def test_a_forbidden_direction_is_not_allowed(name, move):
    with pytest.raises(IllegalStepError, match="not_allowed"):
        rules_named(name).play("AAA", move)

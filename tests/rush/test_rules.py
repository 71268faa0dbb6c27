from random import Random

import pytest

from puzzles.engine.rulesets import CLASSIC
from puzzles.rush import rules
from puzzles.rush.models import Rush
from puzzles.rush.puzzles import CURVES, puzzle_at


def lengths(puzzles):
    return [puzzle.solve().length for puzzle in puzzles]


@pytest.mark.parametrize("curve", CURVES)
def test_every_run_has_the_curves_lengths_and_puzzles_of_its_own(curve):
    one, other = ([puzzle_at(curve, seed, n) for n in range(40)] for seed in ("one", "other"))

    assert lengths(one) == lengths(other) == CURVES[curve].lengths(40)
    assert sum(a != b for a, b in zip(one, other, strict=True)) > 25
    assert len(set(one)) == 40


def test_a_rush_starts_short_grows_and_does_not_repeat_within_the_most_moves():
    puzzles = [puzzle_at("rush", "sample", n) for n in range(135)]

    assert lengths(puzzles[:3]) == [2, 3, 3]
    assert lengths(puzzles[:67]) == sorted(lengths(puzzles[:67]))
    assert (len(set(puzzles)), sum(lengths(puzzles)) > 5000) == (135, True)


def test_stored_runs_keep_their_puzzles():
    """A log is replayed against its seed, so no later version may draw differently."""
    drawn = [puzzle_at(curve, "sample", index) for curve in CURVES for index in (0, 20)]

    assert [f"{puzzle.start} {puzzle.goal[0]}" for puzzle in drawn] == [
        "CBA C",
        "BCCCB A",
        "CBA C",
        "CAC B",
        "CAC C",
        "AACC C",
        "BBA C",
        "CCCBB B",
    ]


def test_neighbours_in_a_race_have_the_same_lengths_with_other_pegs():
    for index in range(20):
        seats = [puzzle_at("medium", "sample", index, seat) for seat in range(6)]

        assert (len(set(seats)), len(set(lengths(seats)))) == (6, 1)


def simulate(seconds_a_move, accuracy, seconds_to_think):
    """Return a sample player's score, and how many seconds their run lasts."""
    rush, lot, ms = Rush(seed="sample", length_ms=rules.LENGTH_MS), Random(1), 0
    rush.position = rush.puzzle.start
    while (ms := ms + 1000 * seconds_a_move) < rush.ends_ms:
        best, score = CLASSIC.solve(rush.position, rush.puzzle.goal).move(1), rush.score
        move = best if lot.random() < accuracy else lot.choice(list(CLASSIC.options(rush.position)))
        rules.play(rush, move.move)
        ms += 1000 * seconds_to_think * (rush.score - score)
    return rush.score, rush.ends_ms / 1000


def test_a_child_scores_planning_beats_tapping_and_an_experts_run_ends():
    child, _ = simulate(3, 0.6, 4)
    tapper, _ = simulate(0.2, 0, 0)
    planner, _ = simulate(1.5, 1, 4)
    expert, expert_seconds = simulate(0.25, 1, 1)

    assert 3 <= child < planner < expert
    assert tapper <= child
    assert expert_seconds == 300

"""Notices an output that holds several runs of the program, one after another."""

from itertools import pairwise

from ...position import tower
from ..listing import is_whole
from .moves import COMPARED_MOVES, Moves

MOST_RUNS = 30
# The moves that shift the two smallest disks.
OPENING = 3


def second_run(moves: Moves, *, explained: bool) -> int | None:
    """Return the index of the second run's first move. Ask only of a list that fails as one run."""
    if moves.listing.stop or not moves.question.is_textbook:
        return None
    edges = [0, *(edge for edge in moves.listing.breaks[:MOST_RUNS] if edge < moves.count)]
    lengths = [end - start for start, end in pairwise([*edges, moves.count])]
    # Other text parts the runs, and each has the length of a solution, right or wrong.
    parted = len(lengths) > 1 and max(lengths) > 1 and all(map(is_whole, lengths))
    if parted and not is_whole(moves.count):
        # A lone last move is a run of its own only after a solution.
        may_be_a_run = lengths[-1] > 1 or _longest_solution(moves, 0) == lengths[0]
        if not explained or (may_be_a_run and _start_alike(moves, edges)):
            return lengths[0]
    if len(lengths) == 2 and _is_begun_again(moves, lengths[0]):
        return lengths[0]
    if explained or moves.count > COMPARED_MOVES:
        return None
    lengths = _solutions_in_a_row(moves)
    # Any move off the first peg solves one disk, so single moves alone show no second run.
    if set(lengths[1:]) <= {1}:
        return None
    # The same solution twice, with nothing between, may be one run that does not stop.
    if sum(lengths) == moves.count and len(set(lengths)) > 1:
        return lengths[0]
    if sum(lengths) == moves.count and lengths[0] in edges:
        return lengths[0]
    return None


def _is_begun_again(moves: Moves, index: int) -> bool:
    """Say whether a whole solution is followed by its own opening, however that goes on."""
    if index < OPENING or moves.count < index + OPENING or moves.count > COMPARED_MOVES:
        return False
    is_alike = moves.printed[:OPENING] == moves.printed[index : index + OPENING]
    return is_alike and _longest_solution(moves, 0) == index


def _start_alike(moves: Moves, edges: list[int]) -> bool:
    """A trace of the calls parts one run too, but its pieces start on different pegs."""
    return len({moves.listing.written(edge).source for edge in edges}) == 1


def _solutions_in_a_row(moves: Moves) -> list[int]:
    """Return the lengths of the optimal solutions that the list starts with."""
    lengths: list[int] = []
    while sum(lengths) < moves.count and len(lengths) < MOST_RUNS:
        length = _longest_solution(moves, sum(lengths))
        if not length:
            break
        lengths.append(length)
    return lengths


def _longest_solution(moves: Moves, index: int) -> int:
    rules, source, rest = moves.question.rules, moves.seating.start, moves.printed[index:]
    for disks in range(len(rest).bit_length(), 0, -1):
        for target in rules.pegs.replace(source, ""):
            start, goal = tower(disks, source), tower(disks, target)
            length = moves.question.distance(start, goal)
            fits = length is not None and length <= len(rest)
            if fits and all(map(moves.shows, rest, rules.solve(start, goal).moves())):
                return length or 0
    return 0

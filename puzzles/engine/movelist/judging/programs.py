"""The textbook program with each of the usual bugs, to run and compare with a student's output."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import permutations, product

from ...rules import DiskMove
from ..report import LikelyBug
from .numbering import NO_SUCH_DISK

# A missing call prints one move for each disk, so a short list can be of a tall tower.
TALLEST = 30


@dataclass(frozen=True)
class Program:
    """Pegs are "s", "t" and "v": a call's source, target and spare. The defaults are right."""

    bug: LikelyBug
    first: str = "svt"  # The first recursive call's source, target and spare.
    second: str = "vts"
    body: str = "1m2"  # The order of the first call, the move and the second call.
    drops: tuple[int, int] = (1, 1)  # How many disks fewer each call gets.
    pegs: str = "st"  # What the move prints,
    offset: int = 0  # and what it adds to the disk's number.
    base: int = 1  # The base case is for this many disks,
    or_fewer: bool = False  # or else for fewer too. If not, fewer print nothing.
    base_disk: int | None = 1  # With None, it prints its n.
    base_pegs: tuple[str, ...] = ("st",)  # The moves that the base case prints.

    def base_moves(self, disks: int) -> tuple[str, ...]:
        return self.base_pegs if disks == self.base or self.or_fewer else ()

    def run(self, disks: int, source: str, target: str, spare: str) -> Iterator[DiskMove]:
        pegs = {"s": source, "t": target, "v": spare}
        if disks <= self.base:
            disk = self.base_disk or (disks if disks > 0 else NO_SUCH_DISK)
            for move in self.base_moves(disks):
                yield DiskMove(disk, pegs[move[0]], pegs[move[1]])
            return
        for statement in self.body:
            if statement == "1":
                yield from self.run(disks - self.drops[0], *(pegs[name] for name in self.first))
            elif statement == "2":
                yield from self.run(disks - self.drops[1], *(pegs[name] for name in self.second))
            else:
                yield DiskMove(disks + self.offset, pegs[self.pegs[0]], pegs[self.pegs[1]])


@cache
def _length(program: Program, disks: int) -> int:
    if disks <= program.base:
        return len(program.base_moves(disks))
    length = program.body.count("m")
    for call, drop in zip("12", program.drops, strict=True):
        length += program.body.count(call) * _length(program, disks - drop)
    return length


def _usual_programs() -> Iterator[Program]:
    """Yield the commonest first, since the first that fits gives the number of disks."""
    yield Program(LikelyBug.PEGS_NEVER_SWAPPED, first="stv", second="stv")
    yield Program(LikelyBug.DIRECTION_REVERSED, pegs="ts", base_pegs=("ts",))
    orders = ["".join(order) for order in permutations("stv")]
    for first, second in product(orders, repeat=2):
        if (first, second) not in (("svt", "vts"), ("stv", "stv")):
            yield Program(LikelyBug.ARGUMENTS_MIXED_UP, first=first, second=second)
    for body in ("m12", "12m"):
        yield Program(LikelyBug.PRINTED_OUT_OF_ORDER, body=body)
    yield Program(LikelyBug.FIRST_CALL_MISSING, body="m2")
    yield Program(LikelyBug.SECOND_CALL_MISSING, body="1m")
    yield Program(LikelyBug.LARGEST_NEVER_MOVED, body="12")
    yield Program(LikelyBug.MISSING_BASE_CASE, base_pegs=())
    yield Program(LikelyBug.MOVE_REPEATED, base_pegs=("st", "st"))
    yield Program(LikelyBug.WRONG_DISK_NUMBERS, offset=-1)
    yield Program(LikelyBug.WRONG_BASE_CASE, base=2)
    yield Program(LikelyBug.WRONG_BASE_CASE, base=2, base_pegs=())
    yield Program(LikelyBug.WRONG_BASE_CASE, base=0)
    yield Program(LikelyBug.WRONG_BASE_CASE, base=0, base_disk=None)
    for drops in ((2, 1), (1, 2), (2, 2)):
        yield Program(LikelyBug.SKIPS_A_DISK, drops=drops)
        yield Program(LikelyBug.SKIPS_A_DISK, drops=drops, or_fewer=True)
        yield Program(LikelyBug.SKIPS_A_DISK, drops=drops, or_fewer=True, base_disk=None)
    for pegs in ("ts", "sv", "vt", "vs", "tv"):
        yield Program(LikelyBug.WRONG_PEGS_PRINTED, pegs=pegs)
        yield Program(LikelyBug.WRONG_PEGS_PRINTED, base_pegs=(pegs,))
        if pegs != "ts":
            yield Program(LikelyBug.WRONG_PEGS_PRINTED, pegs=pegs, base_pegs=(pegs,))


@cache
def _by_length() -> dict[int, list[tuple[Program, int]]]:
    table: dict[int, list[tuple[Program, int]]] = {}
    for program, disks in product(_usual_programs(), range(2, TALLEST + 1)):
        # For three disks, this error in two lines prints what one in the base case does.
        if program.drops == (2, 2) and disks == 3:
            continue
        table.setdefault(_length(program, disks), []).append((program, disks))
    return table


def programs_that_print(moves: int) -> list[tuple[Program, int]]:
    """Return each wrong program that prints this many moves, with the disks that it does so for."""
    return _by_length().get(moves, [])

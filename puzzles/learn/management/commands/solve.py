from collections.abc import Iterable
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from puzzles.engine.errors import MalformedError
from puzzles.engine.notations import NOTATIONS, notation_named, piles_block
from puzzles.engine.numbers import whole_number
from puzzles.engine.puzzle import read_puzzle
from puzzles.engine.rulesets import RULESETS
from puzzles.learn.management.output import write_utf8
from puzzles.levels.wording import flaw_message


class Command(BaseCommand):
    help = "Print an optimal solution."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("disks", nargs="?", help="a full tower of this many disks, on peg A")
        parser.add_argument("--start", default="", help="a position, largest disk first: BAC")
        end = parser.add_mutually_exclusive_group()
        end.add_argument("--to", default="", metavar="PEG", help="default: the last peg")
        end.add_argument("--goal", default="", help="a position, or the peg for a tower")
        parser.add_argument("--rules", default="classic", help=", ".join(RULESETS))
        parser.add_argument("--notation", default="arrows", help=", ".join(NOTATIONS))
        only = parser.add_mutually_exclusive_group()
        only.add_argument("--count", action="store_true", help="print the number of moves alone")
        only.add_argument("--step", metavar="K", help="print the position after K moves")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["disks"] is None and not (options["start"] or options["goal"]):
            raise CommandError("Give a number of disks, or --start POSITION.")
        try:
            pieces = _pieces(options)
        except MalformedError as error:
            raise CommandError(flaw_message(error)) from error
        write_utf8(self.stdout, pieces)


def _pieces(options: dict[str, Any]) -> Iterable[bytes]:
    disks = None if options["disks"] is None else whole_number(str(options["disks"]))
    asked = {name: options[name] for name in ("rules", "start", "goal", "to")}
    puzzle, notation = read_puzzle(disks=disks, **asked), notation_named(options["notation"])
    solution, pegs = puzzle.solve(), puzzle.rules.pegs
    if options["count"]:
        return [f"{solution.length}\n".encode()]
    if options["step"] is not None:
        step = whole_number(str(options["step"]))
        return [piles_block(solution.position_after(step), pegs, step).encode()]
    return notation.whole(solution, pegs)

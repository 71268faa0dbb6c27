import json
import sys
from argparse import SUPPRESS
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from puzzles.engine import movelist
from puzzles.engine.errors import MalformedError
from puzzles.engine.rulesets import RULESETS
from puzzles.guards.refusals import RefusedError
from puzzles.learn.checker import checking
from puzzles.learn.checker.forms import peg_names
from puzzles.learn.management.output import write_utf8
from puzzles.learn.management.reading import read_bytes
from puzzles.levels.wording import describe_position, flaw_message

ANSWERS = {
    movelist.Doubt.ORDER: "--order",
    movelist.Doubt.PEGS: "--pegs",
    movelist.Doubt.DISK_FIELD: "--disk-field, or --numbering none",
    movelist.Doubt.DISKS: "--disks",
}


class Command(BaseCommand):
    help = "Check the moves that a program printed. Exits with 0 when they solve the puzzle."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument("--disks", type=int)
        # Version 0.1.0 took these abbreviations, which --disk-field makes ambiguous.
        parser.add_argument("--d", "--di", "--dis", "--disk", dest="disks", type=int, help=SUPPRESS)
        parser.add_argument("--start", default="", help="a position, largest disk first: BAC")
        parser.add_argument("--goal", default="", help="a position, or the peg for a tower")
        parser.add_argument("--rules", default="classic", help=", ".join(RULESETS))
        parser.add_argument("--pegs", help="the text's names for the pegs, from the left: a,b,c")
        parser.add_argument("--order", choices=list(map(str, movelist.Order)))
        parser.add_argument("--numbering", choices=list(map(str, movelist.Numbering)))
        parser.add_argument("--disk-field", type=int, help="which number of a move is the disk")
        parser.add_argument("--encoding", help="any codec, such as cp1251; by default, detected")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        given = {name: options[name] for name in ("rules", "disks", "start", "goal")}
        try:
            text = _decode(_read(file), options["encoding"])
            checked = checking.check(text, **given, overrides=_overrides(options))
        except MalformedError as error:
            raise CommandError(flaw_message(error)) from error
        except ValidationError as error:
            raise CommandError(error.messages[0]) from error
        except RefusedError as error:
            raise CommandError(error.message) from error
        lines = [json.dumps(checked.as_json())] if options["json"] else _lines(checked)
        write_utf8(self.stdout, (f"{line}\n".encode() for line in lines if line))
        if not checked.passed:
            sys.exit(1)


def _read(file: str) -> bytes:
    data = read_bytes(file, checking.MAX_BYTES)
    checking.check_size(len(data))
    return data


def _decode(data: bytes, encoding: str | None) -> str:
    try:
        return movelist.decode(data, encoding)
    except (LookupError, UnicodeError) as error:
        raise CommandError(f"Unknown text encoding: {encoding}") from error


def _overrides(options: dict[str, Any]) -> movelist.Overrides:
    order, numbering = options["order"], options["numbering"]
    return movelist.Overrides(
        labels=peg_names(options["pegs"] or ""),
        order=movelist.Order(order) if order else None,
        disk_field=options["disk_field"],
        numbering=movelist.Numbering(numbering) if numbering else None,
    )


def _lines(checked: checking.Checked) -> list[str]:
    report, pegs = checked.report, checked.rules.pegs
    board = describe_position(report.position, pegs) if report.position else ""
    doubt = report.reading.doubt
    return [
        f"{report.verdict}: {checked.finding}",
        report.line_text and f"    {report.line_text}",
        "" if checked.passed else board,
        checked.other_height,
        checked.likely_bug,
        f"{checked.question} ({ANSWERS[doubt]})" if doubt else "",
        " ".join(checked.reading),
    ]

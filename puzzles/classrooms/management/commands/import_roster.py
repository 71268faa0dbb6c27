import json
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from puzzles.classrooms import roster
from puzzles.classrooms.membership.roster_wording import column_name, problem_message, warnings
from puzzles.learn.management.output import write_utf8
from puzzles.learn.management.reading import read_bytes

USE_NAMES = ", ".join(roster.USES)


class Command(BaseCommand):
    help = "Print, as JSON, whom a roster would add. A teacher imports it from the class's page."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="- is standard input")
        parser.add_argument("--dry-run", action="store_true", required=True)
        parser.add_argument("--language", choices=list(dict(settings.LANGUAGES)), default="en")
        parser.add_argument("--encoding", help="Any codec that Python knows, such as mac-roman.")
        parser.add_argument("--sheet", help="The workbook's sheet to read.")
        parser.add_argument(
            "--column",
            action="append",
            default=[],
            metavar="NUMBER=USE",
            help=f"Say what a column holds, counting from 1. Repeat for more. Uses: {USE_NAMES}.",
        )

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        uses = dict(map(_read_choice, options["column"]))
        data = read_bytes(file, roster.MAX_BYTES)
        try:
            found = roster.read_roster(
                data,
                language=options["language"],
                encoding=options["encoding"],
                sheet=options["sheet"],
                uses=uses,
            )
        except roster.RosterError as error:
            raise CommandError(_explain(error)) from error
        report = json.dumps(_report(found), ensure_ascii=False, indent=1)
        write_utf8(self.stdout, [f"{report}\n".encode()])


def _read_choice(text: str) -> tuple[int, roster.Field]:
    number, _, use = text.partition("=")
    if not (number.isdecimal() and len(number) < 6 and use in roster.USES):
        raise CommandError(f"--column takes NUMBER=USE, not “{text}”. Uses: {USE_NAMES}.")
    return int(number) - 1, roster.Field(use)


def _explain(error: roster.RosterError) -> str:
    message = problem_message(error)
    if found := error.found:
        columns = ", ".join(column_name(found, index) for index in range(len(found.headings)))
        message += f" For --column NUMBER=USE, the columns are {columns}"
    if error.problem is roster.Problem.NO_SUCH_SHEET:
        message += f" It has: {', '.join(error.details['sheets'])}"
    return message


def _report(found: roster.Roster) -> dict[str, object]:
    return {
        "students": [
            {"name": one.name, "number": one.number, "external_id": one.external_id}
            for one in found.students
        ],
        "skipped": [{"row": one.row, "reason": one.reason} for one in found.skipped],
        "columns": [
            {"column": index + 1, "heading": found.headings[index], "use": use}
            for index, use in enumerate(found.uses)
        ],
        "warnings": warnings(found),
    }

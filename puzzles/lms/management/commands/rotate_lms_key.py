from typing import Any

from django.core.management import BaseCommand, CommandParser

from puzzles.lms import keys


class Command(BaseCommand):
    help = "Sign what is sent to LMSs with a new key. They fetch it by themselves."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--revoke", action="store_true", help="withdraw the old keys at once")

    def handle(self, *args: Any, revoke: bool, **options: Any) -> None:
        keys.rotate(revoke)
        days = 0 if revoke else keys.PUBLISHED_AFTER_RETIRING.days
        self.stdout.write(f"There is a new key. The old one stays published for {days} days.")

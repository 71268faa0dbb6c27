import json
import os
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError, CommandParser

from puzzles.guards.addresses import is_secure
from puzzles.lms import keys, registering
from puzzles.lms.models import Registration

IDS = ["issuer", "client_id", "deployment_id"]
ADDRESSES = ["auth_url", "token_url", "keyset_url"]
HOSTED_CANVAS = "https://canvas.instructure.com"


class Command(BaseCommand):
    help = "Register an LMS for LTI 1.3, or update one, and print the addresses to give it."

    def add_arguments(self, parser: CommandParser) -> None:
        for name in IDS + ADDRESSES:
            parser.add_argument(_flag(name))
        parser.add_argument("--site-url", help="where people open the LMS, if not at its issuer")
        parser.add_argument(
            "--dynamic",
            action="store_true",
            help="with --site-url alone: print an address with which the LMS registers itself",
        )

    def handle(self, *args: Any, dynamic: bool, **options: Any) -> None:
        site = settings.SITE_URL.geturl().rstrip("/") if settings.SITE_URL else _local_site()
        printed = registering.our_addresses(site)
        if not dynamic:
            self._register(options)
        elif is_secure(options["site_url"] or ""):
            printed["registration_url"] = registering.invite(site, options["site_url"])
        else:
            raise CommandError("--dynamic needs --site-url, such as https://lms.example.org.")
        keys.current()
        if not settings.SITE_URL:
            self.stderr.write(f"HANOI_SITE_URL is not set, so these begin with {site}.")
        self.stdout.write(json.dumps(printed))

    def _register(self, options: dict[str, Any]) -> None:
        if missing := [_flag(name) for name in IDS + ADDRESSES if not options[name]]:
            raise CommandError(f"These are needed too: {', '.join(missing)}.")
        ids = {name: options[name].strip() for name in IDS}
        registration = Registration.objects.filter(**ids).first() or Registration(**ids)
        for name in [*ADDRESSES, "site_url"]:
            if options[name] is not None:
                setattr(registration, name, options[name].strip())
        try:
            registration.full_clean()
        except ValidationError as error:
            name, problems = next(iter(error.message_dict.items()))
            raise CommandError(f"{_flag(name)}: {problems[0]}") from None
        registration.save()
        if registration.issuer == HOSTED_CANVAS and not registration.site_url:
            self.stderr.write(
                "Add --site-url with your Canvas's address, or its frames stay empty."
            )


def _local_site() -> str:
    """Where `serve` listens unless it is told otherwise."""
    return f"http://127.0.0.1:{os.environ.get('PORT', '').strip() or 8000}"


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")

import errno
import socket
import threading
import time
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, CommandError, CommandParser

from hanoi_site import environment
from hanoi_site.serving import database, server, static_files

EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
SHORTEST_KEY = 32


class Command(BaseCommand):
    help = "Prepare the data folder, migrate the database and serve the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for other devices too")
        parser.add_argument("--port", type=int, help="default: PORT, or 8000")
        parser.add_argument("--workers", type=int, default=2, help="processes (default 2)")

    def handle(self, *args: Any, host: str, port: int | None, workers: int, **options: Any) -> None:
        if port is None:
            port = _port_from_environment()
        if workers < 1:
            raise CommandError("--workers must be 1 or more.")
        address = _free_address(host, port)
        applied = database.migrate()
        if (encoding := database.encoding()) != "UTF8":
            self.stderr.write(
                f"The database's encoding is {encoding}, so it will refuse some names. Back up, "
                f"and restore into one made by: {database.MAKE_IN_UTF8}"
            )
        database.disconnect()
        with database.data_folder_lock():
            static_files.collect_if_changed()
        migrated = f" (applied {applied} migrations)" if applied else ""
        self.stdout.write(f"Database: {database.describe()}{migrated}")
        if settings.SECURE_SSL_REDIRECT and not settings.HANOI_TRUSTED_PROXIES:
            self.stderr.write(
                "HANOI_SITE_URL is https, so set HANOI_TRUSTED_PROXIES to the address of the proxy "
                "that provides it. Until then every page redirects to https, endlessly."
            )
        if len(settings.SECRET_KEY) < SHORTEST_KEY:
            self.stderr.write("HANOI_SECRET_KEY is easy to guess. Make one: openssl rand -hex 32")
        self.stdout.flush()
        threading.Thread(target=self._announce, args=(address, port), daemon=True).start()
        server.serve(address, port, workers)

    def _announce(self, address: str, port: int) -> None:
        """Print the address once a worker listens, so that opening it straight away works."""
        local = EVERY_INTERFACE.get(address, address)
        while not _is_listening(local, port):
            time.sleep(0.1)
        host = f"[{local}]" if ":" in local else local
        others = f" and on port {port} of this machine's other addresses" * (local != address)
        self.stdout.write(f"Serving at http://{host}:{port}/{others} (Ctrl+C stops it)")
        self.stdout.flush()


def _port_from_environment() -> int:
    try:
        return environment.whole_number("PORT", 8000, lowest=1, highest=65_535)
    except ImproperlyConfigured as error:
        raise CommandError(error) from None


def _free_address(host: str, port: int) -> str:
    """Return the host's IP address. granian would share a busy port silently, so try it here."""
    if not 0 < port < 65536:
        raise CommandError(f"--port must be from 1 to 65535, not {port}.")
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, _, _, _, address = min(found, key=lambda entry: entry[0])
        socket.create_server(address[:2], family=family).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another with --port."
        else:
            message = f"Cannot listen on {host}:{port}: {error.strerror}"
        raise CommandError(message) from error
    return str(address[0])


def _is_listening(address: str, port: int) -> bool:
    # A bare connect: a name look-up takes locks that a worker forked meanwhile would inherit.
    with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as probe:
        return probe.connect_ex((address, port)) == 0

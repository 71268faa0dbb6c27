"""Reads the environment for the settings. A bad value stops the site with one clear line."""

import os
import secrets
import tempfile
from collections.abc import Callable
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, urlsplit
from zoneinfo import ZoneInfo

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from environ import Env
from platformdirs import user_data_path
from pydantic import TypeAdapter, conint

MAIL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}
# Otherwise a thread waits a quarter of an hour or more for a machine that has lost its power.
NOTICE_A_LOST_DATABASE = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
}
# psycopg's default. Django's cursors never prepare, so it serves only the SQL of a move.
PREPARE_THRESHOLD = 5
SQLITE_PRAGMAS = [
    "PRAGMA journal_mode=WAL",
    # An acknowledged move must outlast a power cut, and some builds default to NORMAL under WAL.
    "PRAGMA synchronous=FULL",
    # On macOS, a plain fsync leaves the data in the drive's cache.
    "PRAGMA fullfsync=ON",
]


def read(name: str, cast: Callable[[str], Any], default: Any, must: str) -> Any:
    """`must` ends the sentence that a bad value gets. An empty variable counts as not set."""
    if not text(name):
        return default
    env = Env()
    env.ENVIRON = {name: text(name)}  # type: ignore[assignment]
    try:
        return env(name, cast=cast)
    except (ValueError, LookupError, OSError, RecursionError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{name} must {must}.") from None


def text(name: str, default: str = "") -> str:
    # Not through django-environ, which takes a key that begins with $ for another variable's name.
    return os.environ.get(name, "").strip() or default


def flag(name: str, default: bool = False) -> bool:
    # django-environ's own cast would take a misspelt "true" for off.
    cast = TypeAdapter(bool).validate_python
    return bool(read(name, cast, default, f"be 1 or 0, not {text(name)!r}"))


def whole_number(name: str, default: int, lowest: int = 0, highest: int | None = None) -> int:
    cast = TypeAdapter(conint(ge=lowest, le=highest)).validate_python
    span = f"from {lowest} to {highest}" if highest else f"from {lowest}"
    return int(read(name, cast, default, f"be a whole number {span}, not {text(name)!r}"))


def one_of(name: str, *words: str) -> str:
    """The first word is the default."""
    cast = {word: word for word in words}
    must = f"be {' or '.join(words)}, not {text(name)!r}"
    return str(read(name, lambda value: cast[value.lower()], words[0], must))


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    def cast(value: str) -> list[IPv4Network | IPv6Network]:
        return [ip_network(part, strict=False) for part in value.replace(",", " ").split()]

    return list(read(name, cast, [], "list addresses or networks, such as 127.0.0.1,10.0.0.0/8"))


def time_zone() -> str:
    name = "HANOI_TIME_ZONE"
    return str(read(name, ZoneInfo, "UTC", f"be a zone such as Asia/Tokyo, not {text(name)!r}"))


def data_dir() -> Path:
    default = user_data_path("hanoi-site", appauthor=False)
    folder = Path(text("HANOI_DATA_DIR", str(default)))
    try:
        folder = folder.expanduser().resolve()
    except RuntimeError as error:
        raise ImproperlyConfigured(f"Cannot use HANOI_DATA_DIR={folder}: {error}") from None
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable_data_dir(folder, error) from None
    return folder


def secret_key(folder: Path) -> str:
    if key := text("HANOI_SECRET_KEY"):
        return key
    path = folder / "secret-key"
    try:
        if not path.exists():
            _write_once(path, secrets.token_urlsafe(50))
        key = path.read_text().strip()
    except OSError as error:
        raise _unusable_data_dir(folder, error) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Put it back, or delete it to get a new key.")
    return key


def site_url() -> SplitResult | None:
    return _url("HANOI_SITE_URL", ("https", "http"), example="https://hanoi.example.org")


def mail_server() -> dict[str, Any]:
    """Return the parts of `HANOI_EMAIL_URL`. The host is empty when there is none."""
    example = "smtp+tls://user:password@mail.example.org:587"
    url = _url("HANOI_EMAIL_URL", tuple(MAIL_PORTS), example) or urlsplit("smtp://")
    if url.hostname and not site_url():
        # Otherwise a reset link would point wherever the request's Host header said.
        raise ImproperlyConfigured("HANOI_EMAIL_URL needs HANOI_SITE_URL, for the links in mail.")
    parsed = Env.email_url_config(url.geturl())
    return {
        "host": parsed["EMAIL_HOST"] or "",
        "port": parsed["EMAIL_PORT"] or MAIL_PORTS[url.scheme],
        "user": parsed["EMAIL_HOST_USER"] or "",
        "password": parsed["EMAIL_HOST_PASSWORD"] or "",
        # django-environ takes smtps for STARTTLS. Here it is TLS from the first byte.
        "scheme": url.scheme,
    }


def database(folder: Path, threads: int) -> dict[str, Any]:
    config: dict[str, Any] = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": str(folder / "hanoi.sqlite3"),
    }
    if url := text("DATABASE_URL"):
        try:
            # django-environ misreads a percent-encoded socket path, and `currentSchema`.
            config = dict(dj_database_url.parse(url, conn_max_age=0))
        except ValueError:
            config = {}
    options = config.setdefault("OPTIONS", {})
    if config.get("ENGINE") == "django.db.backends.postgresql" and (
        config["NAME"] or "service" in options
    ):
        config["ENGINE"] = "hanoi_site.serving.postgresql"
        options.update(NOTICE_A_LOST_DATABASE | options)
        # None turns preparing off. serving/postgresql turns it on where there is no pooler.
        options["prepare_threshold"] = PREPARE_THRESHOLD if flag("HANOI_POOLER_PREPARES") else None
        options["pool"] = {
            "min_size": 1,
            "max_size": threads + 2,
            # No thread waits for another's connection, so a wait means that the database is down.
            "timeout": 4,
            # Giving up soon lets the next request try afresh, and not after minutes of backing off.
            "reconnect_timeout": 2,
        }
    elif config.get("ENGINE") == "django.db.backends.sqlite3":
        # Taking the write lock up front makes writers queue instead of failing as "locked".
        options.update(transaction_mode="IMMEDIATE", timeout=20)
        options["init_command"] = "; ".join(SQLITE_PRAGMAS)
        config["CONN_MAX_AGE"] = None
    else:
        example = "postgres://user:password@host:5432/database"
        raise ImproperlyConfigured(
            f"DATABASE_URL must look like {example}, with any #, /, ? or @ in the password "
            "percent-encoded."
        )
    return config


def _url(name: str, schemes: tuple[str, ...], example: str) -> SplitResult | None:
    def cast(value: str) -> SplitResult:
        url = urlsplit(value)
        if url.scheme not in schemes or not url.hostname or url.port == 0 or url.path.strip("/"):
            raise ValueError
        # Two names in a list would pass for one.
        if "," in url.hostname or " " in url.hostname:
            raise ValueError
        return url

    found: SplitResult | None = read(name, cast, None, f"look like {example}")
    return found


def _write_once(path: Path, content: str) -> None:
    """Make a file that only its owner can read. Of two racing processes, the first wins."""
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(content)
            # Otherwise a power cut could leave the name with an empty file behind it.
            file.flush()
            os.fsync(descriptor)
        os.link(draft, path)
    except FileExistsError:
        pass
    finally:
        Path(draft).unlink()


def _unusable_data_dir(folder: Path, error: OSError) -> ImproperlyConfigured:
    return ImproperlyConfigured(
        f"Cannot use the data folder {folder} ({error.strerror}). Set HANOI_DATA_DIR to another."
    )

"""The backup file: gzipped JSON, one value to a line, so that it streams both ways.

{"hanoi-site backup": 1, "made": "…", "migrations": [["play", "0001_initial"], …]}
{"table": "play.step", "columns": ["attempt_id", …]}
["…", 0, "move", "AC", 812, "…"]
{"rows": 1}
"""

import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from django.utils import timezone

MARK, FORMAT = "hanoi-site backup", 1
GZIP_MAGIC = b"\x1f\x8b"
# Several times the largest row, which is a submission of 1 MB.
LONGEST_LINE = 64_000_000

Migrations = frozenset[tuple[str, str]]


class BackupError(Exception):
    """A backup cannot be made or used. The text is for whoever ran the command."""


@dataclass(frozen=True)
class Table:
    name: str
    columns: Sequence[str]


Line = Table | Sequence[Any]


def write(path: Path, migrations: Migrations, lines: Iterable[Line]) -> int:
    """Return the number of rows. The file appears whole or not at all, and is private."""
    if path.exists() and not _is_replaceable(path):
        raise BackupError(f"{path} exists and is not a backup, so it is left alone.")
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    rows = 0
    try:
        with os.fdopen(descriptor, "wb") as file:
            with gzip.open(file, "wt", compresslevel=5, encoding="ascii", newline="\n") as text:
                header = {MARK: FORMAT, "made": timezone.now(), "migrations": sorted(migrations)}
                text.write(_encode(header))
                for line in lines:
                    is_table = isinstance(line, Table)
                    text.write(_encode(_heading(line) if isinstance(line, Table) else line))
                    rows += not is_table
                text.write(_encode({"rows": rows}))
            file.flush()
            os.fsync(file.fileno())
        Path(draft).replace(path)
        _sync_folder(path.parent)
    finally:
        Path(draft).unlink(missing_ok=True)
    return rows


def _sync_folder(folder: Path) -> None:
    """Make the file's new name survive a power cut, where the system lets a folder be synced."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def read(path: Path) -> tuple[Migrations, Iterator[Line]]:
    """Any damage raises `BackupError`, at the latest when the last line is reached."""
    if _magic(path) != GZIP_MAGIC:
        raise BackupError(f"{path} is not a hanoi-site backup.")
    values = _values(path)
    match next(values, None):
        case {"hanoi-site backup": 1, "migrations": list(names)} if all(map(_is_name_pair, names)):
            return frozenset((app, name) for app, name in names), _lines(path, values)
        case {"hanoi-site backup": int(version)} if version > FORMAT:
            raise BackupError(f"{path} was made by a newer release. Upgrade this site first.")
    raise BackupError(f"{path} is not a hanoi-site backup.")


def _lines(path: Path, values: Iterator[Any]) -> Iterator[Line]:
    width, rows = None, 0
    for value in values:
        match value:
            case list() if len(value) == width:
                rows += 1
                yield value
            case {"table": str(name), "columns": list(columns)}:
                width = len(columns)
                yield Table(name, columns)
            # Reading past the end is what makes gzip check its checksum.
            case {"rows": count} if count == rows and next(values, None) is None:
                return
            case _:
                break
    raise BackupError(f"{path} is damaged: it is cut short, or has lines that do not belong.")


def _values(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rb") as file:
            while line := file.readline(LONGEST_LINE):
                yield json.loads(line)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise BackupError(f"{path} is damaged: {error}") from error


def _is_replaceable(path: Path) -> bool:
    try:
        return path.is_file() and (not path.stat().st_size or bool(read(path)))
    except BackupError:
        return False


def _magic(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(GZIP_MAGIC))


def _is_name_pair(value: object) -> bool:
    return isinstance(value, list) and [type(part) for part in value] == [str, str]


def _heading(table: Table) -> dict[str, Any]:
    return {"table": table.name, "columns": table.columns}


# Django's own encoder would cut times to the millisecond.
_encoder = json.JSONEncoder(
    separators=(",", ":"), default=lambda v: v.isoformat() if isinstance(v, date) else str(v)
)


def _encode(value: object) -> str:
    return _encoder.encode(value) + "\n"

"""Static files: hashed and compressed into the data folder when the site starts."""

import hashlib
import re
from pathlib import Path, PurePath
from typing import Any

import brotli
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage

# No page uses these. They would take most of the time to compress, and htmx's extensions
# name imports that are not there.
UNUSED = ["redoc*", "htmax*", "htmx-4*", "ext", "Nunito-Italic*"]
# Only the admin and the API's page have larger files. At Brotli's best, those few would hold up
# the first start for twenty seconds.
LARGE_FILE_BYTES = 60_000
QUICK_BROTLI_QUALITY = 5
# Comments are a tenth of what a level's page would send, and indents add to that.
# Minifiers have no wheels for a laptop.
OUR_CODE = ("css", "js")
COMMENT_LINES = re.compile(rb"^ *(//[^\n]*|/\*((?!\*/).)*\*/)\r?\n", re.MULTILINE | re.DOTALL)
INDENTS = re.compile(rb"^ +", re.MULTILINE)


class SiteCompressor(Compressor):
    @staticmethod
    def compress_brotli(data: bytes) -> bytes:
        if len(data) > LARGE_FILE_BYTES:
            return bytes(brotli.compress(data, quality=QUICK_BROTLI_QUALITY))
        return bytes(brotli.compress(data))


class SiteStaticStorage(CompressedManifestStaticFilesStorage):
    support_js_module_import_aggregation = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)  # type: ignore[no-untyped-call]
        self._urls: dict[str, str] = {}

    def url(self, name: str, force: bool = False) -> str:  # type: ignore[override]
        """A page asks for dozens. Once the files are collected, their addresses do not change."""
        if force or settings.DEBUG or not self.hashed_files:
            return super().url(name, force)
        if name not in self._urls:
            self._urls[name] = super().url(name)
        return self._urls[name]

    def _save(self, name: str, content: File[bytes]) -> str:
        if PurePath(name).parts[0] in OUR_CODE:
            code = COMMENT_LINES.sub(b"", b"".join(content.chunks()))
            content = ContentFile(INDENTS.sub(b"", code))
        return str(super()._save(name, content))  # type: ignore[misc]

    def create_compressor(self, **kwargs: Any) -> Compressor:
        return SiteCompressor(**kwargs)  # type: ignore[no-untyped-call]

    def read_manifest(self) -> str | None:  # type: ignore[override]
        """After an upgrade, what was collected is the earlier version's."""
        return super().read_manifest() if is_collected() else None

    def stored_name(self, name: str) -> str:
        # Until they are collected, as under another server, the plain files are served.
        return super().stored_name(name) if self.hashed_files else name


def collect_if_changed() -> None:
    if not is_collected():
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)


def is_collected() -> bool:
    return _stamp().exists() and _stamp().read_text() == _fingerprint()


def note_collected(*, is_whole: bool) -> None:
    _stamp().write_text(_fingerprint() if is_whole else "")


def _stamp() -> Path:
    return Path(settings.STATIC_ROOT) / "sources.sha256"


def _fingerprint() -> str:
    digest = hashlib.sha256()
    sources = {name: storage for finder in get_finders() for name, storage in finder.list(UNUSED)}
    for name in sorted(sources):
        digest.update(name.encode() + Path(sources[name].path(name)).read_bytes())
    return digest.hexdigest()

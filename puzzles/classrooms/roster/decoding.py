"""From a file's bytes to tables. chardet says what the file is, and in which encoding."""

import codecs
import re

import chardet

from .delimited import read_text
from .errors import FileKind, Problem, RosterError, unsupported
from .limits import MAX_BYTES
from .table import Table
from .workbook import read_workbook, refuse_old_office_file

# Each code page added here makes chardet misread more short lists, so the others must be chosen.
_DETECTED = ("utf-8", "utf-16", "cp932", "euc-jp", "iso-2022-jp", "cp1252")
_OTHER_UTF_FORMS = ("utf-8-sig", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# What the preview offers. `read_roster` takes any codec.
ENCODINGS = (*_DETECTED, "mac-roman", "cp850", "cp1250", "cp1251", "gb18030", "big5", "cp949")
# Files said to be in these two come from Windows, with its extra characters, such as 髙.
_WINDOWS_FORMS = {"shift_jis": "cp932", "iso8859-1": "cp1252"}
# Old programs pad cells with NULs and end with Ctrl-Z, and terminals add colours. It is still text.
_PADDING = re.compile(rb"\x00{8,}|\x1a\Z|\x1b\[[\d;]*m")
# Text may start as a binary file does: an ID such as BM2041 is not a bitmap.
_FIRST_CAPITALS = re.compile(rb"\A[A-Z]{2}(?=[^\x00-\x08]{8})")
# Keyed by a part of the MIME type.
_FILE_KINDS = {
    "pdf": FileKind.PDF,
    "image/": FileKind.IMAGE,
    "gzip": FileKind.ARCHIVE,
    "7z": FileKind.ARCHIVE,
    "rar": FileKind.ARCHIVE,
}
_ZIP_TYPES = ("application/zip", "application/vnd.openxmlformats", "application/vnd.oasis")


def read_file(data: bytes, language: str, chosen: str | None) -> tuple[list[Table], str | None]:
    """Return the tables and, for text, its encoding."""
    found = chardet.detect(
        _FIRST_CAPITALS.sub(b"", _PADDING.sub(b"", data)),
        include_encodings=("ascii", *_DETECTED, *_OTHER_UTF_FORMS),
        no_match_encoding="cp932" if language.startswith("ja") else "cp1252",
        max_bytes=MAX_BYTES,
        compat_names=False,
    )
    mime_type = found["mime_type"] or ""
    if mime_type.startswith(_ZIP_TYPES):
        return read_workbook(data), None
    refuse_old_office_file(data)
    for part, kind in _FILE_KINDS.items():
        if part in mime_type:
            raise unsupported(kind)
    is_ascii = found["encoding"] == "ascii"
    encoding = chosen or ("utf-8" if is_ascii else found["encoding"])
    if found["encoding"] and found["confidence"] == 1 and not is_ascii:
        encoding = found["encoding"]  # The file has a byte order mark, which outranks a choice.
    if not encoding:
        raise unsupported(FileKind.BINARY)
    return read_text(_decode(data, encoding)), encoding


def _decode(data: bytes, encoding: str) -> str:
    try:
        codec = codecs.lookup(encoding).name
        return data.decode(_WINDOWS_FORMS.get(codec, codec))
    except UnicodeError:
        raise RosterError(Problem.WRONG_ENCODING, encoding=encoding) from None
    except (LookupError, ValueError):
        raise RosterError(Problem.UNKNOWN_ENCODING, encoding=encoding) from None

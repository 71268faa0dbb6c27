"""Files that are not rosters, or are too big. The pupils are invented sample data."""

import pytest

from puzzles.classrooms.roster import MAX_BYTES, MAX_ROWS, FileKind, Problem

from .support import names, refusal, saved, workbook, zipped

OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


@pytest.mark.parametrize(
    ("kind", "data"),
    [
        (FileKind.OLD_EXCEL, OFFICE + bytes(500)),
        (FileKind.ENCRYPTED, OFFICE + "EncryptedPackage".encode("utf-16-le")),
        (FileKind.PDF, b"%PDF-1.7\n1 0 obj"),
        (FileKind.IMAGE, b"\x89PNG\r\n\x1a\n"),
        (FileKind.IMAGE, b"BM6\x10\x0e\x00\x00\x00\x00\x006\x00\x00\x00"),
        (FileKind.DOCUMENT, rb"{\rtf1 Mei Voss}"),
        (FileKind.DOCUMENT, zipped({"word/document.xml": ""})),
        (FileKind.OTHER_SPREADSHEET, zipped({"content.xml": ""})),
        (FileKind.ARCHIVE, zipped({"users.csv": "Mei Voss"})),
        (FileKind.MARKUP, b"<html><table><tr><td>Mei Voss"),
        (FileKind.MARKUP, b'[{"name": "Mei Voss"}]'),
        (FileKind.BINARY, bytes(range(256))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_given_by_mistake_is_named_for_what_it_is(kind, data):
    error = refusal(data)

    assert (error.problem, error.details) == (Problem.UNSUPPORTED_FILE, {"kind": kind})


@pytest.mark.parametrize("data", ["", b"", " \n\u3000\n", ",,\n,,", b"\xef\xbb\xbf", bytes(9)])
def test_blanks_are_empty(data):
    assert refusal(data).problem == Problem.EMPTY


def test_a_header_alone_has_no_students():
    assert refusal("No,Name\n").problem == Problem.NO_STUDENTS


def test_size_is_counted_in_bytes():
    assert refusal(b"a" * (MAX_BYTES + 1)).problem == Problem.TOO_LARGE
    assert refusal("あ" * (MAX_BYTES // 2)).problem == Problem.TOO_LARGE


def test_one_endless_line_is_refused():
    assert refusal("a" * 200_000).problem == Problem.CELL_TOO_LARGE


def test_the_row_limit_counts_neither_the_header_nor_empty_rows():
    full = "Class 5B\nName\n" + "Mei Voss\n\n" * MAX_ROWS

    assert len(names(full)) == MAX_ROWS
    assert refusal(full + "Ada Voss").problem == Problem.TOO_MANY_ROWS


def test_a_workbook_has_the_same_row_limit():
    data = saved(workbook(Class=[["Mei Voss"]] * (MAX_ROWS + 100)))

    assert refusal(data).problem == Problem.TOO_MANY_ROWS


def test_lists_side_by_side_share_the_row_limit():
    text = "No,Name,No,Name\n" + "1,Mei Voss,2,Ada Voss\n" * (MAX_ROWS // 2 + 1)

    assert refusal(text).problem == Problem.TOO_MANY_ROWS


def test_choosing_an_encoding_does_not_make_a_pdf_text():
    assert refusal(b"%PDF-1.7\n1 0 obj", encoding="cp1252").details == {"kind": FileKind.PDF}

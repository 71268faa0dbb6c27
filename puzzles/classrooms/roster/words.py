"""Tells the words of a name from the details beside it, where only spaces part them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from .guessing import SEX_LETTERS, holds_names, is_sex
from .names import split_list_marker

_ID_LABEL = r"(?:Student\ )?ID:?\ "
_LABELLED = (
    r"(?:(?i:class|period|grade|year|room|form|group|table|age|no\.)\ \d{1,2}[A-Za-z]?"
    rf"|{_ID_LABEL}\w+)\b"
)
# "Grade 5" and 5年2組 are one word each. A word takes its spaces along, so a name keeps its own.
_WORD = re.compile(rf"(?:\d年\w{{1,2}}組|(?<=\s)\(?{_LABELLED}\S*|\S+)\s*")
# A number, an ID, a date, a class or an address. Not a name with a number run into it.
_CODE = re.compile(
    rf"""(?:[A-Za-z]{{1,4}}-?(?=\d\d)|[A-Z\#])?\d(?:[\dA-Z/.:%年月日組番班-]|[a-z](?![a-z]{{2}}))*
    | {_LABELLED} | \S+@\S+""",
    re.VERBOSE,
)
_LONG = re.compile(r"\d{4}|[A-Za-z]-?\d{3}|@")
_AROUND_A_CELL = " \u3000,，、:：-–—/"
_AROUND_A_DETAIL = f"{_AROUND_A_CELL}()（）[]<>#"


class Kind(Enum):
    WORDS = auto()
    SHORT = auto()  # A grade, a class or a sex.
    LONG = auto()  # An ID, a date or an address.


class Cell(NamedTuple):
    kind: Kind
    written: str

    @property
    def text(self) -> str:
        return re.sub(f"^{_ID_LABEL}", "", self.written.strip(_AROUND_A_DETAIL))


class Parts(NamedTuple):
    before: list[str]
    name: str
    after: list[Cell]

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(cell.kind for cell in self.after)

    @property
    def has_letter(self) -> bool:
        return bool(self.after) and self.after[0].text in SEX_LETTERS

    def with_initial(self) -> "Parts":
        return self.with_longer_name(1) if self.has_letter else self

    def with_longer_name(self, cells: int) -> "Parts":
        words = [cell.written.strip() for cell in self.after[:cells]]
        return Parts(self.before, " ".join([self.name, *words]), self.after[cells:])


def part_line(line: str) -> Parts:
    """A detail is a cell by itself, and the words between two details are one cell."""
    number, rest = split_list_marker(line)
    before = [number] if number else []
    words = _WORD.findall(rest)
    while len(words) > 1 and _is_code(words[0]):
        before.append(words.pop(0).strip(_AROUND_A_DETAIL))
    cells = [Cell(Kind.WORDS, "")]
    for index, word in enumerate(words):
        if index and _is_detail(words, index):
            kind = Kind.LONG if _LONG.search(word) else Kind.SHORT
            cells += [Cell(kind, word), Cell(Kind.WORDS, "")]
        else:
            cells[-1] = Cell(Kind.WORDS, cells[-1].written + word)
    name = cells[0].written.strip(_AROUND_A_CELL)
    return Parts(before, name, [cell for cell in cells[1:] if cell.text])


def in_columns(parts: Parts, before: int, kinds: tuple[Kind, ...]) -> list[str]:
    """Fit a line to the others' columns. A code that fits none is dropped, and words never are."""
    surplus = len(parts.after) - len(kinds)
    if surplus > 0 and parts.kinds[: len(kinds)] != kinds and parts.kinds[surplus:] == kinds:
        parts = parts.with_longer_name(surplus)  # "Cy Wu 2 <cy@example.org>"
    right = parts.after[: len(kinds)] if parts.kinds[: len(kinds)] == kinds else []
    left_over = parts.after[len(right) :]
    words = []
    if any(cell.kind is Kind.WORDS for cell in left_over):
        words = [cell.written.strip() for cell in left_over]
    name = " ".join([parts.name, *words])
    return [*_padded(parts.before, before), name, *(cell.text for cell in right)]


def _padded(codes: list[str], width: int) -> list[str]:
    """Where some are missing, a line's number stays first, and an ID stays beside the name."""
    if len(codes) == width:
        return codes
    cells = [""] * width
    if cells and len(codes) == 1:
        cells[-1 if _LONG.search(codes[0]) else 0] = codes[0]
    return cells


def _is_code(word: str) -> bool:
    return bool(_CODE.fullmatch(word.strip(_AROUND_A_DETAIL)))


def _is_detail(words: list[str], index: int) -> bool:
    word = words[index].strip(_AROUND_A_DETAIL)
    if word not in SEX_LETTERS and not is_sex(word):
        return _is_code(word)
    if not word.isascii():
        return True
    # In "Ada M" and "Mary Kate F Voss" it is an initial, and Male is a surname too.
    following = [word.strip() for word in words[index + 1 : index + 2]]
    return index > 1 and not (holds_names(following) and not _is_code(following[0]))

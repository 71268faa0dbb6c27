"""Tells the words of a name from the details beside it, where only spaces part them."""

import re
from enum import Enum, auto
from typing import NamedTuple

from .guessing import holds_names, is_sex
from .names import split_list_marker

_CLASS = r"(?i:class|period|grade|year|room|form)\ \d{1,2}[A-Za-z]?\b"
# "Grade 5" and 5年2組 are one word each. A word takes its spaces along, so a name keeps its own.
_WORD = re.compile(rf"(?:\d年\w{{1,2}}組|(?<=\s)\(?{_CLASS}\S*|\S+)\s*")
# A number, an ID, a date, a class or an address. Not a name with a number run into it.
_CODE = re.compile(
    rf"""(?:[A-Za-z]{{1,4}}-?(?=\d\d)|[A-Z\#])?\d(?:[\dA-Z/.:%年月日組番-]|[a-z](?![a-z]{{2}}))*
    | {_CLASS} | \S+@\S+""",
    re.VERBOSE,
)
_AROUND_A_CELL = " \u3000,，、:：-–—/"
_AROUND_A_DETAIL = f"{_AROUND_A_CELL}()（）[]<>"


class Kind(Enum):
    WORDS = auto()
    SHORT = auto()  # A grade, a class or a sex.
    LONG = auto()  # An ID, a date or an address.


class Cell(NamedTuple):
    kind: Kind
    written: str

    @property
    def text(self) -> str:
        return self.written.strip(_AROUND_A_DETAIL)


class Parts(NamedTuple):
    before: list[str]
    name: str
    after: list[Cell]

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return tuple(cell.kind for cell in self.after)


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
            kind = Kind.LONG if re.search(r"\d{3}|@", word) else Kind.SHORT
            cells += [Cell(kind, word), Cell(Kind.WORDS, "")]
        else:
            cells[-1] = Cell(Kind.WORDS, cells[-1].written + word)
    name = cells[0].written.strip(_AROUND_A_CELL)
    return Parts(before, name, [cell for cell in cells[1:] if cell.text])


def in_columns(parts: Parts, before: int, kinds: tuple[Kind, ...]) -> list[str]:
    """Only details like the other lines' get a column: a wrong ID is worse than none."""
    left, name, after = parts
    if len(left) != before:
        number = [cell for cell in left[:1] if re.fullmatch(r"\d{1,3}", cell)]
        left = (number + [""] * before)[:before]
    # Where the other lines give no sex, "M" is an initial.
    if after and after[0].text in ("M", "F", "Male") and parts.kinds[: len(kinds)] != kinds:
        name, after = f"{name} {after[0].text}", after[1:]
    fits = tuple(cell.kind for cell in after[: len(kinds)]) == kinds
    right = after[: len(kinds)] if fits else []
    left_over = after[len(right) :]
    has_words = any(cell.kind is Kind.WORDS for cell in left_over)
    words = [cell.written.strip() for cell in left_over] if has_words else []
    return [*left, " ".join([name, *words]), *(cell.text for cell in right)]


def _is_code(word: str) -> bool:
    return bool(_CODE.fullmatch(word.strip(_AROUND_A_DETAIL)))


def _is_detail(words: list[str], index: int) -> bool:
    word = words[index].strip(_AROUND_A_DETAIL)
    if word not in ("M", "F") and not is_sex(word):
        return _is_code(word)
    if not word.isascii():
        return True
    # In "Ada M" and "Mary Kate F Voss" it is an initial, and Male is a surname too.
    following = [word.strip() for word in words[index + 1 : index + 2]]
    return index > 1 and not (holds_names(following) and not _is_code(following[0]))

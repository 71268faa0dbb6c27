"""Tells the words of a name from the details beside it, where only spaces part them."""

import re
from typing import NamedTuple

from .guessing import is_sex
from .names import split_list_marker
from .notes import GROUP_WORDS

# "Grade 5" and 5年2組 are one word each. A word takes its spaces along, so a name keeps its own.
_WORD = re.compile(rf"\d年\w{{1,2}}組\s*|(?:(?<=\s)\(?(?i:{GROUP_WORDS}) (?=\d))?\S+\s*")
# A number, an ID, a date, a class or an address. Not a name with a number run into it.
_CODE = re.compile(
    rf"""(?:(?i:{GROUP_WORDS})\ |[A-Za-z]{{1,4}}-?(?=\d\d)|[A-Z\#])?
    \d(?:[\dA-Z/.:%年月日組番-]|[a-z](?![a-z]{{2}}))*
    | \S+@\S+""",
    re.VERBOSE,
)
_AROUND_A_CELL = " \u3000,，、:：-–—/"
_AROUND_A_DETAIL = f"{_AROUND_A_CELL}()（）[]<>"


class Parts(NamedTuple):
    before: list[str]
    name: str
    after: list[str]


def part_line(line: str, most_after: int | None = None) -> Parts:
    """A detail is a cell by itself, and the words between two details are one cell."""
    number, rest = split_list_marker(line)
    before = [number] if number else []
    words = _WORD.findall(rest)
    while len(words) > 1 and _is_code(words[0]):
        before.append(words.pop(0).strip(_AROUND_A_DETAIL))
    cells = [""]
    for index, word in enumerate(words):
        if index and _is_detail(words, index):
            cells += [word, ""]
        else:
            cells[-1] += word
    name = cells[0]
    after = [cell for cell in cells[1:] if cell.strip(_AROUND_A_DETAIL)]
    # What no column has room for is part of the name, like the initial of "Mary Kate M Holt".
    while most_after is not None and len(after) > most_after:
        name += after.pop(0)
    after = [cell.strip(_AROUND_A_DETAIL) for cell in after]
    return Parts(before, name.strip(_AROUND_A_CELL), after)


def _is_code(word: str) -> bool:
    return bool(_CODE.fullmatch(word.strip(_AROUND_A_DETAIL)))


def _is_detail(words: list[str], index: int) -> bool:
    word = words[index].strip(_AROUND_A_DETAIL)
    if word not in ("M", "F") and not is_sex(word):
        return _is_code(word)
    # In "Ada M" and "Ada F Voss" it is an initial, and Male is a surname too.
    return index > 1 or not word.isascii()

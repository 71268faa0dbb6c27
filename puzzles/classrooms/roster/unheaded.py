"""Finds the columns of a list that has only spaces between them, and no headings."""

import re
from collections import Counter

from .guessing import mostly
from .names import COMMA, is_whole_name, looks_like_name, split_list_marker
from .notes import is_title
from .readings import is_hiragana, without_reading
from .words import Kind, Parts, in_columns, part_line

# Without their details, this share of the names must still differ.
SHARE_OF_NAMES = 0.75
SHARE_WITH_A_SEX = 0.8


def cells_by_content(lines: list[str]) -> dict[str, list[str]]:
    """Return the cells of each line, if most lines have details beside a name."""
    if not mostly(lines, is_title):
        lines = [line for line in lines if not is_title(line)]
    parted = {line: part_line(line) for line in lines}
    if len(parted) == 1:
        return _lone_line(*parted.popitem())
    # "M" after a name is an initial, unless nearly every line gives a sex there.
    if sum(parts.has_letter for parts in parted.values()) < SHARE_WITH_A_SEX * len(parted):
        parted = {line: parts.with_initial() for line, parts in parted.items()}
    if _numbers_the_names(list(parted.values())):
        parted = {line: parts.with_longer_name(1) for line, parts in parted.items()}
    detailed = [parts for line, parts in parted.items() if _has_details(line, parts)]
    names = Counter(parts.name for parts in detailed)
    # In "Pupil 1", "Pupil 2", the number is part of the name.
    if len(detailed) * 2 <= len(parted) or len(names) < max(2, SHARE_OF_NAMES * len(detailed)):
        return {}
    shapes = Counter((len(parts.before), parts.kinds) for parts in detailed)
    before, kinds = shapes.most_common(1)[0][0]
    has_only_details = not before and Kind.LONG not in kinds
    rows = {}
    for line, parts in parted.items():
        tells_apart = has_only_details and names[parts.name] > 1
        if not tells_apart and not (is_title(line) and parts.kinds != kinds):
            rows[line] = in_columns(parts, before, kinds)
    return rows


def _lone_line(line: str, parts: Parts) -> dict[str, list[str]]:
    """In "Ada Voss 2" or "Ada Voss 5B", the ending may tell her from a namesake in the class."""
    is_telling = Kind.LONG in parts.kinds
    if not (parts.before or is_telling):
        return {}
    if not (is_whole_name(parts.name) and _has_details(line, parts)):
        return {}
    if COMMA.search(parts.name) and not COMMA.search(parts.name.split()[0]):
        return {}  # "Ada Voss, born 1/2/2016"
    if not is_telling:
        parts = parts.with_longer_name(len(parts.after))
    return {line: in_columns(parts, len(parts.before), parts.kinds)}


def _numbers_the_names(lines: list[Parts]) -> bool:
    """Say whether 1, 2, 3 end the names, and do not start those of a second column."""
    numbers = [parts.after[0].text for parts in lines if parts.after]
    if not numbers or not re.fullmatch(r"\d{1,2}", numbers[0]):
        return False
    if any(parts.kinds[1:2] == (Kind.WORDS,) for parts in lines):
        return False
    counted = [str(int(numbers[0]) + step) for step in range(len(numbers))]
    return counted == [number.lstrip("0") or "0" for number in numbers] and len(numbers) > 2


def _has_details(line: str, parts: Parts) -> bool:
    # Any other comma than that of "Voss, Ada" parts columns or people.
    commas = len(COMMA.findall(split_list_marker(line)[1]))
    if commas > 1 or commas > len(COMMA.findall(parts.name)):
        return False
    is_in_a_group = any(code.endswith("班") for code in parts.before)
    if is_in_a_group and _may_be_several(parts.name):
        return False  # The whole group is on its line.
    # A numbered list is read without this.
    is_numbered = len(parts.before) == 1 and parts.before[0].isdecimal()
    return looks_like_name(parts.name) and bool(parts.after or (parts.before and not is_numbered))


def _may_be_several(text: str) -> bool:
    """The kana of "山田 たろう すずき はなこ" cannot be a reading, whose given name would match."""
    words = without_reading(text).split()
    if len(words) != 2:
        return len(words) > 2
    given = words[1]
    return is_hiragana(given) and is_hiragana(text[-1]) and not text.endswith(given)

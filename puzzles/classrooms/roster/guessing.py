"""Chooses columns by what they hold, where no heading says."""

import re
from collections.abc import Callable, Iterable

from .headings import field_of
from .names import YEAR_AND_FACULTY_ID, is_east_asian, looks_like_name
from .notes import is_note, is_subheading
from .readings import SHORTEST_READING, has_kanji, is_kana, is_whole_reading
from .table import Row, plain
from .vocabulary import MARKS, Field

SAMPLE_ROWS = 100  # Enough to show what a column holds, and quick on the widest file.
SEX_LETTERS = ("M", "F")


def values_in(body: list[Row], index: int) -> list[str]:
    cells = (row.at(index) for row in body[:SAMPLE_ROWS])
    return [cell for cell in cells if cell and not is_note(cell)]


def mostly(values: list[str], test: Callable[[str], object]) -> bool:
    return sum(bool(test(value)) for value in values) * 2 > len(values)


def is_email(text: str) -> bool:
    return bool(re.fullmatch(r"[^\s@]+@[\w.-]+\.\w+", text))


def is_role(text: str) -> bool:
    return plain(text) in ("student", "pupil", "teacher", "児童", "生徒", "学生", "教員", "教師")


def is_sex(text: str) -> bool:
    return plain(text) in ("male", "female", "boy", "girl", "男", "女", "男子", "女子")


def count_names(body: list[Row]) -> int:
    """Count the rows near the top that hold a short run of words, as opposed to a sentence."""
    return sum(
        any(
            looks_like_name(cell) and len(cell.split()) < 5 and not cell.endswith(".")
            for cell in row.filled[:5]
        )
        for row in body[:SAMPLE_ROWS]
    )


def holds_half_names(body: list[Row], index: int) -> bool:
    values = values_in(body, index)
    is_filled = len(values) * 2 > len(body[:SAMPLE_ROWS])
    single_words = sum(len(value.split()) == 1 for value in values)
    return is_filled and holds_names(values) and single_words * 2 >= len(values)


def guess_columns(body: list[Row], among: Iterable[int], separator: str | None) -> dict[Field, int]:
    """Find the names, and a number or an ID beside them."""
    values = {index: found for index in among if (found := values_in(body, index))}
    first = _first_name_column(body, values)
    if first is None:
        return {}
    layout = {}
    for index, cells in values.items():
        if index < first and _holds_numbers(cells):
            layout[Field.NUMBER] = index  # The nearest: the year and the class come before it.
        elif _holds_ids(cells):
            layout.setdefault(Field.SCHOOL_ID, index)
    if not _starts_a_pair(body, first, values):
        return layout | {Field.NAME: first}
    # "Okafor,Renée" alone on a line is the usual "Last, First". Otherwise keep the order.
    is_last_first = separator == "," and all(len(row.filled) <= 2 for row in body)
    return layout | as_halves(body, first, is_last_first)


def as_halves(body: list[Row], first: int, is_last_first: bool = False) -> dict[Field, int]:
    if is_last_first or mostly(values_in(body, first), is_east_asian):
        return {Field.FAMILY_NAME: first, Field.GIVEN_NAME: first + 1}
    return {Field.GIVEN_NAME: first, Field.FAMILY_NAME: first + 1}


def _first_name_column(body: list[Row], values: dict[int, list[str]]) -> int | None:
    if len(values) == 1:
        [(index, cells)] = values.items()
        return index if any(map(str.isalpha, "".join(cells))) else None
    variety = {index: len(set(cells)) for index, cells in values.items() if holds_names(cells)}
    for index in variety:
        if index + 1 in variety and holds_readings(values[index], values[index + 1]):
            continue
        # Names differ from row to row; a class or a subject does not. Twins share only a half.
        if variety[index] * 2 > max(variety.values()) or _starts_a_pair(body, index, values):
            return index
    return None


def holds_readings(values: list[str], beside: list[str]) -> bool:
    in_kanji = mostly(beside, has_kanji)
    are_whole = mostly(values, lambda kana: len(kana) >= SHORTEST_READING)
    return in_kanji and are_whole and all(map(is_kana, values))


def _starts_a_pair(body: list[Row], index: int, values: dict[int, list[str]]) -> bool:
    if index + 1 not in values or not all(holds_half_names(body, i) for i in (index, index + 1)):
        return False
    # 佐藤れん beside さとうれん is a name and its reading, not two halves.
    if all(is_whole_reading(row.at(index + 1), row.at(index)) for row in body[:SAMPLE_ROWS]):
        return False
    is_whole = mostly(values[index], lambda name: is_east_asian(name) and len(name) > 3)
    return not (is_whole and mostly(values[index + 1], is_kana))


def holds_names(values: list[str]) -> bool:
    return mostly(values, lambda value: looks_like_name(value) and not _is_category(value))


def _is_category(value: str) -> bool:
    is_letter = len(value) == 1 and value.isascii()
    is_kind = is_sex(value) or is_role(value) or is_subheading(value) or value in MARKS
    is_faculty = value.endswith(("学部", "学科"))
    return is_kind or is_faculty or is_letter or field_of(value) is Field.OTHER_PERSON


def _holds_numbers(values: list[str]) -> bool:
    differ = len(set(values)) * 2 > len(values)
    return differ and mostly(values, re.compile(r"\d{1,3}(?:\.0|[.)番])?").fullmatch)


def _holds_ids(values: list[str]) -> bool:
    looks_like_id = re.compile(
        rf"[A-Za-z]{{1,4}}-?\d{{2,}}|\d{{4,}}|{YEAR_AND_FACULTY_ID}"
    ).fullmatch
    return len(set(values)) == len(values) and mostly(values, looks_like_id)

"""Takes the furigana out of a name column that holds both."""

import re

from .headings import NAME_FIELDS, field_of
from .names import SHORTEST_KANJI_NAME, is_east_asian
from .table import Row, plain, word_key
from .vocabulary import NAMES_WITH_READINGS, Field

# In a shorter list, names in kana could pass for readings by chance.
FEWEST_WITH_READINGS = 3
SHORTEST_READING = 5
# As in こうたろう and りゅうのすけ.
MOST_BEATS_IN_A_GIVEN_NAME = 5
_NO_BEAT = re.compile(r"[ゃゅょャュョ\s]")
_FOREIGN_SOUND = re.compile("[ァィゥェォヴー・]")
_TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_KANA = r"[\u3040-\u30ff\uff66-\uff9f\s]+"


def is_kana(text: str) -> bool:
    return bool(re.fullmatch(_KANA, text))


def is_hiragana(text: str) -> bool:
    """Katakana may as well be a name from abroad."""
    return bool(re.fullmatch(r"[ぁ-んー\s]+", text))


def has_kanji(text: str) -> bool:
    return is_east_asian(text) and not is_kana(text)


def is_whole_reading(kana: str, name: str) -> bool:
    """Say whether this has two words, or is too long for a given name. One row then settles it."""
    if not (is_kana(kana) and has_kanji(name)) or _FOREIGN_SOUND.search(plain(kana)):
        return False
    if len(kana.split()) == len(name.split()) == 2:
        return True
    # A name from abroad can be long, but the family name beside it is short.
    shortest_name = SHORTEST_KANJI_NAME if is_hiragana(kana) else SHORTEST_KANJI_NAME + 1
    beats = len(_NO_BEAT.sub("", plain(kana)))
    if kana.endswith(("いちろう", "ざぶろう", "じゅうろう")):
        beats -= 1  # けんいちろう
    return len(name) >= shortest_name and beats > MOST_BEATS_IN_A_GIVEN_NAME


def without_reading(text: str) -> str:
    """Return the name of "青木 陽翔 あおき はると". The reading may be on either side."""
    halves = _in_halves(text)
    if not halves:
        return _without_unlike_reading(text)
    first, second = map(str.strip, halves)
    for name, reading in ((first, second), (second, first)):
        if _could_read(name, reading):
            return name
    return text


def _without_unlike_reading(text: str) -> str:
    """Of three words, either the name has the space or the reading has. A reading is longer."""
    words = re.findall(r"\S+\s?", text)
    if len(words) != 3 or not has_kanji(words[0]):
        return text
    # 林 アレクサンダー ケン is one name.
    is_family_name = len(words[0].strip()) < SHORTEST_KANJI_NAME and not re.search("[ぁ-ん]", text)
    for middle in (2,) if is_family_name else (2, 1):
        name, reading = "".join(words[:middle]).strip(), "".join(words[middle:])
        is_longer = len("".join(reading.split())) > len("".join(name.split()))
        if is_kana(reading) and is_longer and len(reading) >= SHORTEST_READING:
            return name
    return text


def _in_halves(text: str) -> tuple[str, str] | None:
    """Part an even number of words in the middle. Each word keeps the space after it."""
    words = re.findall(r"\S+\s?", text)
    middle, odd = divmod(len(words), 2)
    return None if odd else ("".join(words[:middle]), "".join(words[middle:]))


def _could_read(name: str, reading: str) -> bool:
    if not is_kana(reading):
        return False
    if is_kana(name):
        return plain(name).translate(_TO_HIRAGANA) == plain(reading).translate(_TO_HIRAGANA)
    # Beside one word, a short one in kana is the given name.
    return has_kanji(name) and (len(name.split()) > 1 or len(reading) >= SHORTEST_READING)


def drop_readings_in_cells(header: Row, body: list[Row]) -> list[Row]:
    shared = {i for i, cell in enumerate(header.cells) if word_key(cell) in NAMES_WITH_READINGS}

    def cleaned(row: Row) -> Row:
        cells = (_name_alone(cell) if i in shared else cell for i, cell in enumerate(row.cells))
        return Row(row.number, tuple(cells))

    return list(map(cleaned, body)) if shared else body


def _name_alone(cell: str) -> str:
    if bare := re.fullmatch(rf"(.+?)\s?[(（]{_KANA}[)）]", cell):
        return bare[1]
    halves = _in_halves(cell)
    if not halves:
        return cell
    first, second = halves
    # Two words may be a name with no reading, such as さとう れん or スミス 花.
    is_doubled = len(first.split()) > 1 or (len(first) > 5 and not is_kana(second))
    return second if is_doubled and is_kana(first) else cell


def drop_reading_rows(upper: Row, lower: Row, body: list[Row]) -> list[Row]:
    """Where ふりがな stands over 氏名 in the header, each student takes two rows as well."""
    stacked = [
        index
        for index, cell in enumerate(upper.cells)
        if field_of(cell) is Field.SPARE_NAME and field_of(lower.at(index)) in NAME_FIELDS
    ]
    if not stacked:
        return body
    rows: list[Row] = []
    for row in body:
        if rows and _is_reading_of(rows[-1], row, stacked):
            above = rows.pop()
            width = max(len(above.cells), len(row.cells))
            row = Row(row.number, tuple(row.at(i) or above.at(i) for i in range(width)))
        rows.append(row)
    return rows


def _is_reading_of(above: Row, row: Row, stacked: list[int]) -> bool:
    # The number is in a cell merged down over both rows, so the lower row has none.
    shares_number = bool(above.at(0)) and not row.at(0) and above.number + 1 == row.number
    return shares_number and all(not above.at(i) or is_kana(above.at(i)) for i in stacked)

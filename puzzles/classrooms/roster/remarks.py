"""Takes from names what people write beside them: a reading, さん, or "(new)"."""

import re
from collections import Counter

from .guessing import mostly
from .names import KANJI
from .notes import OFFICES
from .readings import (
    FEWEST_WITH_READINGS,
    has_kanji,
    is_hiragana,
    is_kana,
    is_whole_reading,
    without_reading,
)
from .standing import is_inactive, tells_of_leaving
from .table import plain, word_key
from .vocabulary import INACTIVE_STATUSES, MARKS, REMARKS

# Few family names in kanji are this long, and most whole names are.
WHOLE_NAME_LENGTH = 4

# In other letters, Sen and Ell are nicknames.
_SHORT_REMARKS = ("SEN", "ELL", "504")
_BRACKETED = re.compile(r"(?<=\S)\s?[(（]([^()（）]+)[)）]")
_AFTER_A_DASH = re.compile(r"(?<=\S)\s[-–—]\s([^-–—]+)$")
_CAME_ON = re.compile(r"[\d\s/.年月日付-]*転入生?[\d\s/.年月日付-]*")
_FOOTNOTE = re.compile(r"^([^*※]+?)\s?(?:※.*|\*+)$")
_HONORIFIC = re.compile(r"(?<=.\S)\s?(?:さん|くん|ちゃん|君|様)$")
_AFTER_KANJI = re.compile(rf"[{KANJI}]\s?(?:さん|くん|ちゃん|様)$")
_MARK = re.compile(rf"(?<=\S)(?:\s[-–—])?(?:\s(?:{'|'.join(MARKS)}))+$")
_OFFICE = re.compile(rf"^(?:{OFFICES})\s(?=\S)")
# Not the end of a name that is spaced out, such as 鈴 木 一 男.
_SEX = re.compile(r"^((?:\S+\s)+\S{2,}|\S{4,})\s[男女]$")
_MAY_BE_A_SEX = re.compile(r"\s[男女]$")
# Each may also be a surname, or initials.
_MAY_BE_A_MARK = re.compile(r"[a-z]\s\S+[a-z]\s(?:SEN|PP|M|F)$")
# Earlier imports left these in names.
_ONCE_KEPT = re.compile(r"^(?:◎|班\s)")
# Japanese names seldom have over six.
_MANY_KANJI = re.compile(rf"(?:[{KANJI}][^{KANJI}]*){{7}}")
_KANJI_AND_REST = re.compile(rf"(.*[{KANJI}])\s?(\S+)")
# Brackets, a code, a sentence's marks or many words. A last number only tells namesakes apart.
_MORE_THAN_A_NAME = re.compile(r"[(（\[【:：!！/。※*&]|\s[-–—]\s|\d[^\d]|(?:\s\S+){6}|\s'.+'$")
# Words in lower case after a whole name. Those of a name, such as "de las", are short or not last.
_PLAIN_WORDS = re.compile(r"[A-Z]\S+\s[A-Z]\S+\s(?:[a-z]{4,}(?:$|\s[a-z])|[a-z]+\s[a-z]{4,})")

# A sentence: "Sorry for the delay".
_SENTENCE = re.compile(r"\s(?:the|for|to|is|are|of|you|your|my|as|with)\s[a-z]+$")


def without_remarks(names: list[str]) -> list[str]:
    """A sure remark always goes, and a doubtful one if the rest of the list has it too."""
    bare = names
    if any(map(_SEX.search, names)) and all(map(_MAY_BE_A_SEX.search, names)):
        bare = [_MAY_BE_A_SEX.sub("", name) for name in names]
    bare = list(map(_without_usual_remarks, bare))
    # 君 also ends Chinese names.
    is_polite = any(_HONORIFIC.search(name) and not name.endswith("君") for name in bare)
    is_sure = len(bare) > 1 or any(map(_AFTER_KANJI.search, bare))
    if is_sure and is_polite and mostly(bare, _HONORIFIC.search):
        bare = [_HONORIFIC.sub("", name) for name in bare]
    if len(bare) >= FEWEST_WITH_READINGS and mostly(bare, _surely_has_reading):
        bare = list(map(without_reading, bare))
    bare = list(map(_without_whole_reading, bare))
    # A remark that tells two students apart stays.
    spellings = Counter(name for name, _ in set(zip(bare, names, strict=True)))
    return [name if spellings[name] == 1 else old for name, old in zip(bare, names, strict=True)]


def barest(name: str) -> str:
    """Return a form for telling whether two names may be one. Never store or show it."""
    name = _HONORIFIC.sub("", _without_usual_remarks(_ONCE_KEPT.sub("", name)))
    return without_reading(name) if _surely_has_reading(name) else _without_whole_reading(name)


def has_left(name: str) -> bool:
    """Is this "(withdrawn)", alone or beside a name?"""
    remarks = [*_BRACKETED.findall(name), name.partition("※")[2]]
    # After a dash, "left" may be a hand or a side of the room.
    if any(map(tells_of_leaving, _AFTER_A_DASH.findall(name))):
        return True
    return word_key(name) in INACTIVE_STATUSES or any(map(is_inactive, remarks))


def without_leaving(name: str) -> str:
    """A leaver who is added after all gets no "(withdrawn)" on their card."""
    bare = _BRACKETED.sub(lambda remark: "" if is_inactive(remark[1]) else remark[0], name)
    tail = _AFTER_A_DASH.search(bare)
    return _without_usual_remarks(bare[: tail.start()] if tail and has_left(bare) else bare)


def holds_more_than_a_name(name: str) -> bool:
    signs = _MORE_THAN_A_NAME, _PLAIN_WORDS, _SENTENCE, _MANY_KANJI, _MAY_BE_A_MARK
    return any(sign.search(name) for sign in signs) or _may_end_in_reading(name)


def _may_end_in_reading(name: str) -> bool:
    """Furigana that is copied from a web page runs on from the name."""
    parts = _KANJI_AND_REST.fullmatch(name)
    return bool(parts and is_whole_reading(parts[2], parts[1]))


def _without_usual_remarks(name: str) -> str:
    def kept(brackets: re.Match[str]) -> str:
        is_reading = is_kana(brackets[1]) and has_kanji(name[: brackets.start()])
        return "" if is_reading or _is_remark(brackets[1]) else brackets[0]

    name = _BRACKETED.sub(kept, _FOOTNOTE.sub(r"\1", name))
    name = _MARK.sub("", name)
    name = _SEX.sub(r"\1", _OFFICE.sub("", name))
    tail = _AFTER_A_DASH.search(name)
    return name[: tail.start()] if tail and _is_remark(tail[1]) else name


def _is_remark(text: str) -> bool:
    """It may be several, as in "EAL/SEN", but "she/her" is one."""
    if _CAME_ON.fullmatch(plain(text)) or re.fullmatch(OFFICES, text):
        return True
    parts = [text] if word_key(text) in REMARKS else re.split("[,、/]", text)
    return all(word_key(part) in REMARKS or part.strip() in _SHORT_REMARKS for part in parts)


def _without_whole_reading(name: str) -> str:
    """Katakana may be the middle names of a child from abroad."""
    written = without_reading(name)
    kana = name.replace(written, "", 1).strip()
    return written if is_hiragana(kana) and is_whole_reading(kana, written) else name


def _surely_has_reading(name: str) -> bool:
    written = without_reading(name)
    return written != name and (len(written) >= WHOLE_NAME_LENGTH or len(written.split()) > 1)

"""Says whether a person on a list is one of its students, by their role and status."""

import re

from .table import plain, word_key
from .vocabulary import (
    INACTIVE_STATUSES,
    MEETING_GUESTS,
    MEETING_HOSTS,
    OTHER_ROLE_PARTS,
    OTHER_ROLES,
    STUDENT_ROLES,
)

GUESTS_FOR_EACH_HOST = 3

_DATE = r"[\d\s/.()年月日付-]"
# Fewer words than for a status: among notes, "left" may be a hand and "withdrawn" a mood.
_LEAVER = re.compile(
    rf"""{_DATE}*(?:left\ school|transferred\ out|(?:left|withdrawn)(?=\ \d+/)|転出済?み?|退学|除籍)
    {_DATE}*""",
    re.VERBOSE,
)
_STAFF_IN_BRACKETS = re.compile(
    r"\((?:(?:co-)?host|teacher|instructor|(?:共同)?ホスト|担任|先生)(?:[,、] ?(?:me|自分))?\)$"
)


def is_other_role(role: str) -> bool:
    """An unknown role is kept: a teacher's own "Role" column may say "Timekeeper"."""
    if any(word in role for word in STUDENT_ROLES) and "studentteacher" not in role:
        return False
    return role in OTHER_ROLES or any(word in role for word in OTHER_ROLE_PARTS)


def are_meeting_roles(roles: list[str]) -> bool:
    """The organizer of a meeting in Teams is the teacher. That of a group's work is a student."""
    keys = list(map(word_key, roles))
    hosts = sum(key in MEETING_HOSTS for key in keys)
    guests = sum(key in MEETING_GUESTS for key in keys)
    return hosts + guests == len(keys) and 0 < hosts * GUESTS_FOR_EACH_HOST < guests


def is_marked_as_staff(name: str) -> bool:
    return bool(_STAFF_IN_BRACKETS.search(plain(name)))


def is_inactive(status: str) -> bool:
    return word_key(status) in INACTIVE_STATUSES or tells_of_leaving(status)


def tells_of_leaving(note: str) -> bool:
    return bool(_LEAVER.fullmatch(plain(note)))

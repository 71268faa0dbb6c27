"""In a workbook with a sheet for each class, finds the one that bears this class's name."""

import re

from puzzles.classrooms import roster
from puzzles.classrooms.models import Classroom

_FIGURE = re.compile(r"\d+|(?<![^\W\d年])[a-z](?![a-z])")
# With any other word, a sheet may hold the class's parents or leavers.
_CLASS_WORDS = re.compile(r"year|grade|class|form|[年組\W_]")


def named_for(classroom: Classroom, found: roster.Roster) -> str | None:
    """Return a sheet with a list on it that was passed over, if it is the class's own."""
    others = [row.text for row in found.skipped if row.reason is roster.Reason.OTHER_SHEET]
    if _is_named_for(found.sheet or "", classroom):
        return None
    own = [sheet for sheet in others if _is_named_for(sheet, classroom)]
    return own[0] if len(own) == 1 else None


def _is_named_for(sheet: str, classroom: Classroom) -> bool:
    """3年2組 is also "3-2", and Year 7B is "7b". One figure alone may be the 2 of "Sheet2"."""
    theirs, ours = roster.name_key(sheet), roster.name_key(classroom.name)
    figures = _FIGURE.findall(ours)
    has_its_figures = len(figures) > 1 and figures == _FIGURE.findall(theirs)
    return theirs == ours or (has_its_figures and not _CLASS_WORDS.sub("", _FIGURE.sub("", theirs)))

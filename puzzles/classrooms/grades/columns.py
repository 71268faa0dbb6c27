"""Headings for assignments in grade files, such that each system takes them for what they are."""

import re
from collections.abc import Callable, Collection

from puzzles.classrooms.models import Assignment, Classroom

FORMULA_STARTS = tuple("=+-@＝＋－＠")
# Ends a title that would otherwise be misread.
SUFFIX = " (Hanoi)"

# These facts are from Canvas's lib/gradebook_importer.rb. It finds a column by its heading, so a
# heading that is also one of its own points at the wrong column.
CANVAS_OWN = {
    "Student",
    "LastName",
    "FirstName",
    "ID",
    "SIS User ID",
    "SIS Login ID",
    "Section",
    "Integration ID",
    "Root Account",
}
# It drops a column that has one of these anywhere in its heading.
CANVAS_TOTALS = re.compile(r"(Current|Final|Override) (?=Score|Points|Grade|Status)")
# It takes "Quiz (12)" for its own assignment number 12.
CANVAS_ID_ENDING = re.compile(r"\s\([0-9]+\)\Z")
# It rewrites any cell of digits, commas and points as one decimal number.
CANVAS_NUMBER = re.compile(r"[0-9.,]+%?")
PLAIN_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?%?")

# Moodle's own names for the columns that it can match a user by.
MOODLE_COLUMNS = {"id_number": "ID number", "email": "Email address", "username": "Username"}
# Moodle reads a column with the last of these headings as a date.
MOODLE_OWN = {*MOODLE_COLUMNS.values(), "Last downloaded from this course"}


def inert(text: str) -> str:
    """A CSV has no types, so a leading apostrophe is what keeps =1+1 text."""
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def for_canvas(title: str) -> str:
    title = CANVAS_TOTALS.sub(r"\1-", title)
    is_rewritten = CANVAS_NUMBER.fullmatch(title) and not PLAIN_NUMBER.fullmatch(title)
    if title in CANVAS_OWN or CANVAS_ID_ENDING.search(title) or is_rewritten:
        title += SUFFIX
    return inert(title)


def for_moodle(title: str) -> str:
    return inert(title + SUFFIX if title in MOODLE_OWN else title)


def headings(classroom: Classroom, adapt: Callable[[str], str] = str) -> dict[int, str]:
    """Return a different heading for each assignment, by its id.

    They start from the stored headings, so that one assignment's heading stays the same when
    another is edited, deleted or left out of the file.
    """
    dealt = {}
    taken: set[str] = set()
    stored = classroom.assignments.order_by("pk").values_list("pk", "heading", "title")
    for assignment_id, heading, title in stored:
        heading = _unused(adapt(heading or title), taken)
        taken.add(heading.casefold())
        dealt[assignment_id] = heading
    return dealt


def free_heading(assignment: Assignment) -> str:
    """Return a heading for a new or renamed assignment. The caller holds the class's lock."""
    others = assignment.classroom.assignments.exclude(pk=assignment.pk)
    taken = {heading.casefold() for heading in others.values_list("heading", flat=True)}
    return _unused(" ".join(assignment.title.split()), taken)


def _unused(title: str, taken: Collection[str]) -> str:
    heading = title
    repeat = 1
    while heading.casefold() in taken:
        repeat += 1
        heading = f"{title} #{repeat}"
    return heading

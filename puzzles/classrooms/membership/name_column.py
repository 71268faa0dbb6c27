"""A class that was made from a list's readings is matched by that column the next time too."""

from collections.abc import Callable

from puzzles.classrooms import roster
from puzzles.classrooms.models import Classroom
from puzzles.classrooms.roster.uses import other_name_columns

# Each is another reading of the whole list.
MOST_COLUMNS_TRIED = 3


def used_before(
    classroom: Classroom, found: roster.Roster, read_with: Callable[[int], roster.Roster]
) -> tuple[int, roster.Roster] | None:
    """If `found` does not name most of the class, return a column that does, and its reading."""
    present = classroom.students.filter(removed_at=None).values_list("name", flat=True)
    known = set(map(roster.name_key, present))

    def names_the_class(reading: roster.Roster) -> bool:
        listed = {roster.name_key(student.name) for student in reading.students}
        return 2 * len(listed & known) > len(known)

    if not known or names_the_class(found):
        return None
    for index in other_name_columns(found)[:MOST_COLUMNS_TRIED]:
        try:
            reading = read_with(index)
        except roster.RosterError:
            continue
        if names_the_class(reading):
            return index, reading
    return None

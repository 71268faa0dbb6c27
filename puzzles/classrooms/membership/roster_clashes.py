"""What a plan would double: an attendance number, or a child who is in another class."""

from collections import Counter, defaultdict

from accounts.models import User
from puzzles.classrooms import roster
from puzzles.classrooms.models import Classroom, Student
from puzzles.classrooms.roster.names import is_whole_name

from .importing import Plan
from .likeness import Traits, ids_disagree


def shared_numbers(plan: Plan) -> list[str]:
    """Return each number that the list gives to someone, and that another would have too."""
    numbers = {student: student.number for student in plan.students if not student.removed_at}
    given = []
    for entry in plan.entries:
        number = entry.listed.number
        if entry.is_left_out or not number:
            continue
        if entry.existing and numbers.get(entry.existing) in (number, None):
            continue
        # An undecided row is most likely one of those whom it resembles.
        resembled = [*entry.match.by_name, *entry.match.by_id] if entry.is_undecided else []
        for student in filter(None, [entry.existing, *resembled]):
            numbers.pop(student, None)
        given.append(number)
    counts = Counter([*numbers.values(), *given])
    return sorted({number for number in given if counts[number] > 1}, key=Student.number_order)


def in_other_classes(plan: Plan, classroom: Classroom, teacher: User) -> list[Student]:
    """Return the teacher's other students whom the list may add a second time."""
    newcomers = defaultdict(list)
    for entry in plan.added:
        newcomers[roster.name_key(entry.listed.name)].append(entry.listed)
    if not newcomers:
        return []
    theirs = Student.objects.filter(classroom__in=teacher.classes_taught.all(), removed_at=None)
    elsewhere = theirs.exclude(user__in=classroom.students.values("user"))
    names = elsewhere.values_list("pk", "name")
    namesakes = [pk for pk, name in names if roster.name_key(name) in newcomers]
    places = Student.objects.filter(pk__in=namesakes).select_related("user", "classroom")
    # Of a child's several classes, the latest is named.
    latest = {place.user_id: place for place in places.order_by("classroom", "pk")}
    return [
        place
        for place in latest.values()
        if any(_are_alike(one, place) for one in newcomers[roster.name_key(place.name)])
    ]


def _are_alike(listed: roster.ListedStudent, student: Student) -> bool:
    """Every class has its own Sam, so a given name needs an ID beside it."""
    one, other = Traits.of(listed), Traits.of(student)
    if ids_disagree(one, other):
        return False
    return (
        is_whole_name(listed.name) or is_whole_name(student.name) or bool(one.values & other.values)
    )

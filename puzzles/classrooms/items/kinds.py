"""What the rest of the app may ask about an assignment's items, whatever their kind."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_stubs_ext import StrOrPromise

if TYPE_CHECKING:
    from puzzles.classrooms.forms.assignments import AssignmentForm
    from puzzles.classrooms.grades.judging import Piece
    from puzzles.classrooms.grades.progress import Work
    from puzzles.classrooms.grades.records import Records
    from puzzles.classrooms.models import Assignment, Student


class ItemKind(ABC):
    # Stored in `Assignment.kind`. `?name` on the page for a new assignment chooses it.
    name: str
    # The teacher's form, and what a new one starts with.
    form: "type[AssignmentForm]"
    initial: Mapping[str, Any] = {}
    # Whether the items are levels, named by their ids and played on the board.
    is_played = False
    # Whether work is measured in moves, against a goal. Otherwise it is tries, which pass or fail.
    counts_moves = True
    # What the student is to do, where the teacher sets no goal.
    goal_text: StrOrPromise = ""

    @property
    def template(self) -> str:
        """It has the partials `choice` and `options` for the form, and `work` for the student."""
        return f"classrooms/items/{self.name}.html"

    @abstractmethod
    def items(self, assignment: "Assignment") -> list[str]:
        """Return the names of the items, in order. Each is worth one point."""

    @abstractmethod
    def item_title(self, records: "Records", item: str) -> str: ...

    @abstractmethod
    def automatic_title(self, values: Mapping[str, Any]) -> str:
        """Name an assignment that has these values in its fields."""

    @abstractmethod
    def finished(
        self, records: "Records", assignment: "Assignment", student: "Student", item: str
    ) -> "Sequence[Piece]":
        """Return the student's work that could earn the item's mark."""

    def address(self, item: str) -> str:
        """Where the student does an item that has a page of its own and is not a level."""
        return ""

    def student_page(self, request: HttpRequest, work: "Work", **extra: Any) -> HttpResponse:
        context = {"classroom": work.student.classroom, "work": work, **extra}
        return render(request, "classrooms/my_assignment.html", context)


KINDS: dict[str, ItemKind] = {}


def register(kind: ItemKind) -> None:
    KINDS[kind.name] = kind

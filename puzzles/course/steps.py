"""The kinds of step. Each judges an answer, and has a reason for every wrong one."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise as Text

from puzzles.engine.errors import IllegalStepError
from puzzles.engine.position import Move, Position, largest_misplaced, peg_of, spare_peg
from puzzles.engine.puzzle import Puzzle
from puzzles.lab.exercises import Exercise
from puzzles.levels.wording import REFUSALS

BLANK = "___"
UNIT = re.compile(r"(?i)(?<=\d)(?:moves?|steps?|times|回|手|かい|て)(?:です)?[.。]?$")


class IncompleteError(Exception):
    """The answer is not all there. That is not counted as a try."""


class Frame(NamedTuple):
    call: str
    line: int


@dataclass(frozen=True, kw_only=True)
class Step:
    # Its template is course/steps/<kind>.html.
    kind: ClassVar[str]
    # Stored with answers and marks, so it stays.
    name: str
    title: Text
    prompt: Text
    # Shown once it is done.
    lesson_learnt: Text
    # From a nudge to nearly the answer.
    hints: Sequence[Text]
    # What is pictured beside the question: a position, or code and the calls under way.
    position: Position = ""
    goal: Position = ""
    code: str = ""
    labels: Mapping[int, Text] = field(default_factory=dict)
    stack: Sequence[Frame] = ()

    def get_absolute_url(self) -> str:
        return reverse("step", args=[self.name])

    @property
    def line(self) -> int | None:
        return self.stack[-1].line if self.stack else None

    @property
    def template(self) -> str:
        return f"course/steps/{self.kind}.html"

    def why_wrong(self, given: Sequence[str]) -> str:
        """Return "" for a right answer."""
        raise IncompleteError

    def is_right_so_far(self, given: Sequence[str]) -> bool:
        """Say whether an answer is only unfinished. It is kept, and is not counted as a try."""
        return False

    def in_words(self, given: Sequence[str]) -> str:
        """Return an answer as a teacher would read it."""
        return ", ".join(given)

    def fields(self, given: Sequence[str]) -> Any:
        """Return what the template needs to draw the form, filled in with `given`."""
        return given


class Option(NamedTuple):
    text: Text
    # Empty for a right one.
    why_wrong: Text = ""


@dataclass(frozen=True, kw_only=True)
class Choice(Step):
    kind = "choice"
    # Answers are stored by their place here, so add new options at the end.
    options: Sequence[Option]

    def why_wrong(self, given: Sequence[str]) -> str:
        return str(_picked(self.options, given, 1)[0].why_wrong)

    def in_words(self, given: Sequence[str]) -> str:
        return str(_picked(self.options, given, 1)[0].text)


class Card(NamedTuple):
    text: Text
    # Where it belongs, from 0, or None if it does not.
    place: int | None
    # Why it cannot go where it was put.
    why_wrong: Text


@dataclass(frozen=True, kw_only=True)
class Order(Step):
    kind = "order"
    # In the order in which they are offered.
    cards: Sequence[Card]
    is_code: bool = False

    @property
    def length(self) -> int:
        return sum(card.place is not None for card in self.cards)

    def why_wrong(self, given: Sequence[str]) -> str:
        cards = _picked(self.cards, given, self.length)
        strays = [card for card in cards if card.place is None]
        too_early = [card for place, card in enumerate(cards) if (card.place or 0) > place]
        misplaced = [card for place, card in enumerate(cards) if card.place != place]
        if len(set(given)) < len(given):
            return gettext("Use each card only once.")
        wrong = strays or too_early or misplaced
        return str(wrong[0].why_wrong) if wrong else ""

    def in_words(self, given: Sequence[str]) -> str:
        return " → ".join(str(card.text) for card in _picked(self.cards, given, self.length))

    def fields(self, given: Sequence[str]) -> list[str]:
        return _padded(given, self.length)


class Blank(NamedTuple):
    label: Text
    answer: str
    why_wrong: Text
    # Better reasons, for the wrong answers that people often give.
    reasons: Mapping[str, Text] = {}
    # Without these, the answer is typed.
    options: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Blanks(Step):
    kind = "blanks"
    blanks: Sequence[Blank]
    # Code with a BLANK for each of `blanks`. Without it, they are listed by their labels.
    gapped: str = ""

    def why_wrong(self, given: Sequence[str]) -> str:
        values = [UNIT.sub("", _as_meant(value)) for value in given]
        if len(values) != len(self.blanks) or not all(values):
            raise IncompleteError
        for blank, value in zip(self.blanks, values, strict=True):
            if value != _as_meant(blank.answer):
                reasons = {_as_meant(wrong): why for wrong, why in blank.reasons.items()}
                return str(reasons.get(value, blank.why_wrong))
        return ""

    def fields(self, given: Sequence[str]) -> list[tuple[str, Blank | None, str]]:
        """Return each blank with the code before it and its value, and then the code left."""
        pieces = _padded(self.gapped.split(BLANK), len(self.blanks) + 1)
        return list(zip(pieces, [*self.blanks, None], _padded(given, len(pieces)), strict=True))


class Subgoal(NamedTuple):
    text: Text
    reached_at: Position


@dataclass(frozen=True, kw_only=True)
class Play(Step):
    """A puzzle to solve in the fewest moves."""

    kind = "play"
    puzzle: Puzzle
    subgoals: Sequence[Subgoal] = ()
    # The puzzle's smaller disk is drawn as two that are tied together.
    has_block: bool = False
    # Why a move was wasted, where the usual reason would not fit.
    detour: Text = ""

    def why_wrong(self, given: Sequence[str]) -> str:
        moves = _moves_in(given)
        if fault := self._first_fault(moves):
            return fault
        if len(moves) == self._optimal:
            return ""
        return gettext("Right so far. Keep going to the flag.")

    def is_right_so_far(self, given: Sequence[str]) -> bool:
        moves = _moves_in(given)
        return len(moves) < self._optimal and not self._first_fault(moves)

    @property
    def _optimal(self) -> int:
        return self.puzzle.rules.distance(self.puzzle.start, self.puzzle.goal)

    def _first_fault(self, moves: Sequence[Move]) -> str:
        rules, position, goal = self.puzzle.rules, self.puzzle.start, self.puzzle.goal
        for number, move in enumerate(moves, 1):
            try:
                after = rules.play(position, move)
            except IllegalStepError as error:
                return _about_move(number, move, REFUSALS[error.refusal])
            if rules.distance(after, goal) >= rules.distance(position, goal):
                return _about_move(number, move, self.detour or self._what_was_needed(position))
            position = after
        return ""

    def _what_was_needed(self, position: Position) -> str:
        disk = largest_misplaced(position, self.puzzle.goal)
        if disk is None:
            return gettext("The tower was already finished.")
        source, target = peg_of(position, disk), peg_of(self.puzzle.goal, disk)
        facts = {"disk": disk, "target": target, "spare": spare_peg(source, target)}
        best = self.puzzle.rules.solve(position, self.puzzle.goal).move(1)
        if best.disk == disk:
            return gettext("Disk %(disk)s was free to go straight to %(target)s.") % facts
        message = gettext(
            "Disk %(disk)s has to reach %(target)s, so everything smaller must first gather on "
            "%(spare)s. The shortest way there was disk %(best)s to %(to)s."
        )
        return message % {**facts, "best": best.disk, "to": best.target}

    def fields(self, given: Sequence[str]) -> dict[str, str]:
        """An answer that is right so far comes back as `moves`, to be carried on."""
        moves = _moves_in(given) if given else []
        if self._first_fault(moves):
            moves = []
        position = self.puzzle.goal if len(moves) == self._optimal else self.puzzle.start
        return {
            "position": position + position[-1] if self.has_block else position,
            "moves": " ".join(moves),
        }


@dataclass(frozen=True, kw_only=True)
class Code(Step):
    """An exercise of the lab, under its own name. Passing it in either place counts in both."""

    kind = "code"
    exercise: Exercise


def code_step(exercise: Exercise, lesson_learnt: Text, hints: Sequence[Text]) -> Code:
    return Code(
        name=exercise.name,
        title=exercise.title,
        prompt=exercise.task,
        exercise=exercise,
        lesson_learnt=lesson_learnt,
        hints=hints,
    )


def _moves_in(given: Sequence[str]) -> list[Move]:
    letters = re.findall("[ABC]", _as_meant("".join(given)).upper())
    if not letters or len(letters) % 2:
        raise IncompleteError
    return re.findall("..", "".join(letters))


def _about_move(number: int, move: Move, reason: Text) -> str:
    facts = {"number": number, "source": move[0], "target": move[1], "reason": reason}
    return gettext("Look at move %(number)s, from %(source)s to %(target)s. %(reason)s") % facts


def _picked(choices: Sequence[Any], given: Sequence[str], count: int) -> list[Any]:
    by_place = {str(place): choice for place, choice in enumerate(choices)}
    if len(given) != count or not by_place.keys() >= set(given):
        raise IncompleteError
    return [by_place[place] for place in given]


def _as_meant(value: str) -> str:
    """Full-width digits, spaces and the commas in a number make no difference."""
    return re.sub(r"[\s,、]", "", unicodedata.normalize("NFKC", value))


def _padded(values: Sequence[str], length: int) -> list[str]:
    return [*values, *[""] * length][:length]

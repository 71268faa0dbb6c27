"""Tries a program on one case. The host records the moves, and the engine judges them."""

import ast
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from puzzles.engine.errors import IllegalStepError, Refusal
from puzzles.engine.position import Position, is_tower, top_disk
from puzzles.engine.puzzle import Puzzle

from .. import limits
from ..exercises import Case, Exercise
from . import reading
from .bugs import Bug
from .faults import Fault, Kind, fault_of
from .sandbox import Execution, StopError

LONGEST_VALUE = 80
BRACKETS: dict[type, str] = {list: "[…]", tuple: "(…)", dict: "{…}", set: "{…}"}
# For a test that a student has left at the foot of their program.
USUAL_INPUT = "3"

# Calling the host for each move is most of what a right program costs, so they first come listed.
LISTING_MOVES = f"""
_lab_moves = []
def move(source, target):
    _lab_moves.append((source, target))
def input(prompt=""):
    return {USUAL_INPUT!r}
"""
LISTED_CALL = f"_lab_moves.clear()\n({{}}, _lab_moves[:{limits.MOVES}])"


class FaultError(StopError):
    def __init__(self, kind: Kind, message: str) -> None:
        super().__init__()
        self.kind, self.message = kind, message


@dataclass(frozen=True)
class Tried:
    case: Case
    # How it ends for the student. Without a bug or a fault, it passed.
    finding: str
    execution: Execution
    bug: Bug | None = None
    fault: Fault | None = None

    @property
    def passed(self) -> bool:
        return not (self.bug or self.fault)


class Referee:
    """Plays the moves that a program calls, and stops it at the first that is illegal."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.rules = puzzle.rules
        self.position: Position = puzzle.start
        self.moves = 0

    def play(self, source: Any, target: Any) -> None:
        for peg in (source, target):
            if peg not in tuple(self.rules.pegs):
                message = _('move() was given %(value)s. A peg is "A", "B" or "C".')
                raise FaultError(Kind.ILLEGAL_MOVE, message % {"value": shown(peg)})
        try:
            self.position = self.rules.play(self.position, source + target)
        except IllegalStepError as error:
            raise FaultError(Kind.ILLEGAL_MOVE, self._why(error.refusal, source, target)) from None
        self.moves += 1
        if self.moves > limits.MOVES:
            message = _("Your program made %(limit)s moves and did not stop.")
            raise FaultError(Kind.TIME, message % {"limit": f"{limits.MOVES:,}"})

    def _why(self, refusal: Refusal, source: str, target: str) -> str:
        reasons = {
            Refusal.EMPTY_PEG: _("Move %(number)s takes from peg %(source)s, which is empty."),
            Refusal.SAME_PEG: _("Move %(number)s goes from peg %(source)s to the same peg."),
            Refusal.NOT_ALLOWED: _(
                "Move %(number)s jumps from %(source)s to %(target)s. Only the next peg is allowed."
            ),
            Refusal.LARGER_ON_SMALLER: _(
                "Move %(number)s, from %(source)s to %(target)s, puts disk %(disk)s on the smaller "
                "disk %(below)s."
            ),
        }
        return reasons[refusal] % {
            "number": self.moves + 1,
            "source": source,
            "target": target,
            "disk": top_disk(self.position, source),
            "below": top_disk(self.position, target),
        }


def try_quickly(case: Case, source: str, deadline: float) -> Tried:
    """Only a pass means anything here. `try_case` says what went wrong, and where."""
    referee = Referee(case.puzzle)
    execution = Execution(LISTING_MOVES + source, deadline, is_quick=True)
    execution.run(LISTED_CALL.format(case.call))
    try:
        execution.value, moves = execution.value
        for peg, other_peg in moves if case.answer is None else []:
            referee.play(peg, other_peg)
    except (FaultError, TypeError, ValueError):
        return Tried(case, "", execution, Bug.UNFINISHED)
    return _judged(case, referee, execution)


def try_case(exercise: Exercise, case: Case, source: str, deadline: float) -> Tried:
    referee, execution = Referee(case.puzzle), Execution(source, deadline)

    def move(source: Any, target: Any) -> None:
        # The student's own trial, at the top level, is not the answer to this case.
        if execution.is_loaded and case.answer is None:
            referee.play(source, target)

    execution.functions = {"move": move, "input": answer_as_usual}
    execution.run(case.call)
    if execution.error:
        fault = _fault(exercise, case, execution)
        return Tried(case, fault.message, execution, fault=fault)
    return _judged(case, referee, execution)


def _judged(case: Case, referee: Referee, execution: Execution) -> Tried:
    if case.answer is None:
        finding, bug = _judge_moves(case.puzzle, referee)
    else:
        finding, bug = _judge_answer(case.answer, execution.value)
    return Tried(case, finding, execution, bug)


def answer_as_usual(prompt: Any = "") -> str:
    return USUAL_INPUT


def shown(value: Any) -> str:
    if isinstance(value, int) and value.bit_length() > 200:
        return _("a huge number")
    if not isinstance(value, int | float | str | None):
        return BRACKETS.get(type(value), "<…>")
    return repr(value[:LONGEST_VALUE] if isinstance(value, str) else value).replace("'", '"')[
        :LONGEST_VALUE
    ]


def _fault(exercise: Exercise, case: Case, execution: Execution) -> Fault:
    if isinstance(execution.error, FaultError):
        return Fault(execution.error.kind, execution.calling_line, execution.error.message)
    fault = fault_of(execution)
    if fault.kind is Kind.EXCEPTION and fault.line is None and execution.is_loaded:
        # The error is in our own call.
        message = _("The lab calls %(signature)s. Define it with that name and those parameters.")
        defined = reading.function_named(ast.parse(execution.source), case.function)
        line = defined.lineno if defined else None
        return Fault(Kind.EXCEPTION, line, message % {"signature": exercise.signature})
    return fault


def _judge_moves(puzzle: Puzzle, referee: Referee) -> tuple[str, Bug | None]:
    position = referee.position
    optimal = puzzle.rules.distance(puzzle.start, puzzle.goal)
    facts = {"moves": referee.moves, "optimal": optimal, "peg": position[0], "goal": puzzle.goal[0]}
    if position == puzzle.goal and referee.moves == optimal:
        return _("Right. Moves: %(moves)s.") % facts, None
    if position == puzzle.goal:
        message = _(
            "It gets there, but not in the fewest moves: %(moves)s in place of %(optimal)s."
        )
        return message % facts, Bug.TOO_MANY_MOVES
    if not referee.moves:
        return _("With these values no move() is reached, so no disk moves."), Bug.NO_MOVES
    if is_tower(position) and position != puzzle.start:
        return _("The tower ends on %(peg)s, and should end on %(goal)s.") % facts, Bug.WRONG_PEG
    message = _("It stops after move %(moves)s, before every disk is on %(goal)s.")
    return message % facts, Bug.UNFINISHED


def _judge_answer(answer: int | Position, value: Any) -> tuple[str, Bug | None]:
    facts = {"value": shown(value), "answer": shown(answer)}
    if value == answer and not isinstance(value, bool):
        return _("Right. It returns %(answer)s.") % facts, None
    bug = Bug.RETURNS_NOTHING if value is None else Bug.WRONG_ANSWER
    finding = _("It returns %(value)s, and should return %(answer)s.") % facts
    if isinstance(answer, str) and isinstance(value, list | tuple):
        finding += " " + _('Make the letters into one text, with "".join(letters).')
    return finding, bug

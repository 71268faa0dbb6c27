"""The JSON shapes of the play routes."""

from typing import Annotated, Literal
from uuid import UUID

from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field

from puzzles.engine.game import Action, Play
from puzzles.levels.models import MAX_LEVEL_DISKS

from . import queries
from .attempts import NewStep
from .models import Attempt
from .notices import Notice

MAX_STEPS_PER_REQUEST = 500
MAX_SEQ = 2**31 - 1
MOVE_PATTERN = "^[A-D]{2}$"
POSITION_PATTERN = f"^[A-D]{{1,{MAX_LEVEL_DISKS}}}$"

# A browser's clock gives fractions.
Milliseconds = Annotated[float, Field(ge=0, lt=2**53)]


def _whole(ms: float | None) -> int | None:
    return None if ms is None else round(ms)


class MoveIn(BaseModel):
    action: Literal["move"]
    move: str = Field(pattern=MOVE_PATTERN)
    ms: Milliseconds | None = None

    def step(self) -> NewStep:
        return NewStep(Play(Action.MOVE, self.move), _whole(self.ms))


class OtherStepIn(BaseModel):
    action: Literal["undo", "restart", "hint"]
    ms: Milliseconds | None = None

    def step(self) -> NewStep:
        return NewStep(Play(Action(self.action)), _whole(self.ms))


class StepsIn(BaseModel):
    seq: int = Field(ge=0, le=MAX_SEQ, description="How many steps come before the first of these")
    steps: list[Annotated[MoveIn | OtherStepIn, Field(discriminator="action")]] = Field(
        max_length=MAX_STEPS_PER_REQUEST
    )
    show_hint: bool = Field(False, description="Add the hint that the log ends with to the reply")


class PuzzleIn(BaseModel):
    """The puzzle that a board shows. A part that is left out is taken to be the level's own."""

    start: str = Field(pattern=POSITION_PATTERN)
    goal: str | None = Field(None, pattern=POSITION_PATTERN)
    rules: str | None = Field(None, max_length=16)


class BranchIn(BaseModel):
    attempt: UUID
    seq: int = Field(ge=0, le=MAX_SEQ, description="How many of its steps to begin with")


class SalvageIn(BaseModel):
    attempt: UUID | None = Field(None, description="The attempt whose help mark to take over")


class AttemptIn(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"level": "1"}]})

    level: str = Field(max_length=32, coerce_numbers_to_str=True)
    id: UUID | None = Field(
        default=None, description="Choose one to make the request safe to repeat"
    )
    puzzle: PuzzleIn | None = None
    resuming: bool = Field(default=False, description="The board knew of no attempt in progress")
    afresh: bool = Field(default=False, description="Clear a walkthrough's mark that is waiting")
    branch: BranchIn | None = Field(
        default=None, description="For steps that conflict with an attempt's"
    )
    salvage: SalvageIn | None = Field(default=None, description="For play that no attempt can take")


class AttemptOut(BaseModel):
    id: UUID
    level: str
    position: str
    seq: int
    moves: int
    optimal: int
    solved: bool
    assisted: bool

    @classmethod
    def of(cls, attempt: Attempt) -> "AttemptOut":
        same = {name: getattr(attempt, name) for name in cls.model_fields if name != "level"}
        return cls(level=attempt.level_id, **same)


class StepsOut(AttemptOut):
    hint: str | None = Field(None, description="HTML, with `show_hint`")


class StartedOut(AttemptOut):
    """The last two are present only where play is kept as an attempt of its own."""

    notice: Notice | None = None
    beside: UUID | None = Field(None, description="The attempt that it could not continue")


class BoardOut(BaseModel):
    """What a board needs to take an attempt up."""

    attempt: AttemptOut
    trail: list[str] = Field(description="The moves that undo can take back, oldest first")
    elapsed_ms: int | None = Field(description="Since the first move")
    clock_ms: int | None = Field(description="Since the first move after the last restart")

    @classmethod
    def of(cls, attempt: Attempt) -> "BoardOut":
        return cls(
            attempt=AttemptOut.of(attempt),
            trail=list(attempt.trail())[::-1],
            elapsed_ms=attempt.ms if attempt.timed_from else None,
            clock_ms=queries.clock_ms(attempt),
        )


class LevelBoardOut(BoardOut):
    stored: bool = Field(description="False until a first step starts the attempt")
    puzzle: PuzzleIn
    top: str = Field(description="HTML for above the board, such as an assignment's goal")
    help_allowed: bool


class GhostFrame(Schema):
    ms: int = Field(description="Since the first move")
    position: str
    moves: int


class GhostOut(Schema):
    frames: list[GhostFrame]


class MeOut(Schema):
    username: str | None
    points: int


class PointsOut(Schema):
    points: int


class LevelOut(Schema):
    id: str
    rules: str
    disks: int
    start: str
    goal: str
    optimal: int
    tier: Literal["guest", "account", "points"]
    locked: bool


class ErrorDetail(Schema):
    code: str
    message: str


class ErrorOut(Schema):
    error: ErrorDetail
    attempt: AttemptOut | None = None
    hint: str | None = None

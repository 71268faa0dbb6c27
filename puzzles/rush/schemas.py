"""The JSON shapes of the routes for runs and races."""

from typing import Literal
from uuid import UUID

from django.utils import timezone
from pydantic import BaseModel, Field

from puzzles.play.schemas import MAX_SEQ, MAX_STEPS_PER_REQUEST, ErrorDetail, MoveIn

from .models import Rush
from .races import standings

# Enough to play on through a short outage.
PUZZLES_AHEAD = 10


class MovesIn(BaseModel):
    seq: int = Field(ge=0, le=MAX_SEQ, description="How many moves come before the first of these")
    steps: list[MoveIn] = Field(max_length=MAX_STEPS_PER_REQUEST)


class RaceOut(BaseModel):
    phase: Literal["lobby", "countdown", "running", "over"]
    mode: Literal["together", "race"]
    difficulty: Literal["easy", "medium", "hard"]
    minutes: int
    real_names: bool
    ms_to_start: int | None
    ms_left: int | None
    racers: int
    removed: int
    total: int = Field(description="The puzzles solved by everyone")
    goal: int
    leaders: list[list[int]] = Field(description="Pairs of a seat and its score")
    scores: list[int] = Field(description="From the highest. Empty where nobody is ranked")
    rematch: str | None = Field(description="The code of the next race")
    rematch_is_open: bool = Field(description="Whether that race, or one after it, may be joined")


class RushOut(BaseModel):
    id: UUID
    seq: int
    score: int
    position: str = Field(description="Empty in a race's lobby, as is `goal`")
    goal: str
    ms_left: int
    over: bool
    elapsed_ms: int | None = Field(description="Negative during a countdown")
    combo: int
    added_ms: int
    lost_ms: int
    length_ms: int
    upcoming: list[list[str]] = Field(description="The next puzzles' starts and goals")
    race: RaceOut | None

    @classmethod
    def of(cls, rush: Rush) -> "RushOut":
        elapsed = rush.elapsed_ms(timezone.now())
        is_dealt = elapsed is not None
        ahead = range(rush.score + 1, rush.score + 1 + PUZZLES_AHEAD) if is_dealt else ()
        same = ("id", "seq", "score", "combo", "added_ms", "lost_ms", "length_ms")
        return cls(
            **{name: getattr(rush, name) for name in same},
            position=rush.position if is_dealt else "",
            goal=rush.puzzle.goal if is_dealt else "",
            ms_left=0 if rush.closed else max(0, rush.ends_ms - max(0, elapsed or 0)),
            over=rush.closed,
            elapsed_ms=elapsed,
            upcoming=[[puzzle.start, puzzle.goal] for puzzle in map(rush.puzzle_at, ahead)],
            race=RaceOut(**standings.shared(rush.race_id)) if rush.race_id else None,
        )


class RushErrorOut(BaseModel):
    error: ErrorDetail
    rush: RushOut | None = None
    attempt: RushOut | None = Field(None, description="The same, for a client of both routes")

"""The solver and the checker. They use no session, so they need no token."""

from itertools import islice
from typing import Annotated, Any, Literal

from django.http import HttpRequest
from ninja import Query, Router, Schema
from pydantic import BaseModel, ConfigDict, Field

from puzzles.engine import movelist
from puzzles.engine.numbers import whole_number
from puzzles.engine.puzzle import read_puzzle
from puzzles.engine.rules import Solution
from puzzles.play.api import or_error

from .checker import checking

MAX_MOVES_PER_REQUEST = 1000

router = Router(tags=["solver and checker"])


class PuzzleIn(Schema):
    start: str = Field(description="One peg letter per disk, largest first", examples=["BAC"])
    goal: str = Field("", description="A position, or the peg for a tower: by default the last")
    rules: str = "classic"

    def solve(self) -> Solution:
        return read_puzzle(rules=self.rules, start=self.start, goal=self.goal).solve()


class SolutionIn(PuzzleIn):
    offset: str = Field("0", description="How many moves to skip")
    limit: Annotated[int, Field(ge=0, le=MAX_MOVES_PER_REQUEST)] = MAX_MOVES_PER_REQUEST


class PositionIn(PuzzleIn):
    step: str = Field(description="How many moves have been made", examples=["3"])


class SolutionOut(Schema):
    optimal: str
    moves: list[str]


class PositionOut(Schema):
    position: str


class CheckIn(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "A B\nA C\nB C"}]})

    text: str
    disks: int | None = None
    start: str | None = None
    goal: str | None = Field(None, description="A position, or one letter for a tower on that peg")
    rules: str | None = None
    pegs: list[Annotated[str, Field(max_length=100)]] | None = Field(
        None, min_length=3, max_length=4, description="The text's names for the pegs, from the left"
    )
    order: movelist.Order | None = None
    numbering: movelist.Numbering | None = None
    disk_field: int | None = Field(None, ge=1, description="Which number of a move is the disk")


class CheckOut(Schema):
    verdict: Literal["optimal", "solved", "unfinished", "illegal", "unreadable"]
    disks: int | None
    moves: int
    optimal: str | None
    line: int | None
    message: str
    position: str | None = Field(description="Before the bad move, or at the end")
    problem: str | None
    likely_bug: str | None
    reading: list[str] = Field(description="How the text was read")
    doubt: str | None = Field(description="What the text leaves open, if anything")
    question: str | None = Field(description="That doubt, as a question to the student")


@router.get("/solver/solution", response=or_error(SolutionOut))
def solution(request: HttpRequest, query: Query[SolutionIn]) -> dict[str, Any]:
    solved = query.solve()
    moves = islice(solved.moves(whole_number(query.offset)), query.limit)
    return {"optimal": str(solved.length), "moves": [move.move for move in moves]}


@router.get("/solver/position", response=or_error(PositionOut))
def position(request: HttpRequest, query: Query[PositionIn]) -> dict[str, str]:
    return {"position": query.solve().position_after(whole_number(query.step))}


@router.post("/check", response=or_error(CheckOut))
def check(request: HttpRequest, payload: CheckIn) -> dict[str, Any]:
    checking.CHECKS.check(request)
    labels = tuple(payload.pegs) if payload.pegs else None
    overrides = movelist.Overrides(labels, payload.order, payload.disk_field, payload.numbering)
    given = payload.model_dump(include={"rules", "disks", "start", "goal"}, exclude_none=True)
    return checking.check(payload.text, **given, overrides=overrides).as_json()

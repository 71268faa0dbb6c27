from enum import StrEnum
from typing import Any

from django.http import HttpRequest
from ninja import Router
from pydantic import BaseModel, Field

from puzzles.play.api import or_error, session_cookie
from puzzles.play.players import ensure_player

from . import access, limits, replies, saving
from .exercises import EXERCISES
from .models import Version
from .running import programs
from .running.cases import USUAL_INPUT
from .running.faults import Kind

router = Router(auth=session_cookie, tags=["lab"])

ExerciseName = StrEnum("ExerciseName", {name: name for name in EXERCISES})  # type: ignore[misc]


class RunIn(BaseModel):
    exercise: ExerciseName
    source: str
    input: str = Field(
        USUAL_INPUT,
        max_length=limits.INPUT_CHARACTERS,
        description="For `free`: the answers to input(), one to a line",
    )
    keep: bool = Field(True, description="Whether the run is stored, and can earn a mark")
    watch: int = Field(
        0, ge=0, le=6, description="Ask for `film`, with this many disks if it passes"
    )


class CaseOut(BaseModel):
    passed: bool
    message: str


class FaultOut(BaseModel):
    kind: Kind
    line: int | None
    message: str


class BugOut(BaseModel):
    code: str
    line: int | None
    message: str


class RunOut(BaseModel):
    passed: bool
    cases: list[CaseOut]
    output: str
    error: FaultOut | None
    likely_bug: BugOut | None
    film: dict[str, Any] | None = Field(description="What the lab's page steps through. May change")


class DraftIn(BaseModel):
    source: str
    revision: int = Field(0, ge=0, description="Of the draft that this text was made from")
    aside: bool = Field(False, description="Keep it as an earlier version, and not as the draft")


class DraftOut(BaseModel):
    revision: int
    displaced: bool = Field(description="Other text was there, and is now an earlier version")


@router.post("/run", response=or_error(RunOut))
def run_program(request: HttpRequest, payload: RunIn) -> dict[str, Any]:
    exercise, source = EXERCISES[payload.exercise], programs.tidy(payload.source)
    typed = programs.tidy(payload.input) if exercise.is_script else ""
    access.begin_run(request)
    result = programs.run(exercise, source, typed, payload.watch)
    if payload.keep and source.strip():
        version = Version(
            player=ensure_player(request),
            item=exercise.name,
            source=source,
            typed=typed,
            passed=result.passed,
            bug=result.bug,
            line=result.line,
        )
        saving.record(version, "source", "typed")
    return replies.as_json(result, with_film=bool(payload.watch))


@router.post("/drafts/{exercise}", response=or_error(DraftOut))
def save_draft(request: HttpRequest, exercise: ExerciseName, payload: DraftIn) -> dict[str, Any]:
    """A blank text is not saved."""
    access.check_lab_is_on()
    source = programs.tidy(payload.source)
    player = ensure_player(request)
    if payload.aside:
        return saving.keep_aside(player, exercise, source)._asdict()
    return saving.save_draft(player, exercise, source, payload.revision)._asdict()

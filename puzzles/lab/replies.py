"""A run's result as JSON."""

from typing import Any

from puzzles.levels.models import MAX_LEVEL_DISKS
from puzzles.levels.templatetags.boards import drawing

from .running import bugs
from .running.results import Film, Result


def as_json(result: Result, with_film: bool) -> dict[str, Any]:
    likely_bug = None
    if cause := result.cause:
        likely_bug = {"code": cause.bug, "line": cause.line, "message": bugs.describe(cause.bug)}
    return {
        "passed": result.passed,
        "cases": [vars(case) for case in result.cases],
        "output": result.output,
        "error": result.fault and vars(result.fault),
        "likely_bug": likely_bug,
        "film": _film(result.film) if with_film and result.film else None,
    }


def _film(film: Film) -> dict[str, Any]:
    shown = {
        "title": film.title,
        "events": [vars(event) for event in film.events],
        "is_cut_short": film.is_cut_short,
        "by_height": film.by_height,
        "returned": film.returned,
    }
    if film.puzzle and len(film.puzzle.start) <= MAX_LEVEL_DISKS:
        shown["start"] = film.puzzle.start
        shown["drawing"] = drawing(film.puzzle.start, film.puzzle.rules, film.puzzle.goal)
    return shown

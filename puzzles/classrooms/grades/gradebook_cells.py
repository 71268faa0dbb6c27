"""The cells of the gradebook. There are thousands and few kinds, so each kind is drawn once."""

from functools import lru_cache
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from .gradebook import Gradebook, Row


class _Facts(NamedTuple):
    grade: int | None
    possible: int
    late: int
    overdue: bool


def gradebook_cells(book: Gradebook, row: Row) -> SafeString:
    language = get_language()
    cells = []
    for address, work in zip(book.addresses, row.works, strict=True):
        if work is None:
            cells.append(f"<td>{_cell(None, language)}</td>")
            continue
        html = _cell(_Facts(work.grade, work.possible, work.late, work.overdue), language)
        cells.append(f'<td><a href="{address}students/{row.student.pk}/">{html}</a></td>')
    return mark_safe("".join(cells))


@lru_cache(maxsize=1024)
def _cell(facts: _Facts | None, _language: str) -> str:
    return " ".join(render_to_string("classrooms/gradebook.html#cell", {"work": facts}).split())

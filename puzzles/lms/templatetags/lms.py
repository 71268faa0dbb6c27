from django import template
from django.db.models import Count

from puzzles.classrooms.models import Assignment

from ..models import Link
from ..services import PROBLEMS

register = template.Library()


@register.simple_tag
def score_counts(assignment: Assignment) -> dict[str, int] | None:
    """By state, or None for an assignment whose scores go nowhere."""
    link = Link.objects.filter(assignment=assignment).exclude(line_item="").first()
    if link is None:
        return None
    counted = link.scores.values_list("state").annotate(Count("pk"))
    return {"sent": 0, "waiting": 0, "refused": 0, **dict(counted)}


@register.filter
def in_words(problem: str) -> str:
    return str(PROBLEMS.get(problem, ""))

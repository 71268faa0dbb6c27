import json
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from puzzles.engine.position import Peg, Position, is_tower
from puzzles.engine.rules import Rules
from puzzles.levels import chapters, wording
from puzzles.levels.drawing import TALL_FROM, DiskShape, draw, ways
from puzzles.levels.models import Level

register = template.Library()


@register.simple_tag
def drawing(
    position: Position,
    rules: Rules,
    goal: Position = "",
    held: Peg = "",
    mini: bool = False,
    described: bool = False,
) -> str:
    """Draw a position. Unless `described`, the page must give its disks as text elsewhere."""
    description = wording.describe_position(position, rules.pegs) if described else ""
    opening, closing = _frame(len(position), rules, tower_peg(goal), mini, description)
    shapes = draw(position, rules.pegs, held=held, mini=mini)
    disks = (_disk(shape, mini, shapes.solid, shape.y == shapes.lift) for shape in shapes.disks)
    return mark_safe(opening + "".join(disks) + closing)


# A live grid draws dozens of new positions a second, but from the same few parts.
@lru_cache(maxsize=256)
def _frame(disks: int, rules: Rules, flag: Peg, mini: bool, description: str) -> tuple[str, str]:
    shapes = draw("A" * disks, rules.pegs, flag, mini=mini)
    context = {"drawing": shapes, "mini": mini, "ways": ways(rules), "description": description}
    opening, closing = render_to_string("levels/drawing.html", context).split("<!--disks-->")
    return opening, closing


@lru_cache(maxsize=4096)
def _disk(shape: DiskShape, mini: bool, solid: bool, held: bool) -> str:
    context = {"disk": shape, "mini": mini, "solid": solid, "held": held}
    return render_to_string("levels/disk.html", context).strip()


@register.simple_tag
def board_texts() -> str:
    """Return what the board's script says, as JSON."""
    texts = {
        **{refusal.value: text for refusal, text in wording.REFUSALS.items()},
        "pegWithDisks": wording.PEG_WITH_DISKS,
        "pegEmpty": wording.PEG_EMPTY,
        "moved": wording.DISK_MOVED,
        "lifted": _("Holding disk %(disk)s. Choose a peg for it."),
        "putBack": _("Disk %(disk)s is back on peg %(peg)s."),
    }
    return json.dumps(texts, default=str, ensure_ascii=False)


@register.simple_tag
def describe_peg(position: Position, peg: Peg) -> str:
    return wording.describe_peg(position, peg)


@register.filter
def percent(value: float) -> str:
    return f"{round(value, 3):g}%"


@register.filter
def rules_name(rules: Rules) -> str:
    return str(wording.RULES_NAMES[rules.name])


@register.filter
def rules_note(rules: Rules | None) -> str:
    return str(wording.RULES_NOTES.get(rules.name, "")) if rules else ""


@register.filter
def tower_peg(position: Position) -> Peg:
    """Return the peg that holds every disk, or "" for a scattered position."""
    return position[0] if is_tower(position) else ""


@register.filter
def is_tall(position: Position) -> bool:
    return len(position) >= TALL_FROM


@register.filter
def scene(level: Level | None) -> str:
    """A board that belongs to no level stands in the first chapter's scene."""
    return chapters.chapter_of(level).scene if level else chapters.FIRST_SCENE


register.filter("describe_move", wording.describe_move)

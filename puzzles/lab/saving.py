"""Stores drafts and tries. No save loses text that its page had not seen."""

from collections import defaultdict
from datetime import timedelta
from typing import Any, NamedTuple

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from puzzles.play.models import Player
from puzzles.play.players import player_of

from . import events, limits
from .models import Try, Version

VERSION_FIELDS = ("item", "source", "typed", "passed", "bug", "line", "created_at")


class Saved(NamedTuple):
    revision: int
    # Other text was in the draft, and is now among the earlier versions.
    displaced: bool = False


@transaction.atomic
def save_draft(player: Player, exercise: str, source: str, revision: int) -> Saved:
    """`revision` is that of the draft which this text was made from."""
    if not source.strip():
        return Saved(revision)
    player.lock()
    draft, created = player.drafts.get_or_create(exercise=exercise, defaults={"source": source})
    if created or draft.source == source:
        return Saved(draft.revision)
    displaced = draft.revision != revision
    if displaced:
        _put_aside(player, draft.exercise, draft.source)
    draft.source = source
    draft.revision += 1
    draft.saved_at = timezone.now()
    draft.save()
    return Saved(draft.revision, displaced)


def keep_aside(player: Player, exercise: str, source: str) -> Saved:
    """Store a text as an earlier version, and leave the draft as it is."""
    draft = player.drafts.filter(exercise=exercise).first()
    revision = draft.revision if draft else 0
    if not source.strip() or (draft and draft.source == source):
        return Saved(revision)
    return Saved(revision, displaced=_put_aside(player, exercise, source))


@transaction.atomic
def record(new: Try, *compared: str, repeat_after: timedelta | None = None) -> None:
    """Store a try, unless it is the same as the last in its verdict and the `compared` fields.

    Once `repeat_after` has passed, the same again is a new try.
    """
    new.player.lock()
    tries = type(new)._default_manager.filter(player=new.player, item=new.item)
    earlier = list(tries.values("pk", "number", "passed", "created_at", *compared))
    if earlier and all(earlier[-1][name] == getattr(new, name) for name in ("passed", *compared)):
        waited = new.created_at - earlier[-1]["created_at"]
        if repeat_after is None or waited < repeat_after:
            return
    new.number = max((one["number"] for one in earlier), default=0) + (new.passed is not None)
    new.save()
    # A mark rests on the first pass, so that one is never forgotten.
    first_pass = next((one for one in earlier if one["passed"]), None)
    forgotten = [one["pk"] for one in earlier[: 1 - limits.TRIES_KEPT] if one is not first_pass]
    if forgotten:
        tries.filter(pk__in=forgotten).delete()
    events.tried.send(type(new), player=new.player, items={new.item})


def hand_over(source: Player, player: Player, **kwargs: Any) -> None:
    """Of two drafts of one exercise, the later stays in the editor."""
    hand_over_tries(Version, source, player)
    for draft in source.drafts.all():
        ours = player.drafts.filter(exercise=draft.exercise).first()
        if ours and ours.saved_at > draft.saved_at:
            _put_aside(player, draft.exercise, draft.source)
        else:
            save_draft(player, draft.exercise, draft.source, revision=0)


def hand_over_tries(model: type[Try], source: Player, player: Player) -> None:
    tries = model._default_manager.filter(player=source)
    if items := set(tries.values_list("item", flat=True)):
        player.lock()
        _count_together(model, [source, player], items)
        tries.update(player=player)
        events.tried.send(model, player=player, items=items)


def export_programs(user: User) -> dict[str, Any]:
    player = player_of(user)
    return {
        "program_drafts": list(player.drafts.values("exercise", "source", "saved_at")),
        "programs": list(player.versions.values(*VERSION_FIELDS)),
    }


def _count_together(model: type[Try], players: list[Player], items: set[str]) -> None:
    """Each try gets the number that it would have had if one player had made them all."""
    tries = list(
        model._default_manager.filter(player__in=players, item__in=items).only(
            "player", "item", "number"
        )
    )
    so_far: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for one in tries:
        so_far[one.item][one.player_id] = one.number
        one.number = sum(so_far[one.item].values())
    model._default_manager.bulk_update(tries, ["number"], batch_size=200)


def _put_aside(player: Player, exercise: str, source: str) -> bool:
    """Say whether it is a new version."""
    if player.versions.filter(item=exercise, source=source).exists():
        return False
    record(Version(player=player, item=exercise, source=source), "source")
    return True

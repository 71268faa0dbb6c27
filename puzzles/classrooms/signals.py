from typing import Any

from django.db import transaction
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from accounts.events import admin_acted, leaving
from accounts.models import User
from puzzles.lab.events import tried
from puzzles.levels.models import Level, Tier
from puzzles.play import events
from puzzles.play.models import Attempt, Player
from puzzles.rush.models import Race
from puzzles.rush.races.hosting import rematched

from . import audit
from .coursework import assignments, own_starts, titles
from .grades import marks
from .membership import classes
from .membership.archived import refuse_if_archived
from .models import Assignment, ClassRace, Classroom


@receiver(pre_delete, sender=User)
def give_up_classes(instance: User, **kwargs: Any) -> None:
    if not instance.managed:
        classes.give_up_classes(instance)


@receiver(events.solved)
def mark_solve(player: Player, level: Level, solves: list[Attempt], **kwargs: Any) -> None:
    marks.record_solve(player, level, solves)


@receiver(tried)
def mark_tries(player: Player, items: set[str], **kwargs: Any) -> None:
    marks.record_tries(player, items)


@receiver(post_save, sender=Level)
def follow_changed_level(instance: Level, created: bool, **kwargs: Any) -> None:
    def follow() -> None:
        titles.refresh(Assignment.objects.filter(levels=instance))
        own_starts.rename(instance)
        if instance.tier == Tier.POINTS:
            assignments.open_to_classes(instance)

    if not created:
        # After the commit: saving an assignment takes a class's lock first, and then the level's.
        transaction.on_commit(follow)


@receiver(rematched)
def keep_rematch_in_class(race: Race, rematch: Race, **kwargs: Any) -> None:
    for link in ClassRace.objects.filter(race=race):
        refuse_if_archived(link.classroom)
        ClassRace.objects.create(race=rematch, classroom_id=link.classroom_id)


@receiver(pre_delete, sender=Classroom)
def delete_races(instance: Classroom, **kwargs: Any) -> None:
    Race.objects.filter(pk__in=list(instance.races.values_list("race", flat=True))).delete()


@receiver(admin_acted)
def record_admins_act(admin: User, user: User, action: str, detail: str, **kwargs: Any) -> None:
    audit.record_in_every_class(admin, f"admin_{action}", [user], detail)
    if action != "deleted":
        return
    # A class with no other teacher goes with its owner, and takes its own trail along.
    for classroom in Classroom.objects.filter(owner=user):
        if not classroom.teachers.exclude(pk=user.pk).exists():
            audit.record(None, admin, audit.Action.DELETE_CLASS, [user], classroom)


@receiver(leaving)
def record_students_leaving(user: User, **kwargs: Any) -> None:
    # Not in their own name, which an entry would keep.
    for classroom in Classroom.objects.filter(students__user=user):
        audit.record(classroom, audit.SITE, audit.Action.OWN_DELETE, [user])

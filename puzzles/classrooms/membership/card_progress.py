"""How far the making of a class's login cards has come, for the page that is waiting for them."""

from django.core.cache import cache
from django.utils.translation import gettext as _

from puzzles.classrooms.models import Classroom

# About a second's work, so a class of the usual size stores nothing.
EVERY = 50
KEEP_SECONDS = 20


def note(classroom: Classroom, done: int, total: int) -> None:
    if done % EVERY == 0 or done == total > EVERY:
        cache.set(_key(classroom), (done, total), KEEP_SECONDS)


def words(classroom: Classroom) -> str:
    done, total = cache.get(_key(classroom), (0, 0))
    if not total:
        return ""
    if done == total:
        return _("The cards are made. Saving them…")
    return _("Making login cards: %(done)s of %(all)s") % {"done": f"{done:,}", "all": f"{total:,}"}


def _key(classroom: Classroom) -> str:
    return f"making-cards:{classroom.pk}"

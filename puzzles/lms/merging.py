"""Which merges of two students the LMS would undo."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from puzzles.classrooms.models import Student

from .models import Member

# An LMS may leave someone off its list for a day or two, and then list them again.
GONE_FOR_GOOD = timedelta(days=8)


def why_not_merge(kept: Student, other: Student) -> str:
    members = {one.student_id: one for one in Member.objects.filter(student__in=[kept, other])}
    if _dropped_at(kept, members) and not other.removed_at:
        message = _("%(name)s is off the LMS's class list, which would remove them again.")
        return message % {"name": kept.name}
    if other.pk not in members:
        return ""
    if dropped_at := _dropped_at(other, members):
        has_new_id = kept.pk in members and not kept.removed_at
        if has_new_id or dropped_at < timezone.now() - GONE_FOR_GOOD:
            return ""
        message = _("The LMS may list %(name)s again. Wait until they have been gone eight days.")
        return message % {"name": other.name}
    # Their next launch would bring them back, with none of their work.
    message = _("%(name)s comes from the LMS, so they must be the one who is kept.")
    return message % {"name": other.name}


def _dropped_at(student: Student, members: dict[int, Member]) -> datetime | None:
    """When the LMS's list removed them, unless a teacher has since had the last word."""
    member = members.get(student.pk)
    return member.dropped_at if member and member.dropped_at == student.removed_at else None

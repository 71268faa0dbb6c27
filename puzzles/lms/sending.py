"""Sends waiting scores. Any number of processes may do so, and any may die part-way."""

from datetime import datetime, timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from puzzles.guards import event_log

from . import services
from .claims import SCORE_SCOPE
from .models import Registration, Score
from .services import ServiceError

# Longer than asking for a token and then sending can take. After it, another process takes over.
CLAIM = timedelta(seconds=32)
# Moodle compares timestamps in whole seconds.
BETWEEN_SCORES = timedelta(seconds=1)
# Waits double up to a minute. After about half an hour of that, they are ten minutes.
QUICK_TRIES, LONGEST_QUICK_WAIT, SLOW_WAIT = 35, timedelta(minutes=1), timedelta(minutes=10)
# One score's trouble holds up its LMS's others no longer than this, unless the LMS asks for more.
LONGEST_PAUSE, LONGEST_ASKED_PAUSE = timedelta(seconds=20), timedelta(hours=1)
# About two minutes, in which an LMS whose clock is a little ahead is overtaken.
TRIES_AGAINST_A_LATER_GRADE = 7


def waiting() -> QuerySet[Score]:
    return Score.objects.filter(
        state=Score.State.WAITING, link__course__registration__is_active=True
    )


def send_next() -> bool:
    """Send one score that is due, and say whether there was one."""
    now = timezone.now()
    due = waiting().filter(due_at__lte=now, link__course__registration__paused_until__lte=now)
    in_turn = due.order_by("tries", "due_at").select_related("link__course__registration", "member")
    score = in_turn.first()
    if score is None:
        return False
    stamp = score.stamp or now
    unclaimed = Score.objects.filter(pk=score.pk, version=score.version, due_at=score.due_at)
    if not unclaimed.update(due_at=now + CLAIM, stamp=stamp):
        return True
    try:
        _post(score, stamp)
    except ServiceError as error:
        _note_failure(score, stamp, error)
    else:
        _note_success(score)
    return True


def backoff(tries: int) -> timedelta:
    if tries > QUICK_TRIES:
        return SLOW_WAIT
    return min(timedelta(seconds=2**tries), LONGEST_QUICK_WAIT)


def _post(score: Score, stamp: datetime) -> None:
    body: dict[str, object] = {
        "userId": score.member.subject,
        "scoreGiven": score.given,
        "scoreMaximum": score.maximum,
        "activityProgress": "Completed" if score.given == score.maximum else "InProgress",
        # Neither LMS shows a score that is not this.
        "gradingProgress": "FullyGraded",
        "timestamp": stamp.isoformat(timespec="milliseconds"),
    }
    if score.given is None:
        del body["scoreGiven"]
        body["activityProgress"] = "Initialized"
    # Canvas takes each score for another attempt at the assignment, and may allow only one.
    is_handing_in = score.given == score.maximum and not (score.handed_in or score.stamp)
    body["https://canvas.instructure.com/lti/submission"] = {"new_submission": is_handing_in}
    if score.earned_at:
        # Or work that was on time would be late in an LMS that had been down.
        body["submission"] = {"submittedAt": score.earned_at.isoformat(timespec="milliseconds")}
    # Moodle's address has a query.
    column = urlsplit(score.link.line_item)
    address = column._replace(path=column.path.rstrip("/") + "/scores").geturl()
    headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
    registration = score.link.course.registration
    services.call(registration, SCORE_SCOPE, "POST", address, json=body, headers=headers)


def _note_success(score: Score) -> None:
    if score.given == score.maximum:
        Score.objects.filter(pk=score.pk).update(handed_in=True)
    _settle(score, BETWEEN_SCORES, state=Score.State.SENT, stamp=None, problem="", lms_said="")


def _note_failure(score: Score, stamp: datetime, error: ServiceError) -> None:
    problem, tries = error.problem, score.tries + 1
    if error.status == HTTPStatus.CONFLICT and score.stamp:
        # Moodle has the try whose answer never came. Canvas would simply take it again.
        return _note_success(score)
    if problem == "refused" and score.member.is_test_student:
        problem = "test_student"
    event_log.note("score-not-sent", score=score.pk, problem=problem, tries=tries)
    said = {"problem": problem, "lms_said": error.lms_said}
    if problem in services.PASSING:
        asked = timedelta(seconds=min(error.wait_seconds, LONGEST_ASKED_PAUSE.total_seconds()))
        pause = max(asked, min(backoff(tries), LONGEST_PAUSE))
        its_lms = Registration.objects.filter(pk=score.link.course.registration_id)
        its_lms.update(paused_until=timezone.now() + pause)
        in_doubt = stamp if error.may_have_arrived else score.stamp
        _settle(score, backoff(tries), tries=tries, stamp=in_doubt, **said)
    elif problem == "newer" and (score.problem != problem or tries < TRIES_AGAINST_A_LATER_GRADE):
        tries = tries if score.problem == problem else 1
        _settle(score, backoff(tries), tries=tries, stamp=None, **said)
    else:
        _settle(score, BETWEEN_SCORES, state=Score.State.REFUSED, stamp=None, **said)
    return None


@transaction.atomic
def _settle(score: Score, wait: timedelta, **outcome: object) -> None:
    """If the score has changed meanwhile, the outcome is not its own, and it goes next."""
    row, now = Score.objects.filter(pk=score.pk), timezone.now()
    if not row.filter(version=score.version).update(due_at=now + wait, **outcome):
        row.update(due_at=now + BETWEEN_SCORES)

"""Marking a programming assignment."""

from dataclasses import replace
from typing import Any

from django.db import transaction
from pydantic import TypeAdapter

from puzzles.classrooms import limits
from puzzles.classrooms.grades import marks
from puzzles.classrooms.models import Assignment, Student, Submission
from puzzles.engine import movelist
from puzzles.engine.rulesets import rules_named
from puzzles.learn.checker import checking

MAX_DISKS = 12
# A hand-in may be 1 MB, which holds this many lines of "A -> B".
MOST_MOVES = 140_000
REPORT = TypeAdapter(movelist.Report)


def answer_fits(rules: str, disks: int) -> bool:
    return rules_named(rules).distance("A" * disks, "B" * disks) <= MOST_MOVES


def hand_in(assignment: Assignment, student: Student, text: str, **corrections: Any) -> Submission:
    # PostgreSQL cannot store a NUL, and the verdict must be of the text that is kept.
    submission = Submission(
        assignment=assignment,
        student=student,
        text=text.replace("\x00", "\N{REPLACEMENT CHARACTER}"),
        corrections=corrections,
    )
    checked = check(submission)
    report = checked.report
    submission.verdict, submission.moves = report.verdict, report.moves
    submission.report = REPORT.dump_python(report, mode="json", exclude={"offsets"})
    if checked.passed:
        submission.extra_moves = report.moves - (report.optimal or 0)
    with transaction.atomic():
        locked = marks.lock(Student.objects.filter(pk=student.pk))
        submission.save()
        limits.SUBMISSIONS.check(assignment.submissions.filter(student=student).count())
        marks.refresh(Assignment.objects.filter(pk=assignment.pk), locked)
    return submission


def as_checked(submission: Submission) -> checking.Checked:
    """Return what the checker said when this was handed in."""
    report = REPORT.validate_python(submission.report)
    return checking.Checked(submission.assignment.ruleset, report)


def check(submission: Submission) -> checking.Checked:
    """A student may name the pegs and the disk's field, but not overrule a stated direction."""
    labels, assignment = submission.corrections.get("labels"), submission.assignment
    overrides = movelist.Overrides(
        labels=tuple(labels) if labels else None,
        disk_field=submission.corrections.get("disk_field"),
    )
    asked = submission.text, assignment.program_rules, assignment.program_disks
    checked = checking.check(*asked, overrides=overrides)
    if checked.passed and checked.report.reading.doubt is movelist.Doubt.ORDER:
        # It passes only if read backwards, and no mark is given on that guess.
        as_written = replace(overrides, order=movelist.Order.SOURCE_FIRST)
        return checking.check(*asked, overrides=as_written)
    return checked

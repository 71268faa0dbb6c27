"""The output of a student's own program, which the checker marks."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from puzzles.classrooms.coursework import programs
from puzzles.classrooms.forms.assignments import AssignmentForm
from puzzles.classrooms.grades.progress import Work
from puzzles.classrooms.grades.records import Records
from puzzles.classrooms.models import PROGRAM_ITEM, PROGRAM_KIND, Assignment, Student, Submission
from puzzles.guards.once import make_once
from puzzles.learn.checker import checking
from puzzles.learn.checker.forms import OutputForm
from puzzles.levels.forms import RulesField

from .kinds import ItemKind

USUAL_DISKS = 4


class ProgramForm(AssignmentForm):
    program_disks = forms.IntegerField(label=_("Disks"), min_value=1, max_value=programs.MAX_DISKS)
    program_rules = RulesField()

    class Meta(AssignmentForm.Meta):
        fields = [*AssignmentForm.Meta.fields, "program_disks", "program_rules"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fix_once_begun("program_disks", "program_rules")

    def clean(self) -> None:
        disks, rules = (self.cleaned_data.get(name) for name in ("program_disks", "program_rules"))
        is_new = not self.instance.pk or {"program_disks", "program_rules"} & {*self.changed_data}
        if is_new and disks and rules and not programs.answer_fits(rules, disks):
            message = gettext(
                "With these rules, the answer would be over 1 MB. Choose fewer disks."
            )
            self.add_error("program_disks", message)
        super().clean()


class SubmissionForm(OutputForm):
    order = numbering = None  # type: ignore[assignment]
    file = forms.FileField(
        label=_("Or a text file, up to 1 MB"), required=False, allow_empty_file=True
    )


class Program(ItemKind):
    name = PROGRAM_KIND
    form = ProgramForm
    initial = {"program_disks": USUAL_DISKS, "goal": Assignment.Goal.OPTIMAL}

    def items(self, assignment: Assignment) -> list[str]:
        return [PROGRAM_ITEM]

    def item_title(self, records: Records, item: str) -> str:
        return gettext("Program")

    def automatic_title(self, values: Mapping[str, Any]) -> str:
        return gettext("A program for %(disks)s disks") % {"disks": values["program_disks"]}

    def finished(
        self, records: Records, assignment: Assignment, student: Student, item: str
    ) -> Sequence[Submission]:
        return records.submissions[assignment.pk, student.pk]

    def student_page(self, request: HttpRequest, work: Work, **extra: Any) -> HttpResponse:
        form = SubmissionForm(request.POST or None, request.FILES or None)
        if form.is_bound and not work.assignment.is_open:
            form.add_error(
                None, gettext("This assignment is not open now, so nothing was handed in.")
            )
        puzzle = f"{work.assignment.program_rules} {work.assignment.program_disks}"
        if request.POST.get("puzzle", puzzle) != puzzle:
            message = gettext(
                "Your teacher has changed this assignment, so nothing was handed in. Read it again."
            )
            form.add_error(None, message)
        if not form.is_valid():
            return super().student_page(request, work, form=form, puzzle_shown=puzzle)
        checking.CHECKS.check(request)
        sent = {name: form.cleaned_data[name] for name in ("text", "labels", "disk_field")}
        hand_in = partial(programs.hand_in, work.assignment, work.student, **sent)
        # Going back to an earlier answer is a new hand-in.
        latest = work.student.submissions.order_by("-pk").values("pk")[:1]
        received_at = timezone.now()
        submission = make_once(request, Submission.objects.filter(pk__in=latest), hand_in)
        if submission.created_at < received_at:
            message = gettext(
                "This is the same as your last hand-in. If you have changed your program, "
                "paste its new output or choose the file again."
            )
            messages.info(request, message, extra_tags="saved")
        return redirect("submission", work.student.classroom_id, submission.pk)

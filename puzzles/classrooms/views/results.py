"""The gradebook, its files, and the class leaderboard."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.access import sends_a_file
from puzzles.classrooms.forms.grades import ExportForm
from puzzles.classrooms.grades import grade_files
from puzzles.classrooms.grades.gradebook import Gradebook, gradebook
from puzzles.classrooms.grades.standings import count_unlisted, standings
from puzzles.classrooms.membership import doubles, identifiers
from puzzles.classrooms.models import Classroom, Student
from puzzles.play.modes import not_in_simple_mode

from .guards import for_teachers

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
Table = grade_files.Table
FILES: dict[str, tuple[Callable[[Gradebook], Table], Callable[[Table], bytes], str]] = {
    "grades.xlsx": (grade_files.full_table, grade_files.as_xlsx, XLSX),
    "grades.csv": (grade_files.full_table, grade_files.as_csv, CSV),
    "canvas.csv": (grade_files.canvas_table, grade_files.as_csv, CSV),
    "moodle.csv": (grade_files.moodle_table, grade_files.as_csv, CSV),
}


@for_teachers
def gradebook_page(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    book = gradebook(classroom, "former" in request.GET)
    students = book.students
    # What is wrong in an old address is left out, and the rest is shown as chosen.
    query = ExportForm(request.GET, book, classroom).mended_query()
    form = ExportForm(query, book, classroom)
    form.full_clean()
    in_canvas = grade_files.canvas_ids(students)
    moodle_options = []
    for kind in grade_files.MOODLE_COLUMNS:
        if in_moodle := grade_files.moodle_ids(students, kind):
            left_out = [student for student in students if student not in in_moodle]
            option = {"kind": kind, "name": identifiers.LABELS[kind], "left_out": left_out}
            moodle_options.append(option)
    context = {
        "classroom": classroom,
        "book": book,
        "form": form,
        "query": query,
        "has_former": classroom.students.exclude(removed_at=None).exists(),
        "in_canvas": len(in_canvas),
        "not_in_canvas": [student for student in students if student not in in_canvas],
        "sharing": _sharing_a_grade_id(students),
        "moodle_options": moodle_options,
    }
    return render(request, "classrooms/gradebook.html", context)


@for_teachers
@sends_a_file
def grade_file(request: HttpRequest, classroom: Classroom, name: str) -> HttpResponse:
    if name not in FILES:
        raise Http404
    book = gradebook(classroom, "former" in request.GET)
    form = ExportForm(request.GET, book, classroom)
    if problem := _problem_with(form):
        messages.error(request, problem)
        return redirect(reverse("gradebook", args=[classroom.pk], query=request.GET))
    table_of, write, content_type = FILES[name]
    book = book.only(form.chosen)
    if table_of is grade_files.moodle_table:
        table = grade_files.moodle_table(book, form.moodle_kind, form.in_points)
        classroom.moodle_choices = form.moodle_choices
        classroom.save(update_fields=["moodle_choices"])
    else:
        table = table_of(book)
    filename = f"{slugify(classroom.name, allow_unicode=True) or 'class'}-{name}"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(write(table), content_type, headers=headers)


def _sharing_a_grade_id(students: list[Student]) -> list[Student]:
    sharing = doubles.with_shared_ids(students)
    return [student for student in students if student in sharing]


def _problem_with(form: ExportForm) -> str:
    if not form.is_valid():
        return _("Something that you chose is no longer there. Choose what to export again.")
    if form.book.assignments and not form.chosen:
        return _("Tick at least one assignment to export.")
    return ""


def teacher_leaderboard(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    context = {"classroom": classroom, "standings": standings(classroom), "teaching": True}
    context["unlisted"] = count_unlisted(classroom)
    return render(request, "classrooms/leaderboard.html", context)


@not_in_simple_mode
def student_leaderboard(request: HttpRequest, student: Student) -> HttpResponse:
    if not student.classroom.leaderboard_on:
        raise Http404
    context = {"classroom": student.classroom, "standings": standings(student.classroom)}
    return render(request, "classrooms/leaderboard.html", context)

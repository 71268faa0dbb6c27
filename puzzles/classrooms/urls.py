from django.urls import URLPattern, URLResolver, include, path

from puzzles.levels import converters  # noqa: F401

from .views import (
    assigning,
    cards,
    classes,
    doubles,
    joining,
    practice,
    racing,
    results,
    rosters,
    students,
    studying,
    watching,
)
from .views.guards import for_members

assignment = [
    path("", for_members(watching.grid, studying.assignment_page), name="assignment"),
    path("edit/", assigning.edit, name="edit_assignment"),
    path("delete/", assigning.delete, name="delete_assignment"),
    path("mistakes/", watching.mistakes, name="mistakes"),
    path("mistakes/walkthrough/", watching.project_mistake, name="project_mistake"),
    path("students/<key:student_id>/", watching.student_work, name="student_work"),
    path(
        "students/<key:student_id>/<uuid:attempt_id>/",
        watching.student_review,
        name="student_review",
    ),
    path("students/<key:student_id>/code/<slug:item>/", practice.student_code, name="student_code"),
]

classroom: list[URLPattern | URLResolver] = [
    path("", for_members(classes.overview, studying.class_page), name="classroom"),
    path("settings/", classes.class_settings, name="class_settings"),
    path("audit/", classes.audit_trail, name="audit_trail"),
    path("archive/", classes.archive, name="archive_class"),
    path("delete/", classes.delete, name="delete_class"),
    path("teachers/", classes.add_teacher, name="add_teacher"),
    path("teachers/<key:user_id>/", classes.change_teacher, name="change_teacher"),
    path("code/", joining.projector, name="projector"),
    path("students/", students.student_list, name="students"),
    path("students/act/", students.act, name="act_on_students"),
    path("students/merge/", doubles.choose, name="merge_students"),
    path("students/merge/review/", doubles.review, name="review_merge"),
    path("students/<key:student_id>/", students.edit_student, name="edit_student"),
    path("students/<key:student_id>/data/", students.student_data, name="student_data"),
    path("cards/<slug:batch>/", cards.show_again, name="cards"),
    path("making-cards/", cards.progress, name="card_progress"),
    path("roster/", rosters.upload, name="roster"),
    path("roster/preview/", rosters.preview, name="roster_preview"),
    path("assignments/new/", assigning.new, name="new_assignment"),
    path("assignments/lesson/", practice.assign_lesson, name="assign_lesson"),
    path("assignments/<key:assignment_id>/", include(assignment)),
    path(
        "submissions/<key:submission_id>/",
        for_members(studying.any_submission, studying.own_submission),
        name="submission",
    ),
    path("race/", racing.new_race, name="new_class_race"),
    path("gradebook/", results.gradebook_page, name="gradebook"),
    path("gradebook/<str:name>", results.grade_file, name="grade_file"),
    path(
        "leaderboard/",
        for_members(results.teacher_leaderboard, results.student_leaderboard),
        name="class_leaderboard",
    ),
]

urlpatterns = [
    path("classes/", classes.class_list, name="classes"),
    path("classes/<key:classroom_id>/", include(classroom)),
    path("class-races/", racing.live_race, name="live_race"),
    path("join/", joining.enter_code, name="enter_code"),
    path("join/<str:code>/", joining.join, name="join"),
    path("card/", cards.sign_in, name="card_sign_in"),
]

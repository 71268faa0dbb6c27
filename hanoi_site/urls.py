from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from .api import api
from .http import metering, views
from .privacy import privacy_page

# The admin's own sign-in form would allow unlimited guesses.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("api/", api.urls),
    path("", include("puzzles.play.urls")),
    path("", include("puzzles.learn.urls")),
    path("", include("puzzles.classrooms.urls")),
    path("", include("puzzles.lms.urls")),
    path("", include("puzzles.rush.urls")),
    path("course/", include("puzzles.course.urls")),
    path("lab/", include("puzzles.lab.urls")),
    path("daily/", include("puzzles.daily.urls")),
    path("editor/", include("puzzles.editor.urls")),
    path("leaderboards/", include("puzzles.leaderboards.urls")),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
    path("privacy/", privacy_page, name="privacy"),
    path("metrics", metering.metrics_page),
    path("healthz", views.healthz),
]

handler400 = views.bad_request
handler404 = views.not_found
handler500 = views.server_error

from django.urls import path

from .views import board, installing, progress

urlpatterns = [
    path("", progress.level_map, name="map"),
    path("levels/<slug:level_id>/", board.level_page, name="level"),
    path("levels/<slug:level_id>/press/", board.press, name="press"),
    path("levels/<slug:level_id>/unlock/", board.unlock, name="unlock"),
    path("attempts/<uuid:attempt_id>/", progress.attempt_history, name="attempt"),
    path("attempts/<uuid:attempt_id>/result/", board.result, name="result"),
    path("profile/", progress.profile, name="profile"),
    path("profile/guest-progress/", progress.guest_progress, name="guest_progress"),
    path("offline/levels/<slug:level_id>/", installing.offline_level, name="offline_level"),
    path("offline/", installing.offline, name="offline"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker),
]

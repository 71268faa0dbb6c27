from django.urls import path

from puzzles.levels import converters  # noqa: F401

from .views import alone, racing

urlpatterns = [
    path("rush/", alone.rush_page, name="rush"),
    path("rush/<uuid:rush_id>/", alone.run_page, name="rush_run"),
    path("rush/<uuid:rush_id>/<key:number>/", alone.puzzle_review, name="rush_review"),
    path("leaderboards/rush/", alone.board_page, {"period": "today"}, name="rush_today"),
    path("leaderboards/rush/week/", alone.board_page, {"period": "week"}, name="rush_week"),
    path("leaderboards/rush/all/", alone.board_page, {"period": "all"}, name="rush_all"),
    path("race/", racing.new_race, name="new_race"),
    path("race/<slug:race_code>/", racing.race_page, name="race"),
    path("race/<slug:race_code>/names/", racing.names, name="race_names"),
    path("race/<slug:race_code>/projector/", racing.projector, name="race_projector"),
    path("race/<slug:race_code>/act/", racing.act, name="race_act"),
    path("race/<slug:race_code>/report/", racing.report_page, name="race_report"),
]

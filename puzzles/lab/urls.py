from django.urls import path

from . import views

urlpatterns = [
    path("", views.exercise_page, name="lab"),
    path("<slug:name>/", views.exercise_page, name="exercise"),
    path("<slug:name>/versions/", views.versions_page, name="versions"),
]

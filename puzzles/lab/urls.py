from django.urls import path

from . import views

urlpatterns = [
    path("", views.exercise_page, name="lab"),
    path("<slug:item>/", views.exercise_page, name="exercise"),
    path("<slug:item>/versions/", views.versions_page, name="versions"),
]

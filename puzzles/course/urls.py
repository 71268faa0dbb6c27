from django.urls import path

from . import views

urlpatterns = [
    path("", views.course_page, name="course"),
    path("<slug:step_name>/", views.step_page, name="step"),
]

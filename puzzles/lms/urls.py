from django.urls import path

from puzzles.levels import converters  # noqa: F401

from .views import launching, picking, registering, status

urlpatterns = [
    path("lti/keys/", launching.keyset, name="lti_keyset"),
    path("lti/login/", launching.login, name="lti_login"),
    path("lti/launch/", launching.launch, name="lti_launch"),
    path("lti/enter/", launching.enter, name="lti_enter"),
    path("lti/pick/", picking.pick, name="lti_pick"),
    path("lti/register/<str:invitation>/", registering.register, name="lti_register"),
    path("classes/<key:classroom_id>/lms/", status.status, name="lms_status"),
]

from allauth.account import views as allauth_views
from django.urls import path, re_path

from . import sign_in_views, views
from .access import needs_password, not_for_managed
from .school import views as school

# Only the allauth pages that this site uses, at allauth's own paths and names.
urlpatterns = [
    path("signup/", sign_in_views.SignupView.as_view(), name="account_signup"),
    path("login/", sign_in_views.LoginView.as_view(), name="account_login"),
    path("logout/", allauth_views.logout, name="account_logout"),
    path(
        "password/change/",
        not_for_managed(sign_in_views.PasswordChangeView.as_view()),
        name="account_change_password",
    ),
    path(
        "password/set/",
        not_for_managed(needs_password(allauth_views.password_set)),
        name="account_set_password",
    ),
    path("password/reset/", sign_in_views.reset_password, name="account_reset_password"),
    path(
        "password/reset/done/",
        allauth_views.password_reset_done,
        name="account_reset_password_done",
    ),
    path(
        "password/reset/key/done/",
        allauth_views.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        sign_in_views.ResetFromKeyView.as_view(),
        name="account_reset_password_from_key",
    ),
    path("school/<slug:provider_id>/", school.sign_in, name="school_sign_in"),
    path("school/<slug:provider_id>/callback/", school.come_back, name="openid_connect_callback"),
    path("school/<slug:provider_id>/link/", school.link, name="link_school_account"),
    path("language/", views.switch_language, name="switch_language"),
    path("settings/", views.preferences, name="preferences"),
    path("email/", views.change_email, name="change_email"),
    path("data/", views.download_data, name="download_data"),
    path("delete/", views.delete_account, name="delete_account"),
]

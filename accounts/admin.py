from typing import Any

from allauth.socialaccount import admin as _registers_them  # noqa: F401
from allauth.socialaccount.models import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from puzzles.guards.left_open import SavesOnlyEdits

from .events import admin_acted
from .models import User

# Sign-in services come from the settings, and only a user may link an account to one.
admin.site.unregister([SocialAccount, SocialApp, SocialToken])


class AddUserForm(AdminUserCreationForm):
    def clean_username(self) -> str:
        # `User.clean` finds a taken name in any case or width. Django's check would hide it there.
        return str(self.cleaned_data["username"])


class EditUserForm(SavesOnlyEdits, UserChangeForm[User]):
    """The user may change their own settings while an admin has this open."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # The hash must not be written into the page, and only admins change the two lists.
        for name in self.fields.keys() & {"password", "groups", "user_permissions"}:
            self.fields[name].show_hidden_initial = False


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    form = EditUserForm
    add_form = AddUserForm
    delete_confirmation_template = "accounts/admin_delete.html"
    delete_selected_confirmation_template = "accounts/admin_delete_selected.html"
    list_display = ["username", "teacher_name", "email", "date_joined", "is_active", "is_staff"]
    list_filter = ["hidden", "managed", "approved_teacher", "is_active", "is_staff"]
    search_fields = ["username", "username_key", "teacher_name", "email"]
    readonly_fields = ["managed", "last_login", "date_joined"]
    fieldsets = [
        (None, {"fields": ["username", "password", "email", "language", "time_zone"]}),
        (_("Leaderboards"), {"fields": ["hidden", "on_leaderboards"]}),
        (_("Classes"), {"fields": ["approved_teacher", "teacher_name", "managed"]}),
        (
            _("Permissions"),
            {"fields": ["is_active", "is_staff", "is_superuser", "groups", "user_permissions"]},
        ),
        (_("Dates"), {"fields": ["last_login", "date_joined"]}),
    ]

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except IntegrityError:
            # The name was taken between the form's check and the save. A second check says so.
            return super().changeform_view(request, *args, **kwargs)

    def log_change(self, request: HttpRequest, user: User, message: Any) -> Any:
        changes = [change["changed"]["fields"] for change in message if "changed" in change]
        if changes:
            detail = ", ".join(changes[0])
            admin_acted.send(User, admin=request.user, user=user, action="changed", detail=detail)
        return super().log_change(request, user, message)

    def log_deletions(self, request: HttpRequest, users: Any) -> Any:
        for user in users:
            admin_acted.send(User, admin=request.user, user=user, action="deleted", detail="")
        return super().log_deletions(request, users)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Attempts cannot be deleted one by one, but they go with their user.
        objects, counts, _needed_permissions, protected = super().get_deleted_objects(objs, request)
        return objects, counts, set(), protected

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from . import registering
from .models import Registration, validate_address


class InvitationForm(forms.Form):
    invite = forms.CharField(label=_("The LMS's address"), validators=[validate_address])


@admin.register(Registration)
class RegistrationAdmin(admin.ModelAdmin[Registration]):
    list_display = ["issuer", "client_id", "deployment_id", "site_url", "is_active"]
    change_list_template = "lms/admin_list.html"
    # For another deployment of the same client.
    save_as = True

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)
        if obj and not obj.deployment_id and "deployment_id" in form.base_fields:
            form.base_fields["deployment_id"].required = False
        return form

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        site = registering.site_of(request)
        form = InvitationForm(request.POST if "invite" in request.POST else None)
        context: dict[str, Any] = {"ours": registering.our_addresses(site)}
        if self.has_add_permission(request):
            context["invitation_form"] = form
            if form.is_valid():
                context["invitation"] = registering.invite(site, form.cleaned_data["invite"])
        return super().changelist_view(request, context)

    def get_deleted_objects(self, registrations: Any, request: HttpRequest) -> Any:
        """Django's own list would name every student."""
        warning = _("Its classes and accounts stay, but can never be opened from the LMS again.")
        return [*map(str, registrations), warning], {}, set(), []

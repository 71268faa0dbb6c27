from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from . import audit
from .membership import managed, retention
from .models import AuditEntry, Classroom, ManagedAccount, Student


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin[Classroom]):
    """For giving a class a new teacher, and for the end of a year. It shows no students' names."""

    list_display = ["name", "owner", "created_at", "archived_at", "delete_after"]
    list_filter = [("archived_at", admin.EmptyFieldListFilter)]
    date_hierarchy = "created_at"
    search_fields = ["name", "owner__username", "teachers__username", "teachers__teacher_name"]
    fields = ["name", "owner", "teachers", "teachers_by_number"]
    readonly_fields = ["teachers_by_number"]
    raw_id_fields = ["owner", "teachers"]
    actions = ["archive", "restore"]
    # A class's pages are for its own teachers.
    view_on_site = False
    delete_confirmation_template = "classrooms/admin_delete.html"
    delete_selected_confirmation_template = "classrooms/admin_delete_selected.html"

    @admin.display(description=_("Who the numbers are"))
    def teachers_by_number(self, classroom: Classroom) -> str:
        teachers = classroom.teachers.order_by("pk")
        return ", ".join(f"{user.pk} = {user.known_as}" for user in teachers)

    def save_related(self, request: HttpRequest, form: Any, *args: Any, **kwargs: Any) -> None:
        classroom = form.instance
        before = set(classroom.teachers.all())
        super().save_related(request, form, *args, **kwargs)
        classroom.teachers.add(classroom.owner)
        after = set(classroom.teachers.all())
        changes = {
            audit.Action.ADD_TEACHER: after - before,
            audit.Action.REMOVE_TEACHER: before - after,
            audit.Action.HAND_OVER: {classroom.owner} if "owner" in form.changed_data else set(),
        }
        for action, teachers in changes.items():
            if teachers:
                audit.record(classroom, request.user, action, list(teachers))

    @admin.action(description=_("Archive the chosen classes"), permissions=["change"])
    def archive(
        self, request: HttpRequest, chosen: QuerySet[Classroom], archived: bool = True
    ) -> None:
        changing = list(chosen.filter(archived_at__isnull=archived))
        for classroom in changing:
            retention.archive(classroom, request.user, archived)
        self.message_user(request, _("Classes changed: %(count)s.") % {"count": len(changing)})

    @admin.action(description=_("Restore the chosen classes"), permissions=["change"])
    def restore(self, request: HttpRequest, chosen: QuerySet[Classroom]) -> None:
        self.archive(request, chosen, archived=False)

    def get_deleted_objects(self, classes: Any, request: HttpRequest) -> Any:
        """Django's own list would name every student."""
        elsewhere = managed.places_that_keep_an_account().exclude(classroom__in=classes)
        accounts = ManagedAccount.objects.filter(home__in=classes)
        counts = {
            _("classes"): len(classes),
            _("Students, with their grades"): Student.objects.filter(classroom__in=classes).count(),
            _("Accounts made for them"): accounts.exclude(user__enrolments__in=elsewhere).count(),
        }
        return [str(classroom) for classroom in classes], counts, set(), []

    def delete_model(self, request: HttpRequest, classroom: Classroom) -> None:
        retention.delete(classroom, request.user)

    def delete_queryset(self, request: HttpRequest, chosen: QuerySet[Classroom]) -> None:
        for classroom in chosen:
            self.delete_model(request, classroom)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(AuditEntry)
class AuditAdmin(admin.ModelAdmin[AuditEntry]):
    list_display = ["at", "who", "action", "to_whom", "detail", "classroom"]
    list_display_links = None
    list_filter = ["action"]
    list_select_related = ["actor", "subject", "classroom"]
    search_fields = [
        "actor__username",
        "actor__teacher_name",
        "subject__username",
        "subject_label",
        "classroom__name",
    ]

    @admin.display(description=_("Who"))
    def who(self, entry: AuditEntry) -> str:
        return entry.actor_name

    @admin.display(description=_("To whom"))
    def to_whom(self, entry: AuditEntry) -> str:
        return str(entry.subject or entry.subject_label)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

from django.contrib import admin
from django.urls import reverse

from tests.visitors import Visitor


def test_every_list_in_the_admin_sorts_by_each_of_its_columns(admin_client):
    Visitor().solve(1)
    statuses = {}

    for model, its_admin in admin.site._registry.items():
        address = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for column in range(len(its_admin.list_display) + 1):
            statuses[address, column] = admin_client.get(address, {"o": f"-{column}"}).status_code

    assert len(statuses) > 30
    assert {key: status for key, status in statuses.items() if status != 200} == {}

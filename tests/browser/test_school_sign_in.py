"""A browser signs in through oidc-provider-mock."""

import pytest
from playwright.sync_api import expect

from tests.accounts.school_service import environment_for, running_service
from tests.visitors import optimal_moves

pytestmark = pytest.mark.browser

A_CLASS = """
from puzzles.classrooms.membership import classes
print(classes.create(User.objects.create_user("teacher"), "Sample class", "UTC", "en").code)
"""


def sign_in_as(tab, subject):
    tab.button("Sign in with your school account").click()
    tab.page.fill("[name=sub]", subject)
    tab.page.keyboard.press("Enter")


def test_an_outsider_is_refused_and_a_student_joins_with_their_stars(new_site, device, monkeypatch):
    with running_service(monkeypatch) as service:
        service.knows("eve", email="eve@other.example", email_verified=True)
        service.knows("ada", email="ada@school.example", email_verified=True, name="Ada Sample")
        settings = environment_for(service.url, "school.example")
        with new_site(migrated=True, HANOI_SIGNUP="closed", **settings) as site:
            tab = device(360, 640, url=site.url)
            # The mock's page asks another site for its styles.
            tab.page.context.route("https://**", lambda route: route.abort())
            tab.open_level(1).keys(*optimal_moves(tab.board.get_attribute("data-position")))
            tab.solved()
            tab.page.goto(f"/join/{site.python(A_CLASS)}/")
            tab.is_accessible()

            sign_in_as(tab, "eve")
            expect(tab.page.locator("body")).to_contain_text("not one of this school's")
            expect(tab.page.locator(".who")).to_have_count(0)
            tab.is_accessible()

            # As a sign-in in another tab does.
            tab.page.evaluate("document.cookie = `csrftoken=${'a'.repeat(32)}; path=/`")
            sign_in_as(tab, "ada")
            expect(tab.page.locator("[name=name]")).to_have_value("Ada Sample")
            tab.button("Join").click()
            expect(tab.page.locator("h1")).to_contain_text("Sample class")
            me = tab.api().me()
            tab.page.goto("/privacy/")
            tab.says("If you sign in with a school account")
            tab.is_accessible()

    assert me["points"] == 20
    assert "ada" not in me["username"]

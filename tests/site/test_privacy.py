import re
from html import unescape

from django.apps import apps
from django.db import connection

from local_site import ROOT
from tests.visitors import Visitor


def words_on(visitor, path="/privacy/"):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", visitor.page(path))).split())


def test_the_list_of_stored_data_names_every_table_and_no_other(db):
    listed = re.findall(r"`(\w+\.[A-Z]\w+)`", (ROOT / "docs/privacy.md").read_text())
    models = apps.get_models(include_auto_created=True)

    assert sorted(listed) == sorted(model._meta.label for model in apps.get_models())
    others = set(connection.introspection.table_names()) - {one._meta.db_table for one in models}
    assert others == {"django_migrations", "shared_cache"}


def test_the_page_follows_the_settings(guest, settings):
    before = words_on(guest)
    settings.HANOI_OPERATOR, settings.HANOI_CONTACT = "<Sample> School", "office@school.example"
    settings.HANOI_KEEP_ARCHIVED_DAYS, settings.HANOI_SIGNUP = 400, "closed"
    settings.HANOI_RUN_PROGRAMS = False
    after = words_on(guest)

    for gone in ("until a teacher or an admin deletes it", "Anyone can make", "write in the lab"):
        assert gone in before
        assert gone not in after
    for new in ("<Sample> School", "office@school.example", "400 days after", "is closed"):
        assert new in after
        assert new not in before


def test_the_footer_and_the_sign_up_form_lead_to_it(guest):
    assert 'href="/privacy/"' in guest.page("/").partition("<footer")[2]
    assert 'href="/privacy/"' in guest.page("/accounts/signup/").partition("<footer")[0]


def test_closed_sign_up_makes_no_account_and_is_offered_nowhere(school, guest, settings):
    card = school.add("Ada Sample")[0]
    settings.HANOI_SIGNUP = "closed"
    attempt = guest.solve(1)

    assert "Sign-up is closed" in guest.sign_up("newcomer").text
    assert Visitor().sign_in("newcomer").status_code == 200
    pages = ["/", "/levels/1/", "/levels/30/", "/leaderboards/", "/course/", "/rush/"]
    pages += ["/accounts/login/", f"/join/{school.classroom.code}/", f"/attempts/{attempt['id']}/"]
    for path in pages:
        assert "/accounts/signup/" not in guest.get(path, follow=True).text, path
    assert card.signed_in().me()["username"] == card.username
    assert Visitor().sign_in(school.teacher.name).status_code == 302

"""PostgreSQL keeps the plans of the ORM's statements, and that limits none of them."""

import pytest
from django.db import connection
from django.db.models import Count, F

from hanoi_site.environment import PREPARE_THRESHOLD
from puzzles.levels.models import Level

pytestmark = [pytest.mark.postgres, pytest.mark.django_db]


def test_a_statement_that_recurs_is_prepared():
    for number in range(PREPARE_THRESHOLD + 1):
        Level.objects.filter(optimal=number, number=number).count()

    with connection.cursor() as cursor:
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        prepared = [statement for (statement,) in cursor.fetchall()]

    assert sum('"levels_level"."optimal" = $2' in statement for statement in prepared) == 1


def test_a_statement_may_name_more_rows_than_the_protocol_has_parameters():
    awkward = "100% o'clock %s $1"
    Level.objects.filter(id="2").update(title=awkward)
    titles = [awkward, *map(str, range(70_000))]

    assert [level.id for level in Level.objects.filter(title__in=titles)] == ["2"]
    assert Level.objects.filter(title__in=titles).update(title=f"{awkward}!") == 1
    assert Level.objects.get(id="2").title == f"{awkward}!"


def test_statements_that_cannot_have_parameters_still_run():
    longer = Level.objects.annotate(longer=F("optimal") + 1).filter(id="1").values("longer")

    assert [level.id for level in Level.objects.filter(id="1").distinct()] == ["1"]
    assert longer.annotate(levels=Count("pk")).order_by(F("optimal") + 1)[0]["levels"] == 1
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL work_mem = %s", ["5MB"])
        cursor.execute("SHOW work_mem")
        assert cursor.fetchone() == ("5MB",)


def test_a_number_too_large_for_its_column_finds_nothing():
    assert list(Level.objects.filter(number__in=[10**6, 10**30])) == []

import gzip
import json
import stat
from pathlib import Path

import pytest

from site_load import seat_players
from tests.lab.programs import COUNT
from tests.rush.support import Runner
from tests.school import School
from tests.site.test_faults import playing, wait_for_more_moves
from tests.visitors import RemoteVisitor

RELEASED = sorted((Path(__file__).parents[1] / "data/backups").glob("*.gz"))


def contents(path):
    """Every table's rows, in an order that does not depend on the database."""
    tables = {}
    for value in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()[1:-1]):
        if isinstance(value, dict):
            rows = tables[value["table"]] = []
        else:
            rows.append(json.dumps(value, sort_keys=True))
    return {name: sorted(rows) for name, rows in tables.items()}


def back_up(site, path):
    done = site.run("backup", str(path))
    assert done.returncode == 0, done.stderr
    return path


def restore(site, path, *options):
    done = site.run("restore", str(path), *options)
    assert done.returncode == 0, done.stderr
    return site


def test_a_sqlite_site_in_use_is_restored_whole_into_this_database_and_back(new_site, tmp_path):
    old = new_site("old", database_url="", migrated=True)
    old.run("demo")
    old.run("rotate_lms_key")
    old.start()
    school = School(RemoteVisitor(old.url).signed_up("先生"), language="ja")
    (card,) = school.add("𠮷田 ひなた")
    school.assign(25, own_starts="on")
    school.assign_parts("exercises", "count")
    pupil = RemoteVisitor(old.url)
    pupil.submit("/card/", {"token": card.token})
    pupil.run("count", COUNT)
    pupil.save_draft("tower", "# 下書き")
    pupil.answer("one-disk", "AC")
    Runner(pupil).solve(2).finish()
    Runner.joining(pupil, school.submit("race/").headers["Location"])
    seats = seat_players(old, 4)
    with playing(seats):
        wait_for_more_moves(seats)
        backup = back_up(old, tmp_path / "first")
        wait_for_more_moves(seats)
    assert not any(seat.failures for seat in seats)
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    new = restore(new_site("new"), backup)
    again = restore(new_site("again", database_url=""), back_up(new, tmp_path / "second"))

    assert contents(back_up(again, tmp_path / "third")) == contents(backup)
    assert new.run("rebuild_results").stdout == "Nothing changed.\n"
    new.start()
    teacher, by_card, newcomer = (RemoteVisitor(new.url) for _ in range(3))
    teacher.sign_in("先生")
    by_card.submit("/card/", {"token": card.token})
    assert "𠮷田 ひなた" in teacher.get(f"{school.url}students/").text
    assert newcomer.get("/lti/keys/").json() == RemoteVisitor(old.url).get("/lti/keys/").json()
    assert "# 下書き" in by_card.get("/lab/").text
    assert not by_card.level(25)["locked"]
    assert School(newcomer.signed_up()).id > school.id


def test_a_backup_of_this_database_is_consistent_while_people_play(new_site, tmp_path):
    busy = new_site("busy", migrated=True)
    busy.start()
    seats = seat_players(busy, 4)
    with playing(seats):
        wait_for_more_moves(seats)
        backup = back_up(busy, tmp_path / "backup")

    restore(busy, backup, "--replace")

    assert len(contents(backup)["play.step"]) >= 60
    assert busy.run("rebuild_results").stdout == "Nothing changed.\n"


def edited(data, change):
    return gzip.compress(change(gzip.decompress(data)))


def test_a_refused_or_damaged_restore_says_why_and_changes_nothing(new_site, tmp_path):
    site = new_site(migrated=True)
    site.run("demo")
    good = back_up(site, tmp_path / "good")
    data, middle = good.read_bytes(), len(good.read_bytes()) // 2
    attempts = {
        "This site has users": None,
        "is not a hanoi-site backup": b"hello",
        "Compressed file ended": data[:middle],
        "is damaged": data[:middle] + bytes([data[middle] ^ 1]) + data[middle + 1 :],
        "cut short": edited(data, lambda text: text[: text.rindex(b"\n", 0, -1) + 1]),
        "newer release": edited(data, lambda text: text.replace(b"0001_initial", b"9999_later", 1)),
        # Whole as a file, so that this fails only part-way through loading.
        "The backup is damaged": edited(
            data, lambda text: text.replace(b'["1","main"', b'["x","main"')
        ),
    }

    for cause, damaged in attempts.items():
        (tmp_path / "bad").write_bytes(damaged or data)
        done = site.run("restore", str(tmp_path / "bad"), *(["--replace"] if damaged else []))
        assert (done.returncode, done.stderr.count("\n")) == (1, 1)
        assert cause in done.stderr

    assert contents(back_up(site, tmp_path / "after")) == contents(good)


def test_a_backup_never_overwrites_another_kind_of_file(site, tmp_path):
    mine = gzip.compress(b"mine")
    (tmp_path / "notes").write_bytes(mine)

    assert "is not a backup" in site.run("backup", str(tmp_path / "notes")).stderr
    assert (tmp_path / "notes").read_bytes() == mine


def test_a_backup_from_before_a_migration_is_brought_up_to_date(new_site, tmp_path):
    old = new_site("old", database_url="")
    old.run("migrate", "accounts")
    old.run("migrate", "levels", "0002")
    old.python('User.objects.bulk_create([User(username="early", username_key="early")])')

    new = restore(new_site("new"), back_up(old, tmp_path / "backup"))

    assert (
        new.python('print(User.objects.get(), Level.objects.filter(pack="cyclic").count())')
        == "early 10"
    )


@pytest.mark.parametrize("backup", RELEASED, ids=lambda path: path.name)
def test_each_releases_backup_still_restores_and_its_people_sign_in(new_site, tmp_path, backup):
    known = json.loads(backup.with_suffix(".json").read_text())
    site = restore(new_site(), backup)

    restored = contents(back_up(site, tmp_path / "again"))
    assert all(len(restored[name]) >= len(rows) for name, rows in contents(backup).items())
    assert site.run("rebuild_results").stdout == "Nothing changed.\n"
    site.start()
    teacher, by_password, by_card = (RemoteVisitor(site.url) for _ in range(3))
    teacher.sign_in(*known["teacher"])
    by_password.sign_in(*known["student"])
    by_card.submit("/card/", {"token": known["card"]})
    assert by_password.me() == by_card.me() == known["me"]
    assert teacher.get(known["grades_path"]).text.splitlines()[1:] == known["grades"]


def test_a_site_with_only_guests_is_not_replaced_unasked(new_site):
    site = new_site(migrated=True)
    site.python("Player.objects.create()")

    assert "This site has users" in site.run("restore", str(RELEASED[0])).stderr

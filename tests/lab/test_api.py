import json
import os
import signal
from dataclasses import replace

from django.core.management import call_command

from puzzles.lab import limits
from puzzles.lab.models import Draft, Version
from puzzles.lab.running import sandbox
from puzzles.play.models import Player
from tests.lab.programs import COUNT, FROM_ONE, TEXTBOOK
from tests.visitors import Visitor

RUN = "/api/programs/run"


def in_editor(visitor, path="/lab/tower/"):
    return visitor.get(path).context["bench"].source


def test_a_guest_gets_the_stated_reply_for_a_right_and_a_wrong_program(guest):
    right = guest.run("tower", TEXTBOOK)
    wrong = guest.run("tower", TEXTBOOK.replace("move(source, target)", "move(target, source)"))

    assert (right["passed"], right["error"], right["output"]) == (True, None, "")
    assert right["cases"][2] == {
        "passed": True,
        "message": 'hanoi(3, "A", "C", "B"): Right. Moves: 7.',
    }
    assert wrong["error"] == {
        "kind": "illegal_move",
        "line": 5,
        "message": "Move 1 takes from peg C, which is empty.",
    }
    assert (wrong["passed"], wrong["likely_bug"]["code"]) == (False, "move_pegs")


def test_the_explanation_is_in_the_students_language(guest):
    guest.submit("/accounts/language/", {"language": "ja", "next": "/"})

    assert "コロン" in guest.run("count", "def count_moves(n)\n    return 1")["error"]["message"]


def test_a_source_past_the_limit_is_refused_and_odd_characters_are_no_crash(guest):
    refused = guest.post_json(RUN, {"exercise": "tower", "source": "#" * 10_001})
    unknown = guest.post_json(RUN, {"exercise": "towers", "source": ""})

    assert (refused.status_code, "10,000" in refused.text, unknown.status_code) == (413, True, 400)
    assert guest.run("tower", "# \x00\n" + TEXTBOOK)["passed"]
    assert guest.run("free", "print(input())", input="a\x00b")["output"].startswith("a\ufffdb")


def test_the_rate_is_limited_for_each_player(db, clock, monkeypatch):
    monkeypatch.setattr(limits, "RUNS_BY_PLAYER", replace(limits.RUNS_BY_PLAYER, per_minute=2))
    eager, body = Visitor(), {"exercise": "count", "source": COUNT}

    assert [eager.post_json(RUN, body).status_code for _ in range(3)] == [200, 200, 429]
    assert Visitor().post_json(RUN, body).status_code == 200


def test_a_crashed_worker_costs_one_run(guest, monkeypatch):
    feed = sandbox.Execution._feed

    def kill_then_feed(self, session, *arguments):
        os.kill(session.worker_pid, signal.SIGKILL)
        return feed(self, session, *arguments)

    monkeypatch.setattr(sandbox.Execution, "_feed", kill_then_feed)

    assert "crashed" in guest.run("tower", TEXTBOOK)["error"]["message"]
    monkeypatch.undo()
    assert guest.run("tower", TEXTBOOK)["passed"]


def test_with_the_lab_off_nothing_runs_and_the_course_still_opens(guest, settings):
    guest.run("tower", TEXTBOOK)
    settings.HANOI_RUN_PROGRAMS = False

    assert guest.post_json(RUN, {"exercise": "tower", "source": TEXTBOOK}).status_code == 404
    assert guest.get("/lab/").status_code == 404
    assert "/lab/" not in guest.page("/course/")
    assert "does not run programs" in guest.page("/course/tower/")
    assert "hanoi" in guest.page("/lab/tower/versions/")


def test_a_blank_draft_overwrites_nothing(member):
    revision = member.save_draft("tower", TEXTBOOK)["revision"]

    member.save_draft("tower", " \n", revision)
    member.run("tower", "")

    assert in_editor(member) == TEXTBOOK
    assert not Version.objects.exists()


def test_a_save_from_a_stale_window_keeps_the_text_that_it_replaces(member):
    first = member.save_draft("tower", "# one")["revision"]
    in_order = member.save_draft("tower", "# two", first)

    stale = member.save_draft("tower", "# three", first)

    assert (in_order["displaced"], stale["displaced"]) == (False, True)
    assert in_editor(member) == "# three"
    (kept,) = Version.objects.all()
    assert in_editor(member, f"/lab/tower/?version={kept.pk}") == "# two"
    assert "# two" not in in_editor(Visitor().signed_up(), f"/lab/tower/?version={kept.pk}")


def test_a_page_left_open_by_one_student_saves_nothing_for_the_next(member):
    body, left_open = {"source": "# mine", "exercise": "tower"}, {"X-Hanoi-Player": "someone-else"}

    for path in ("/api/programs/drafts/tower", RUN):
        assert member.post_json(path, body, headers=left_open).status_code == 409
    assert not Draft.objects.exists()


def test_old_versions_go_but_never_the_first_pass(member, monkeypatch):
    monkeypatch.setattr(limits, "TRIES_KEPT", 3)
    for source in ["# 0", COUNT, COUNT, "# 1", "# 2", "# 3", "# 4", "# 4"]:
        member.run("count", source)

    assert list(Version.objects.values_list("source", flat=True)) == [COUNT, "# 2", "# 3", "# 4"]
    assert list(Version.objects.values_list("number", flat=True)) == [2, 4, 5, 6]


def test_a_guests_code_follows_them_into_an_account_that_has_its_own(member, guest):
    member.save_draft("tower", FROM_ONE)
    guest.save_draft("tower", TEXTBOOK)
    guest.run("count", COUNT)

    guest.sign_in("member")
    assert "Steps done: 1." in guest.page("/")
    guest.submit("/profile/guest-progress/", {"answer": "mine"})

    assert (in_editor(member), in_editor(member, "/lab/count/")) == (TEXTBOOK, COUNT)
    assert Version.objects.get(passed=None).source == FROM_ONE


def test_code_is_in_the_data_export_and_goes_with_the_account(member):
    member.save_draft("tower", "# a draft")
    member.run("count", COUNT)
    member.answer("one-disk", "AC")

    data = json.loads(member.get("/accounts/data/").text)
    member.submit("/accounts/delete/", {"password": "tall-tower-64"})

    assert (data["program_drafts"][0]["source"], data["programs"][0]["source"]) == (
        "# a draft",
        COUNT,
    )
    assert data["course_answers"][0]["given"] == ["AC"]
    assert not Draft.objects.exists()
    assert not Version.objects.exists()


def test_a_guest_who_only_writes_code_is_not_idle(guest, clock):
    guest.save_draft("tower", "# one")
    clock("2027-03-01 09:00")
    guest.save_draft("tower", "# two", 1)

    for day, left in (("2027-04-15", 1), ("2027-06-15", 0)):
        clock(f"{day} 09:00")
        call_command("prune")
        assert Player.objects.count() == left


def test_code_stays_text_on_every_page(member):
    source = "</textarea><script>alert(1)</script>"
    member.run("free", source)

    for path in ("/lab/free/", "/lab/free/versions/"):
        assert "<script>alert" not in member.page(path)

"""A form that is sent long after its page was drawn."""

from django.urls import reverse

from puzzles.levels.models import Level
from puzzles.play.models import Attempt, BestResult
from tests.forms import form_with
from tests.visitors import Visitor


def test_old_settings_do_not_put_someone_back_on_the_leaderboards(member):
    stale = form_with("time_zone", member.page("/accounts/settings/"))
    member.submit("/accounts/settings/", {k: v for k, v in stale.items() if k != "on_leaderboards"})

    member.submit("/accounts/settings/", stale | {"time_zone": "Asia/Tokyo"})

    assert (member.user.on_leaderboards, member.user.time_zone) == (False, "Asia/Tokyo")


def test_renaming_a_level_does_not_undo_its_newer_puzzle(member):
    level = {"title": "Sample", "rules": "classic", "start": "AAB", "goal": "CCC", "action": "save"}
    url = member.submit("/editor/", level).url
    stale = form_with("shown", member.page(url)) | {"action": "save"}
    member.submit(url, stale | {"start": "BBA"})

    member.submit(url, stale | {"title": "Renamed"})

    assert Level.objects.get(title="Renamed").start == "BBA"


def test_the_daily_puzzle_is_not_started_as_a_guest_by_surprise(member):
    form = form_with("player", member.page("/daily/"))
    member.sign_out()

    assert "Sign in again" in member.submit("/daily/", form).text
    assert not Attempt.objects.exists()


def test_signing_in_on_the_way_to_a_button_leads_to_words(member):
    reply = member.get("/race/")

    assert (reply.status_code, reply["Allow"]) == (405, "POST")
    assert "Nothing was done" in reply.text


def test_only_someone_signed_out_is_told_that_a_missing_page_may_be_theirs(member):
    review = f"/attempts/{member.solve(1)['id']}/review/"

    assert f'?next={review}">If this page is yours' in Visitor().get(review).text
    assert "If this page is yours" not in Visitor().signed_up().get(review).text


def test_a_level_is_not_saved_for_the_next_person(member):
    form = form_with("shown", member.page("/editor/")) | {"title": "Sample", "action": "save"}

    assert Visitor().signed_up().submit("/editor/", form).status_code == 409


def test_an_old_error_page_can_put_an_earlier_puzzle_back(member):
    level = {"title": "Sample", "rules": "classic", "start": "AAB", "goal": "CCC", "action": "save"}
    url = member.submit("/editor/", level).url
    first = form_with("shown", member.page(url)) | {"action": "save"}
    member.submit(url, first | {"start": "BBA"})
    redrawn = form_with("shown", member.submit(url, first | {"start": "CCC"}).text)

    member.submit(url, redrawn | {"start": "AAB", "action": "save"})

    assert Level.objects.get(title="Sample").start == "AAB"


def test_a_wrong_method_in_an_lmss_frame_sets_no_cookie(db):
    reply = Visitor().get("/lti/pick/")

    assert (reply.status_code, list(reply.cookies)) == (405, [])


def test_a_replay_whose_player_has_done_better_leads_to_their_best(member):
    rival = Visitor().signed_up()
    first = rival.solve(2, extra=1)
    member.solve(2)
    address = reverse("replay", args=[first["id"]])
    assert member.get(address).status_code == 200

    rival.solve(1)
    best = reverse("replay", args=[rival.solve(2)["id"]])

    reply = member.get(address)
    assert reply.status_code == 404
    assert f'href="{best}?board=">See their best game' in reply.text
    assert member.get(best).status_code == 200
    assert best not in Visitor().get(address).text

    BestResult.objects.update(score=None)
    assert best not in member.get(address).text


def test_a_reviews_playback_does_not_blame_the_network_for_an_ended_session(member):
    attempt = member.solve(1)

    reply = Visitor().get(f"/attempts/{attempt['id']}/review/?step=1&frames")

    assert reply.status_code == 404
    assert "signed out" in reply.json()["error"]["message"]


def test_a_guest_who_signs_in_at_their_review_is_told_how_to_see_it(member, guest):
    review = f"/attempts/{guest.solve(1)['id']}/review/"
    guest.sign_in(member.name)

    assert "answer the question above" in guest.get(review).text
    guest.submit(reverse("guest_progress"), {"answer": "mine"})
    assert guest.get(review).status_code == 200

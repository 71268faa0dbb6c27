"""What one child at a tablet leaves for the next."""

from django.urls import reverse

from tests.forms import form_with
from tests.school import School
from tests.visitors import Visitor

QUESTION = "Was it you?"


def scan(tablet, card):
    address = tablet.submit("/card/", {"token": card.token}).url
    tablet.get(address)
    return address


def club_link():
    return f"/join/{School(Visitor().signed_up(), name='Puzzle club').classroom.code}/"


def test_a_card_leads_once_to_the_link_that_asked_for_it(school, guest):
    ada, ben = school.add("Ada Sample\nBen Sample")
    link = club_link()
    guest.get(link)

    assert [scan(guest, ada), scan(guest, ben)] == [link, "/"]


def test_a_wrong_code_is_not_blamed_on_the_child_who_scans_next(school, guest):
    [ada] = school.add("Ada Sample")
    guest.get("/join/WRONG9/")
    address = guest.submit("/card/", {"token": ada.token}).url

    assert guest.get(address).url == "/"
    assert "The class code typed earlier did not work." in guest.get("/").text
    assert guest.get("/join/WRONG9/").status_code == 404


def test_a_link_that_was_used_or_is_old_is_forgotten(school, guest, clock):
    ada, ben = school.add("Ada Sample\nBen Sample")
    link = club_link()
    clock("2026-12-28 09:00")
    guest.get(link)
    clock("2026-12-28 09:06")
    assert scan(guest, ada) == "/"

    guest.submit("/accounts/logout/")
    guest.get(link)
    guest.sign_in(ada.username, ada.password)
    guest.get(link)

    assert scan(guest, ben) == "/"


def test_not_you_on_the_join_page_comes_back_to_it(school):
    link = club_link()
    tools = school.pupil().page(link).partition("site-tools")[2]

    assert form_with("next", tools)["next"] == [link]


def test_a_child_is_asked_about_a_guest_again_only_after_more_play(school, guest):
    ada, ben = school.add("Ada Sample\nBen Sample")

    def is_asked(card):
        scan(guest, card)
        asked = QUESTION in guest.page("/")
        if asked:
            guest.submit(reverse("guest_progress"), {"answer": "not-mine"})
        guest.submit("/accounts/logout/")
        return asked

    guest.play(1, "AB")
    assert [is_asked(card) for card in (ada, ada, ben)] == [True, False, True]
    guest.play(2, "AB")
    assert [is_asked(card) for card in (ada, ada)] == [True, False]

"""A slow form is sent a second time, and the browser drops the first reply."""

from django.core.files.uploadedfile import SimpleUploadedFile

from puzzles.classrooms.models import Submission
from tests.school import cards_on, decided


def test_a_list_confirmed_again_shows_the_same_cards(school):
    form = decided(school.preview("Ada Sample\nBen Sample"))

    first = cards_on(school.submit("roster/preview/", form))
    second = cards_on(school.submit("roster/preview/", form, follow=True))

    assert len(first) == school.classroom.students.count() == 2
    assert second == first
    assert not cards_on(school.co_teacher().submit(f"{school.url}roster/preview/", form))


def test_a_hand_in_sent_again_is_stored_once_unless_another_came_between(school):
    ada, work = school.pupil(), school.assign(program_disks=2, program_rules="classic")

    for moves in (b"AB\nAC\nBA", b"AB\nAC\nBA", b"AB\nAC\nBC", b"AB\nAC\nBA"):
        ada.submit(work, {"once": "page", "file": SimpleUploadedFile("out.txt", moves)})

    assert Submission.objects.count() == 3


def test_a_hand_in_that_is_not_stored_again_says_so(school):
    ada, work = school.pupil(), school.assign(program_disks=2, program_rules="classic")

    pages = [ada.submit(work, {"once": "page", "text": "AB\nAC"}, follow=True) for _ in range(2)]

    assert ["same as your last hand-in" in page.text for page in pages] == [False, True]

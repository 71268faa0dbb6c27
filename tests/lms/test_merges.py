"""Merging students whom an LMS lists."""

import pytest

from puzzles.classrooms.membership import enrolment, merge_preview, merging
from puzzles.classrooms.models import Classroom, Student
from puzzles.guards.refusals import RefusedError
from puzzles.lms.models import Score
from tests.lms.lists import listed
from tests.lms.sample_lms import Visit


def test_a_merge_keeps_the_student_whom_the_lms_knows(lms, read, member):
    owner = read(listed(1))
    classroom = Classroom.objects.get()
    theirs, other = Student.objects.get(), classroom.students.create(user=member.user, name="Twin")

    with pytest.raises(RefusedError, match="cannot_merge"):
        merging.merge(other, theirs, owner.user)
    merging.merge(theirs, other, owner.user)

    assert lms.launch().user == theirs.user


def review_merge(owner, one, other):
    address = f"{one.classroom.get_absolute_url()}students/merge/review/"
    return owner.get(f"{address}?one={one.pk}&other={other.pk}")


def test_a_merge_offers_only_the_way_that_keeps_the_lmss_student(lms, read, member):
    owner = read(listed(1), listed(2))
    theirs, second = Student.objects.order_by("name")
    twin = theirs.classroom.students.create(user=member.user, name="Twin")

    page = review_merge(owner, twin, theirs)

    assert [outcome.kept for outcome in page.context["offered"][0][0]] == [theirs]
    assert "Sample 1 comes from the LMS" in page.text
    assert "cannot be merged" in owner.page(review_merge(owner, theirs, second).url)


def test_work_follows_a_child_to_whom_the_lms_gives_a_new_id(lms, read, after):
    owner = read(listed(1))
    lms.launch(Visit(name="Sample 1")).solve(1)
    read(listed(9, name="Sample 1"))
    old, new = Student.objects.order_by("pk")
    page = review_merge(owner, old, new)

    owner.submit(page.wsgi_request.get_full_path(), {"keep-0": page.context["offered"][0][1]})

    assert Student.objects.get() == new
    assert list(Score.objects.values_list("member__subject", "given")) == [("student-9", 1)]


def test_a_dropped_student_is_merged_into_a_card_only_after_a_while(lms, read, after, member):
    owner = read(listed(1))
    read(listed(2))
    dropped = Student.objects.get(name="Sample 1")
    twin = dropped.classroom.students.create(user=member.user, name="Twin")
    assert "may list Sample 1 again" in owner.page(review_merge(owner, twin, dropped).url)

    after(9 * 24 * 60 * 60)

    outcomes = merge_preview.outcomes(dropped, twin, dropped.classroom.owner)
    assert [outcome.kept for outcome in outcomes] == [twin]


def test_a_teachers_removal_does_not_let_two_listed_students_be_merged(lms, read):
    owner = read(listed(1), listed(2))
    one, other = Student.objects.all()
    enrolment.set_removed(one.classroom, [one], True)

    assert "cannot be merged" in owner.page(review_merge(owner, one, other).url)

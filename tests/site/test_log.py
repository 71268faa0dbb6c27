import logging

from hanoi_site.serving.log import DiscreetFormatter
from tests.visitors import PASSWORD, Visitor


def test_a_lesson_leaves_events_and_no_names_or_secrets(school, caplog):
    card = school.add("Ada Sample")[0]
    pupil = card.signed_in().user
    Visitor().submit("/card/", {"token": card.token[::-1]})
    for _ in range(10):
        Visitor().sign_in(card.username, "not-the-password")
    Visitor().sign_in(PASSWORD, "typed in the wrong box")

    for event in (
        f"audit action=import by={school.teacher.user.pk} classroom={school.id} people=1",
        f"sign-in user={pupil.pk} by=card_sign_in",
        "wrong-card",
        f"wrong-password user={pupil.pk}",
        f"lockout user={pupil.pk}",
    ):
        assert event in caplog.messages
    for private in ("Ada", card.username, card.password, card.token, PASSWORD, "not-the"):
        assert private not in caplog.text


def test_an_error_hides_a_code_in_its_address_and_a_row_that_the_database_quotes():
    text = "Internal Server Error: /join/ABC123/\nDETAIL:  Failing row contains (1, Ada Sample)."

    written = DiscreetFormatter().format(logging.makeLogRecord({"msg": text}))

    assert written == "Internal Server Error: /join/[hidden]/\nDETAIL:  [hidden]"

import re
from html import unescape

import pytest
from django.utils import translation

from puzzles.guards import heavy_work
from puzzles.learn.wording import duration
from tests.engine.test_classic import PUBLISHED
from tests.engine.test_notations import SAMPLES

FAR = PUBLISHED["classic_positions"][0]
TOWERS = {"start": "A" * 64, "goal": "C" * 64}


def listed(page):
    return re.search(r"<pre[^>]*>\n(.*?)</pre>", page, re.DOTALL)[1]


def test_the_api_pages_a_solution_without_a_session(client):
    reply = client.get(
        "/api/solver/solution", {"start": "BAC", "goal": "CCC", "offset": 1, "limit": 2}
    )

    assert reply.json() == {"optimal": "5", "moves": ["BC", "AB"]}
    assert not reply.cookies


def test_the_api_is_exact_far_past_2_to_the_53(client):
    last = client.get("/api/solver/solution", {**TOWERS, "offset": 2**64 - 2}).json()
    far = client.get("/api/solver/position", {**TOWERS, "step": FAR["step"]}).json()

    assert last == {"optimal": str(2**64 - 1), "moves": ["BC"]}
    assert far == {"position": FAR["position"]}


def test_the_api_takes_a_thousand_disks_and_other_rules(client):
    classic = client.get("/api/solver/solution", {"start": "A" * 1000}).json()
    cyclic = client.get("/api/solver/solution", {"start": "A", "rules": "cyclic"}).json()

    assert (classic["optimal"], len(classic["moves"])) == (str(2**1000 - 1), 1000)
    assert cyclic == {"optimal": "2", "moves": ["AB", "BC"]}


@pytest.mark.parametrize(
    ("route", "query", "code"),
    [
        ("solution", {}, "invalid_request"),
        ("solution", {"start": "AAX"}, "unknown_peg"),
        ("solution", {"start": "AA", "goal": "CCC"}, "disks_differ"),
        ("solution", {"start": "A" * 1001}, "too_many_disks"),
        ("solution", {"start": "AA", "rules": "chess"}, "unknown_rules"),
        ("solution", {"start": "AA", "limit": 1001}, "invalid_request"),
        ("solution", {"start": "AA", "offset": -1}, "not_a_number"),
        ("solution", {"start": "AB" * 6, "rules": "four-pegs"}, "too_large_to_search"),
        ("position", {"start": "AA", "step": 4}, "step_out_of_range"),
        ("position", {"start": "AA", "step": "9" * 5000}, "too_many_digits"),
    ],
)
def test_the_api_names_what_is_wrong(client, route, query, code):
    reply = client.get(f"/api/solver/{route}", query)

    assert (reply.status_code, reply.json()["error"]["code"]) == (400, code)


@pytest.mark.parametrize("typed", ["63,840,000,000", "６３８４０００００００"])
def test_the_page_jumps_to_a_move_as_typed(guest, typed):
    page = guest.page("/solver/", data={"disks": "６４", "step": typed})

    assert f'data-position="{FAR["position"]}"' in page
    assert "18,446,744,073,709,551,615" in page
    assert "about 584.5 billion years" in page


@pytest.mark.parametrize(
    ("seconds", "english", "japanese"),
    [
        (1, "1 second", "1秒"),
        (1023, "about 17 minutes", "約17分"),
        (2**19 - 1, "about 6 days", "約6日"),
        (2**31 - 1, "about 68 years", "約68年"),
        (2**64 - 1, "about 584.5 billion years", "約5845億年"),
        (3**64 - 1, "about 1.1 × 10²³ years", "約1.1 × 10²³年"),
    ],
)
def test_the_time_at_one_move_a_second(seconds, english, japanese):
    assert duration(seconds) == english
    with translation.override("ja"):
        assert duration(seconds) == japanese


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"disks": 65}, "The limit is 64"),
        ({"disks": 0}, "at least one disk"),
        ({"disks": "many"}, "not a whole number"),
        ({"disks": 3, "to": "D"}, "no peg “D”"),
        ({"start": "<b>"}, "no peg “&lt;”"),
        ({"disks": 3, "step": 8}, "from 0 to 7"),
    ],
)
def test_the_page_names_what_is_wrong(guest, query, cause):
    assert cause in guest.page("/solver/", data=query)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_the_page_and_the_download_hold_each_notation_to_the_letter(guest, sample):
    name, disks, *to = sample.stem.split("-")
    query = {"disks": disks, "to": to[-1] if to else "", "notation": name}

    assert listed(guest.page("/solver/", data=query)) == sample.read_text()
    assert guest.get("/solver/download/", query).getvalue() == sample.read_bytes()


def test_the_last_page_of_64_disks_ends_with_the_last_move(guest):
    page = guest.page("/solver/", data={"disks": 64, "notation": "numbered", "page": 10**30})

    assert listed(page).endswith(f"{2**64 - 1}.  move from [B] to [C]\n")


def test_downloads_include_20_disks_and_state_their_limit(guest):
    assert guest.get("/solver/download/", {"disks": 20}).getvalue().count(b"\n") == 2**20 - 1

    refused = guest.get("/solver/download/", {"disks": 21})
    assert refused.status_code == 413
    assert "1,048,575" in refused.text


def test_only_so_many_large_downloads_run_at_once_and_a_dropped_one_frees_its_turn(guest):
    running = [guest.get("/solver/download/", {"disks": 16}) for _ in range(heavy_work.AT_ONCE)]

    assert guest.get("/solver/download/", {"disks": 16}).status_code == 429
    assert guest.get("/solver/download/", {"disks": 5}).getvalue()
    assert all(response.getvalue() for response in running)
    assert guest.get("/solver/download/", {"disks": 16}).getvalue()


@pytest.mark.parametrize(("asked", "used"), [("5", 100), ("-1", 100), ("9999", 3000), ("x", 1000)])
def test_the_interval_is_clamped(guest, asked, used):
    assert guest.get("/solver/", {"interval": asked}).context["player"].interval == used


def test_the_list_opens_at_the_move_on_the_board_and_survives_a_bad_page(guest):
    query = {"disks": 10, "notation": "numbered", "step": 401}

    assert listed(guest.page("/solver/", data=query)).startswith("401.")
    page = guest.page("/solver/", data={**query, "page": "abc"})
    assert ("“abc” is not a whole number" in page, listed(page)[:2]) == (True, "1.")


@pytest.mark.parametrize(("disks", "hidden"), [(7, None), (8, "1"), (64, "57")])
def test_a_deep_call_stack_says_how_many_calls_it_leaves_out(guest, disks, hidden):
    found = re.search(r"Calls in between: (\d+)", guest.page(f"/solver/?disks={disks}&step=1"))

    assert (found and found[1]) == hidden


def solver_form(page):
    """The puzzle's form, as a browser without scripts would send it unchanged."""
    form = page.split('id="puzzle"')[1].split("</form>")[0]
    fields = dict(re.findall(r'<input[^>]* name="(\w+)"[^>]* value="([^"]*)"', form))
    fields["to"] = "".join(re.findall(r"<option selected>(\w)", form))
    fields["to"] += "-" * ('value="-" selected' in form)
    return {"rules": "classic"} | {name: unescape(value) for name, value in fields.items()}


@pytest.mark.parametrize(
    ("opened", "changes", "solved"),
    [
        ("", {"disks": "5"}, "disks=5&rules=classic"),
        ("to=B", {"disks": "5"}, "disks=5&to=B&rules=classic"),
        ("", {"rules": "four-pegs"}, "disks=3&rules=four-pegs"),
        ("", {"start": "ａｂｃ", "rules": "cyclic"}, "start=ABC&goal=CCC&rules=cyclic"),
        ("", {"start": "AAAA", "goal": "BBBB"}, "disks=4&to=B&rules=classic"),
        ("start=ACC&goal=CAA", {"rules": "cyclic"}, "start=ACC&goal=CAA&rules=cyclic"),
        ("start=ACC&goal=CAA", {"to": "B"}, "start=ACC&to=B&rules=classic"),
        ("start=ACC&goal=CAA", {"disks": "4"}, "disks=4&rules=classic"),
        ("disks=65", {"disks": "6"}, "disks=6&rules=classic"),
        ("notation=pairs&interval=200", {}, "disks=3&rules=classic&notation=pairs&interval=200"),
    ],
)
def test_each_half_of_the_form_keeps_what_the_other_holds(guest, opened, changes, solved):
    form = solver_form(guest.page(f"/solver/?{opened}"))

    assert guest.get("/solver/", form | changes).url == f"/solver/?{solved}"


def test_going_to_a_move_lets_go_of_the_lists_page(guest):
    page = guest.page("/solver/?disks=10&notation=numbered&page=2")
    jump = page.split('id="jump"')[1].split("</form>")[0]

    assert re.findall(r'type="hidden" name="(\w+)"', jump) == ["disks", "notation"]


@pytest.mark.parametrize(
    ("position", "rules", "disks"),
    [("ABCDD", "four-pegs", 5), ("ABCDD", "classic", 0), ("A" * 13, "classic", 0), ("A", "", 0)],
)
def test_a_board_is_drawn_for_any_position_that_can_be_arranged(guest, position, rules, disks):
    reply = guest.get("/solver/", {"board": position, "rules": rules})

    assert (reply.status_code, reply.text.count("data-disk=")) == (200 if disks else 204, disks)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("asked", "moves"), [({"disks": 3}, 7), ({"start": "AAAA", "disks": 3}, 15), ({}, 1)]
)
def test_a_goal_of_one_letter_is_a_tower_on_that_peg(client, asked, moves):
    page = client.get("/solver/", {"goal": "b", **asked})

    puzzle = page.context["form"].puzzle
    assert (set(puzzle.goal), puzzle.solve().length) == ({"B"}, moves)


@pytest.mark.django_db
def test_the_form_takes_a_goal_of_one_letter_with_its_number_of_disks(client):
    reply = client.get("/solver/", {"shown": "", "disks": 4, "goal": "b"})

    assert reply.url == "/solver/?disks=4&to=B"

import pytest
from playwright.sync_api import expect

from tests.course.answers import CHOSEN, FILLED, MOVES, WRITTEN
from tests.lab.programs import TEXTBOOK
from tests.school import School
from tests.visitors import RemoteVisitor

pytestmark = pytest.mark.browser


def answer(tab, name):
    page = tab.page
    if name in MOVES:
        tab.keys(*MOVES[name])
    elif name in WRITTEN:
        page.fill("#source", WRITTEN[name])
        tab.button("Run").click()
    else:
        for part in CHOSEN.get(name, []):
            page.locator(".option, #cards button").filter(has_text=part).click()
        for field, value in zip(
            page.locator("[name=answer]").all(), FILLED.get(name, []), strict=False
        ):
            (field.select_option if name == "fill-blanks" else field.fill)(value)
        tab.button("Check my answer").click()


def test_a_new_guest_takes_both_lessons_and_keeps_them(device):
    tab = device(1366, 650)
    page = tab.page
    page.goto("/")
    tab.link("Learn recursion").click()
    for _lesson in range(2):
        page.click(".lesson-card .primary")
        while not page.url.endswith("/course/"):
            page.wait_for_load_state()
            here = page.url
            answer(tab, here.split("/")[-2])
            page.click("#learnt a")
            expect(page).not_to_have_url(here)

    tab.sign_up()
    page.goto("/course/")
    expect(page.locator(".finished")).to_have_count(2)


def test_cards_are_ordered_and_taken_back_by_keyboard_and_by_touch(phone):
    page = phone.page
    page.goto("/course/subgoals/")
    page.locator("#cards button").first.focus()
    for _card in range(3):
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    phone.says("Keep C free")

    for slot in page.locator("#slots button").all():
        slot.tap()
    for part in CHOSEN["subgoals"]:
        page.locator("#cards button").filter(has_text=part).tap()
    phone.button("Check my answer").tap()
    phone.says("Well done!")


def test_the_course_works_without_javascript(device):
    tab = device(java_script_enabled=False)
    tab.page.goto("/course/two-disks/")
    tab.page.fill("#moves-typed", "ab ac bc")
    tab.button("Check my answer").click()
    tab.says("Well done!")

    tab.page.goto("/course/subgoals/")
    for field, value in zip(tab.page.locator("#slots select").all(), "420", strict=True):
        field.select_option(value)
    tab.button("Check my answer").click()
    tab.says("Well done!")


def test_from_assigning_an_exercise_to_its_grade(device, site):
    school = School(RemoteVisitor(site.url).signed_up())
    (card,) = school.add("Sample Pupil")
    teacher, student = device().become(school.teacher), device(820, 1100, has_touch=True)
    teacher.page.goto(school.url)
    teacher.link("Assign Python exercises").click()
    teacher.page.get_by_label("Move a tower").check()
    teacher.button("Assign").click()

    student.sign_in(card.username, card.password)
    student.page.locator(".work").get_by_role("link", name="Start").tap()
    student.page.fill("#source", TEXTBOOK.replace("n == 0", "False"))
    student.button("Run").tap()
    student.says("never reaches its base case")
    expect(teacher.page.locator("#grid td")).to_contain_text("Trying")
    student.page.fill("#source", TEXTBOOK)
    student.button("Run").tap()
    expect(teacher.page.locator("#grid td")).to_contain_text("Done")

    teacher.link("Common mistakes").click()
    teacher.is_accessible()
    teacher.link("Show it to the class").click()
    teacher.button("Run").click()
    teacher.says("The calls go on past zero")
    teacher.page.fill("#source", f"{TEXTBOOK}# mended together")
    teacher.button("Run").click()
    expect(teacher.page.locator("#outcome")).to_have_attribute("data-passed", "true")
    teacher.page.goto(teacher.page.url.partition("?")[0])
    expect(teacher.page.locator("#source")).to_have_value(TEXTBOOK)
    teacher.is_accessible()
    teacher.page.goto(f"{school.url}gradebook/")
    expect(teacher.page.locator("tbody td").first).to_have_text("1 / 1")


@pytest.mark.parametrize(
    ("size", "locale", "scheme"), [((360, 640), "ja", "dark"), ((1366, 650), "en", "light")]
)
def test_each_kind_of_page_is_accessible(device, size, locale, scheme):
    tab = device(*size, locale=locale, color_scheme=scheme, reduced_motion="reduce")
    tab.page.goto("/lab/free/")
    tab.page.click("#run")
    expect(tab.page.locator("#printed")).to_contain_text("A -> C")
    tab.is_accessible()
    tab.page.goto("/course/mend/")
    tab.page.click("#run")
    expect(tab.page.locator(".band.fault")).to_be_visible()
    tab.is_accessible()
    tab.api().answer("after-return", "0")
    for name in (
        "",
        "block/",
        "order-lines/",
        "after-return/",
        "fill-blanks/",
        "../lab/mend/versions/",
    ):
        tab.page.goto(f"/course/{name}")
        tab.is_accessible()


def test_on_a_phone_a_labelled_line_of_code_stays_beside_its_number(phone):
    phone.page.goto("/course/next-call/")
    plain, labelled = (phone.page.locator(".listing li").nth(line) for line in (0, 3))

    code = labelled.locator("code").bounding_box()

    assert code["x"] == pytest.approx(plain.locator("code").bounding_box()["x"], abs=1)
    assert code["y"] > labelled.locator(".subgoal-label").bounding_box()["y"]


def test_checking_half_an_order_leaves_the_cards_where_they_are(phone):
    page = phone.page
    page.goto("/course/order-lines/")
    page.locator("#cards button").first.click()

    phone.button("Check my answer").click()

    expect(page.locator("#unfinished")).to_be_visible()
    expect(page.locator("#slots button:not(.vacant)")).to_have_count(1)

"""One browser tab, with the things that a player does in it."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.visitors import PASSWORD, RemoteVisitor, unique_name

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


class Tab:
    def __init__(self, page, url, errors=None):
        self.page, self.url, self.errors = page, url, [] if errors is None else errors
        self.board = page.locator("#board")
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def another(self):
        return Tab(self.page.context.new_page(), self.url, self.errors)

    def api(self):
        """The same person, talking to the API directly."""
        visitor = RemoteVisitor(self.url)
        visitor.client.cookies.clear()
        for cookie in self.page.context.cookies():
            visitor.client.cookies.set(cookie["name"], cookie["value"], cookie["domain"])
        return visitor

    def become(self, visitor):
        cookies = visitor.client.cookies.items()
        self.page.context.add_cookies(
            [{"name": k, "value": v, "url": self.url} for k, v in cookies]
        )
        return self

    def open_level(self, level):
        self.page.goto(f"/levels/{level}/")
        return self.ready()

    def ready(self):
        expect(self.board).to_have_attribute("data-ready", "")
        return self

    def button(self, name):
        return self.page.get_by_role("main").get_by_role("button", name=name)

    def open_menu(self):
        self.page.click("#game-menu > summary")
        return self

    def link(self, name):
        return self.page.get_by_role("main").get_by_role("link", name=name)

    def sign_up(self, name=None):
        name = name or unique_name()
        self.page.goto("/accounts/signup/")
        for field, value in {
            "username": name,
            "password1": PASSWORD,
            "password2": PASSWORD,
        }.items():
            self.page.fill(f"[name={field}]", value)
        self.page.click("main button[type=submit]")
        expect(self.page.locator(".who")).to_contain_text(name)
        return name

    def sign_in(self, name, password=PASSWORD):
        self.page.goto("/accounts/login/")
        self.page.fill("[name=login]", name)
        self.page.fill("[name=password]", password)
        self.page.click("main button[type=submit]")
        expect(self.page.locator(".who")).to_be_visible()

    def sign_out(self):
        self.page.click(".sign-out")
        expect(self.page.locator(".who")).to_have_count(0)

    def peg(self, name):
        return self.page.locator(f"[data-peg={name}]")

    def centre(self, peg):
        box = self.peg(peg).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.7

    def keys(self, *moves, pause_ms=0):
        for move in moves:
            for peg in move:
                self.page.keyboard.press(f"Digit{'ABCD'.index(peg) + 1}")
            if pause_ms:
                self.page.wait_for_timeout(pause_ms)

    def taps(self, *moves):
        for peg in "".join(moves):
            self.page.touchscreen.tap(*self.centre(peg))

    def shows(self, position, moves=None):
        expect(self.board).to_have_attribute("data-position", position)
        if moves is not None:
            expect(self.page.locator("#moves")).to_have_text(str(moves))

    def says(self, text):
        expect(self.page.get_by_role("main")).to_contain_text(text)

    def saved(self, state="saved"):
        expect(self.page.locator("#save-state")).to_have_attribute("data-state", state)

    def solved(self):
        expect(self.page.locator(".result")).to_be_visible()

    def is_accessible(self):
        """Fail on any WCAG 2.2 AA violation, or on a page that is wider than the screen."""
        self.page.wait_for_load_state()
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")
        found = Axe().run(self.page, options={"runOnly": WCAG_22_AA, "resultTypes": ["violations"]})
        assert found.violations_count == 0, f"{self.page.url}\n{found.generate_report()}"
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], self.page.url

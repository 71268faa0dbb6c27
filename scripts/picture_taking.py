"""Photographs a site with sample data, in Chromium."""

import io
import re
import shutil
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from local_site import ROOT, LocalSite

PICTURES, DOCS = ROOT / "static/pictures", ROOT / "docs/images"
# A phone may cut an icon to a circle, so the logo keeps clear of the corners.
ICON = """<body style="margin: 0; background: #5b4be0">
<div style="position: fixed; inset: 14%; display: grid">{logo}</div>"""
LINK_STYLE = """
.site-header, .hero > :not(.hero-board) { display: none; }
.hero-board { position: fixed; inset: 0; z-index: 9; margin: 0; padding: 130px 190px 0;
  --pole-width: 18px; --flag-scale: 2; }
.hero-board .drawing:not(.tall) { height: 475px; max-height: none; aspect-ratio: auto; }
.hero-board img { right: 30%; bottom: 12%; }
.hero-board::after { content: "Tower of Hanoi"; position: absolute; inset: 36px 0 auto;
  font-size: 104px; font-weight: 1000; text-align: center; }
"""
# Animations run this much slower while they are filmed, so that no frame is missed.
SLOW_MOTION = 4
FRAME_MS = 50
# The clocks would show the time of the slow motion.
FILM_STYLE = """
.site-header, .figures > :last-child, .result-facts > :first-child { display: none; }
.playing main { padding-top: 0.75rem; }
"""
# The keys that solve level 3.
SOLUTION = ["13", "12", "32", "13", "21", "23", "13"]


def photograph(page: Page) -> Image.Image:
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def save(page: Page, path: Path) -> None:
    page.wait_for_load_state("networkidle")
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    photograph(page).save(path, optimize=True)


def open_page(browser: Browser, width: int, height: int, url: str | None = None) -> Page:
    return browser.new_page(
        base_url=url, viewport={"width": width, "height": height}, bypass_csp=True
    )


def make_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = open_page(browser, size, size)
        page.set_content(ICON.format(logo=(ROOT / "static/logo.svg").read_text()))
        save(page, PICTURES / f"icon-{size}.png")


def make_link_picture(page: Page) -> None:
    page.goto("/")
    page.add_style_tag(content=LINK_STYLE)
    save(page, PICTURES / "link.png")


def film(page: Page, ms: int) -> list[Image.Image]:
    frames = []
    for _ in range(ms // FRAME_MS):
        next_frame_at = time.monotonic() + FRAME_MS * SLOW_MOTION / 1000
        frames.append(photograph(page))
        time.sleep(max(0, next_frame_at - time.monotonic()))
    return frames


def film_a_game(page: Page) -> None:
    page.goto("/levels/3/", wait_until="networkidle")
    page.add_style_tag(content=FILM_STYLE)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Animation.setPlaybackRate", {"playbackRate": 1 / SLOW_MOTION})
    frames = []
    for key in "".join(SOLUTION):
        page.keyboard.press(key)
        frames += film(page, 350)
    frames += film(page, 2000)
    palette = frames[-25].quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=50)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [FRAME_MS] * len(rest) + [1500]
    first.save(DOCS / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def photograph_a_class(page: Page, password: str) -> None:
    page.goto("/accounts/login/")
    page.fill("[name=login]", "sample-teacher")
    page.fill("[name=password]", password)
    page.click("main button[type=submit]")
    page.goto("/classes/1/assignments/1/")
    page.uncheck("#live")
    page.evaluate("scrollTo(0, 0)")
    save(page, DOCS / "grid.png")


def photograph_cards(page: Page) -> None:
    page.goto("/classes/1/roster/")
    page.fill("[name=text]", "Sample One\nSample Two\nSample Three")
    page.click("main button.primary")
    page.click("button[name=confirm]")
    # The warning that other devices cannot reach this address.
    page.locator(".notice.error").evaluate("(warning) => warning.remove()")
    page.set_viewport_size({"width": 1280, "height": 520})
    save(page, DOCS / "cards.png")


def main() -> None:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=chromium)
        make_icons(browser)
        site = LocalSite(Path(folder))
        password = re.findall(r"password (\S+)", site.run("demo").stdout)[0]
        with site:
            make_link_picture(open_page(browser, 1200, 630, site.url))
            home = open_page(browser, 1280, 800, site.url)
            home.goto("/")
            save(home, DOCS / "journey.png")
            film_a_game(open_page(browser, 860, 500, site.url))
            teachers_page = open_page(browser, 1280, 720, site.url)
            photograph_a_class(teachers_page, password)
            photograph_cards(teachers_page)


if __name__ == "__main__":
    main()

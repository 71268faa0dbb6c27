"""How smooth a move and the win are on a phone's screen, with the processor slowed four times."""

import shutil
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from harness import main, serving

ROUNDS = 5
SLOWED = 4
WIN_MS = 2200
# The keys that solve level 3.
KEYS = "13123213212313"
# From the winning press: whether the next frame shows it, and the length of each frame after.
WATCH = """(ms) => new Promise((done) => {
  addEventListener("keydown", () => {
    const times = [];
    let shown = null;
    requestAnimationFrame(function frame(now) {
      shown ??= document.getElementById("board").dataset.position === "CCC";
      times.push(now);
      if (now - times[0] < ms) return requestAnimationFrame(frame);
      done({ shown, frames: times.slice(1).map((time, index) => time - times[index]) });
    });
  }, { once: true });
})"""


def frames_of_a_win(browser: Browser, url: str, slowed: int) -> list[float]:
    with browser.new_page(viewport={"width": 360, "height": 640}, device_scale_factor=2) as page:
        page.goto(f"{url}/levels/3/", wait_until="networkidle")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
        page.keyboard.type(KEYS[:-1], delay=150)
        page.evaluate(f"() => {{ window.watched = ({WATCH})({WIN_MS}); }}")
        page.keyboard.press(KEYS[-1])
        watched = page.evaluate("() => watched")
    if not watched["shown"]:
        raise SystemExit("The frame after the move did not show it.")
    return list(watched["frames"])


def benchmark() -> dict[str, Any]:
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    wins: dict[int, list[list[float]]] = {1: [], SLOWED: []}
    with serving("") as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for _ in range(ROUNDS):
            for slowed, rounds in wins.items():
                rounds.append(frames_of_a_win(browser, site.url, slowed))
    figures: dict[str, Any] = {}
    for slowed, rounds in wins.items():
        every_frame = [frame for frames in rounds for frame in frames]
        figures[f"slowed_{slowed}"] = {
            "frames_per_s": round(median(1000 * len(frames) / sum(frames) for frames in rounds)),
            "p95_ms": round(quantiles(every_frame, n=20)[-1]),
            "longest_ms": round(median(map(max, rounds))),
        }
        print(f"Slowed {slowed} times: {figures[f'slowed_{slowed}']}")
    rates = [figures[f"slowed_{slowed}"]["frames_per_s"] for slowed in wins]
    figures["ratio"] = round(rates[1] / rates[0], 2)
    print(f"Ratio: {figures['ratio']}")
    return figures


if __name__ == "__main__":
    main(benchmark)

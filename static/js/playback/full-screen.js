// Playback alone on the screen, for a projector. Where a browser has no full screen, it fills the window.

let filled = null;

function leave() {
  if (!filled) return;
  filled.screen.classList.remove("filling");
  filled.button.setAttribute("aria-pressed", false);
  filled = null;
  if (document.fullscreenElement) document.exitFullscreen();
}

export function toggleFullScreen(screen, button) {
  if (filled) return leave();
  filled = { screen, button };
  screen.classList.add("filling");
  button.setAttribute("aria-pressed", true);
  screen.requestFullscreen?.().catch(() => {});
}

document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave());

// A presenter's clicker sends Page Down and Page Up.
const KEYS = { ArrowRight: "forward", PageDown: "forward", ArrowLeft: "back", PageUp: "back" };
addEventListener("keydown", (event) => {
  if (event.key === "Escape") leave();
  if (!filled || !KEYS[event.key]) return;
  event.preventDefault();
  filled.screen.querySelector(`[data-do="${KEYS[event.key]}"]`).click();
});

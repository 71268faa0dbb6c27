// The second tap of a double tap on "Next level" lands on the next page, where it could ask for a hint.
import { read, write } from "./storage.js";

const LAST_TAP = "hanoi:result-tap";
const DOUBLE_TAP_MS = 700;
const SAME_PLACE_PX = 30;

export function ignoreSecondTaps(game) {
  game.addEventListener(
    "click",
    (event) => {
      const tap = { x: event.clientX, y: event.clientY, at: Date.now() };
      // A key press also makes a click, with no `detail`.
      if (!event.detail) return;
      if (event.target.closest("#result :is(a, button)")) return void write(LAST_TAP, tap);
      const last = event.target.closest(".controls") && read(LAST_TAP);
      if (!last || tap.at - last.at > DOUBLE_TAP_MS || Math.hypot(tap.x - last.x, tap.y - last.y) > SAME_PLACE_PX) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

// The words and figures around the board.
import { announce, fillIn } from "../messages.js";
import { clockText } from "./game.js";

const byId = (id) => document.getElementById(id);

export class Panel {
  constructor(texts) {
    this.texts = texts;
    this.buttons = [...document.querySelectorAll('button[name="action"]')];
  }

  text(name, values = {}) {
    return fillIn(this.texts[name], values);
  }

  show(game, frozen) {
    byId("moves").textContent = game.moves;
    byId("helped").hidden = !game.assisted;
    byId("helped").textContent = game.assisted ? this.text("helped") : "";
    byId("game").classList.toggle("won", game.stoppedAt !== null);
    this.showClock(game);
    for (const button of this.buttons) button.disabled = frozen && button.value !== "new";
  }

  showClock(game) {
    const text = clockText(game);
    if (byId("clock").textContent !== text) byId("clock").textContent = text;
  }

  /** Say something on the page, and to a screen reader. */
  say(text, gentle = false) {
    byId("message").textContent = text;
    byId("message").classList.toggle("gentle", gentle);
    announce(text);
  }

  showSaveState(state, isSolved, putOff) {
    const label = byId("save-state");
    const withCause = (name) => (putOff?.outage ? `${this.text(name)} ${this.text(putOff.outage)}` : this.text(name));
    const shown = byId("message").textContent;
    const isWarning = shown.startsWith(this.text("offline"));
    if (state === "offline" && isSolved) {
      const words = withCause(putOff ? "solvedUnsaved" : "solvedOffline");
      if (shown !== words) this.say(words);
      // The win has disabled the pegs, and no result is coming to take the focus.
      if (document.activeElement.matches("body, :disabled")) byId("message").focus({ preventScroll: true });
    } else if (state === "offline" && isWarning) {
      if (shown !== withCause(state)) this.say(withCause(state), true);
    } else if (state === "offline" && label.dataset.state !== state) {
      // The guide says it in full, unless it is giving a warning.
      if (byId("message").matches(".gentle")) announce(this.text(state));
      else this.say(withCause(state), true);
    }
    if (state === "saved" && isWarning) this.say(this.text(state));
    else if (state === "saved" && this.wasOffline) announce(this.text(state));
    if (state !== "saving") this.wasOffline = state === "offline";
    label.dataset.state = state;
    label.textContent = this.text(state === "offline" ? "unsaved" : state);
  }

  showStopped() {
    this.buttons.forEach((button) => (button.disabled = true));
    byId("save-state").textContent = byId("message").textContent = "";
    byId("stopped").hidden = false;
  }
}

// Plays a run, and steps through it, with the line, the calls and the board in step.
import { Drawing } from "../board/drawing.js";
import { topDisk } from "../board/position.js";
import { Calls } from "./calls.js";
import { stepsOf, towerOf } from "./steps.js";

const SLOWEST_MS = 550;
const QUICKEST_MS = 40;
const WHOLE_PLAY_MS = 8000;

export class Film {
  #timer = null;

  /** onLine(line, isFault) is told which line to mark. */
  constructor(root, say, onLine) {
    Object.assign(this, { root, say, onLine });
    this.board = root.querySelector("#board");
    this.caption = root.querySelector("#film-caption");
    this.scrubber = root.querySelector("[type=range]");
    this.playButton = root.querySelector("[data-do=play]");
    this.printed = root.querySelector("#printed");
    this.calls = new Calls(root, say, (index) => this.#goTo(index));
    const actions = {
      start: () => this.#goTo(0),
      back: () => this.#goTo(this.index - 1),
      forward: () => this.#goTo(this.index + 1),
      play: () => (this.#timer ? this.pause() : this.play()),
    };
    for (const button of root.querySelectorAll("[data-do]")) button.addEventListener("click", actions[button.dataset.do]);
    this.scrubber.addEventListener("input", () => this.#goTo(Number(this.scrubber.value)));
  }

  /** Take the server's reply to a run. One that never started has no film, and shows no calls. */
  load({ film, error, output }) {
    this.pause();
    const shown = film ?? { events: [] };
    const { steps, calls, output: traced } = stepsOf(shown, this.say, { line: error?.line });
    Object.assign(this, { steps, output: traced, wholeOutput: output });
    this.board.hidden = Boolean(film?.title && !film.drawing);
    if (shown.drawing) this.board.innerHTML = shown.drawing;
    this.drawing = shown.drawing ? new Drawing(this.board) : null;
    this.calls.load(calls);
    this.scrubber.max = steps.length - 1;
    this.printed.hidden = !output;
    for (const control of this.root.querySelectorAll("[data-do], input")) control.disabled = false;
    this.#show(0, 0);
  }

  /** Go from move to move. A run without moves goes from call to call, unless it failed. */
  play() {
    const last = this.steps.length - 1;
    if (this.index === last) this.#show(0, 0);
    const having = (...kinds) => [...this.steps.keys()].filter((index) => kinds.includes(this.steps[index].kind));
    const moves = having("move");
    const stops = moves.length || this.steps[last].isFault ? moves : having("call", "return");
    const ms = Math.min(SLOWEST_MS, Math.max(QUICKEST_MS, WHOLE_PLAY_MS / stops.length));
    this.playButton.setAttribute("aria-pressed", "true");
    // A screen reader could not keep up.
    this.caption.setAttribute("aria-live", "off");
    this.#timer = setInterval(() => {
      const next = stops.find((index) => index > this.index) ?? last;
      if (next === last) this.pause();
      this.#show(next, Math.min(ms, 260));
    }, ms);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.playButton.setAttribute("aria-pressed", "false");
    this.caption.setAttribute("aria-live", "polite");
  }

  #goTo(index) {
    this.pause();
    this.#show(Math.min(Math.max(index, 0), this.steps.length - 1));
  }

  #show(index, ms) {
    const step = this.steps[index];
    this.index = index;
    this.scrubber.value = index;
    this.scrubber.setAttribute("aria-valuetext", step.caption);
    this.caption.textContent = step.caption;
    this.calls.show(step, index);
    this.onLine(step.line, step.isFault);
    const box = this.printed.querySelector("pre");
    box.textContent = index === this.steps.length - 1 ? this.wholeOutput : this.output.slice(0, step.printed);
    box.scrollTop = box.scrollHeight;
    if (this.drawing) this.#draw(step, ms);
  }

  #draw(step, ms) {
    this.drawing.show(step.position, { ms });
    this.board.classList.toggle("lighting", Boolean(step.call));
    for (const [disk, frame] of this.drawing.disks) frame.classList.toggle("lit", Boolean(step.call) && disk <= towerOf(step.call));
    const refused = step.source && topDisk(step.position, step.source);
    if (refused) this.drawing.shake(refused);
  }
}

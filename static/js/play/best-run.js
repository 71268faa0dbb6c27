// The ghost: the player's own best run, played again on a small board in time with their game.
import { Drawing } from "../board/drawing.js";
import { patientFetch } from "../working.js";

export class BestRun {
  constructor(level) {
    this.level = level;
    this.figure = document.getElementById("ghost");
    this.drawing = new Drawing(this.figure.querySelector(".ghost-board"));
    this.wanted = false;
    this.frames = [];
  }

  want(wanted) {
    this.wanted = wanted;
    if (wanted) this.fetch();
    else this.figure.hidden = true;
  }

  /** There is none before a first solve, or with no network, and the game goes on without it. */
  async fetch() {
    if (!this.wanted) return;
    const run = await patientFetch(`/api/levels/${this.level.id}/ghost`)
      .then((response) => response.json())
      .catch(() => ({}));
    this.frames = run.frames ?? [];
    this.figure.hidden = !this.wanted || !this.frames.length;
  }

  /** The ghost starts with the game's first move, and stops when the game does. */
  follow({ startedAt, stoppedAt }) {
    if (this.figure.hidden) return;
    const ms = startedAt === null ? -1 : (stoppedAt ?? Date.now()) - startedAt;
    const frame = this.frames.filter((one) => one.ms <= ms).pop() ?? { position: this.level.start, moves: 0 };
    this.drawing.show(frame.position, { ms: 150 });
    this.figure.querySelector("b").textContent = `${frame.moves} / ${this.frames[this.frames.length - 1].moves}`;
  }
}

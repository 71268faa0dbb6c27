// Fetches frames from the page's own address, a few dozen at a time, ahead of need.
import { patientFetch } from "../working.js";

const AHEAD = 20n;
const BEHIND = 10n;
const KEPT = 1000;

export class Frames {
  constructor(length, offlineText) {
    Object.assign(this, { length, offlineText, kept: new Map(), latest: null });
    this.queue = Promise.resolve();
  }

  async at(step) {
    this.latest = step;
    // One request at a time, and none for a place that the scrubber has already left.
    if (!this.kept.has(step)) await this.inTurn(() => this.latest === step && this.ensure(step, BEHIND));
    const ahead = step + AHEAD < this.length ? step + AHEAD : this.length;
    this.inTurn(() => this.latest === step && this.ensure(ahead, 0n)).catch(() => {});
    return this.kept.get(step);
  }

  /** The frame for a number as a person typed it. The server reads it, or says what is wrong. */
  async typed(text) {
    this.latest = null;
    return (await this.fetch(text))[0];
  }

  inTurn(action) {
    const done = this.queue.then(action);
    this.queue = done.catch(() => {});
    return done;
  }

  async ensure(step, behind) {
    if (!this.kept.has(step)) await this.fetch(step > behind ? step - behind : 0n);
  }

  async fetch(step) {
    const url = new URL(location);
    url.searchParams.set("step", step);
    url.searchParams.set("frames", "");
    const reply = await patientFetch(url)
      .then((response) => response.json())
      .catch(() => ({ error: { message: this.offlineText } }));
    if (reply.error) throw new Error(reply.error.message);
    if (this.kept.size > KEPT) this.kept.clear();
    const frames = reply.frames.map((frame) => ({ ...frame, step: BigInt(frame.step) }));
    frames.forEach((frame) => this.kept.set(frame.step, frame));
    return frames;
  }
}

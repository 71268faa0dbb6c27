// A run as the player sees it: what the server has, and the moves on their way to it.
// The rules are those of puzzles/rush/rules.py, and the server's word is final.
import { carry, isLegal } from "../board/position.js";
import { read, remove, write } from "../play/storage.js";
import { post } from "../server.js";
import { givingUp } from "../working.js";

const ROUTES = ["AB", "AC", "BA", "BC", "CA", "CB"];
const RETRY_MS = 500;
const MOST_AT_ONCE = 500;

/** The fewest moves from a position to a tower. */
function distance(position, goal) {
  let moves = 0;
  let target = goal[0];
  [...position].forEach((peg, index) => {
    if (peg === target) return;
    moves += 2 ** (position.length - index - 1);
    target = "ABC".replace(peg, "").replace(target, "");
  });
  return moves;
}

function after(state, move, clock) {
  const next = { ...state, position: carry(state.position, move) };
  if (distance(next.position, state.goal) < distance(state.position, state.goal)) {
    next.combo += 1;
    if (next.combo % clock.comboMoves === 0) next.added_ms = Math.min(clock.mostAddedMs, next.added_ms + clock.comboMs);
  } else {
    next.combo = 0;
    next.lost_ms += clock.slipMs;
  }
  if (next.position !== state.goal) return next;
  const [[position, goal] = ["", ""], ...upcoming] = state.upcoming;
  return { ...next, score: state.score + 1, position, goal, upcoming };
}

export const queueKey = (id) => `hanoi:rush:${id}`;

export class Run {
  pending = [];
  isOffline = false;
  // The site could not store the moves, or was slow to answer. The connection may be fine.
  isPutOff = false;
  // Solved here, and refused because they arrived after the end.
  hasLostPuzzles = false;
  #isSending = false;
  // A reply that is on its way may be from before whatever made the page ask again.
  #isAskedAgain = false;
  #startedAt = Infinity;
  // Kept moves that the server seems to have. They are sent again, in case it has others there.
  #inDoubt = [];

  /** onNews(reply) is called after each reply, or with null when none came. */
  constructor({ rush, player, clock }, onNews) {
    Object.assign(this, { player, clock, onNews, url: `/api/rushes/${rush.id}`, key: queueKey(rush.id) });
    const kept = read(this.key);
    if (kept && kept.seq <= rush.seq) this.pending = kept.pending.slice(rush.seq - kept.seq);
    if (this.pending.length) this.#inDoubt = kept.pending.slice(0, rush.seq - kept.seq);
    this.take(rush);
  }

  /** Since the start, by the server's clock. It is negative in the countdown. */
  get elapsedMs() {
    return performance.now() - this.#startedAt;
  }

  get msLeft() {
    const { over, length_ms: length, added_ms: added, lost_ms: lost } = this.state;
    return over ? 0 : Math.max(0, length + added - lost - Math.max(0, this.elapsedMs));
  }

  take(rush) {
    this.stored = rush;
    // A reply takes time to come, so the earliest start that any implies is the truest.
    if (rush.elapsed_ms !== null) this.#startedAt = Math.min(this.#startedAt, performance.now() - rush.elapsed_ms);
    const waiting = rush.over ? [] : this.pending;
    this.state = rush;
    this.pending = [];
    for (const step of waiting) {
      if (!isLegal(this.state.position, step.move, ROUTES)) break;
      this.#add(step);
    }
    this.#keep();
  }

  play(move) {
    this.#add({ action: "move", move, ms: Math.max(0, Math.round(this.elapsedMs)) });
    this.#keep();
    this.send();
  }

  /** With no moves waiting, this only asks how the run stands. */
  async send() {
    this.#isAskedAgain = this.#isSending;
    if (this.#isSending) return;
    this.#isSending = true;
    const { seq, pending } = this.#queue;
    const sent = { seq, steps: pending.slice(0, MOST_AT_ONCE) };
    const signal = givingUp();
    const reply = await post(`${this.url}/steps`, this.player, sent, { quietly: true, signal });
    this.#isSending = false;
    const rush = reply?.error ? reply.rush : reply;
    this.isOffline = !rush;
    this.isPutOff = !rush && (Boolean(reply) || signal.aborted);
    if (rush) {
      if (reply.error?.code === "time_up" && rush.score < this.state.score) this.hasLostPuzzles = true;
      const isInStep = !reply.error && rush.seq === sent.seq + sent.steps.length;
      this.pending = isInStep ? this.#queue.pending.slice(sent.steps.length) : [];
      this.#inDoubt = [];
      this.take(rush);
    }
    this.onNews(reply);
    if (!rush) setTimeout(() => this.send(), RETRY_MS);
    else if (this.pending.length || this.#isAskedAgain) this.send();
  }

  async isUpToDate() {
    if (this.#isSending || this.isOffline) return false;
    await this.send();
    return !this.isOffline;
  }

  /** Say whether the server has closed the run. It is not asked while moves are waiting. */
  async finish() {
    if (this.pending.length) return false;
    const reply = await post(`${this.url}/finish`, this.player, {}, { quietly: true, signal: givingUp() });
    return Boolean(reply?.over);
  }

  get #queue() {
    return { seq: this.stored.seq - this.#inDoubt.length, pending: [...this.#inDoubt, ...this.pending] };
  }

  #add(step) {
    this.pending.push(step);
    this.state = after(this.state, step.move, this.clock);
  }

  #keep() {
    if (this.pending.length) write(this.key, this.#queue);
    else remove(this.key);
  }
}

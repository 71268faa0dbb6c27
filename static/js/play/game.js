// One attempt as the browser predicts it. It is plain data, so that it can be stored as JSON.
//   seq, saved   how many steps the server has, and the position and count after them
//   pending      the steps it does not have yet, each with the position and count after it
//   opening      how to ask the server to start it, while it is not `stored`
//   spare        the id for its steps if they need an attempt of their own, the same in every tab
//   hintsWanted  asks that are not sent yet. They never wait in storage: nobody would see the hint
//   hintAfter    how many pending steps went ahead of an ask that has had no reply
//   startedAt, clockAt, stoppedAt   moments, not ticks: a background tab's timers run slow
import { carry } from "../board/position.js";

// A salvaged game's wasted moves take two steps each, and an attempt holds 20,000.
const MOST_WASTED_MOVES = 4000;

export function newGame(player, { id, rules, start, goal }, opening = {}) {
  return {
    id: randomId(),
    spare: randomId(),
    player,
    level: id,
    rules,
    start,
    goal,
    opening,
    stored: false,
    assisted: false,
    hintsWanted: 0,
    hintAfter: null,
    seq: 0,
    saved: { position: start, moves: 0 },
    pending: [],
    position: start,
    moves: 0,
    trail: [],
    startedAt: null,
    clockAt: null,
    stoppedAt: null,
  };
}

/** A game from storage. One from version 0.1 lacks some fields, and may hold hints that were never shown. */
export function revived(game) {
  const goal = game.stoppedAt === null ? undefined : game.position;
  const pending = game.pending.filter(({ step }) => step.action !== "hint");
  return { spare: randomId(), goal, opening: {}, hintAfter: null, ...game, pending, hintsWanted: 0 };
}

/** Replace whatever was predicted with the server's account of the attempt. */
export function adopt(game, { attempt, trail, elapsed_ms, clock_ms }) {
  const { id, seq, position, moves, assisted } = attempt;
  const now = Date.now();
  return Object.assign(game, {
    id,
    seq,
    assisted,
    saved: { position, moves },
    pending: [],
    position,
    moves,
    trail,
    startedAt: elapsed_ms === null ? null : now - elapsed_ms,
    clockAt: clock_ms === null ? null : now - clock_ms,
    stoppedAt: attempt.solved ? now : null,
  });
}

/** `now` is when the player acted, which on a busy page is earlier than when we hear of it. */
export function move(game, route, goal, now = Date.now()) {
  game.startedAt ??= now;
  game.clockAt ??= now;
  game.position = carry(game.position, route);
  game.moves += 1;
  game.trail.push(route);
  if (game.position === goal) game.stoppedAt = now;
  queue(game, { action: "move", move: route, ms: Math.max(0, now - game.startedAt) });
}

export function undo(game) {
  const [source, target] = game.trail.pop();
  game.position = carry(game.position, target + source);
  queue(game, { action: "undo" });
}

export function restart(game, keepClock) {
  game.position = game.start;
  game.trail = [];
  if (!keepClock) game.clockAt = null;
  queue(game, { action: "restart" });
}

export function queue(game, step) {
  // A hint for a position that the player has left would be charged for, and never shown.
  game.hintsWanted = 0;
  game.pending.push({ step, position: game.position, moves: game.moves });
}

/**
 * Drop the pending steps that the server's attempt accounts for, at least the first `sent`.
 * Returns false if it is at a point that this game never passed through.
 */
export function reconcile(game, { seq, position, moves }, sent) {
  const reached = [game.saved, ...game.pending].findIndex(
    (point, index) => index >= sent && point.position === position && point.moves === moves,
  );
  if (reached < 0) return false;
  game.pending.splice(0, reached);
  Object.assign(game, { seq, saved: { position, moves } });
  return true;
}

/** Move the pending steps to a new attempt, which begins with the steps that were saved. */
export function branch(game) {
  reopen(game, { branch: { attempt: game.id, seq: game.seq } });
}

/** Tell the game again from its start, for an unranked attempt, with the same count and time. */
export function salvage(game, withHint) {
  const { trail, startedAt, stoppedAt } = game;
  const wasted = trail.length ? Math.min(game.moves - trail.length, MOST_WASTED_MOVES) : 0;
  reopen(game, { salvage: { attempt: game.opening.branch?.attempt ?? game.id } });
  const saved = { position: game.start, moves: 0 };
  Object.assign(game, { ...saved, saved, seq: 0, pending: [], trail: [] });
  if (withHint) queue(game, { action: "hint" });
  for (let count = 0; count < wasted; count++) {
    move(game, trail[0], null, startedAt);
    undo(game);
  }
  const end = stoppedAt ?? Date.now();
  for (const route of trail) move(game, route, null, end);
}

function reopen(game, opening) {
  Object.assign(game, { id: game.spare, spare: randomId(), stored: false, hintAfter: null, opening });
}

export function clockText({ clockAt, stoppedAt }) {
  const ms = clockAt === null ? 0 : (stoppedAt ?? Date.now()) - clockAt;
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

// crypto.randomUUID needs https, and a classroom's tablets may be on plain http.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

export const attemptUrl = (level, id) => `/levels/${level}/?attempt=${id}`;

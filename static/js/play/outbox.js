// Sends steps to the server in order, one request at a time, until it has them all.
import { adopt, branch, randomId, reconcile, salvage } from "./game.js";
import { dropGame, keepGame, keptGames } from "./storage.js";

// A request holds 500 steps, and two of them may be asks for a hint.
const MAX_STEPS = 498;
const TIMEOUT_MS = 10_000;
const RETRY_MS = [250, 500, 1000, 2000, 3000];
const ATTEMPT_IS_UNUSABLE = ["step_refused", "not_found", "out_of_sync", "id_taken"];

class Refused extends Error {
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** The site answered, and cannot do this just now. `outage`, if set, names the text that says why. */
class PutOff extends Error {
  static async from(response) {
    const reply = await response.json().catch(() => null);
    const putOff = new PutOff();
    if (reply?.error?.code === "unavailable") putOff.outage = reply.disk_full ? "diskFull" : "noDatabase";
    return putOff;
  }
}

export class Outbox {
  /**
   * `on` may have: saved(game, attempt), replaced(game, attempt), kept(game, notice),
   * parked(game, isNews), hint(game, html, position), noHint(game, reason),
   * status(state), idle(), and stopped(), for when the device has changed hands.
   */
  constructor(player, formerKeys, on) {
    this.player = player;
    this.on = on;
    this.games = keptGames(player, formerKeys);
    this.busy = false;
    this.stopped = false;
    this.failures = 0;
    // Set if the last failure was the site's, and not the connection's.
    this.putOff = null;
    this.asking = null;
    addEventListener("online", () => this.wake?.());
  }

  add(game) {
    if (!this.games.includes(game)) this.games.push(game);
    keepGame(game);
    this.send();
  }

  /** The first ask names a disk and the second shows the move, so a third adds nothing. */
  askHint(game, asks = 1) {
    game.hintsWanted = Math.min(game.hintsWanted + asks, 2);
    this.asking = game;
    this.add(game);
    this.wake?.();
  }

  /** Start sending. `this.sent` resolves when the outbox is empty. */
  send() {
    if (!this.busy && !this.stopped && this.games.length) this.sent = this.sendAll();
  }

  async sendAll() {
    this.busy = true;
    while (this.games.length && !this.stopped) {
      this.on.status?.(this.failures ? "offline" : "saving");
      const [game] = this.games;
      try {
        await this.sendNext(game);
        this.failures = 0;
      } catch (error) {
        await this.recover(game, error);
      }
    }
    this.busy = false;
    if (this.stopped) return;
    this.on.status?.("saved");
    this.on.idle?.();
  }

  /** Fetch the server's board for a game that is all saved. Null if that fails, or play goes on. */
  async look(game, path) {
    const { id, seq } = game;
    const atRest = () => !this.busy && !this.stopped && !game.pending.length && game.id === id && game.seq === seq;
    if (!atRest()) return null;
    try {
      const board = await this.request(path);
      return atRest() ? board : null;
    } catch (error) {
      if (error.code === "player_changed") this.stop();
      return null;
    }
  }

  async start(game) {
    const { level, id, rules, start, goal, opening } = game;
    const started = await this.request("attempts", { level, id, puzzle: { rules, start, goal }, ...opening });
    if (started.notice) game.notice = { ...started.notice, beside: started.beside };
    Object.assign(game, { level: started.level, stored: true });
  }

  async sendNext(game) {
    if (!game.stored) await this.start(game);
    // After an ask with no reply, the same steps go alone, to learn whether it was charged for.
    const steps = game.pending.slice(0, game.hintAfter ?? MAX_STEPS).map(({ step }) => step);
    const sent = steps.length;
    const hints = game.hintAfter === null && sent === game.pending.length ? game.hintsWanted : 0;
    if (hints) {
      Object.assign(game, { hintsWanted: 0, hintAfter: sent });
      steps.push(...Array(hints).fill({ action: "hint" }));
      keepGame(game);
    }
    const body = { seq: game.seq, steps, show_hint: game.hintAfter !== null };
    const reply = await this.request(`attempts/${game.id}/steps`, body);
    const attempt = reply.attempt ?? reply;
    Object.assign(game, { assisted: attempt.assisted, hintAfter: null, refusal: null });

    if (reply.error?.code === "out_of_sync") return this.settleConflict(game, attempt, hints);
    const agreed = reconcile(game, attempt, sent);
    if (reply.error && !(agreed && hints)) throw new Refused({ ...reply.error, code: "step_refused" });
    if (!agreed) return this.catchUp(game, sent);
    this.keepOrFinish(game);
    if (reply.error) this.on.noHint?.(game, reply.error.message);
    else if (reply.hint) this.on.hint?.(game, reply.hint, attempt.position);
    this.on.saved?.(game, attempt);
  }

  async settleConflict(game, { seq, position, moves }, hints) {
    if (position === game.saved.position && moves === game.saved.moves && seq !== game.seq) {
      // What happened elsewhere left the disks where they were, so these steps can follow it.
      game.seq = seq;
      if (!game.hintsWanted && position === game.position) game.hintsWanted = hints;
    } else if (game.pending.length) {
      branch(game);
    } else {
      return this.catchUp(game, 0);
    }
    keepGame(game);
  }

  /** The server has every step that was sent, and later ones from somewhere else. */
  async catchUp(game, sent) {
    const board = await this.request(`attempts/${game.id}/board`);
    if (game.pending.length === sent) {
      adopt(game, board);
      this.keepOrFinish(game);
      this.on.replaced?.(game, board.attempt);
    } else if (sent === MAX_STEPS) {
      branch(game);
      keepGame(game);
    }
  }

  keepOrFinish(game) {
    if (game.pending.length || game.hintsWanted) return keepGame(game);
    const { notice } = game;
    this.games.shift();
    dropGame(game);
    Object.assign(game, { notice: null, opening: {}, spare: randomId() });
    if (notice) this.on.kept?.(game, notice);
  }

  async recover(game, error) {
    this.putOff = error instanceof PutOff ? error : null;
    this.dropHints(error instanceof Refused ? error.message : "");
    if (!(error instanceof Refused)) {
      const delay = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
      this.on.status?.("offline");
      await new Promise((resolve) => setTimeout((this.wake = resolve), delay));
    } else if (["player_changed", "csrf_failed"].includes(error.code)) {
      this.stop();
    } else if (ATTEMPT_IS_UNUSABLE.includes(error.code) && !game.opening.salvage) {
      // The server copies the help mark from the old attempt, if it still has that.
      salvage(game, game.assisted && error.code === "not_found");
      keepGame(game);
    } else {
      this.park(game, error.message);
    }
  }

  dropHints(reason) {
    const game = this.asking;
    if (!game) return;
    if (game.hintsWanted || game.hintAfter !== null) this.on.noHint?.(game, reason);
    game.hintsWanted = 0;
    this.asking = null;
  }

  /** No attempt can take these steps now. They stay in storage, and each later page tries again. */
  park(game, reason) {
    const isNews = !game.refusal;
    game.refusal = reason;
    this.games.shift();
    if (game.pending.length) keepGame(game);
    else dropGame(game);
    this.on.parked?.(game, isNews);
  }

  // The steps stay in storage, for when their owner comes back.
  stop() {
    this.stopped = true;
    this.on.stopped?.();
  }

  async request(path, body) {
    const abort = new AbortController();
    const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
    try {
      const response = await fetch(`/api/${path}`, {
        method: body ? "POST" : "GET",
        body: body && JSON.stringify(body),
        headers: {
          "Content-Type": "application/json",
          "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "",
          "X-Hanoi-Player": this.player,
        },
        keepalive: true,
        signal: abort.signal,
      });
      if (response.status >= 500 || response.status === 429) throw await PutOff.from(response);
      const reply = await response.json();
      if (!response.ok && !reply.attempt) throw new Refused(reply.error);
      return reply;
    } finally {
      clearTimeout(timer);
    }
  }
}

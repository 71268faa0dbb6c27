// Code that the server may not have yet. Each page keeps its own, so that two tabs lose neither's.
import { randomId } from "../play/game.js";
import { KEEP_MS, keysWith, read, remove, write } from "../play/storage.js";

const PREFIX = "hanoi:draft:";

export class Unsent {
  constructor(player, url) {
    this.prefix = `${PREFIX}${player}:${url}:`;
    this.key = this.prefix + randomId();
  }

  keep(record, forMs = KEEP_MS) {
    write(this.key, { ...record, keptAt: Date.now(), forMs });
  }

  drop(key = this.key) {
    remove(key);
  }

  /** What other pages of this player and exercise have kept, newest first. */
  leftovers() {
    const all = keysWith(PREFIX).map((key) => ({ ...read(key), key }));
    const isFresh = ({ keptAt, forMs }) => Date.now() - keptAt < forMs;
    for (const old of all.filter((one) => !isFresh(one))) remove(old.key);
    return all.filter((one) => isFresh(one) && one.key.startsWith(this.prefix)).sort((a, b) => b.keptAt - a.keptAt);
  }
}

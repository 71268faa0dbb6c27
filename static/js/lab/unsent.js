// Code that the server may not have yet. Each page keeps its own, so that two tabs lose neither's.
import { randomId } from "../play/game.js";
import { KEEP_MS, keysWith, read, remove, write } from "../play/storage.js";

const PREFIX = "hanoi:draft:";

export class Unsent {
  constructor(player, url, formerKeys = "") {
    const prefixOf = (owner) => `${PREFIX}${owner}:${url}:`;
    this.prefix = prefixOf(player);
    this.formerPrefixes = formerKeys.split(" ").map(prefixOf);
    this.key = this.prefix + randomId();
  }

  keep(record, forMs = KEEP_MS) {
    write(this.key, { ...record, keptAt: Date.now(), forMs });
  }

  drop(key = this.key) {
    remove(key);
  }

  /** What other pages of this exercise have kept for this player, or the guest they were, newest first. */
  leftovers() {
    const all = keysWith(PREFIX).map((key) => ({ ...read(key), key }));
    const isFresh = ({ keptAt, forMs }) => Date.now() - keptAt < forMs;
    for (const old of all.filter((one) => !isFresh(one))) remove(old.key);
    const under = (prefix) => all.filter((one) => isFresh(one) && one.key.startsWith(prefix));
    // A guest's revision counted another draft.
    const asGuest = this.formerPrefixes.flatMap(under).map((one) => ({ ...one, revision: 0 }));
    return [...under(this.prefix), ...asGuest].sort((a, b) => b.keptAt - a.keptAt);
  }
}

// What outlives a reload. Storage can be full or forbidden, and the game must go on without it.
import { randomId, revived } from "./game.js";

const GAME_PREFIX = "hanoi:game:";
const SAVED_PREFIX = "hanoi:saved:";
const PROBE = "hanoi:probe";
export const KEEP_MS = 90 * 24 * 60 * 60 * 1000;

function quietly(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const read = (key) => quietly(() => JSON.parse(localStorage.getItem(key)));
/** Returns true if it was stored. */
export const write = (key, value) => quietly(() => localStorage.setItem(key, JSON.stringify(value)) ?? true);
export const remove = (key) => quietly(() => localStorage.removeItem(key));
export const keysWith = (prefix) => (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));

// A tab sees another's writes late, so each write has a new key: no tab can wipe steps that it has not read.
export function keepGame(game) {
  const key = GAME_PREFIX + randomId();
  const keptAt = Date.now();
  const copy = { ...game, keptAt };
  if (!write(key, copy) && !writeInstead(game, key, copy)) return;
  forgetCopy(game);
  Object.assign(game, { key, keptAt });
}

/** Remove the old copy first, since there may be room for one and not for two. */
function writeInstead(game, key, copy) {
  // Two tabs can take storage over its quota, and what is removed then cannot be put back.
  if (!hasOwnCopy(game) || !write(PROBE, 0)) return false;
  remove(PROBE);
  const old = read(game.key);
  remove(game.key);
  if (write(key, copy)) return true;
  write(game.key, old);
  return false;
}

// A tab of an earlier release writes to one key again and again.
const hasOwnCopy = (game) => Boolean(game.key) && read(game.key)?.keptAt === game.keptAt;

function forgetCopy(game) {
  if (hasOwnCopy(game)) remove(game.key);
  game.key = null;
}

export function dropGame(game) {
  const { player, id, seq } = game;
  write(SAVED_PREFIX + game.level, { player, id, seq, at: Date.now() });
  forgetCopy(game);
}

/** Say, once, whether another page finished saving this level while this one was on its way. */
export function overtaken(game) {
  const last = read(SAVED_PREFIX + game.level);
  remove(SAVED_PREFIX + game.level);
  if (last?.player !== game.player) return false;
  return last.at >= performance.timeOrigin && (last.id !== game.id || last.seq > game.seq);
}

/** The unsent games of a player and of the guest they were, oldest first. Other people's are left. */
export function keptGames(player, formerKeys = "") {
  const owners = [player, ...formerKeys.split(" ")];
  const games = [];
  for (const key of keysWith(GAME_PREFIX)) {
    const game = read(key);
    if (!game?.pending || Date.now() - game.keptAt > KEEP_MS) remove(key);
    else if (owners.includes(game.player)) games.push(revived({ ...game, key, player }));
  }
  return games.sort((a, b) => a.keptAt - b.keptAt);
}

// What outlives a reload. Storage can be full or forbidden, and the game must go on without it.

const GAME_PREFIX = "hanoi:game:";
const SAVED_PREFIX = "hanoi:saved:";
const KEEP_MS = 90 * 24 * 60 * 60 * 1000;

function quietly(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export const read = (key) => quietly(() => JSON.parse(localStorage.getItem(key)));
export const write = (key, value) => quietly(() => localStorage.setItem(key, JSON.stringify(value)));
const remove = (key) => quietly(() => localStorage.removeItem(key));

export function keepGame(game) {
  write(GAME_PREFIX + game.id, { ...game, keptAt: Date.now() });
}

export function dropGame(game, evenIfAhead = false) {
  const { player, id, seq } = game;
  write(SAVED_PREFIX + game.level, { player, id, seq, at: Date.now() });
  const kept = read(GAME_PREFIX + game.id);
  // Another tab may have kept later steps of the same attempt.
  const ahead = kept && kept.seq + kept.pending.length > game.seq;
  if (evenIfAhead || !ahead) remove(GAME_PREFIX + game.id);
}

/** Say, once, whether another page finished saving this level while this one was on its way. */
export function overtaken(game) {
  const last = read(SAVED_PREFIX + game.level);
  remove(SAVED_PREFIX + game.level);
  if (last?.player !== game.player) return false;
  return last.at >= performance.timeOrigin && (last.id !== game.id || last.seq > game.seq);
}

/** This player's games with unsent steps, oldest first. Other people's are left for them. */
export function keptGames(player) {
  const keys = quietly(() => Object.keys(localStorage)) ?? [];
  const games = [];
  for (const key of keys.filter((name) => name.startsWith(GAME_PREFIX))) {
    const game = read(key);
    if (!game?.pending || Date.now() - game.keptAt > KEEP_MS) remove(key);
    else if (game.player === player) games.push(game);
  }
  return games.sort((a, b) => a.keptAt - b.keptAt);
}

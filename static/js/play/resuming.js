// Which game a play page opens with.
import * as games from "./game.js";

export const pinnedId = () => new URLSearchParams(location.search).get("attempt");

export function samePuzzle(one, other) {
  return ["rules", "start", "goal"].every((part) => (one[part] ?? other[part]) === other[part]);
}

/** `queued` are the games with unsent steps, and `left` is the board as it was left, on an offline page. */
export function gameToResume(page, queued, left) {
  const { level } = page;
  const pinned = page.offline ? Boolean(pinnedId()) : page.pinned;
  const inAddress = (kept) => [kept.id, kept.opening.branch?.attempt].includes(pinnedId());
  const isAskedFor = (kept) => (pinned ? inAddress(kept) : !kept.practice);
  const puzzle = { ...level, start: left && isAskedFor(left) ? left.start : page.start };

  // Steps that never reached the server are newer than anything that it put in the page.
  const unsent = queued.filter((kept) => kept.level === level.id && samePuzzle(kept, puzzle) && isAskedFor(kept)).pop();
  if (unsent) {
    const drawn = page.board.attempt;
    unsent.assisted ||= drawn.assisted && (unsent.id === drawn.id || unsent.opening.resuming);
    return Object.assign(unsent, { rules: level.rules, goal: level.goal });
  }
  if (left && isAskedFor(left) && (pinned || left.position !== level.goal)) {
    return games.revived({ ...left, key: null });
  }
  if (page.offline) return games.newGame(page.player, level, { resuming: true });
  const blank = games.newGame(page.player, puzzle, { resuming: true });
  return games.adopt({ ...blank, stored: page.stored, practice: page.practice }, page.board);
}

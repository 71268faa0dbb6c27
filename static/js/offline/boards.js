// What lets an opened level reload with no network. The service worker keeps a copy of the page that
// holds nothing personal. The game itself is kept here, and only for whoever is still signed in.
import { keysWith, read, remove, write } from "../play/storage.js";

const BOARD_PREFIX = "hanoi:board:";

export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];

/** The server sets this cookie with a level's page, and drops it when the session changes. */
export const playerHere = () => cookie("playing");

const isCurrent = (board) => board?.game.player === playerHere() && Date.now() < board.until;

export function keepBoard(game, page) {
  page.keptUntil ??= Date.now() + page.keepSeconds * 1000;
  const board = { game, title: page.title, until: page.keptUntil, who: page.who, ranked: page.ranked };
  const kept = keptBoard(game.level)?.game;
  // A look at an old result, or some practice, must not replace the game in progress.
  const isAside = page.pinned && (page.practice || page.board.attempt.solved) && game.id === page.board.attempt.id;
  if (isAside && kept?.moves && kept.id !== game.id && kept.position !== page.level.goal) return;
  if (isCurrent(board)) write(BOARD_PREFIX + game.level, board);
}

export function keptBoard(level) {
  const board = read(BOARD_PREFIX + level);
  return board && isCurrent(board) ? board : null;
}

export const keptBoards = () => keysWith(BOARD_PREFIX).map(read).filter((board) => board && isCurrent(board));

/** Unsent moves are not among these: the outbox keeps them for their owner. */
export function forgetOthersBoards() {
  for (const key of keysWith(BOARD_PREFIX)) {
    const board = read(key);
    if (board && isCurrent(board)) continue;
    remove(key);
    tellWorker({ forget: `/levels/${key.slice(BOARD_PREFIX.length)}/` });
  }
}

/** There is no service worker on plain http, and then no offline copy either. */
export async function keepForOffline({ level, offlineCopy }) {
  if (!navigator.serviceWorker) return;
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await navigator.serviceWorker.register("/service-worker.js", { updateViaCache: "all" }).catch(() => {});
  const loaded = performance.getEntriesByType("resource").map((entry) => new URL(entry.name).pathname);
  const files = [...loaded.filter((path) => path.startsWith("/static/")), ...offlineCopy.files];
  tellWorker({ ...offlineCopy, files, keep: `/levels/${level.id}/` });
}

function tellWorker(message) {
  navigator.serviceWorker?.ready.then((registration) => registration.active.postMessage(message));
}

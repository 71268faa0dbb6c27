// The play page: joins the board to the game and the outbox.
import { Board } from "../board/board.js";
import * as games from "./game.js";
import { attemptUrl, showNotice } from "./notices.js";
import { Outbox } from "./outbox.js";
import { Panel } from "./panel.js";
import { Slot } from "./slot.js";
import { overtaken } from "./storage.js";

// How long a visible board goes without play before it asks what has happened elsewhere.
const QUIET_MS = 10_000;

const page = JSON.parse(document.getElementById("board-data").textContent);
const { level } = page;
const boardElement = document.getElementById("board");
const form = document.getElementById("presses");
const panel = new Panel(page.text);
const result = new Slot("result", (slot) => {
  panel.say("");
  slot.querySelector("h2").focus();
});
const hint = document.getElementById("hint");
const notices = document.getElementById("notices");

const ifOnScreen = (handler) => (which, ...details) => which === game && handler(...details);
const outbox = new Outbox(page.player, document.getElementById("game").dataset.formerKeys, {
  status: (state) => panel.showSaveState(state === "saved" && game.refusal ? "parked" : state),
  saved: ifOnScreen(showServersAnswer),
  replaced: ifOnScreen(showReplaced),
  hint: ifOnScreen(showHint),
  noHint: ifOnScreen((reason) => panel.say(reason || panel.text("noHint"), true)),
  kept: showKept,
  parked(which, isNews) {
    if (which === game) panel.say(game.refusal, true);
    else if (isNews) showNotice(notices, { text: `${which.refusal} ${panel.text("parked")}` });
  },
  stopped() {
    render();
    panel.showStopped();
  },
});

const pinnedId = () => new URLSearchParams(location.search).get("attempt");
let game = gameToResume();
let quietTimer = null;

/** Steps that never reached the server are newer than anything that it put in the page. */
function gameToResume() {
  const puzzle = { ...level, start: page.start };
  const here = outbox.games.filter((kept) => kept.level === level.id && samePuzzle(kept, puzzle));
  const inAddress = (kept) => [kept.id, kept.opening.branch?.attempt].includes(pinnedId());
  const unsent = here.filter((kept) => (page.pinned ? inAddress(kept) : !kept.practice)).pop();
  if (unsent) {
    result.clear();
    if (unsent.position !== page.board.attempt.position) hint.replaceChildren();
    unsent.assisted ||= page.board.attempt.assisted && (unsent.id === page.board.attempt.id || unsent.opening.resuming);
    return Object.assign(unsent, { rules: level.rules, goal: level.goal });
  }
  const blank = games.newGame(page.player, puzzle, { resuming: true });
  return games.adopt({ ...blank, stored: page.stored, practice: page.practice }, page.board);
}

function samePuzzle(one, other) {
  return ["rules", "start", "goal"].every((part) => (one[part] ?? other[part]) === other[part]);
}

const frozen = () => outbox.stopped || game.position === level.goal;

function render(options) {
  board.show(game.position, { frozen: frozen(), ...options });
  panel.show(game, frozen());
}

/** The level's own address opens a fresh board once this game is solved, so a result needs its own. */
function keepPlace() {
  const needsAddress = game.position === level.goal || game.level !== level.id || pinnedId();
  const address = attemptUrl(game.level, game.id);
  if (needsAddress && address !== location.pathname + location.search) history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("[data-follows-level]")) {
    if (game.level !== level.id) link.href = link.pathname.replace(`/${level.id}/`, `/${game.level}/`);
  }
  // What the server wrote about the attempt that it drew is not true of another.
  if (game.id !== page.board.attempt.id) document.querySelectorAll(".drawn-for-attempt").forEach((note) => note.remove());
}

function showServersAnswer(attempt) {
  panel.show(game, frozen());
  keepPlace();
  if (attempt.solved) result.load(`/attempts/${game.id}/result/`);
}

function showReplaced(attempt) {
  dropHint();
  render();
  panel.say(panel.text("resynced"), true);
  showServersAnswer(attempt);
}

async function showKept(which, notice) {
  const kept = { text: notice.text, label: panel.text("openKept"), url: attemptUrl(which.level, which.id) };
  if (which !== game) return showNotice(notices, kept);
  // The result says so itself.
  if (game.position === level.goal) return;
  notices.replaceChildren();
  showNotice(notices, notice);
  if (!notice.beside || page.practice) return;
  // A stray move gives way to the game that is further on. The server knows which that is.
  await outbox.sent;
  const latest = await outbox.look(which, `levels/${which.level}/board`);
  if (which !== game || latest?.attempt.id !== notice.beside) return;
  games.adopt(game, latest);
  showReplaced(latest.attempt);
  panel.say("");
  notices.replaceChildren();
  showNotice(notices, kept);
}

function showHint(html, position) {
  hint.innerHTML = html;
  // It has been charged for, so it is shown even if the player has moved on meanwhile.
  if (position !== game.position) return panel.say(panel.text("lateHint"), true);
  panel.say("");
  showHintOnBoard();
}

function showHintOnBoard() {
  const { disk, target } = hint.firstElementChild?.dataset ?? {};
  board.point(Number(disk), target);
}

function dropHint() {
  hint.replaceChildren();
  showHintOnBoard();
}

/** Show and send a change that has just been made to the game. */
function commit(message) {
  dropHint();
  render();
  panel.say(message);
  keepPlace();
  waitForQuiet();
  outbox.add(game);
}

function recordMove({ move, at, words }) {
  games.move(game, move, level.goal, at);
  commit(frozen() ? panel.text("checking") : words);
  panel.announce(`${words} ${panel.text("count", game)}`);
}

const actions = {
  undo() {
    if (frozen()) return;
    if (board.held) return board.putBack();
    if (!game.trail.length) return panel.say(panel.text("nothing_to_undo"), true);
    games.undo(game);
    commit(panel.text("undone", game));
  },
  restart() {
    if (frozen()) return;
    if (game.clockAt === null || (level.daily && !game.trail.length)) return board.putBack();
    games.restart(game, level.daily);
    commit(panel.text("restarted", game));
  },
  hint() {
    if (frozen() || !page.helpAllowed) return;
    if (!navigator.onLine) return panel.say(panel.text("noHint"), true);
    render();
    panel.say(panel.text("thinking"));
    outbox.askHint(game);
  },
  new() {
    // This page shows a puzzle that its level no longer has.
    if (game.level !== level.id) return location.assign(`/levels/${game.level}/`);
    game.hintsWanted = 0;
    // With no attempt yet to leave behind, the mark to clear is the one that waits on the server.
    const afresh = !game.stored && !game.pending.length;
    game = games.newGame(page.player, level, { afresh });
    result.clear();
    notices.replaceChildren();
    history.replaceState(null, "", location.pathname);
    commit(panel.text("fresh"));
  },
};

for (const button of panel.buttons) {
  button.addEventListener("click", (event) => {
    // Leaving practice changes the whole page, so the form does it.
    if (button.value === "new" && page.practice) return;
    event.preventDefault();
    actions[button.value]();
  });
}
const board = new Board(boardElement, {
  onMove: recordMove,
  say: (words, isRefusal) => panel.say(words, isRefusal),
  actions,
  keysOn: () => panel.shortcutsOn,
});

/** Show whatever another tab or device has done, or the author, while nothing happened here. */
async function catchUp() {
  waitForQuiet();
  panel.showClock(game);
  if (document.hidden) return;
  const shown = game;
  const showing = game.stored ? `?showing=${game.id}` : "";
  const path = game.stored && pinnedId() ? `attempts/${game.id}/board` : `levels/${game.level}/board${showing}`;
  const latest = await outbox.look(game, path);
  if (!latest || shown !== game) return;
  if (latest.puzzle && !game.stored && !samePuzzle(latest.puzzle, level)) return location.reload();
  const { id, seq, position, moves, assisted } = latest.attempt;
  if (latest.stored === false) {
    game.assisted ||= assisted;
  } else if (id === game.id && position === game.position && moves === game.moves) {
    Object.assign(game, { seq, assisted, trail: latest.trail });
  } else {
    games.adopt(Object.assign(game, { stored: true }), latest);
    showReplaced(latest.attempt);
  }
  panel.show(game, frozen());
  if ("top" in latest) showTop(latest.top);
}

/** The level may have been assigned since the page was drawn. */
function showTop(html) {
  const shown = document.getElementById("level-top");
  const fresh = Object.assign(document.createElement("div"), { innerHTML: html });
  if (fresh.textContent.trim() !== shown.textContent.trim()) shown.replaceChildren(...fresh.childNodes);
}

function waitForQuiet() {
  clearTimeout(quietTimer);
  if (!frozen()) quietTimer = setTimeout(catchUp, QUIET_MS);
}

document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
addEventListener("online", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());
setInterval(() => panel.showClock(game), 200);

render({ held: form.elements.held.value, ms: 0 });
showHintOnBoard();
if (!game.pending.length && overtaken(game)) location.reload();
else boardElement.dataset.ready = "";
waitForQuiet();
outbox.send();

// The play page: joins the board to the game and the outbox.
import { Board } from "../board/board.js";
import { topDisk } from "../board/position.js";
import { playSound } from "../board/sounds.js";
import { keepBoard, keepForOffline, keptBoard } from "../offline/boards.js";
import { whoIsShown } from "../offline/leaving.js";
import { BestRun } from "./best-run.js";
import * as games from "./game.js";
import { choice, closeMenu } from "./menu.js";
import { announce, showNotice } from "../messages.js";
import { Outbox } from "./outbox.js";
import { Panel } from "./panel.js";
import { Result } from "./result.js";
import { gameToResume, pinnedId, samePuzzle } from "./resuming.js";
import { overtaken } from "./storage.js";

// How long a visible board goes without play before it asks what has happened elsewhere.
const QUIET_MS = 10_000;

const page = JSON.parse(document.getElementById("board-data").textContent);
const { level } = page;
// The offline copy of a page is nobody's, until it is given the board that its player left.
const left = page.offline ? keptBoard(level.id) : null;
if (left) Object.assign(page, { player: left.game.player, keptUntil: left.until, who: left.who, ranked: left.ranked });
else if (page.offline) location.replace("/offline/");
else page.who = whoIsShown();

const gameElement = document.getElementById("game");
const boardElement = document.getElementById("board");
const hint = document.getElementById("hint");
const notices = document.getElementById("notices");
const form = document.getElementById("presses");
const panel = new Panel(page.text);
const bestRun = new BestRun(level);
const result = new Result((element) => {
  panel.say("");
  const top = element.querySelector("#fresh-top");
  if (top) showTop(top.innerHTML);
  element.querySelector("h2").focus({ preventScroll: true });
  if (wonHere) feel("stars", element.querySelectorAll("h2 .earned").length);
  wonHere = false;
});

const sound = choice("sound", { owner: page.player });
const keys = choice("use-keys");
choice("show-numbers", { changed: (on) => gameElement.classList.toggle("numbered", on) });
choice("show-ghost", { owner: page.player, changed: (on) => bestRun.want(on && page.helpAllowed && !page.simple && !page.practice) });
const feel = (name, detail) => sound.checked && playSound(name, detail);

const ifOnScreen = (handler) => (which, ...details) => which === game && handler(...details);
const outbox = new Outbox(page.player, gameElement.dataset.formerKeys, {
  status: showSaveState,
  saved: ifOnScreen(showServersAnswer),
  replaced: ifOnScreen(showReplaced),
  hint: ifOnScreen(showHint),
  noHint: ifOnScreen((reason) => panel.say(reason || whyNoHint(), true)),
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

let game = gameToResume(page, outbox.games, left?.game);
let quietTimer = null;
let wonHere = false;
if (outbox.games.includes(game)) result.clear();
if (game.position !== page.board.attempt.position) hint.replaceChildren();

const frozen = () => outbox.stopped || game.position === level.goal;
const holdsTodaysRank = () => game.id === page.ranked && !game.assisted && game.position !== level.goal;
const newAttemptButton = panel.buttons.find((button) => button.value === "new");

function render(options) {
  board.show(game.position, { frozen: frozen(), ...options });
  showFigures();
}

function showFigures() {
  panel.show(game, frozen());
  newAttemptButton.hidden = holdsTodaysRank();
  if (!outbox.stopped && game.level === level.id) keepBoard(game, page);
}

function showSaveState(state) {
  const isParked = state === "saved" && game.refusal;
  panel.showSaveState(isParked ? "parked" : state, game.position === level.goal, outbox.putOff);
}

function whyNoHint() {
  if (!outbox.putOff) return panel.text("noHint");
  return panel.text(outbox.putOff.outage ?? "hintPutOff");
}

/** The level's own address opens a fresh board once this game is solved, so a result needs its own. */
function keepPlace() {
  const needsAddress = game.position === level.goal || game.level !== level.id || pinnedId();
  const address = games.attemptUrl(game.level, game.id);
  if (needsAddress && address !== location.pathname + location.search) history.replaceState(null, "", address);
  for (const link of document.querySelectorAll("[data-follows-level]")) {
    if (game.level !== level.id) link.href = link.pathname.replace(`/${level.id}/`, `/${game.level}/`);
  }
  // What the server wrote about the attempt that it drew is not true of another.
  if (game.id !== page.board.attempt.id) document.querySelectorAll(".drawn-for-attempt").forEach((note) => note.remove());
  if (game.assisted && !page.board.attempt.assisted) document.getElementById("standing")?.remove();
}

function showServersAnswer(attempt) {
  showFigures();
  keepPlace();
  if (attempt.solved) result.load(`/attempts/${game.id}/result/`);
}

function showReplaced(attempt) {
  render();
  dropHint();
  panel.say(panel.text("resynced"), true);
  showServersAnswer(attempt);
}

async function showKept(which, notice) {
  const kept = { text: notice.text, label: panel.text("openKept"), url: games.attemptUrl(which.level, which.id) };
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
  const { disk, target, isMove } = hint.firstElementChild?.dataset ?? {};
  gameElement.classList.toggle("hinting", Boolean(disk));
  if (disk || !page.firstMove || game.moves || game.position !== level.start) {
    return board.point(Number(disk), target, { isMove: Boolean(isMove) });
  }
  const [source, firstTarget] = page.firstMove;
  board.point(topDisk(game.position, source), firstTarget, { isMove: true, handIcon: page.handIcon });
}

function dropHint() {
  hint.replaceChildren();
  showHintOnBoard();
}

/** Show and send a change that has just been made to the game. */
function commit(message) {
  render();
  dropHint();
  panel.say(message);
  keepPlace();
  waitForQuiet();
  outbox.add(game);
}

function recordMove({ move, at, words }) {
  games.move(game, move, level.goal, at);
  commit(frozen() ? panel.text("checking") : words);
  announce(`${words} ${panel.text("count", game)}`);
  wonHere = game.position === level.goal;
  if (wonHere) board.celebrate();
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
    // A young child is shown the move at once, which is what a second ask gives.
    outbox.askHint(game, page.simple ? 2 : 1);
  },
  new() {
    if (outbox.stopped || holdsTodaysRank()) return;
    // Leaving practice changes the whole page, so the form does it.
    if (page.practice) return newAttemptButton.click();
    // This page shows a puzzle that its level no longer has.
    if (game.level !== level.id) return location.assign(`/levels/${game.level}/`);
    game.hintsWanted = 0;
    // With no attempt yet to leave behind, the mark to clear is the one that waits on the server.
    const afresh = !game.stored && !game.pending.length;
    game = games.newGame(page.player, level, { afresh });
    const hadFocus = result.element.contains(document.activeElement);
    result.clear();
    notices.replaceChildren();
    history.replaceState(null, "", location.pathname);
    commit(panel.text("fresh"));
    if (hadFocus) boardElement.querySelector(".peg").focus({ preventScroll: true });
    bestRun.fetch();
  },
};

// On the whole game, since a result brings a button of its own.
gameElement.addEventListener("click", (event) => {
  const action = event.target.closest('button[name="action"]')?.value;
  if (!action || (action === "new" && page.practice)) return;
  event.preventDefault();
  closeMenu();
  actions[action]();
});
const board = new Board(boardElement, {
  onMove: recordMove,
  say: (words, isRefusal) => panel.say(words, isRefusal),
  feel,
  actions,
  keysOn: () => keys.checked,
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
  if (latest.help_allowed && !page.helpAllowed && !page.offline && !frozen()) return location.reload();
  const { id, seq, position, moves, assisted } = latest.attempt;
  if (latest.stored === false) {
    game.assisted ||= assisted;
  } else if (id === game.id && position === game.position && moves === game.moves) {
    Object.assign(game, { seq, assisted, trail: latest.trail });
  } else {
    games.adopt(Object.assign(game, { stored: true }), latest);
    showReplaced(latest.attempt);
  }
  showFigures();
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
setInterval(() => {
  panel.showClock(game);
  bestRun.follow(game);
}, 200);

if (!page.offline || left) {
  gameElement.hidden = false;
  render({ held: form.elements.held.value, ms: 0 });
  showHintOnBoard();
  if (!page.offline && !game.pending.length && overtaken(game)) location.reload();
  else boardElement.dataset.ready = "";
  waitForQuiet();
  outbox.send();
}
if (left) {
  if (frozen()) panel.say(panel.text("solvedOffline"));
  else panel.say(panel.text("playingOffline"), true);
  if (game.pending.length) outbox.add(game);
  else if (frozen()) result.load(`/attempts/${game.id}/result/`);
}
if (!page.offline) keepForOffline(page);

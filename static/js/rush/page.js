// The page on which a run is played. In a race, race.js tells it of the start and the end.
import { Board } from "../board/board.js";
import { animate } from "../board/motion.js";
import { playSound } from "../board/sounds.js";
import { announce, fillIn } from "../messages.js";
import { read, write } from "../play/storage.js";
import { pause } from "../working.js";
import { clock, setText } from "./clock.js";
import { Run } from "./run.js";
import "./twice.js";

const TICK_MS = 100;
const STRAY_TAP_MS = 300;
const CHANGE_SHOWN_MS = 1200;
const SHORT_OF_TIME_MS = 15_000;
// Nothing more can be saved from this page, and the server's own will say why.
const LEFT_BEHIND = ["not_found", "player_changed", "csrf_failed"];

const part = (id) => document.getElementById(id);
const data = JSON.parse(part("rush-data").textContent);
const say = (name, values) => fillIn(data.texts[name], values);

const soundKey = `hanoi:sound:${data.player}`;
part("sound").checked = read(soundKey) ?? !data.startsMuted;
part("sound").addEventListener("change", () => write(soundKey, part("sound").checked));
const feel = (name, detail) => part("sound").checked && playSound(name, detail);

const run = new Run(data, onNews);
const board = new Board(part("board"), { onMove, say: tell, feel, keysOn: () => read("hanoi:use-keys") ?? true });
let shownPuzzle = null;
let isEnding = false;
let changeTimer = null;

function tell(words, isWarning) {
  const shown = run.isOffline && !isEnding ? say(run.isPutOff ? "unsaved" : "offline") : words;
  // The warning stays on the page, while a screen reader goes on hearing the moves.
  if (words || shown !== part("message").textContent) announce(words || shown);
  setText(part("message"), shown);
  part("message").classList.toggle("warning", isWarning || run.isOffline);
}

function onMove({ move, words }) {
  const before = run.state;
  if (run.msLeft) run.play(move);
  const { combo, score, added_ms: added, lost_ms: lost } = run.state;
  tell(combo ? words : say("slip"), !combo);
  showTimeChange(added - before.added_ms - (lost - before.lost_ms));
  if (score > before.score) {
    feel("stars", 1);
    animate(part("score"), { transform: ["scale(1.7)", "none"] }, 350);
  }
  draw();
}

function onNews(reply) {
  if (LEFT_BEHIND.includes(reply?.error?.code)) return location.reload();
  if (reply?.error?.code === "out_of_sync") tell(reply.error.message, true);
  else if (run.isOffline || [say("offline"), say("unsaved")].includes(part("message").textContent)) tell("", false);
  if (reply?.race) dispatchEvent(new CustomEvent("race:heard", { detail: reply.race }));
  draw();
}

function showTimeChange(ms) {
  if (!ms) return;
  part("time-change").textContent = `${ms > 0 ? "+" : "−"}${Math.abs(ms) / 1000}`;
  part("time-change").classList.toggle("loss", ms < 0);
  clearTimeout(changeTimer);
  changeTimer = setTimeout(() => (part("time-change").textContent = ""), CHANGE_SHOWN_MS);
}

/** What hides the board, if anything does. */
function curtain() {
  if (isEnding && run.isPutOff) return say("saving");
  if (isEnding) return say(run.isOffline ? "sending" : "finished");
  if (run.elapsedMs < 0) return String(Math.ceil(-run.elapsedMs / 1000));
  return run.state.position ? "" : say("waiting");
}

function draw() {
  const { score, combo, position, elapsed_ms: elapsed } = run.state;
  if (!run.msLeft) end();
  if (elapsed === null) return;
  part("lobby")?.remove();
  part("game").hidden = false;
  setText(part("score"), score);
  setText(part("clock"), clock(run.msLeft));
  part("clock").closest("div").classList.toggle("short", run.msLeft < SHORT_OF_TIME_MS);
  setText(part("combo"), combo);
  if (part("combo-meter")) part("combo-meter").value = combo % data.clock.comboMoves;
  if (part("race")) part("race").dataset.score = score;

  const cover = curtain();
  setText(part("curtain"), cover);
  part("curtain").hidden = !cover;
  part("curtain").classList.toggle("counting", run.elapsedMs < 0 && !isEnding);
  if (cover) {
    board.show(board.position, { frozen: true });
    shownPuzzle = null;
  } else if (shownPuzzle !== score) showPuzzle();
  else if (board.position !== position) board.show(position);
}

function showPuzzle() {
  const { score, position, goal } = run.state;
  const isFirst = shownPuzzle === null;
  shownPuzzle = score;
  board.redraw(document.querySelector(`template[data-goal=${goal}]`).content.firstElementChild.cloneNode(true));
  board.show(position, { ms: 0 });
  Object.assign(board.root.dataset, { goal, ready: "" });
  setText(part("goal"), say("goal", { number: score + 1, peg: goal[0] }));
  if (isFirst) return;
  animate(board.drawing.svg, { opacity: [0.4, 1], transform: ["translateX(4%)", "none"] }, 200);
  board.root.classList.add("settling");
  setTimeout(() => board.root.classList.remove("settling"), STRAY_TAP_MS);
}

/** The result is a page, so it is asked for only once the server has answered. */
async function end({ early } = {}) {
  if (isEnding) return;
  isEnding = true;
  tell("", false);
  // Another tab may have earned more time.
  while (!early && !(await run.isUpToDate())) await pause(0.3);
  isEnding = early || !run.msLeft;
  if (!isEnding) return;
  while (!(await run.finish())) await pause(0.3);
  location.replace(location.pathname + (run.hasLostPuzzles ? "?late" : ""));
}

part("give-up")?.addEventListener("click", () => end({ early: true }));
addEventListener("race:changed", () => run.send());
// The page's clock may have stood still while the device slept.
document.addEventListener("visibilitychange", () => document.hidden || run.send());
setInterval(draw, TICK_MS);
draw();
if (run.state.elapsed_ms !== null) run.send();

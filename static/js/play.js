// The play page: joins the player's input to the game, the drawing and the outbox.
import { Drawing } from "./board/drawing.js";
import * as games from "./board/game.js";
import { listenToKeyboard } from "./board/keyboard.js";
import { Outbox } from "./board/outbox.js";
import { Panel } from "./board/panel.js";
import { listenToPointer } from "./board/pointer.js";
import { refusal, topDisk } from "./board/position.js";
import { Slot } from "./board/slot.js";
import { overtaken } from "./board/storage.js";

const page = JSON.parse(document.getElementById("board-data").textContent);
const { level } = page;
const board = document.getElementById("board");
const form = document.getElementById("presses");
const drawing = new Drawing(board);
const panel = new Panel(page.text);
const result = new Slot("result", (slot) => {
  panel.say("");
  slot.querySelector("h2").focus();
});

const hint = new Slot("hint", () => {
  panel.say("");
  showHintOnBoard();
});
let hintWanted = false;

const ifOnScreen = (handler) => (which, ...details) => which === game && handler(...details);
const outbox = new Outbox(page.player, {
  status: (state) => panel.showSaveState(state),
  saved: ifOnScreen(showServersAnswer),
  replaced: ifOnScreen((attempt, reason) => {
    held = null;
    dropHint();
    render();
    panel.say(reason || panel.text("resynced"), true);
    showServersAnswer(attempt);
  }),
  refused: ifOnScreen((message) => {
    game = games.newGame(page.player, level.id, level.start);
    held = null;
    render();
    panel.say(message, true);
  }),
  stopped() {
    held = null;
    render();
    panel.showStopped();
  },
});

let game = gameToResume();
let held = topDisk(game.position, form.elements.held.value || "none") ? form.elements.held.value : null;

/** Steps that never reached the server are newer than anything that it put in the page. */
function gameToResume() {
  const unsent = outbox.games.filter((kept) =>
    page.pinned ? kept.id === page.board.attempt.id : kept.level === level.id && kept.start === page.start,
  );
  const blank = { ...games.newGame(page.player, level.id, page.start), stored: page.stored };
  return unsent.pop() ?? games.adopt(blank, page.board);
}

const frozen = () => outbox.stopped || game.position === level.goal;

function render(ms) {
  drawing.show(game.position, { held, ms });
  panel.show(game, held, frozen());
}

function showServersAnswer(attempt) {
  if (attempt.solved) result.load(`/attempts/${game.id}/result/`);
  // The server gives a hint only once the log holds the asking.
  else if (hintWanted && !game.pending.length) hint.load(`/attempts/${game.id}/hint/`);
}

function showHintOnBoard() {
  const { disk, target } = hint.element.firstElementChild?.dataset ?? {};
  drawing.point(Number(disk));
  panel.pegs.forEach((peg) => peg.classList.toggle("hinted", peg.dataset.peg === target));
}

function dropHint() {
  hintWanted = false;
  hint.clear();
  showHintOnBoard();
}

/** Show and send a change that has just been made to the game. */
function commit(message) {
  held = null;
  dropHint();
  render();
  panel.say(message);
  outbox.add(game);
}

function lift(peg) {
  const disk = topDisk(game.position, peg);
  if (disk === null) return panel.say(panel.text("empty_peg"), true);
  held = peg;
  render();
  panel.say(panel.text("lifted", { disk }));
}

function drop(target) {
  const [source, disk] = [held, topDisk(game.position, held)];
  const reason = refusal(game.position, source + target, level.routes);
  if (reason) {
    hand.putBack();
    return panel.say(panel.text(reason), true);
  }
  games.move(game, source + target, level.goal);
  const moved = panel.text("moved", { disk, source, target });
  commit(frozen() ? panel.text("checking") : moved);
  panel.announce(`${moved} ${panel.text("count", game)}`);
}

const hand = {
  held: () => held,
  press(peg) {
    if (frozen()) return;
    if (!held) lift(peg);
    else if (held === peg) hand.putBack();
    else drop(peg);
  },
  putBack() {
    if (!held) return;
    panel.say(panel.text("putBack", { disk: topDisk(game.position, held), peg: held }));
    held = null;
    render();
  },
  dragTo: (x, y) => drawing.drag(topDisk(game.position, held), x, y),
  settle: () => render(),
};

const actions = {
  undo() {
    if (frozen()) return;
    if (held) return hand.putBack();
    if (!game.trail.length) return panel.say(panel.text("nothing_to_undo"), true);
    games.undo(game);
    commit(panel.text("undone", game));
  },
  restart() {
    if (frozen()) return;
    if (game.clockAt === null || (level.daily && !game.trail.length)) return hand.putBack();
    games.restart(game, level.daily);
    commit(panel.text("restarted", game));
  },
  hint() {
    if (frozen() || !page.helpAllowed) return;
    games.queue(game, { action: "hint" });
    commit(panel.text("thinking"));
    hintWanted = true;
  },
  new() {
    const untouched = game.seq + game.pending.length === 0;
    if (!untouched) game = games.newGame(page.player, level.id, level.start);
    result.clear();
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
listenToPointer(board, hand);
listenToKeyboard(board, hand, actions, () => panel.shortcutsOn);

function catchUp() {
  panel.showClock(game);
  if (!document.hidden) outbox.refresh(game);
}
document.addEventListener("visibilitychange", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());
setInterval(() => panel.showClock(game), 200);

render(0);
showHintOnBoard();
if (!game.pending.length && overtaken(game)) location.reload();
else board.dataset.ready = "";
outbox.send();

// On the level map, a student's class pages and the sign-in page: sends the steps that a play page was closed too soon to send.
import { showNotice } from "../messages.js";
import { attemptUrl } from "./game.js";
import { Outbox } from "./outbox.js";
import { read, remove, write } from "./storage.js";

const { player, formerKeys, showsProgress, openKept, parked = "" } = document.querySelector("script[data-player]").dataset;
const noticesKey = `hanoi:notices:${player}`;
const place = Object.assign(document.createElement("div"), { className: "stack" });
const told = [];
const waiting = document.createElement("div");
let solvedOne = false;

function tell(notice) {
  told.push(notice);
  document.getElementById("main").prepend(place);
  showNotice(place, notice);
}

/** Until they are sent, the page shows less than the player has done. */
function showWaiting(state) {
  if (state === "saved") return waiting.remove();
  if (state !== "offline" || !parked || waiting.isConnected) return;
  waiting.replaceChildren();
  document.getElementById("main").prepend(waiting);
  showNotice(waiting, { text: parked });
}

const outbox = new Outbox(player, formerKeys, {
  status: showWaiting,
  saved: (_game, attempt) => (solvedOne ||= attempt.solved),
  kept: (game, { text }) => tell({ text, label: openKept, url: attemptUrl(game.level, game.id) }),
  parked: (game, isNews) => isNews && tell({ text: `${parked} ${game.refusal}`, label: openKept, url: `/levels/${game.level}/` }),
  idle() {
    if (!solvedOne || !showsProgress) return;
    write(noticesKey, told);
    location.reload();
  },
});
read(noticesKey)?.forEach(tell);
remove(noticesKey);
outbox.send();

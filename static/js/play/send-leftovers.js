// On the level map, a student's class pages and the sign-in page: sends the steps that a play page was closed too soon to send.
import { showNotice } from "../messages.js";
import { attemptUrl } from "./game.js";
import { Outbox } from "./outbox.js";
import { read, remove, write } from "./storage.js";

const { player, formerKeys, showsProgress, openKept, parked = "" } = document.querySelector("script[data-player]").dataset;
const noticesKey = `hanoi:notices:${player}`;
const place = Object.assign(document.createElement("div"), { className: "stack" });
const told = [];
let solvedOne = false;

function tell(notice) {
  told.push(notice);
  document.getElementById("main").prepend(place);
  showNotice(place, notice);
}

const outbox = new Outbox(player, formerKeys, {
  saved: (_game, attempt) => (solvedOne ||= attempt.solved),
  kept: (game, { text }) => tell({ text, label: openKept, url: attemptUrl(game.level, game.id) }),
  parked: (game, isNews) => isNews && tell({ text: `${game.refusal} ${parked}` }),
  idle() {
    if (!solvedOne || !showsProgress) return;
    write(noticesKey, told);
    location.reload();
  },
});
read(noticesKey)?.forEach(tell);
remove(noticesKey);
outbox.send();

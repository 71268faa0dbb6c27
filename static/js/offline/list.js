// The page shown with no network: lists the levels that can still be played.
import { Outbox } from "../play/outbox.js";
import { keptBoards, playerHere } from "./boards.js";
import { leaver } from "./leaving.js";

const LOOK_EVERY_MS = 3000;

const list = document.getElementById("kept-levels");
for (const { game, title } of keptBoards().sort((a, b) => a.title.localeCompare(b.title, "en", { numeric: true }))) {
  const href = `/levels/${game.level}/`;
  window.caches?.match(href).then((copy) => {
    if (!copy) return;
    const item = document.createElement("li");
    item.append(Object.assign(document.createElement("a"), { href, textContent: title }));
    list.append(item);
    list.parentElement.hidden = false;
  });
}

function goOn() {
  if (leaver()) location.replace("/accounts/login/");
  else if (location.pathname === "/offline/") location.replace("/");
  else location.reload();
}

/** The server may come back with no word from the browser. Moves that were waiting go first. */
async function watch() {
  const isBack = await fetch("/healthz").then((reply) => reply.ok, () => false);
  if (!isBack) return void setTimeout(watch, LOOK_EVERY_MS);
  const outbox = new Outbox(playerHere() ?? leaver(), "", {});
  outbox.send();
  await outbox.sent;
  goOn();
}

document.getElementById("try-again").addEventListener("click", goOn);
// Not at once: a page that is too slow while the server is well would load again and again.
setTimeout(watch, LOOK_EVERY_MS);

// The server was too busy for this page or form, and did nothing with it.
import { leave } from "./offline/leaving.js";
import { isPlayersOwn } from "./offline/own-card.js";
import { fileList } from "./place/drafts.js";
import { pause } from "./working.js";

const { seconds, posted } = document.getElementById("busy").dataset;
const form = document.getElementById("send-again");
let hasLeft = false;
addEventListener("pagehide", () => (hasLeft = true));

/** While the next child's card waits, a tap or a reload must not open the last child's pages. */
async function endLastChildsTurn(token) {
  // On plain http a browser has no hashes to tell cards apart with.
  const isOwn = await isPlayersOwn(token).catch(() => false);
  if (!isOwn) leave();
}

if (form) {
  if (location.pathname === "/card/") endLastChildsTurn(form.elements.token.value);
  // Back or a reload now leads to the form's own page and its draft. The history keeps nothing that was typed.
  form.setAttribute("action", location.href);
  const cameFromHere = document.referrer.startsWith(`${location.origin}/`);
  history.replaceState({ place: form.elements.once?.value }, "", cameFromHere ? document.referrer : "/");
  for (const field of form.querySelectorAll("[type=file]")) field.files = fileList(field.dataset);
}
await pause(seconds);
if (form) {
  if (!hasLeft) HTMLFormElement.prototype.submit.call(form);
} else if (posted !== undefined || location.hash) {
  // Other pages come again by their Refresh header, which Firefox ignores after a #.
  location.reload();
}

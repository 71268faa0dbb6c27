// The server was too busy for this page or form, and did nothing with it.
import { pause } from "./working.js";

const { seconds, posted } = document.getElementById("busy").dataset;
const form = document.getElementById("send-again");
// A page that was come Back to has had its turn already.
const cameBack = performance.getEntriesByType("navigation")[0]?.type === "back_forward";
let isSent = false;
form?.addEventListener("submit", () => (isSent = true));
addEventListener("pagehide", () => (isSent = true));

await pause(seconds);
if (form) {
  if (!isSent && !cameBack) form.querySelector("button").click();
} else if (posted !== undefined || location.hash) {
  // Other pages come again by their Refresh header, which Firefox ignores after a #.
  location.reload();
}

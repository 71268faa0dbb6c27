// Signing out must work with no network too, or the next child would play as the last one.
import { noteAtDevice } from "../place/store.js";
import { cookie, forgetOthersBoards, keptBoards, playerHere } from "./boards.js";

// As long as the longest session.
const LEAVING_SECONDS = 90 * 24 * 60 * 60;

/** The player who has signed out here, and whose session the server has yet to end. */
export const leaver = () => cookie("leaving");

/** The server ends the session at the first page that it is asked for with this cookie. */
export function leave() {
  document.cookie = `leaving=${playerHere() ?? leaver() ?? "someone"}; path=/; max-age=${LEAVING_SECONDS}; samesite=lax`;
  document.cookie = "playing=; path=/; max-age=0";
  forgetOthersBoards();
  noteAtDevice("");
}

/** What a level's page says of its player, for its offline copy to say too. Only a student is named. */
export function whoIsShown() {
  const button = document.querySelector("form .sign-out");
  if (!button) return null;
  return { name: button.matches(".small") ? document.querySelector(".who bdi").textContent : "" };
}

export function watchSignOut() {
  document.querySelector("form .sign-out")?.form.addEventListener("submit", leave);
  const tools = document.getElementById("offline-player");
  const who = tools && keptBoards()[0]?.who;
  if (!who) return;
  tools.querySelector("bdi").textContent = who.name;
  const button = tools.querySelector(who.name ? ".small" : ".plain");
  button.hidden = false;
  button.addEventListener("click", () => {
    leave();
    location.replace("/offline/");
  });
}

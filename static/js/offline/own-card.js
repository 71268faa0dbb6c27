// Tells the card of the child who is playing from the next child's, with no server to ask.
import { cookie, playerHere } from "./boards.js";

/** The server made the cookie in the same way, when this card signed in. */
export async function isPlayersOwn(token) {
  const text = new TextEncoder().encode(`${playerHere()} ${token}`);
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", text));
  return cookie("card_in_use") === [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

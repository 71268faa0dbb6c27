import { cookie } from "./offline/boards.js";
import { givingUp, patientFetch } from "./working.js";

// A browser refuses to keep more than 64 kB alive, and a character can take three bytes.
const LONGEST_KEPT_ALIVE = 20_000;

/** Return the reply's JSON, which has `error.code` if it was refused, or null with no connection. */
export async function post(url, player, body, { quietly = false, signal } = {}) {
  const text = JSON.stringify(body);
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") ?? "", "X-Hanoi-Player": player },
    body: text,
    keepalive: quietly && text.length < LONGEST_KEPT_ALIVE,
    signal,
  };
  try {
    return await (await (quietly ? fetch : patientFetch)(url, options)).json();
  } catch {
    return null;
  }
}

export async function get(url) {
  try {
    return await (await fetch(url, { signal: givingUp() })).json();
  } catch {
    return null;
  }
}

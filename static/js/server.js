import { cookie } from "./offline/boards.js";
import { patientFetch } from "./working.js";

/** Return the reply's JSON, which has `error.code` if it was refused, or null with no connection. */
export async function post(url, player, body, { quietly = false, signal } = {}) {
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") ?? "", "X-Hanoi-Player": player },
    body: JSON.stringify(body),
    keepalive: quietly,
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

/** Bad Wi-Fi can leave a request unanswered for minutes. */
export function givingUp(ms = 4000) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}

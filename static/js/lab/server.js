import { cookie } from "../offline/boards.js";
import { patientFetch } from "../working.js";

/** Return the reply's JSON, which has `error.code` if it was refused, or null with no connection. */
export async function post(url, player, body, { quietly = false } = {}) {
  const options = {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-CSRFToken": cookie("csrftoken") ?? "", "X-Hanoi-Player": player },
    body: JSON.stringify(body),
    keepalive: quietly,
  };
  try {
    return await (await (quietly ? fetch : patientFetch)(url, options)).json();
  } catch {
    return null;
  }
}

import { Outbox } from "../play/outbox.js";
import { pause } from "../working.js";
import { playerHere } from "./boards.js";
import { leaver } from "./leaving.js";

// The next child is waiting. What is not sent by then stays for its owner.
const PATIENCE_SECONDS = 5;

/** Moves that were waiting for the network can be saved only until their player's session ends. */
export function sendLastSteps(beforeWaiting) {
  const outbox = new Outbox(playerHere() ?? leaver(), "", {});
  if (outbox.games.length) beforeWaiting?.();
  outbox.send();
  return Promise.race([outbox.sent, pause(PATIENCE_SECONDS)]);
}

// On a result page. Moves may still be waiting here, if the run's own page was shut or reloaded.
import { read, remove } from "../play/storage.js";
import { queueKey } from "./run.js";

const notice = document.getElementById("late");
const key = queueKey(notice.dataset.rush);
const kept = read(key);

if (kept && kept.seq + kept.pending.length > Number(notice.dataset.seq)) {
  notice.hidden = false;
  history.replaceState(history.state, "", "?late");
}
remove(key);

// The lab's page. Nothing runs until Run is pressed, so a saved endless loop is harmless.
import { fillIn } from "../messages.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { Film } from "./film.js";
import { firstOddLine, mended } from "./odd-characters.js";
import { showOutcome, showRefusal } from "./outcome.js";
import { post } from "../server.js";
import { givingUp } from "../working.js";

// Twice as long as a run can wait in the server's queues.
const GIVE_UP_AFTER_MS = 60_000;

const bench = document.getElementById("bench");
if (bench) mount();

function mount() {
  const part = (id) => document.getElementById(id);
  const texts = JSON.parse(bench.dataset.text);
  const say = (name, values) => fillIn(texts[name], values);
  const editor = new Editor(part("editor"), { onChange, onRun: run });
  // Once the text has changed, the run's line numbers no longer fit it.
  let sourceRun = null;
  const film = new Film(part("film"), say, (line, isFault) => editor.mark(editor.text === sourceRun && line, isFault));
  const draft = bench.dataset.draftUrl ? new Draft(bench.dataset, editor, tellOfDraft) : null;
  let isRunning = false;
  let isAskedAgain = false;

  function onChange() {
    editor.mark(null);
    pointOutOddCharacters();
    pointOutOldOutcome();
    draft?.changed();
  }

  function pointOutOldOutcome() {
    const isOld = "passed" in part("outcome").dataset && editor.text !== sourceRun;
    part("old-outcome").hidden = !isOld;
  }

  function pointOutOddCharacters() {
    const line = draft ? firstOddLine(editor.text) : 0;
    part("odd").hidden = !line;
    part("odd").firstElementChild.textContent = line ? say("odd", { line }) : "";
  }

  function tellOfDraft(state, message) {
    // The code that it offers to bring back is now under Earlier versions.
    part("restored")?.remove();
    if (state === "saved" || state === "notSaved") {
      part("draft-state").textContent = say(state);
      if (["refused", "outdated"].includes(part("draft-note").dataset.state)) part("draft-note").hidden = true;
    } else {
      if (state === "outdated") part("draft-state").textContent = "";
      Object.assign(part("draft-note"), { hidden: false, textContent: message ?? say(state) }).dataset.state = state;
    }
  }

  function toRun() {
    const watch = Number(part("watch")?.value ?? 1);
    return { exercise: bench.dataset.exercise, source: editor.text, keep: Boolean(draft), input: part("typed")?.value, watch };
  }

  async function run() {
    isAskedAgain = isRunning;
    if (isRunning) return;
    isRunning = true;
    const asked = toRun();
    part("outcome").setAttribute("aria-busy", "true");
    const reply = await post(bench.dataset.runUrl, bench.dataset.player, asked, { signal: givingUp(GIVE_UP_AFTER_MS) });
    part("outcome").removeAttribute("aria-busy");
    isRunning = false;
    if (reply?.passed) showPassed();
    if (isAskedAgain && JSON.stringify(toRun()) !== JSON.stringify(asked)) return run();
    if (reply?.cases) show(reply, asked.source);
    else showRefusal(part("outcome"), reply?.error.message ?? say("noConnection"));
    pointOutOldOutcome();
  }

  function show(reply, source) {
    draft?.ran();
    sourceRun = source;
    showOutcome(part("outcome"), reply, say);
    film.load(reply);
    film.play();
    bench.dispatchEvent(new CustomEvent("ran", { detail: reply }));
    bringIntoView(reply);
  }

  /** Where they do not all fit, the later ones win. */
  function bringIntoView({ error, film: filmed }) {
    // Sideways on a phone, the film scrolls by itself.
    part("film").scrollTo(0, 0);
    const isFilmBelow = part("film").getBoundingClientRect().top > part("outcome").getBoundingClientRect().bottom;
    // After a crash, its line matters more than the board.
    const isWorthWatching = !error || filmed?.events.some(({ kind }) => kind === "illegal");
    const controls = isFilmBelow && isWorthWatching ? bench.querySelector(".film-controls") : null;
    const wayOn = bench.querySelector(".feedback:not([hidden])");
    for (const shown of [controls, wayOn, part("outcome")]) shown?.scrollIntoView({ block: "nearest" });
  }

  part("run").addEventListener("click", run);
  part("odd").querySelector("button").addEventListener("click", () => editor.replace(0, editor.text.length, mended(editor.text)));
  for (const button of bench.querySelectorAll("[data-indent]")) {
    button.addEventListener("click", () => editor.indent(Number(button.dataset.indent)));
  }
  pointOutOddCharacters();
  // Not sooner, or typing would go into older code than the tab may be holding.
  editor.field.readOnly = !draft && !("scratch" in bench.dataset);
  bench.dataset.ready = "";
}

/** A link to this exercise holds, in a template, how it looks once it is done. */
function showPassed() {
  for (const done of document.querySelectorAll("template[data-when-passed]")) done.parentElement.replaceChildren(done.content);
}

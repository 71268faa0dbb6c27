// The host's form in the lobby, which may be open on a laptop and a projector at once.
import { renewToken } from "../place/sending.js";
import { patientFetch } from "../working.js";

// The standings can be this far behind a choice that has been saved, if their reply is slow.
const STANDINGS_LAG_MS = 4500;
const STILL_HERE_EVERY_MS = 60_000;

/** Return a function that shows the settings from the latest standings. */
export function mountHostForm(form, { phase }) {
  let choices = 0;
  let saving = Promise.resolve();
  // A choice that could not be saved stays in the form, and goes with Start.
  let ownChoiceUntil = 0;

  async function save(choice) {
    const isLatest = () => choice === choices;
    if (!isLatest()) return;
    renewToken(form);
    const options = { method: "POST", body: new FormData(form), redirect: "manual" };
    const reply = await patientFetch(form.getAttribute("action"), options, isLatest).catch(() => null);
    if (reply?.type === "opaqueredirect" && isLatest()) ownChoiceUntil = performance.now() + STANDINGS_LAG_MS;
  }

  // One at a time, so that an earlier choice cannot arrive last.
  form.addEventListener("change", () => {
    const choice = ++choices;
    ownChoiceUntil = Infinity;
    saving = saving.then(() => save(choice));
  });
  // A lobby lapses unless its projector's page is asked for.
  if (phase === "lobby" && form.elements.projecting) {
    setInterval(() => document.hidden || fetch(location.href).catch(() => {}), STILL_HERE_EVERY_MS);
  }

  return (standing) => {
    if (performance.now() < ownChoiceUntil) return;
    for (const field of form.querySelectorAll(".race-settings [name]")) {
      if (field.type === "checkbox") field.checked = standing[field.name];
      else if (field.value !== String(standing[field.name])) field.value = standing[field.name];
    }
  };
}

// Readies a form for posting, and settles its draft on the next page, which alone knows how it went.
import { cookie } from "../offline/boards.js";
import * as store from "./store.js";

export const pageAddress = () => location.pathname + location.search;

/** Signing in changes the token, also in another tab. Only for a form that is safe whoever sends it. */
export function renewToken(form) {
  const token = cookie("csrftoken");
  if (token) form.elements.csrfmiddlewaretoken.value = token;
}

/** By this field the server knows a form that comes twice, and says which one it has accepted. */
export function nameForm(form, id) {
  if (new URL(form.getAttribute("action") ?? "", location).origin !== location.origin) return;
  if (!form.elements.once) form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "once" }));
  form.elements.once.value = id;
}

function takeAccepted(id) {
  if (cookie("accepted") !== id) return false;
  document.cookie = "accepted=; path=/; max-age=0";
  // A refusal may redirect too, and then it says why.
  return !document.querySelector("[data-message]") || document.querySelector("[data-message~=success], [data-message~=saved]");
}

/** Call this before the tab is claimed, which forgets the last owner's pages. */
export function settleLastForm({ owner, person }) {
  const sent = store.takeSent();
  if (person && store.interrupted()?.person !== person) store.forgetInterrupted();
  if (!sent || !takeAccepted(sent.id)) return;
  if (store.isClaimedBy(owner)) store.changeAll((page) => withoutSaved(page, sent));
  // The redirect was to the sign-in page.
  else if (sent.person && document.querySelector("main [name=login]")) store.keepInterrupted({ ...sent, draft: store.kept(sent.id)?.draft });
}

/** Back then shows what is stored, and not what was typed on the way there. */
function withoutSaved(page, { address, fields }) {
  if (page.address !== address) return page;
  const unsaved = Object.entries(page.draft).filter(([key]) => !fields.includes(key));
  const draft = Object.fromEntries(unsaved);
  return page.hasErrors ? { address, draft } : { ...page, draft };
}

/** A form that was sent after its session had ended comes back for the same person. */
export function takeInterrupted(person) {
  const form = store.interrupted();
  if (!form || form.person !== person || form.address !== pageAddress()) return null;
  store.forgetInterrupted();
  return { draft: form.draft };
}

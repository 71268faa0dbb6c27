// What becomes of a page's draft once its form is posted. Only the next page can tell.
import * as store from "./store.js";

export const pageAddress = () => location.pathname + location.search;

/** A form that was accepted is answered with a redirect, and one with errors with a page. */
function cameByRedirect() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation?.type !== "back_forward" && navigation?.redirectCount > 0;
}

/** Call this before the tab is claimed, which forgets the last owner's pages. */
export function settleLastForm({ owner, person, postedTo }) {
  const sent = store.takeSent();
  if (person && store.interrupted()?.person !== person) store.forgetInterrupted();
  if (!sent || postedTo || !cameByRedirect()) return;
  if (store.isClaimedBy(owner)) store.changeAll((page) => withoutSaved(page, sent));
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

// Brings a page back as it was left, after a change of language, a reload, Back or Forward.
// Each history entry has an id, under which the tab keeps its draft and how to redraw it.
import * as drafts from "./drafts.js";
import * as replies from "./replies.js";
import { nameForm, pageAddress, settleLastForm, takeInterrupted } from "./sending.js";
import * as store from "./store.js";

// Long enough for a pause in typing, so that a long text is not stored at every key.
const SAVE_AFTER_MS = 400;

const liveAddress = () => pageAddress() + location.hash;
const errorsOnPage = () => JSON.parse(document.getElementById("errors-by-language")?.textContent ?? "null");

/** A link to the page's own address, such as "Start again", keeps the entry but starts afresh. */
function idOfEntry() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation?.type === "navigate" ? null : history.state?.place;
}

export function keepPlace(languageSwitch) {
  const { owner, person, postedTo } = languageSwitch.dataset;
  settleLastForm(languageSwitch.dataset);
  store.claim(owner);
  // A browser may bring a page back from its memory, with all that the last person typed.
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || (store.isClaimedBy(owner) && store.isAtDevice(owner))) return;
    document.body.hidden = true;
    location.reload();
  });
  if (postedTo) replies.leavePost(postedTo, languageSwitch.elements.next.value);

  const served = drafts.snapshot();
  const carried = store.takeCarried();
  const id = carried ?? idOfEntry() ?? Math.random().toString(36).slice(2);
  const left = store.kept(id) ?? takeInterrupted(person);
  if (left?.reply && !postedTo && !carried) redraw(languageSwitch, id, left.reply);
  // By then the page's own scripts are listening.
  else addEventListener("DOMContentLoaded", () => watch(languageSwitch, id, left, served));
}

/** Sent before the page has loaded, the form replaces this history entry, and Forward still works. */
function redraw(languageSwitch, id, reply) {
  document.querySelector("main").hidden = true;
  replies.askFor(languageSwitch, reply);
  languageSwitch.elements.next.value = liveAddress();
  store.carry(id);
  languageSwitch.submit();
}

function watch(languageSwitch, id, left, served) {
  const { owner, person, postedTo, tooMuch } = languageSwitch.dataset;
  const formErrors = postedTo ? errorsOnPage() : left?.formErrors;
  // A reply's fields already hold what was typed, which the page at its address does not.
  const shown = postedTo ? {} : drafts.snapshot();
  const early = drafts.changedEarly();
  // By now other scripts have answered those changes, and what they filled in is part of the draft.
  let untouched = { ...shown, ...(early.length && !postedTo ? served : {}) };
  for (const [key, field] of early) {
    delete untouched[key];
    drafts.readChosenFile(field, save);
    if (left?.draft) drafts.dropOutweighed(left.draft, field);
  }
  let timer = null;
  let hasPosted = false;
  let isOutOfDate = false;

  function labelEntry() {
    if (history.state?.place !== id) history.replaceState({ ...history.state, place: id }, "");
  }

  /** Say whether all of the page was kept. */
  function save() {
    clearTimeout(timer);
    if (isOutOfDate || !store.isClaimedBy(owner)) return true;
    const hasErrors = Boolean(document.querySelector("main .errorlist"));
    const reply = replies.howToRedraw(languageSwitch);
    const page = { address: pageAddress(), draft: drafts.changesSince(untouched), reply, formErrors, hasErrors };
    const tooLong = replies.isTooLong(page.reply);
    if (tooLong) page.reply = null;
    if (!page.reply && !formErrors && !Object.keys(page.draft).length) store.forget(id);
    else if (!store.keep(id, page)) return false;
    return !tooLong;
  }

  function saveSoon({ target }) {
    labelEntry();
    drafts.readChosenFile(target, save);
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_AFTER_MS);
  }

  function switchLanguage(event) {
    const keptAll = save() && !drafts.holdsFileTooLarge();
    if (!keptAll && !confirm(tooMuch)) return event.preventDefault();
    const reply = replies.howToRedraw(languageSwitch);
    if (reply && !replies.isTooLong(reply)) replies.askFor(languageSwitch, reply);
    languageSwitch.elements.next.value = liveAddress();
    store.carry(id);
  }

  function sent({ target: form, defaultPrevented }) {
    if (defaultPrevented) return;
    if (form.querySelector(".sign-out")) {
      store.forgetAll();
      store.forgetInterrupted();
    } else if (form.method === "get") {
      // Its fields become the next page's address. Back should show the fields of this one.
      untouched = { ...untouched, ...drafts.fieldsOf(form) };
    } else if (form !== languageSwitch && !form.hasAttribute("target")) {
      hasPosted = true;
      nameForm(form, id);
      const fields = "keepsDraft" in form.dataset ? [] : Object.keys(drafts.fieldsOf(form));
      store.noteSent({ id, person, address: pageAddress(), fields });
    }
  }

  /** A page from the browser's memory still holds its form, which may have been accepted since. */
  function shownAgain({ persisted }) {
    isOutOfDate = persisted && hasPosted && navigator.onLine;
    if (!isOutOfDate) return;
    // Firefox would carry the fields over the reload.
    for (const form of document.forms) HTMLFormElement.prototype.reset.call(form);
    location.reload();
  }

  labelEntry();
  drafts.turnOffBrowsersMemory();
  if (left?.draft) drafts.restore({ ...shown, ...left.draft });
  if (formErrors && !postedTo) import("./errors.js").then((errors) => errors.show(formErrors));
  save();

  for (const change of ["input", "change", "toggle", "hashchange"]) addEventListener(change, saveSoon, true);
  addEventListener("pagehide", save);
  addEventListener("pageshow", shownAgain);
  addEventListener("submit", sent);
  languageSwitch.addEventListener("submit", switchLanguage);
}

// Saves the editor's text on the server. Until the server has it, the browser keeps it for its player.
import { post } from "../server.js";
import { givingUp, pause } from "../working.js";
import { Unsent } from "./unsent.js";

const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 5000;
const GIVE_UP_AFTER_MS = 15_000;
// Time to trim it. It can never be saved, and must not hide the draft for ever.
const TOO_LONG_KEPT_MS = 60 * 60_000;

const isPutOff = (reply) => !reply || ["busy", "unavailable"].includes(reply.error?.code);

export class Draft {
  #timer = null;
  #isSaving = false;
  #isEdited = false;
  // Sent, with no reply yet. The server may have it, and would then take the next text for another window's.
  #inDoubt = null;

  /** tell(state, message) hears "saved", "notSaved", "displaced", "putAside", "outdated" and "refused". */
  constructor({ draftUrl, player, formerKeys, revision, restored }, editor, tell) {
    Object.assign(this, { url: draftUrl, player, editor, tell });
    this.unsent = new Unsent(player, draftUrl, formerKeys);
    this.revision = Number(revision);
    this.isRestored = restored !== undefined;
    this.saved = this.isRestored ? null : editor.text;
    this.#takeUp(this.unsent.leftovers());
    addEventListener("online", () => this.#isEdited && this.save());
    document.addEventListener("visibilitychange", () => document.hidden && this.#isEdited && this.save());
  }

  changed() {
    // A blank editor is a slip, or a fresh start that has not begun, and must replace nothing.
    if (!this.editor.text.trim()) return;
    this.#isEdited = true;
    // A reload must now show the draft, and not the earlier version again.
    if (new URLSearchParams(location.search).has("version")) history.replaceState(history.state, "", location.pathname);
    this.#keep();
    this.tell("notSaved");
    this.#saveAfter(SAVE_AFTER_MS);
  }

  async save() {
    const isRetry = this.#inDoubt !== null;
    const source = this.#inDoubt ?? this.editor.text;
    if (this.#isSaving || !source.trim()) return;
    if (source === this.saved) return this.#settle();
    this.#isSaving = true;
    this.#inDoubt = source;
    // A text that was not made from the draft names no revision, so the draft becomes an earlier version.
    const reply = await this.#send({ source, revision: this.isRestored ? 0 : this.revision });
    this.#isSaving = false;
    if (isPutOff(reply)) return this.#saveAfter(RETRY_AFTER_MS);
    this.#inDoubt = null;
    if (!reply.error) {
      if (reply.displaced && !this.isRestored) this.tell("displaced");
      Object.assign(this, { revision: reply.revision, saved: source, isRestored: false });
    }
    if (this.editor.text !== source) {
      this.changed();
      if (isRetry) this.save();
    } else if (reply.error) this.#refused(reply.error);
    else this.#settle();
  }

  /** Running code that was not edited here must neither replace a newer draft nor pass for it. */
  async ran() {
    const source = this.editor.text;
    if (source !== this.saved || this.#inDoubt !== null) return this.save();
    const reply = await this.#send({ source, aside: true });
    if (this.editor.text !== source || source !== this.saved || !reply || reply.error) return;
    if (reply.revision <= this.revision) this.#settle();
    else this.tell("outdated");
  }

  /** Carry on from the newest leftover, unless the draft has been changed elsewhere since. */
  #takeUp(leftovers) {
    const draft = this.saved;
    const followsDraft = ({ source, sent, revision }) => revision === this.revision || [source, sent].includes(draft);
    const latest = this.isRestored ? null : leftovers.find(followsDraft);
    this.#putAside(leftovers.filter((other) => other !== latest));
    if (!latest) return;
    this.editor.text = latest.source;
    this.isRestored = latest.isRestored && latest.revision === this.revision;
    this.#keep();
    this.unsent.drop(latest.key);
    this.save();
  }

  async #putAside(leftovers) {
    for (const { key, source } of leftovers) {
      let reply = null;
      while (source !== this.saved && isPutOff((reply = await this.#send({ source, aside: true })))) await pause(RETRY_AFTER_MS / 1000);
      if (reply?.error && reply.error.code !== "too_large") return;
      // The last page's save may have landed after this one was drawn.
      if (reply?.revision && this.isRestored) this.revision = reply.revision;
      this.unsent.drop(key);
      if (reply?.displaced) this.tell("putAside");
    }
  }

  #send(draft) {
    return post(this.url, this.player, draft, { quietly: true, signal: givingUp(GIVE_UP_AFTER_MS) });
  }

  #saveAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }

  #settle() {
    this.unsent.drop();
    this.tell("saved");
  }

  #refused({ code, message }) {
    if (code === "too_large") this.#keep(TOO_LONG_KEPT_MS);
    this.tell("refused", message);
  }

  #keep(forMs) {
    this.unsent.keep({ source: this.editor.text, sent: this.#inDoubt, revision: this.revision, isRestored: this.isRestored }, forMs);
  }
}

// Saves the editor's text on the server. Until the server has it, the tab keeps it for its player.
import { post } from "../server.js";
import { pause } from "../working.js";

const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 5000;

const isPutOff = (reply) => !reply || ["busy", "unavailable"].includes(reply.error?.code);

export class Draft {
  #timer = null;
  #isSaving = false;
  #isEdited = false;
  #leftover = null;

  /** tell(state, message) hears "saved", "notSaved", "displaced" and "refused". */
  constructor({ draftUrl, player, revision, restored }, editor, tell) {
    Object.assign(this, { url: draftUrl, player, editor, tell });
    this.key = `hanoi-draft ${player} ${draftUrl}`;
    this.revision = Number(revision);
    this.isRestored = restored !== undefined;
    this.saved = this.isRestored ? null : editor.text;
    const unsent = this.#stored();
    if (unsent && this.isRestored) this.#sendLeftover(unsent);
    else if (unsent) {
      editor.text = unsent.source;
      Object.assign(this, { revision: unsent.revision, isRestored: unsent.isRestored });
      this.save();
    }
    addEventListener("online", () => this.#isEdited && this.save());
    document.addEventListener("visibilitychange", () => document.hidden && this.#isEdited && this.save());
  }

  changed() {
    // A blank editor is a slip, or a fresh start that has not begun, and must replace nothing.
    if (!this.editor.text.trim()) return;
    this.#isEdited = true;
    // A reload must now show the draft, and not the earlier version again.
    if (this.isRestored) history.replaceState(history.state, "", location.pathname);
    this.#keep();
    this.tell("notSaved");
    this.#saveAfter(SAVE_AFTER_MS);
  }

  async save() {
    const source = this.editor.text;
    if (this.#isSaving || !source.trim()) return;
    if (source === this.saved) return this.#settle();
    this.#isSaving = true;
    await this.#leftover;
    const reply = await post(this.url, this.player, { source, revision: this.revision }, { quietly: true });
    this.#isSaving = false;
    if (isPutOff(reply)) return this.#saveAfter(RETRY_AFTER_MS);
    if (reply.error) return this.tell("refused", reply.error.message);
    if (reply.displaced && !this.isRestored) this.tell("displaced");
    Object.assign(this, { revision: reply.revision, saved: source, isRestored: false });
    if (this.editor.text === source) this.#settle();
    else this.changed();
  }

  /** What was typed on the page before this one is saved ahead of anything that replaces it. */
  #sendLeftover(unsent) {
    withStorage((storage) => storage.removeItem(this.key));
    const send = async () => {
      while (isPutOff(await post(this.url, this.player, unsent, { quietly: true }))) await pause(RETRY_AFTER_MS / 1000);
    };
    this.#leftover = send();
  }

  #saveAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }

  #settle() {
    withStorage((storage) => storage.removeItem(this.key));
    this.tell("saved");
  }

  #keep() {
    const unsent = JSON.stringify({ source: this.editor.text, revision: this.revision, isRestored: this.isRestored });
    withStorage((storage) => storage.setItem(this.key, unsent));
  }

  #stored() {
    return withStorage((storage) => JSON.parse(storage.getItem(this.key)));
  }
}

/** A browser may forbid storage. The server still gets the draft. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

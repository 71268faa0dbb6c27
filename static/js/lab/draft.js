// Saves the editor's text on the server. Until the server has it, the browser keeps it for its player.
import { read, remove, write } from "../play/storage.js";
import { givingUp, post } from "../server.js";
import { pause } from "../working.js";

const SAVE_AFTER_MS = 1500;
const RETRY_AFTER_MS = 5000;
const GIVE_UP_AFTER_MS = 15_000;

const isPutOff = (reply) => !reply || ["busy", "unavailable"].includes(reply.error?.code);

export class Draft {
  #timer = null;
  #isSaving = false;
  #isEdited = false;
  #leftover = null;
  // Sent, with no reply. The server may have it, and would then take the next text for another window's.
  #inDoubt = null;
  #keptSource = null;

  /** tell(state, message) hears "saved", "notSaved", "displaced" and "refused". */
  constructor({ draftUrl, player, revision, restored }, editor, tell) {
    Object.assign(this, { url: draftUrl, player, editor, tell });
    this.key = `hanoi:draft:${player}:${draftUrl}`;
    this.revision = Number(revision);
    this.isRestored = restored !== undefined;
    this.saved = this.isRestored ? null : editor.text;
    const unsent = read(this.key);
    if (unsent) this.#takeUp(unsent);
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
    await this.#leftover;
    const reply = await this.#send({ source, revision: this.revision });
    this.#isSaving = false;
    this.#inDoubt = !reply || (isRetry && isPutOff(reply)) ? source : null;
    if (isPutOff(reply)) return this.#saveAfter(RETRY_AFTER_MS);
    if (reply.error) return this.tell("refused", reply.error.message);
    if (reply.displaced && !this.isRestored) this.tell("displaced");
    Object.assign(this, { revision: reply.revision, saved: source, isRestored: false });
    if (this.editor.text === source) return this.#settle();
    this.changed();
    if (isRetry) this.save();
  }

  /** Take up what an earlier page typed, and did not see saved. */
  #takeUp(unsent) {
    this.#keptSource = unsent.source;
    // One revision may be that page's own last save. More are later work on another device.
    const isOvertaken = !unsent.isRestored && this.revision > unsent.revision + 1 && unsent.source !== this.editor.text;
    if (this.isRestored) return this.#sendLeftover(unsent);
    if (isOvertaken) {
      this.#sendLeftover(unsent);
      this.saved = null;
    } else {
      this.editor.text = unsent.source;
      if (unsent.source !== this.saved) Object.assign(this, { revision: unsent.revision, isRestored: unsent.isRestored });
    }
    this.save();
  }

  /** It is saved ahead of the text that replaces it, and so becomes an earlier version. */
  #sendLeftover(unsent) {
    remove(this.key);
    const send = async () => {
      while (isPutOff(await this.#send(unsent))) await pause(RETRY_AFTER_MS / 1000);
    };
    this.#leftover = send();
  }

  #send(draft) {
    return post(this.url, this.player, draft, { quietly: true, signal: givingUp(GIVE_UP_AFTER_MS) });
  }

  #saveAfter(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), ms);
  }

  #settle() {
    // Another tab may have put its own text there since.
    if (read(this.key)?.source === this.#keptSource) remove(this.key);
    this.tell("saved");
  }

  #keep() {
    this.#keptSource = this.editor.text;
    write(this.key, { source: this.#keptSource, revision: this.revision, isRestored: this.isRestored });
  }
}

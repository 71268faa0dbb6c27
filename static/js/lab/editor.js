// A textarea with line numbers, indenting, and a band behind one line.

import { keepFirstTap } from "./first-tap.js";

const INDENT = "    ";

export class Editor {
  #tabLeaves = false;

  constructor(root, { onChange, onRun }) {
    this.root = root;
    this.field = root.querySelector("textarea");
    this.band = root.querySelector(".band");
    this.field.addEventListener("input", () => {
      this.#fit();
      onChange();
    });
    this.field.addEventListener("keydown", (event) => this.#onKey(event, onRun));
    // Someone who is only passing through with Tab has not asked to indent.
    this.field.addEventListener("focus", () => (this.#tabLeaves = true));
    this.field.addEventListener("pointerup", () => (this.#tabLeaves = false));
    keepFirstTap(this.field);
    this.#fit();
  }

  get text() {
    return this.field.value;
  }

  set text(text) {
    this.field.value = text;
    this.#fit();
  }

  /** Put the band behind a line, or with none, take it away. */
  mark(line, isFault = false) {
    this.band.hidden = !line;
    if (!line) return;
    this.band.style.setProperty("--at", line);
    this.band.classList.toggle("fault", isFault);
    scrollWithin(this.root, this.band);
  }

  /** As if it were typed, so that Undo takes it back. */
  replace(start, end, text) {
    this.field.focus({ preventScroll: true });
    this.field.setSelectionRange(start, end);
    if (start === end && !text) return;
    if (document.execCommand(text ? "insertText" : "delete", false, text)) return;
    this.field.setRangeText(text, start, end, "end");
    this.field.dispatchEvent(new Event("input"));
  }

  /** Move the selected lines one level in (1) or out (-1). */
  indent(direction) {
    const { selectionStart, selectionEnd } = this.field;
    const start = this.#lineStart(selectionStart);
    const last = selectionEnd > selectionStart && this.text[selectionEnd - 1] === "\n" ? selectionEnd - 1 : selectionEnd;
    const end = (this.text + "\n").indexOf("\n", last);
    const lines = this.text.slice(start, end);
    const moved = direction > 0 ? lines.replace(/^/gm, INDENT) : lines.replace(/^(?: {1,4}|\t)/gm, "");
    this.replace(start, end, moved);
    const caret = Math.max(start, selectionEnd + moved.length - lines.length);
    this.field.setSelectionRange(selectionStart === selectionEnd ? caret : start, caret);
    this.#tabLeaves = false;
  }

  #onKey(event, onRun) {
    // Enter also confirms a word in an input method, which Safari tells only by this code.
    if (event.isComposing || event.keyCode === 229 || event.key === "Shift") return;
    const tabLeaves = this.#tabLeaves;
    this.#tabLeaves = event.key === "Escape";
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onRun();
    else if (this.field.readOnly) return;
    else if (event.key === "Tab" && !tabLeaves) this.indent(event.shiftKey ? -1 : 1);
    else if (event.key === "Enter") this.#newLine();
    else if (event.key === "Backspace" && this.#isAfterIndent()) this.indent(-1);
    else return;
    event.preventDefault();
  }

  #newLine() {
    const before = this.#lineSoFar();
    let indent = before.match(/^[ \t]*/)[0];
    if (/^[^#]*:\s*(#.*)?$/.test(before)) indent += indent.includes("\t") ? "\t" : INDENT;
    else if (/^\s*return\b/.test(before)) indent = indent.replace(/ {4}$|\t$/, "");
    this.replace(this.field.selectionStart, this.field.selectionEnd, "\n" + indent);
  }

  #isAfterIndent() {
    return this.field.selectionStart === this.field.selectionEnd && /^( {4})+$/.test(this.#lineSoFar());
  }

  #lineSoFar() {
    const caret = this.field.selectionStart;
    return this.text.slice(this.#lineStart(caret), caret);
  }

  #lineStart(place) {
    return this.text.slice(0, place).lastIndexOf("\n") + 1;
  }

  /** The textarea is as tall as its text, so that the numbers and the band scroll with it. */
  #fit() {
    const count = this.text.split("\n").length;
    this.field.rows = count + 1;
    this.field.scrollTop = 0;
    this.root.querySelector(".gutter").textContent = Array.from({ length: count }, (_none, index) => index + 1).join("\n");
  }
}

/** Unlike scrollIntoView, this leaves the page where it is. */
export function scrollWithin(box, part) {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
  if (inner.left < outer.left || inner.left > outer.left + outer.width / 2) box.scrollLeft += inner.left - outer.left - outer.width / 8;
}

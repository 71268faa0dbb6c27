// On a phone the code grows when it is tapped, and the browser places the caret in the grown text.

/** Put the caret beside the character that was under the finger. */
export function keepFirstTap(field) {
  let tap = null;
  field.addEventListener("pointerdown", (event) => {
    const { fontSize, fontFamily } = getComputedStyle(field);
    tap = { fontSize, fontFamily, x: event.clientX - field.getBoundingClientRect().left + field.scrollLeft };
  });
  field.addEventListener("click", () => {
    const hasGrown = tap && tap.fontSize !== getComputedStyle(field).fontSize;
    if (!hasGrown || field.selectionStart !== field.selectionEnd) return;
    // The lines keep their height, so the caret is on the right one.
    const start = field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;
    const [line] = field.value.slice(start).split("\n", 1);
    const { length, x } = partUpTo(tap, line, getComputedStyle(field).tabSize);
    field.setSelectionRange(start + length, start + length);
    const grownX = (x * parseFloat(getComputedStyle(field).fontSize)) / parseFloat(tap.fontSize);
    field.scrollLeft = Math.max(0, grownX - 0.8 * field.clientWidth);
  });
}

function partUpTo(tap, line, tabSize) {
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${tap.fontSize} ${tap.fontFamily}`;
  const part = { length: 0, x: 0 };
  for (const character of line) {
    const { width } = ruler.measureText(character === "\t" ? " ".repeat(tabSize) : character);
    if (part.x + width / 2 > tap.x) break;
    part.length += character.length;
    part.x += width;
  }
  return part;
}

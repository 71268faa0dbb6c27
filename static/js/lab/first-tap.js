// On a phone the code grows when it is tapped, and the browser places the caret in the grown text.

const fontSizeOf = (field) => parseFloat(getComputedStyle(field).fontSize);
const leftOf = (field) => field.getBoundingClientRect().left;

/** Put the caret beside the character that was tapped, and keep that under the finger. */
export function keepFirstTap(field) {
  let tap = null;
  let isGrown = false;
  field.addEventListener("pointerdown", (event) => {
    tap = { fontSize: fontSizeOf(field), x: event.clientX - leftOf(field) + field.scrollLeft, wasScrolled: field.scrollLeft > 0 };
  });
  field.addEventListener("click", (event) => {
    const growth = tap ? fontSizeOf(field) / tap.fontSize : 1;
    if (growth === 1 || field.selectionStart !== field.selectionEnd) return;
    isGrown = true;
    // The lines keep their height, so the caret is on the right one.
    const start = field.value.slice(0, field.selectionStart).lastIndexOf("\n") + 1;
    const [line] = field.value.slice(start).split("\n", 1);
    const { length, x } = partUpTo(tap.x * growth, line, getComputedStyle(field));
    field.setSelectionRange(start + length, start + length);
    // The starts of the lines stay in view, if the caret fits in with them.
    const shownAt = tap.wasScrolled ? event.clientX - leftOf(field) : 0.9 * field.clientWidth;
    field.scrollLeft = x - shownAt;
  });
  field.addEventListener("blur", () => {
    if (isGrown) field.scrollLeft = 0;
    isGrown = false;
  });
}

function partUpTo(x, line, { fontSize, fontFamily, tabSize }) {
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = `${fontSize} ${fontFamily}`;
  const space = ruler.measureText(" ").width;
  const tab = tabSize * space;
  const part = { length: 0, x: 0 };
  for (const character of line) {
    const nextStop = tab * Math.ceil((part.x + space / 2) / tab);
    const width = character === "\t" ? nextStop - part.x : ruler.measureText(character).width;
    if (part.x + width / 2 > x) break;
    part.length += character.length;
    part.x += width;
  }
  return part;
}

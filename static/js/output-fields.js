// What the checker's form and an assignment's share: a program's output, pasted or as a file.

export function preferPastedText({ elements: { text, file } }) {
  // A chosen file wins over pasted text, so pasting lets go of it.
  text.addEventListener("input", () => (file.value = ""));
}

/** A browser will not send a chosen file that a program has written again since. Say if it was let go. */
export async function dropRewrittenFile({ elements: { file } }) {
  try {
    await file.files[0]?.slice(0, 1).arrayBuffer();
    return false;
  } catch {
    file.value = "";
    file.dispatchEvent(new Event("change", { bubbles: true }));
    return true;
  }
}

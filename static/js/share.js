// Share buttons: the device's own share sheet, or where there is none, a copy.

async function copy(text) {
  // The clipboard API needs https, and a classroom's tablets may be on plain http.
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) return true;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  const focused = document.activeElement;
  focused.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return copied;
}

/** Say whether the sheet dealt with it. Closing the sheet is an answer too. */
function offer(text) {
  return navigator.share?.({ text }).then(() => true, (error) => error.name === "AbortError");
}

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-shares], [data-copies]");
  if (!button) return;
  const text = button.dataset.shares ?? document.getElementById(button.dataset.copies).value;
  if (await offer(text)) return;
  if (await copy(text)) button.lastElementChild.textContent = button.dataset.copied;
});

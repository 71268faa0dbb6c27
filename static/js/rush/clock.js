/** Minutes and seconds, rounded up, so that 0:00 means that time is up. */
export function clock(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Setting the same text again would have a screen reader repeat it. */
export function setText(element, text) {
  if (element && element.textContent !== String(text)) element.textContent = text;
}

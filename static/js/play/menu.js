// The play page's one menu, and the choices in it that this device remembers.
import { read, write } from "./storage.js";

const menu = document.getElementById("game-menu");

export function closeMenu() {
  if (!menu.open) return;
  if (menu.contains(document.activeElement)) menu.firstElementChild.focus({ preventScroll: true });
  menu.open = false;
}

addEventListener("pointerdown", ({ target }) => menu.contains(target) || closeMenu());
addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
addEventListener("focusin", ({ target }) => target.matches?.("a, button") && !menu.contains(target) && closeMenu());

/** Return the checkbox, as it was last left. One with an `owner` is remembered for that player alone. */
export function choice(id, { owner = "", changed = () => {} } = {}) {
  const checkbox = document.getElementById(id);
  const key = owner ? `hanoi:${id}:${owner}` : `hanoi:${id}`;
  checkbox.checked = read(key) ?? checkbox.checked;
  changed(checkbox.checked);
  checkbox.addEventListener("change", () => {
    write(key, checkbox.checked);
    changed(checkbox.checked);
  });
  return checkbox;
}

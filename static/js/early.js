// What must work before a page's modules arrive. This is no module, so that it runs first.
// Unless it is strict, Safari 15 hides a block's constants from its functions.
"use strict";

// The second tap of a double tap lands on the next page, where it could ask for a hint or sign up.
{
  const LAST_TAP = "hanoi:result-tap";
  const DOUBLE_TAP_MS = 700;
  const SAME_PLACE_PX = 30;

  function ignoreSecondTap(event) {
    // A key press also makes a click, with no `detail`.
    if (!event.detail) return;
    const tap = { x: event.clientX, y: event.clientY, at: Date.now() };
    try {
      if (event.target.closest("#result :is(a, button), .sign-out")) localStorage[LAST_TAP] = JSON.stringify(tap);
      if (!event.target.closest(".game .controls, .sign-up")) return;
      const last = JSON.parse(localStorage[LAST_TAP]);
      if (tap.at - last.at > DOUBLE_TAP_MS || Math.hypot(tap.x - last.x, tap.y - last.y) > SAME_PLACE_PX) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    } catch {
      // There was no first tap, or storage is forbidden.
    }
  }

  addEventListener("click", ignoreSecondTap, true);
}

// Presses wait for the modules, and changes are made again, in order, once they are listening.
{
  // Pegs follow the pointer, and the menu opens with no script.
  const SCRIPTED_BUTTON = "button[type=button]:not(.peg, [popovertarget])";
  let missed = [];

  function remember({ target, type }, repeat) {
    missed = missed.filter((event) => event.target !== target || event.type !== type);
    missed.push({ target, type, repeat });
  }

  function notePress(event) {
    const button = event.target.closest?.(SCRIPTED_BUTTON);
    if (!button) return;
    // A module that is already here must not hear it twice.
    event.stopImmediatePropagation();
    remember({ target: button, type: "click" }, () => button.click());
  }

  /** A script may answer an earlier change by filling in this field, so its value is kept too. */
  function noteChange(event) {
    const { target: field, type } = event;
    const { value, checked } = field;
    field.dataset.changedEarly = "";
    const chosen = field.files && new DataTransfer();
    for (const file of field.files ?? []) chosen.items.add(file);
    remember(event, () => {
      if (chosen) field.files = chosen.files;
      else if (field.value !== value) field.value = value;
      if (checked !== undefined) field.checked = checked;
      field.dispatchEvent(new Event(type, { bubbles: true }));
    });
  }

  const listeners = Object.entries({ click: notePress, input: noteChange, change: noteChange });
  for (const [type, listener] of listeners) addEventListener(type, listener, true);
  addEventListener("DOMContentLoaded", () => {
    for (const [type, listener] of listeners) removeEventListener(type, listener, true);
    for (const { repeat } of missed) repeat();
  });
}

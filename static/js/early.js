// On a slow network a page shows before its modules arrive. Presses wait for them, and changes are
// made again, in order, once they are listening. This is no module, so that it runs first.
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

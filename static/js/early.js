// On a slow network a page shows before its modules arrive. What is pressed or changed
// meanwhile is told to them once they are listening. This is no module, so that it runs first.
{
  // Pegs follow the pointer, and the menu opens with no script.
  const SCRIPTED_BUTTON = "button[type=button]:not(.peg, [popovertarget])";
  let missed = [];

  function remember(target, type) {
    missed = missed.filter((event) => event.target !== target || event.type !== type);
    missed.push({ target, type });
  }

  function notePress(event) {
    const button = event.target.closest?.(SCRIPTED_BUTTON);
    if (!button) return;
    // A module that is already here must not hear it twice.
    event.stopImmediatePropagation();
    remember(button, "click");
  }

  const noteChange = ({ target, type }) => remember(target, type);
  const listeners = Object.entries({ click: notePress, input: noteChange, change: noteChange });

  for (const [type, listener] of listeners) addEventListener(type, listener, true);
  addEventListener("DOMContentLoaded", () => {
    for (const [type, listener] of listeners) removeEventListener(type, listener, true);
    for (const { target, type } of missed) {
      if (type === "click") target.click();
      else target.dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
}
